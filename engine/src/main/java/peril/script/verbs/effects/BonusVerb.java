package peril.script.verbs.effects;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.BonusTerms;
import peril.creature.Need;
import peril.creature.Sheet;
import peril.creature.Target;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Span;
import peril.group.Auras;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.hazard.TimedBonus;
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
    private static final Argument TARGET = Argument.of("TARGET", Argument.Type.ID, "what it applies to, such as saves")
            .labelled("Applies to")
            .offering(BonusVerb::targets);
    private static final Argument AMOUNT = Argument.of("N", Argument.Type.TEXT, "a number or dice")
            .labelled("Amount")
            .offering(BonusVerb::edges);
    private static final Option TYPE = Option.of("type", Option.Type.TEXT, "Bonuses of one type do not add.")
            .labelled("Kind of bonus");
    private static final Option NAME = Option.of(
                    "name", Option.Type.TEXT, "What the log calls it. Giving it again renews it.")
            .labelled("What gives it");
    private static final Option STACK =
            Option.flag("stack", "Keep an earlier one of this name too.").labelled("Let it stack");

    private static final Option ONCE =
            Option.flag("once", "The first roll that it helps spends it.").labelled("For one roll");
    static final Option FROM = Option.of(
                    "from",
                    Option.Type.TEXT,
                    "Whose aura it is. It counts only while they are up, not helpless and in the same group.")
            .labelled("An aura of");

    public static final Verb BONUS = new Verb(
            Usage.of(
                            "bonus",
                            "Give a bonus or penalty to one save or skill, or to saves, checks or all. A save may be against one thing, as in :poison. N may be dice; or advantage or disadvantage, in a game that has them.",
                            "bonus Scout <save>:poison 2 --type morale --for 1h")
                    .taking(Argument.WHO, TARGET, AMOUNT)
                    .with(TYPE, CommandLine.FOR, ONCE, FROM, NAME, STACK, CommandLine.REMOVE)
                    .rolling(),
            BonusVerb::bonus);

    private BonusVerb() {}

    private static Stream<String> targets(World world) {
        Catalog catalog = Catalog.of(world);
        Stream<String> others = Stream.of(
                        catalog.stats(Stat.Category.SKILL).stream(),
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
                        catalog.harms().stream().map(against -> fortitude + ":" + against))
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
        Optional<Sheet> giver = line.read(FROM, typed -> giver(typed, line.world()));
        boolean once = line.flag(ONCE);
        if (line.removes()) {
            return who.each(step -> removeBonuses(step, held -> {
                Bonus bonus = held.bonus();
                return bonus.target().equals(target)
                        && given.map(meant -> isSameAmount(meant, bonus)).orElse(true)
                        && type.map(bonus.type()::equals).orElse(true)
                        && name.map(bonus.name()::equalsIgnoreCase).orElse(true)
                        && giver.map(from -> held.giver().equals(from.id())).orElse(true)
                        && (!once || bonus.terms().use() != BonusTerms.Use.ALWAYS);
            }));
        }
        Bonus named = given.orElseThrow()
                .named(name.or(() -> giver.map(from -> from.name() + "'s aura")).orElse(""));
        Bonus bonus = once ? Refusal.about(ONCE.typed(), named::once) : named;
        Optional<Span> length = line.span(CommandLine.FOR);
        boolean renews = !line.flag(STACK) && !bonus.name().isEmpty();
        List<Need> needs = bonus.isEdge()
                ? List.of(Need.rule(bonus.type(), game -> game.rolls().hasAdvantage()))
                : List.of();
        // An aura that covers only its giver does not depend on the group, so the odds can still solve them alone.
        boolean alone =
                giver.isPresent() && who.names().equals(List.of(giver.get().name()));
        TimedBonus held = new TimedBonus(
                alone ? bonus.with(bonus.terms().onlyWhileUp()) : bonus,
                giver.map(Sheet::id).orElse(""),
                false);
        Command.Each each = who.needing(
                "this bonus",
                needs,
                step -> RolledTime.begin(step, length, until -> addBonus(step, held, until, renews)));
        return held.concernsGroup() ? each.with(each.act().tying(Auras.TIE)) : each;
    }

    private static Sheet giver(String typed, World world) {
        Sheet giver = world.creature(typed).sheet();
        if (giver.isObject()) {
            throw new Refusal(giver.name() + " is an object, and gives no aura.", "Name a character.");
        }
        return giver;
    }

    private static boolean isSameAmount(Bonus meant, Bonus bonus) {
        return meant.isEdge()
                ? meant.type().equals(bonus.type())
                : meant.value() == bonus.value()
                        && meant.terms().sayDice().equals(bonus.terms().sayDice());
    }

    private static void addBonus(CreatureStep step, TimedBonus added, long until, boolean renews) {
        Body body = step.body();
        Bonus bonus = added.bonus();
        boolean renewed = renews
                && !drop(
                                step,
                                held -> held.bonus().target().equals(bonus.target())
                                        && held.bonus().name().equalsIgnoreCase(bonus.name()))
                        .isEmpty();
        // Dice never change a sheet, so a bonus that a roll may use up is kept on the agenda.
        if (until != Clock.NEVER || !added.giver().isEmpty() || bonus.terms().use() != BonusTerms.Use.ALWAYS) {
            List<Bonus> before = body.modifiers().bonuses();
            step.set(step.agenda().plus(new Entry(added, Clock.NEVER, until)));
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

    private static void removeBonuses(CreatureStep step, Predicate<TimedBonus> meant) {
        List<Bonus> gone = drop(step, meant);
        step.body()
                .tell(voice -> gone.isEmpty()
                        ? "Has no such bonus, so nothing changes."
                        : gone.stream().map(Bonus::toString).collect(Collectors.joining(", ", "Loses ", ".")));
    }

    /** Takes away these bonuses, standing or timed, and gives those that were held. */
    private static List<Bonus> drop(CreatureStep step, Predicate<TimedBonus> meant) {
        Body body = step.body();
        List<Bonus> before = body.modifiers().bonuses();
        Predicate<Bonus> standing = bonus -> meant.test(new TimedBonus(bonus));
        Predicate<Entry> timed = entry -> entry.course() instanceof TimedBonus held && meant.test(held);
        List<Bonus> gone = Stream.concat(
                        body.sheet().bonuses().stream().filter(standing),
                        step.agenda().entries().stream()
                                .filter(timed)
                                .map(entry -> ((TimedBonus) entry.course()).bonus()))
                .toList();
        body.set(body.sheet()
                .withBonuses(body.sheet().bonuses().stream()
                        .filter(standing.negate())
                        .toList()));
        step.set(step.agenda().without(timed));
        step.bonusesChangedFrom(before);
        return gone;
    }
}
