package peril.effect;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.stats.Ability;
import peril.creature.stats.DamageTypes;
import peril.dice.Dice;
import peril.dice.Span;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Durations;

/** Reads an effect as a book prints it. */
public final class EffectParser {
    private static final int MOST_PARTS = 12;
    private static final int LONGEST = 1000;
    private static final Set<String> NOTHING = Set.of("", "-", "0", "none", "nothing", "no effect", "n/a");
    private static final List<String> ABILITIES =
            Ability.ALL.stream().map(UserText::word).toList();
    private static final Pattern NEEDLESS = Pattern.compile(" (?= )|\\.$");
    private static final Pattern BETWEEN = Pattern.compile("(?:[,;&]| and | plus )(?: ?and )?|(?<=[a-z*]) ?\\+");
    private static final Pattern DICE_FIRST = Pattern.compile("[-+(\\d]|d ?[\\d%]");
    private static final Pattern DAMAGE = Pattern.compile(
            "(.*[\\d%)]|.*[kd][hl]) ?(?:points? (?:of )?)?(?:(?:temporary|permanent) )?(hit points?|hp|[a-z]{3,})??(?: ?(damage|drain))? ?(\\*)?");
    private static final Pattern CONDITION =
            Pattern.compile("(\\p{L}[\\p{L}\\d-]*(?: \\p{L}[\\p{L}-]*)*?)(?: (?:for )?((?:" + DICE_FIRST + ").*))?");
    private static final Pattern VALUE = Pattern.compile("(\\d+)(?: (?:for |(?=\\())(.+))?");
    private static final Pattern UNTIL_DAMAGED = Pattern.compile("(?: or)? until damaged$");
    /** A condition, and then a time that names a turn. */
    public static final Pattern TO_A_TURN = Pattern.compile("(.+?) (?:for )?(next[- ]turn|until .* turn)");

    private static final Pattern MAXIMUM = Pattern.compile("(.*[\\d%)]) ?(?:max(?:imum)? (?:hp|hit points?)|hp max)");
    private static final Pattern IF_DAMAGED = Pattern.compile("(.+) if damaged");
    private static final Pattern EASING = Pattern.compile("removes? (\\d+ .+)");
    private static final Pattern WORD = Pattern.compile("[a-z]{3}|hp");
    private static final Pattern MINUS_OR_RANGE = Pattern.compile("-.*|\\d+ ?- ?\\d+ ?");
    /** Words that books print in place of an effect. They must not be read as the names of new conditions. */
    private static final Set<String> NO_CONDITIONS = Set.of("same", "ditto", "special", "varies", "half", "negates");

    private static final Pattern BRACKETED = Pattern.compile("^\\((.*[a-z])\\)$");

    private EffectParser() {}

    public static Effect parse(String typed, Vocabulary words) {
        if (typed.length() > LONGEST) {
            throw new Refusal(Refusal.quote(typed) + " is over 1,000 letters long.", "Shorten the effect.");
        }
        String text = NEEDLESS.matcher(UserText.key(typed)).replaceAll("");
        if (NOTHING.contains(text)) {
            return Effect.NOTHING;
        }
        List<String> clauses = BETWEEN.splitAsStream(text).map(String::strip).toList();
        if (clauses.isEmpty() || clauses.size() > MOST_PARTS) {
            throw new Refusal(Refusal.quote(typed) + " must have 1 to " + MOST_PARTS + " parts.", "Join or drop some.");
        }
        return new Effect(clauses.stream()
                .map(clause -> words.aid(clause).orElseGet(() -> part(clause, words)))
                .toList());
    }

    private static Part part(String clause, Vocabulary words) {
        Matcher easing = EASING.matcher(clause);
        if (easing.matches()) {
            return new Easing(ConditionParser.parse(easing.group(1), words::condition));
        }
        Matcher ifDamaged = IF_DAMAGED.matcher(clause);
        if (ifDamaged.matches()) {
            return new IfDamaged(ConditionParser.parse(ifDamaged.group(1), words::condition));
        }
        if (clause.equals(Felling.WORDS)) {
            return new Felling();
        }
        if (clause.equals(LoweredMaximum.BY_THE_DAMAGE)) {
            return new LoweredMaximum(null);
        }
        Matcher maximum = MAXIMUM.matcher(clause);
        if (maximum.matches() && damage(maximum.group(1), type -> false) instanceof Damage amount) {
            return new LoweredMaximum(amount.dice());
        }
        if (clause.endsWith(BriefAbilityDamage.ENDING)) {
            String harm = clause.substring(0, clause.length() - BriefAbilityDamage.ENDING.length());
            if (part(harm, words) instanceof AbilityDamage damage && !damage.star() && !damage.drain()) {
                return new BriefAbilityDamage(damage);
            }
            throw notAnEffect(clause);
        }
        if (DICE_FIRST.matcher(clause).lookingAt()) {
            return ConditionParser.isCondition(clause, words::takesValue)
                    ? new LastingCondition(ConditionParser.parse(clause, words::condition))
                    : damage(clause, words::isDamageType);
        }
        if (clause.equals("death") || clause.equals("dead") || clause.equals("dies")) {
            return new Death();
        }
        return condition(clause, words);
    }

