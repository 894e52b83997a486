package peril.script.verbs;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Need;
import peril.creature.Target;
import peril.creature.stats.Ability;
import peril.dice.Span;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Command;

/** The bonuses and conditions that the GM hands out. */
final class ModifierVerbs {
    private static final int MOST_BONUSES = 100;
    static final Option REMOVE = Option.of("remove", Option.Type.FLAG, "Take it away instead.");

    static final List<Verb> ALL = List.of(
            new Verb(
                    "bonus WHO TARGET N",
                    "Give a bonus or penalty to fort, fort:X, reflex, will, survival, saves, checks or all. In 5e, N may be advantage or disadvantage.",
                    "bonus Scout fort:poison 2 --type morale --for 1h",
                    List.of(
                            Option.of("type", Option.Type.TEXT, "Bonuses of one type do not add."),
                            CommandLine.FOR,
                            Option.of("name", Option.Type.TEXT, "What the log calls it. Giving it again renews it."),
                            Option.of("stack", Option.Type.FLAG, "Keep an earlier one of this name too."),
                            REMOVE),
                    ModifierVerbs::bonus),
            ConditionVerb.CONDITION);

    private ModifierVerbs() {}

    /** Whether the line takes something away, which happens at once. */
    static boolean removes(CommandLine line) {
        boolean removes = line.flag(REMOVE.name());
        if (removes && line.option(CommandLine.FOR.name()).isPresent()) {
            throw new Refusal("--remove takes it away for good.", "Leave out --for.");
        }
        return removes;
    }

    private static Command bonus(CommandLine line) {
        Who who = line.who();
        Target target = line.rulebook().target(line.next("a target such as fort"));
        Optional<String> type = line.option("type").map(Rulebook::id);
        Optional<String> name = line.option("name");
        Optional<Bonus> given = line.flag(REMOVE.name()) && line.count() == 0
                ? Optional.empty()
                : Optional.of(Bonus.parse(
                        target, line.next("a number"), "A bonus", type.orElse(Bonus.UNTYPED), name.orElse("")));
        if (removes(line)) {
            return who.each(step -> removeBonuses(
                    step,
                    bonus -> bonus.target().equals(target)
                            && given.map(meant -> meant.isEdge()
                                            ? meant.type().equals(bonus.type())
                                            : meant.value() == bonus.value())
                                    .orElse(true)
                            && type.map(bonus.type()::equals).orElse(true)
                            && name.map(bonus.name()::equalsIgnoreCase).orElse(true)));
        }
        Bonus bonus = given.orElseThrow();
        Optional<Span> length = line.span(CommandLine.FOR.name());
        boolean renews = !line.flag("stack") && name.isPresent();
        List<Need> needs = bonus.isEdge()
                ? List.of(Need.rule(bonus.type(), game -> game.rolls().hasAdvantage()))
                : List.of();
        return who.needing(
                "this bonus",
                needs,
                step -> RolledTime.begin(step, length, until -> addBonus(step, bonus, until, renews)));
    }

    private static void addBonus(CreatureStep step, Bonus bonus, long until, boolean renews) {
        Body body = step.body();
        boolean renewed = renews
                && !drop(
                                step,
                                held -> held.target().equals(bonus.target())
                                        && held.name().equalsIgnoreCase(bonus.name()))
                        .isEmpty();
        if (until != Clock.NEVER) {
            List<Bonus> before = body.modifiers().bonuses();
            step.set(step.agenda().plus(new Entry(new Course.TimedBonus(bonus), Clock.NEVER, until)));
            step.bonusesChangedFrom(before);
        } else if (body.sheet().bonuses().size() < MOST_BONUSES) {
            body.set(body.sheet()
                    .withBonuses(Stream.concat(body.sheet().bonuses().stream(), Stream.of(bonus))
                            .toList()));
        } else {
            throw new Refusal(
                    body.sheet().name() + " has " + MOST_BONUSES + " standing bonuses already.", "Remove some.");
        }

        body.tell(voice -> (renewed ? "Renews " : "Gains ") + bonus
                + voice.aside(until == Clock.NEVER ? "" : " for " + Durations.say(until - step.now())) + ".");
        Ability.named(bonus.target().roll())
                .ifPresent(ability -> body.aside(voice -> "It counts only on " + ability.label() + " checks. "
                        + body.sheet().game().stats().stream()
                                .filter(stat -> stat.id().equals(ability.stat().id() + "-save"))
                                .map(save -> "For the save, give it to " + save.id() + ".")
                                .findFirst()
                                .orElse("To move the score, and the saves that rest on it, use set --"
                                        + UserText.word(ability) + ".")));
    }

    private static void removeBonuses(CreatureStep step, Predicate<Bonus> meant) {
        List<Bonus> gone = drop(step, meant);
        step.body()
                .tell(voice -> gone.isEmpty()
                        ? "Has no such bonus, so nothing changes."
                        : gone.stream().map(Bonus::toString).collect(Collectors.joining(", ", "Loses ", ".")));
    }

    /** Takes away these bonuses, standing or timed, and gives those that were held. */
    private static List<Bonus> drop(CreatureStep step, Predicate<Bonus> meant) {
        Body body = step.body();
        List<Bonus> before = body.modifiers().bonuses();
        List<Bonus> gone = Stream.concat(body.sheet().bonuses().stream(), before.stream())
                .filter(meant)
                .toList();
        body.set(body.sheet()
                .withBonuses(
                        body.sheet().bonuses().stream().filter(meant.negate()).toList()));
        step.set(step.agenda()
                .without(entry -> entry.course() instanceof Course.TimedBonus timed && meant.test(timed.bonus())));
        step.bonusesChangedFrom(before);
        return gone;
    }
}
