package peril.script.verbs.effects;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.rules.Conditions;
import peril.creature.stats.Track;
import peril.dice.Span;
import peril.effect.ConditionParser;
import peril.effect.LastingCondition;
import peril.effect.TimedCondition;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposures;
import peril.hazard.HeldHarm;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.journey.HalfWater;
import peril.pack.Catalog;
import peril.pack.kinds.HazardWords;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.RolledTime;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.English;
import peril.text.Fault;
import peril.text.Mend;
import peril.units.Clock;
import peril.world.Command;

/** Lays a condition on someone, sets its value, or takes it away. */
public final class ConditionVerb {
    private static final Pattern VALUE_0 = Pattern.compile("(.+) 0");

    private static final Argument NAMED = Argument.of("CONDITION", Argument.Type.TEXT, "a condition")
            .taking(Argument.Extent.REST)
            .offering(world -> Catalog.of(world).conditions().stream()
                    .filter(condition -> HazardWords.marks(condition, world.rulebook(), world.games())
                            .isEmpty())
                    .map(Condition::id));
    static final Option CUSTOM = Option.flag(
                    "custom", "The condition is your own, however like something else it reads.")
            .labelled("My own condition");

    public static final Verb CONDITION = new Verb(
            Usage.of(
                            "condition",
                            "Lay a condition on someone, for a time or until removed. A value is set outright.",
                            "condition Scout blinded --for 10min")
                    .taking(Argument.WHO, NAMED)
                    .with(CommandLine.FOR, CommandLine.REMOVE, CUSTOM)
                    .rolling(),
            ConditionVerb::condition);

    private ConditionVerb() {}

    private static Command condition(CommandLine line) {
        Who who = line.who();
        return line.read(NAMED, typed -> condition(line, who, typed));
    }

    private static Command condition(CommandLine line, Who who, String typed) {
        Rulebook rulebook = line.rulebook();
        boolean custom = line.flag(CUSTOM);
        Matcher zero = VALUE_0.matcher(typed.strip());
        boolean toZero = !custom && zero.matches();
        if (line.removes() || toZero) {
            Condition named = custom
                    ? rulebook.conditionNamed(typed)
                    : ConditionParser.parse(
                            TypedCondition.inBookOrder(toZero ? zero.group(1) : typed),
                            name -> rulebook.condition(name, line.games(who)));
            String label = Rulebook.id(typed);
            return who.each(step -> remove(
                    step,
                    Stream.of(label, Condition.PERSISTENT + label)
                            .filter(id -> Conditions.value(step.body(), id) > 0)
                            .findFirst()
                            .orElseGet(
                                    () -> named.in(step.body().sheet().game()).id())));
        }
        TypedCondition read = custom
                ? new TypedCondition(rulebook.conditionNamed(typed), Optional.empty())
                : TypedCondition.read(typed, rulebook, line.games(who));
        Optional<Span> option = line.span(CommandLine.FOR);
        if (option.isPresent() && read.length().isPresent()) {
            throw line.refuse("The time is given twice.", Mend.advice("Keep one."));
        }
        Condition condition = read.condition();
        Optional<Span> length = option.or(read::length);
        List<Need> needs = new ArrayList<>();
        length.ifPresent(span -> new TimedCondition(condition, span).needs().forEach(needs::add));
        if (condition.damage() != null) {
            needs.add((sheet, what) -> withoutPersistentDamage(sheet));
            new LastingCondition(condition).needs().forEach(needs::add);
        }
        needs.add((sheet, what) -> tooHigh(sheet, condition.in(sheet.game())));
        return who.needing(
                "condition",
                needs,
                step -> set(step, condition.in(step.body().sheet().game()), length));
    }

    private static Optional<Fault> withoutPersistentDamage(Sheet sheet) {
        return sheet.game().harm().hasPersistentDamage()
                ? Optional.empty()
                : Optional.of(Fault.of(
                        sheet.name() + "'s game, " + sheet.game().title() + ", has no rule for persistent damage.",
                        Mend.syntax("Deal it each round with damage.", "Deal it each round with Damage.")));
    }

    private static Optional<Fault> tooHigh(Sheet sheet, Condition condition) {
        Track track = sheet.game().conditionTrack(condition.id());
        return track == null || condition.value() <= sheet.game().most(sheet, track)
                ? Optional.empty()
                : Optional.of(Fault.of(
                                English.capital(condition.id()) + " goes no higher than "
                                        + sheet.game().most(sheet, track) + ".",
                                "Give that, or less.")
                        .about(NAMED.name()));
    }

    private static void set(CreatureStep step, Condition condition, Optional<Span> length) {
        Body body = step.body();
        Track track = body.sheet().game().conditionTrack(condition.id());
        if (track != null && length.isEmpty() && !body.sheet().defenses().isImmune(condition.id())) {
            if (body.vitals().get(track) == Math.max(1, condition.value())) {
                body.aside(voice -> "Has " + condition.say() + " already.");
            }
            Conditions.setLevel(body, track, Math.max(1, condition.value()));
            body.restart(track.id());
            HeldHarm.trim(step, track.id());
            return;
        }
        if (condition.damage() == null) {
            drop(step, condition.id());
        }
        if (HeldHarm.shakeOff(step, condition.id(), Math.max(1, condition.value())) && length.isEmpty()) {
            body.aside(voice -> English.capital(condition.id()) + " is set until its cause lands again.");
            return;
        }
        if (length.filter(Span::namesATurn).isPresent()) {
            new TimedCondition(condition, length.get()).land(body);
            return;
        }
        RolledTime.begin(
                step,
                length,
                until -> Conditions.inflict(body, condition, until == Clock.NEVER ? until : until - step.now()));
    }

    private static void remove(CreatureStep step, String id) {
        Body body = step.body();
        boolean had = Conditions.value(body, id) > 0;
        Track track = body.sheet().game().conditionTrack(id);
        drop(step, id);
        HeldHarm.shakeOff(step, id, 0);
        for (Entry entry : step.agenda().entries()) {
            Course.Running running = entry.running();
            if (running != null
                    && running.mechanism()
                            .isOverWithout(id, running.progress(), body.sheet().game())) {
                Exposures.leave(step, running.cause());
            }
        }
        if (id.equals(HalfWater.CONDITION)) {
            HalfWater.end(step);
        }
        if (track != null) {
            Conditions.setLevel(body, track, 0);
        }
        if (had) {
            HeldHarm.trim(step, id);
        }
        if (body.modifiers().conditionNames(body.sheet(), body.vitals()).contains(id)) {
            body.aside(voice ->
                    "Still " + id + ", from a hazard or their wounds: end or adjust the hazard, or set their status.");
        } else if (!had) {
            body.aside(voice -> "Is not " + id + ", so nothing changes.");
        }
    }

    private static void drop(CreatureStep step, String id) {
        step.set(step.agenda()
                .without(entry -> entry.course() instanceof Course.TimedCondition held
                        && held.cause().equals(id)));
    }
}