    private static Part condition(String clause, Vocabulary words) {
        String bare = UNTIL_DAMAGED.matcher(clause).replaceFirst("");
        Matcher turn = TO_A_TURN.matcher(bare);
        Matcher form = CONDITION.matcher(turn.matches() ? turn.group(1) : bare);
        if (!form.matches() || Ability.named(form.group(1)).isPresent() || NO_CONDITIONS.contains(form.group(1))) {
            throw notAnEffect(clause);
        }
        Condition condition = words.condition(form.group(1));
        // One word may be a new condition; several are a sentence, unless a pack has declared them.
        if (form.group(1).contains(" ") && !condition.isDeclared()) {
            throw notAnEffect(clause);
        }
        String time = form.group(2);
        Matcher value = VALUE.matcher(time == null ? "" : time);
        if (condition.takesValue() && value.matches()) {
            condition = ConditionParser.parse(form.group(1) + " " + value.group(1), words::condition);
            time = value.group(2);
        }
        condition = bare.equals(clause) ? condition : condition.endedByDamage();
        if (turn.matches()) {
            if (time != null) {
                throw notAnEffect(clause);
            }
            return new TimedCondition(condition, Span.lasting(turn.group(2), other -> {
                throw notAnEffect(clause);
            }));
        }
        return time == null
                ? new LastingCondition(condition)
                : new TimedCondition(
                        condition, Span.parse(BRACKETED.matcher(time).replaceFirst("$1")));
    }

    private static Part damage(String clause, Predicate<String> types) {
        Matcher form = DAMAGE.matcher(clause);
        String amount = form.matches() ? form.group(1) : clause;
        Matcher word = WORD.matcher(amount);
        if (word.find()) {
            // If the dice themselves are wrong, report that first.
            Dice.parse(amount.substring(0, word.start()));
            throw notAnEffect(clause);
        }
        Dice dice = Dice.parse(amount);
        if (dice.most() < 0 && MINUS_OR_RANGE.matcher(amount).matches()) {
            throw new Refusal(
                    Refusal.quote(clause) + " is below 0, so it would do nothing.",
                    "Write a loss without its minus, and a range as dice, like 1d4.");
        }
        if (!form.matches()) {
            return new Damage(dice, "");
        }
        String what = form.group(2);
        boolean drain = "drain".equals(form.group(3)) || clause.contains("permanent ");
        boolean star = form.group(4) != null;
        String type = what != null && types.test(what) ? what : "";
        if (what == null || !type.isEmpty() || what.equals("hp") || what.startsWith("hit point")) {
            if (star || (drain && (type.isEmpty() || clause.contains("permanent ")))) {
                throw new Refusal(
                        Refusal.quote(clause) + " drains hit points, but only an ability can be drained.",
                        "Name one, as in 1d4 Con*; or lower the maximum, as in 1d10 max hp.");
            }
            return new Damage(dice, type, drain);
        }
        if (Durations.unit(what) > 0) {
            throw notAnEffect(clause);
        }
        if (Ability.named(what).isEmpty() && Spelling.nearMiss(what, ABILITIES).isEmpty()) {
            throw Spelling.unknown(
                    "ability or type of damage",
                    what,
                    Stream.of(ABILITIES.stream(), DamageTypes.ALL.stream(), Stream.of(DamageTypes.NONLETHAL))
                            .flatMap(words -> words)
                            .toList());
        }
        return new AbilityDamage(dice, Ability.parse(what), star && !drain, drain);
    }

    private static Refusal notAnEffect(String clause) {
        return new Refusal(
                Refusal.quote(clause) + " is not an effect.",
                "Write it like 2d6, 2d6 fire or blinded 1d6 rounds, with \"and\" between its parts.");
    }
}
