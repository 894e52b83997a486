package peril.script.verbs.effects;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Need;
import peril.creature.Statuses;
import peril.creature.rules.Healing;
import peril.creature.stats.Ability;
import peril.dice.Dice;
import peril.effect.AbilityDamage;
import peril.effect.Damage;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.effect.LoweredMaximum;
import peril.effect.Part;
import peril.hazard.Option;
import peril.pack.kinds.EffectWords;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.Amounts;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;

/** Wounds and their healing. */
public final class DamageVerbs {
    /** Dice, and then a word: "2d6 fire", "1d4 Con". */
    private static final Pattern NAMED_DAMAGE = Pattern.compile("[\\d%)] ?([a-z]{3}|hp)");

    /** "5 hp", "1d4 Con". */
    private static final Pattern HEALED = Pattern.compile("(.*[\\d%)]) ?(?:hp|hit points?|([a-z]{3,}))");

    private static final Option ABILITY = Option.choice(
            "ability", Ability.ALL.stream().map(UserText::word).toList(), "", "An ability, in place of hit points.");
    public static final Option CRITICAL = Option.flag(
                    "critical",
                    "It is a critical hit, which is worse for the dying. Give the damage as it was doubled.")
            .labelled("A critical hit");

    private static final Argument AMOUNT = Argument.of("DICE", Argument.Type.DICE, "dice or a number")
            .taking(Argument.Extent.REST)
            .labelled("How much");

    public static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of("damage", "Deal a hit, or ability damage.", "damage Scout 2d6+1")
                            .taking(Argument.WHO, AMOUNT)
                            .with(ABILITY, CRITICAL)
                            .rolling(),
                    DamageVerbs::damage),
            new Verb(
                    Usage.of("heal", "Heal hit points, or ability damage.", "heal Scout 1d4 --ability con")
                            .taking(Argument.WHO, AMOUNT)
                            .with(ABILITY)
                            .rolling(),
                    DamageVerbs::heal),
            new Verb(
                    Usage.of("stabilize", "Stop someone dying.", "stabilize Scout")
                            .taking(Argument.WHO),
                    line -> line.who().each(step -> Statuses.stabilize(step.body()))));

    private DamageVerbs() {}

    private static Command damage(CommandLine line) {
        Who who = line.who();
        return line.read(AMOUNT, typed -> damage(line, who, typed));
    }

    private static Command damage(CommandLine line, Who who, String typed) {
        Ability ability = ability(line);
        Effect effect =
                ability == null && NAMED_DAMAGE.matcher(UserText.key(typed)).find()
                        ? EffectWords.parse(typed, line.rulebook())
                        : Effect.damage(Amounts.dice(typed, "heal"), ability);
        for (Part part : effect.parts()) {
            if (!(part instanceof Damage
                    || part instanceof LoweredMaximum
                    || (part instanceof AbilityDamage harm && !harm.star()))) {
                throw line.refuse(
                        Refusal.quote(part.toString()) + " is more than damage.",
                        Mend.advice("Use save or condition for it."));
            }
        }
        boolean critical = line.flag(CRITICAL);
        Stream<Need> ofCritical = critical
                ? Stream.of(Need.rule("critical hits", game -> game.harm().mindsCriticalHits()))
                : Stream.empty();
        return who.needing(
                ability == null ? "this damage" : "ability damage",
                Stream.concat(effect.needs(), ofCritical).toList(),
                step -> effect.land(step.body(), critical ? Delivery.CRITICAL_HIT : Delivery.HIT));
    }

    private static Command heal(CommandLine line) {
        Who who = line.who();
        return line.read(AMOUNT, typed -> heal(line, who, typed));
    }

    private static Command heal(CommandLine line, Who who, String typed) {
        Ability option = ability(line);
        Matcher named = HEALED.matcher(UserText.key(typed));
        boolean isNamed = option == null && named.matches();
        Dice dice = Amounts.dice(isNamed ? named.group(1) : typed, "damage");
        Ability ability = isNamed && named.group(2) != null ? Ability.parse(named.group(2)) : option;
        return who.needing(
                "healing an ability",
                ability == null ? List.of() : List.of(Need.harm(ability)),
                step -> Healing.heal(step.body(), dice, ability));
    }

    private static @Nullable Ability ability(CommandLine line) {
        return line.read(ABILITY, Ability::parse).orElse(null);
    }
}
