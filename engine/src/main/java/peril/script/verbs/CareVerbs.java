package peril.script.verbs;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.creature.Need;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Treatment;
import peril.creature.rules.Healing;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Dice;
import peril.effect.AbilityDamage;
import peril.effect.Damage;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.effect.Part;
import peril.hazard.Option;
import peril.pack.kinds.EffectWords;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;

/** Wounds, healing and the routines of camp. */
final class CareVerbs {
    /** Dice, and then a word: "2d6 fire", "1d4 Con". */
    private static final Pattern NAMED_DAMAGE = Pattern.compile("[\\d%)] ?([a-z]{3}|hp)");

    /** "5 hp", "1d4 Con". */
    private static final Pattern HEALED = Pattern.compile("(.*[\\d%)]) ?(?:hp|hit points?|([a-z]{3,}))");

    private static final Option ABILITY = Option.choice(
            "ability", Ability.ALL.stream().map(UserText::word).toList(), "", "An ability, in place of hit points.");

    static final List<Verb> ALL = List.of(
            new Verb(
                    "damage WHO DICE",
                    "Deal a hit, or ability damage.",
                    "damage Scout 2d6+1",
                    List.of(ABILITY),
                    CareVerbs::damage),
            new Verb(
                    "heal WHO DICE",
                    "Heal hit points, or ability damage.",
                    "heal Scout 1d4 --ability con",
                    List.of(ABILITY),
                    CareVerbs::heal),
            new Verb(
                    "stabilize WHO",
                    "Stop someone dying.",
                    "stabilize Scout",
                    List.of(),
                    line -> line.who().each(step -> Statuses.stabilize(step.body()))),
            new Verb(
                    "rest WHO none|nightly|bed",
                    "Say how someone sleeps from now on.",
                    "rest Scout bed",
                    List.of(),
                    CareVerbs::rest),
            new Verb(
                    "rations WHO none|half|normal|triple",
                    "Say how someone eats from now on.",
                    "rations Scout triple",
                    List.of(),
                    CareVerbs::rations),
            new Verb(
                    "treat WHO",
                    "Begin or stop a healer's standing care.",
                    "treat Scout --skill 9 --ranks 6",
                    List.of(
                            Option.of("skill", Option.Type.NUMBER, "The healer's Treat Injury or Medicine total."),
                            Option.of(
                                    "ranks",
                                    Option.Type.NUMBER,
                                    "The healer's ranks, which a success adds to the save."),
                            Option.of("by", Option.Type.TEXT, "A healer in the party, whose sheet gives both."),
                            Option.of("stop", Option.Type.FLAG, "Stop the care.")),
                    CareVerbs::treat));

    private CareVerbs() {}

    private static Command damage(CommandLine line) {
        Who who = line.who();
        String typed = line.rest("dice or a number");
        Ability ability = ability(line);
        Effect effect =
                ability == null && NAMED_DAMAGE.matcher(UserText.key(typed)).find()
                        ? EffectWords.parse(typed, line.rulebook())
                        : Effect.damage(amount(typed, "heal"), ability);
        for (Part part : effect.parts()) {
            if (!(part instanceof Damage || (part instanceof AbilityDamage harm && !harm.star()))) {
                throw line.refuse(
                        Refusal.quote(part.toString()) + " is more than damage. Use save or condition for it.");
            }
        }
        return who.needing(
                ability == null ? "this damage" : "--ability",
                effect.needs().toList(),
                step -> effect.land(step.body(), Delivery.HIT));
    }

    private static Command heal(CommandLine line) {
        Who who = line.who();
        String typed = line.rest("dice or a number");
        Ability option = ability(line);
        Matcher named = HEALED.matcher(UserText.key(typed));
        boolean isNamed = option == null && named.matches();
        Dice dice = amount(isNamed ? named.group(1) : typed, "damage");
        Ability ability = isNamed && named.group(2) != null ? Ability.parse(named.group(2)) : option;
        return who.needing(
                "--ability",
                ability == null ? List.of() : List.of(Need.harm(ability)),
                step -> Healing.heal(step.body(), dice, ability));
    }

    private static @Nullable Ability ability(CommandLine line) {
        return line.option(ABILITY.name()).map(Ability::parse).orElse(null);
    }

