package peril.journey;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.rules.Arithmetic;
import peril.creature.stats.Ability;
import peril.dice.Answer;
import peril.dice.Span;
import peril.hazard.Agenda;
import peril.hazard.AgendaPart;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.text.English;
import peril.units.Clock;

/** An ability's score, higher for a time. What rests on the score moves with it. {@code cause} is what gave it. */
public record RaisedScore(Ability ability, int points, String cause) implements Course {
    /** "+4 Con for 1 hour", as a part of an effect. Another from the same cause renews it. */
    public record Raise(Ability ability, int points, Span span) implements AgendaPart {
        @Override
        public void play(CreatureStep step) {
            Body body = step.body();
            Answer answer = body.roll("duration", span.dice());
            RaisedScore raised = new RaisedScore(ability, points, body.cause());
            step.lasting(
                    span,
                    Math.max(1, span.seconds(answer.total())),
                    until -> step.set(step.agenda()
                            .without(entry -> entry.course() instanceof RaisedScore old
                                    && old.ability == ability
                                    && old.cause.equals(raised.cause))
                            .plus(new Entry(raised, Clock.NEVER, until))));
            apply(step);
            body.tell(voice -> raised.label() + voice.aside(" " + Arithmetic.howLong(span, answer)) + ": "
                    + raised.now(body) + ".");
            body.sheet().game().harm().afterScoreChange(body, ability);
        }

        @Override
        public Stream<Need> needs() {
            return Stream.of(Need.rule(
                    "a change of " + ability.label(), game -> game.abilities().contains(ability)));
        }

        @Override
        public String toString() {
            return English.signed(points) + " " + ability.label() + " for " + span;
        }
    }

    /** The points that an agenda adds to each score. */
    public static Map<Ability, Integer> on(Agenda agenda) {
        Map<Ability, Integer> points = new EnumMap<>(Ability.class);
        for (Entry entry : agenda.entries()) {
            if (entry.course() instanceof RaisedScore raised) {
                points.merge(raised.ability, raised.points, Integer::sum);
            }
        }
        return points;
    }

    private static void apply(CreatureStep step) {
        Sheet sheet = step.body().sheet().raisedBy(on(step.agenda()));
        Statuses.overrule(
                step.body(),
                sheet,
                sheet.game().harm().within(sheet, step.body().vitals(), Set.of()));
    }

    @Override
    public void runOut(CreatureStep step) {
        apply(step);
        step.body().tell(voice -> "The " + label() + " runs out: " + now(step.body()) + ".");
    }

    @Override
    public String describe(Due.Phase phase) {
        return label() + " runs out";
    }

    private String label() {
        return English.signed(points) + " " + ability.label();
    }

    private String now(Body body) {
        return ability.label() + " " + body.score(ability) + ", hit points " + body.hp() + " of " + body.maxHp();
    }
}
