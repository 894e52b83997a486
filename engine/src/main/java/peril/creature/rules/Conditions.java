package peril.creature.rules;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Vitals;
import peril.creature.stats.Track;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.NamedTurn;
import peril.dice.Span;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;

/** Brings conditions on and takes them off, whether the game keeps them on a track or the agenda times them. */
public final class Conditions {
    private Conditions() {}

    /** Whether the game itself sees to this condition, so that it outlasts the hazard that brought it. */
    public static boolean runsItsOwnCourse(Condition condition, GameSystem game) {
        return condition.damage() != null
                || game.conditionTrack(condition.in(game).id()) != null;
    }

    /** Brings on a condition for this long, or until removed if that is {@link Clock#NEVER}. */
    public static void inflict(Body body, Condition condition, long seconds) {
        inflict(
                body,
                condition,
                seconds,
                null,
                () -> seconds == Clock.NEVER ? "until removed" : "for " + Durations.say(seconds));
    }

    /** Brings on a condition for this span, whose dice came to this answer. */
    public static void inflict(Body body, Condition condition, Span span, Answer answer) {
        inflict(body, condition, span.seconds(answer.total()), span.turn(), () -> Arithmetic.howLong(span, answer));
    }

    private static void inflict(
            Body body, Condition named, long seconds, @Nullable NamedTurn turn, Supplier<String> howLong) {
        GameSystem game = body.sheet().game();
        Condition condition = named.in(game);
        Track track = seconds == Clock.NEVER ? game.conditionTrack(condition.id()) : null;
        Dice damage = condition.damage();
        if (body.sheet().defenses().isImmune(condition.id())) {
            body.tell(voice -> "Cannot be " + condition.id().replace('-', ' ') + ".");
            return;
        }
        body.feel();
        if (track != null) {
            raise(body, track, condition);
        } else if (damage != null) {
            persist(body, condition, damage);
        } else {
            boolean had =
                    seconds != Clock.NEVER && body.modifiers().conditions().contains(condition);
            String name = condition.name();
            body.tell(voice -> English.capital(name)
                    + voice.aside(" " + howLong.get() + (condition.untilDamaged() ? " or until damaged" : "")
                            + (had ? ", unless it already lasts longer" : ""))
                    + ".");
            game.harm().beforeTimed(body, condition);
            body.inflict(condition, seconds, turn);
        }
    }

    private static void raise(Body body, Track track, Condition condition) {
        int had = body.vitals().get(track);
        int given = Math.max(1, condition.value());
        if (condition.definition().value() == Condition.Value.ADDS) {
            setLevel(body, track, had + given);
        } else if (given >= had) {
            setLevel(body, track, given);
            body.restart(track.id());
        }
    }

    /** Starts persistent damage. Of two of the same type, only the higher counts. */
    private static void persist(Body body, Condition condition, Dice damage) {
        for (Condition had : body.modifiers().conditions()) {
            Dice rival = had.damage();
            if (rival != null && had.id().equals(condition.id()) && rival.roughMean() >= damage.roughMean()) {
                body.tell(voice -> "Already has " + had.say() + ".");
                return;
            }
        }
        body.tell(voice -> condition.say() + " damage begins.");
        body.lift(condition.id());
        body.inflict(condition, Clock.NEVER, null);
    }

    public static void setLevel(Body body, Track track, int level) {
        boolean wasAlive = !body.isDead();
        Statuses.change(
                body,
                body.sheet()
                        .game()
                        .harm()
                        .withLevel(
                                body, track, Math.min(level, body.sheet().game().most(body.sheet(), track))));
        if (wasAlive && body.isDead()) {
            // The dead show no conditions, so log the level that killed them here.
            body.tell(voice ->
                    English.capital(track.label()) + " " + body.vitals().get(track) + ".");
        }
    }

    /** Takes off up to so many levels, but none that a running hazard holds. */
    public static void ease(Body body, Track track, int levels) {
        int had = body.vitals().get(track);
        int left =
                Math.max(had - levels, Math.min(had, body.modifiers().limits().held(track.id())));
        if (left < had) {
            setLevel(body, track, left);
        } else if (had > 0) {
            body.tell(voice ->
                    English.capital(track.label()) + " does not ease" + voice.aside(" while its cause lasts") + ".");
        }
    }

    /** The highest value that a creature has in this condition; 1 if it has it with no value, and 0 if not at all. */
    public static int value(Body body, String id) {
        return value(body.sheet(), body.vitals(), body.modifiers(), id);
    }

    public static int value(Sheet sheet, Vitals vitals, Modifiers modifiers, String id) {
        Track track = sheet.game().conditionTrack(id);
        int value = track == null ? 0 : vitals.get(track);
        for (Condition condition : modifiers.conditions()) {
            value = condition.id().equals(id) ? Math.max(value, Math.max(1, condition.value())) : value;
        }
        return id.equals(Condition.UNCONSCIOUS) && vitals.leaveUnconscious(sheet) ? 1 : value;
    }
}
