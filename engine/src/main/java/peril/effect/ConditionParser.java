package peril.effect;

import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.creature.Condition;
import peril.creature.stats.DamageTypes;
import peril.dice.Dice;
import peril.text.English;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/** Reads a condition with its particulars: "sickened 2", "1 exhaustion", "1d6 persistent bleed", "unconscious until damaged". */
public final class ConditionParser {
    public static final Range VALUES = new Range(1, 60);
    private static final Pattern PERSISTENT = Pattern.compile("(.+) persistent ([a-z]+)(?: damage)?");
    private static final Pattern UNTIL_DAMAGED = Pattern.compile("(.+?)(?:,| or)? until damaged");
    private static final Pattern VALUE_LAST = Pattern.compile("(\\p{L}.*) (\\d{1,9})");
    private static final Pattern VALUE_FIRST =
            Pattern.compile("(\\d{1,9}) (?:levels? (?:of )?)?(\\p{L}[\\p{L}-]*)(?: levels?)?");

    private ConditionParser() {}

    /** {@code names} looks up a condition's bare name. */
    public static Condition parse(String typed, Function<String, Condition> names) {
        String text = UserText.key(typed);
        Matcher persistent = PERSISTENT.matcher(text);
        if (persistent.matches()) {
            if (!DamageTypes.ALL.contains(persistent.group(2))) {
                throw Spelling.unknown("type of damage", persistent.group(2), DamageTypes.ALL);
            }
            return Condition.persistent(Dice.parse(persistent.group(1)), persistent.group(2));
        }
        Matcher until = UNTIL_DAMAGED.matcher(text);
        if (until.matches()) {
            return parse(until.group(1), names).endedByDamage();
        }
        Matcher last = VALUE_LAST.matcher(text);
        Matcher first = VALUE_FIRST.matcher(text);
        if (last.matches()) {
            return valued(names.apply(last.group(1)), last.group(2));
        }
        return first.matches() ? valued(names.apply(first.group(2)), first.group(1)) : names.apply(typed);
    }

    private static Condition valued(Condition condition, String value) {
        if (condition.isDeclared() && !condition.takesValue()) {
            throw new Refusal(
                    English.capital(condition.id()) + " has no value.",
                    "Leave out the " + value + ", or give it a unit of time.");
        }
        return condition.withValue(VALUES.read(value, Message.of("The value of " + condition.id())));
    }

    /** Whether a clause that begins as damage does is a condition after all. */
    static boolean isCondition(String clause, Predicate<String> takesValue) {
        Matcher first = VALUE_FIRST.matcher(clause);
        return PERSISTENT.matcher(clause).matches() || (first.matches() && takesValue.test(first.group(2)));
    }
}
