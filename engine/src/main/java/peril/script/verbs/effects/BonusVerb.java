package peril.script.verbs.effects;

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
import peril.creature.stats.Stat;
import peril.dice.Span;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.RolledTime;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** The bonuses that the GM hands out. */
public final class BonusVerb {
    private static final int MOST_BONUSES = 100;
    private static final Argument TARGET = Argument.of("TARGET", Argument.Type.ID, "a target such as fort")
            .labelled("Applies to")
            .offering(BonusVerb::targets);
    private static final Argument AMOUNT =
            Argument.of("N", Argument.Type.TEXT, "a number").labelled("Amount").offering(BonusVerb::edges);
    private static final Option TYPE = Option.of("type", Option.Type.TEXT, "Bonuses of one type do not add.")
            .labelled("Kind of bonus");
    private static final Option NAME = Option.of(
                    "name", Option.Type.TEXT, "What the log calls it. Giving it again renews it.")
            .labelled("What gives it");
    private static final Option STACK =
            Option.flag("stack", "Keep an earlier one of this name too.").labelled("Let it stack");

    public static final Verb BONUS = new Verb(
            Usage.of(
                            "bonus",
                            "Give a bonus or penalty to fort, fort:X, reflex, will, survival, saves, checks or all. N may be advantage or disadvantage, in a game that has them.",
                            "bonus Scout fort:poison 2 --type morale --for 1h")
                    .taking(Argument.WHO, TARGET, AMOUNT)
                    .with(TYPE, CommandLine.FOR, NAME, STACK, CommandLine.REMOVE)
                    .rolling(),
            BonusVerb::bonus);

    private BonusVerb() {}

    private static Stream<String> targets(World world) {
        Catalog catalog = Catalog.of(world);
        Stream<String> others = Stream.of(
                        catalog.stats(Stat.Category.SKILL).stream().filter(Stat.SURVIVAL::isCalled),
                        catalog.games().stream()
                                .filter(game -> game.rolls().doseResistance() != null)
                                .map(game -> Target.POISON_RESISTANCE)
                                .limit(1),
                        Stream.of(Target.SAVES, Target.CHECKS, Target.ALL))
                .flatMap(part -> part);
        String fortitude = Target.FORT.stat(catalog.games().get(0)).id();
        return Stream.of(
                        catalog.stats(Stat.Category.SAVE).stream(),
                        others,
                        catalog.rulebook().saves().stream().map(against -> fortitude + ":" + against))
                .flatMap(part -> part);
    }

    private static Stream<String> edges(World world) {
        return world.games().stream().anyMatch(game -> game.rolls().hasAdvantage())
                ? Stream.of(Bonus.ADVANTAGE, Bonus.DISADVANTAGE)
                : Stream.empty();
    }

    private static Command bonus(CommandLine line) {
        Who who = line.who();
        Target target = line.read(TARGET, line.rulebook()::target);
        Optional<String> type = line.read(TYPE, Rulebook::id);
        Optional<String> name = line.read(NAME);
        Optional<Bonus> given = line.flag(CommandLine.REMOVE) && line.count() == 0
                ? Optional.empty()
                : Optional.of(line.read(
                        AMOUNT,
                        typed -> Bonus.parse(target, typed, "A bonus", type.orElse(Bonus.UNTYPED), name.orElse(""))));
        if (line.removes()) {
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
        Optional<Span> length = line.span(CommandLine.FOR);
        boolean renews = !line.flag(STACK) && name.isPresent();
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