    /** Dice of damage or healing. {@code opposite} is the command that a minus may have meant. */
    static Dice amount(String typed, String opposite) {
        Dice dice = Dice.parse(typed);
        if (dice.most() < 0) {
            throw new Refusal(
                    Refusal.quote(typed) + " is below 0, so it would do nothing.",
                    "Leave out the minus, or use " + opposite + ".");
        }
        return dice;
    }

    private static Command rest(CommandLine line) {
        Who who = line.who();
        Routine.Rest rest = UserText.choice(line.next("none, nightly or bed"), "rest", Routine.Rest.values());
        String said = switch (rest) {
            case NONE -> "Goes without rest from now on.";
            case NIGHTLY -> "Rests each night from now on.";
            case BED -> "Keeps to bed from now on.";
        };
        return who.each(
                Command.Act.editing(sheet -> sheet.withRoutine(sheet.routine().with(rest)), before -> said));
    }

    private static Command rations(CommandLine line) {
        Who who = line.who();
        Routine.Rations rations =
                UserText.choice(line.next("none, half, normal or triple"), "rations", Routine.Rations.values());
        return who.each(Command.Act.editing(
                sheet -> sheet.withRoutine(sheet.routine().with(rations)),
                before -> rations == Routine.Rations.NONE
                        ? "Goes without food from the next dawn."
                        : "On " + UserText.word(rations) + " rations from now on."));
    }

    private static Command treat(CommandLine line) {
        Who who = line.who();
        Optional<Sheet> healer =
                line.option("by").map(name -> line.world().creature(name).sheet());
        Optional<Integer> skill = line.number("skill", -1000, 1000);
        Optional<Integer> ranks = line.number("ranks", 0, 1000);
        if (line.flag("stop")) {
            if (healer.isPresent() || skill.isPresent() || ranks.isPresent()) {
                throw new Refusal("--stop takes no healer.", "Give it alone.");
            }
            return who.each(Command.Act.editing(
                    sheet -> withCare(sheet, null),
                    before -> before.routine().care() == null
                            ? "In no healer's care, so nothing changes."
                            : "No longer in a healer's care."));
        }
        boolean needsRanks =
                who.sheets().stream().map(CareVerbs::treatment).anyMatch(rule -> rule != null && rule.ranks() != null);
        if (healer.isEmpty() && (skill.isEmpty() || (needsRanks && ranks.isEmpty()))) {
            throw line.refuse("treat needs --skill" + (needsRanks ? " and --ranks" : "") + ", or --by, or --stop.");
        }
        if (healer.filter(Sheet::isObject).isPresent()) {
            throw line.refuse("An object cannot be a healer.");
        }
        if (ranks.isPresent() && !needsRanks && !who.sheets().isEmpty()) {
            throw line.refuse("Ranks add nothing in this game. Leave out --ranks.");
        }
        Routine.Care care = new Routine.Care(
                skill.orElseGet(() -> healer.orElseThrow().get(healerSkill(healer.orElseThrow()))),
                ranks.orElseGet(
                        () -> healer.map(sheet -> sheet.get(Stat.TREAT_RANKS)).orElse(0)),
                healer.map(Sheet::name).orElse(""));
        String said = "In the care of " + healer.map(Sheet::name).orElse("a healer") + ": skill "
                + English.signed(care.skill())
                + (needsRanks ? ", " + English.counted(care.ranks(), "rank") + "." : ".")
                + (needsRanks && care.ranks() == 0
                        ? " With no ranks it adds nothing: give --ranks, or set the healer's --treat-ranks."
                        : "");
        return who.each(
                sheet -> treatment(sheet) != null || sheet.isObject()
                        ? Who.ifObject(sheet)
                        : sheet.game().title() + " has no rule for a healer's care. Give " + sheet.name()
                                + " a bonus instead.",
                Command.Act.editing(sheet -> withCare(sheet, care), before -> said));
    }

    private static @Nullable Treatment treatment(Sheet sheet) {
        return sheet.game().rolls().treatment();
    }

    private static Stat healerSkill(Sheet healer) {
        Treatment own = treatment(healer);
        return own == null ? Stat.MEDICINE : own.skill();
    }

    static Sheet withCare(Sheet sheet, Routine.@Nullable Care care) {
        return sheet.withRoutine(sheet.routine().withCare(care));
    }
}
