package peril.games.fifth.paste;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import peril.games.fifth.paste.Reading.Place;

/** Reads the sentences that hold only for some victims, or offer one thing in place of another. */
final class Choices {
    /** The switches that the text has, each with its printed words. */
    final Map<Switch, String> switches = new EnumMap<>(Switch.class);

    /** Whether a switch that is on has spared the victim the rest of the action. */
    boolean stopped;

    private final Set<Switch> thrown;
    private final Reading reading;
    private final Results results;

    Choices(Set<Switch> thrown, Reading reading, Results results) {
        this.thrown = thrown;
        this.reading = reading;
        this.results = results;
    }

    /** A hit's sentence with only the one of its two amounts that applies. */
    String withOneDamage(String sentence) {
        Matcher other = Forms.OTHER.matcher(sentence);
        if (results.place != Place.HIT || !other.matches()) {
            return sentence;
        }
        switches.put(Switch.OTHER_DAMAGE, other.group(2) + " " + other.group(3).strip());
        return other.group(thrown.contains(Switch.OTHER_DAMAGE) ? 2 : 1)
                + (other.group(4).startsWith("plus") ? " " : "")
                + other.group(4);
    }

    /**
     * Reads a sentence that applies only to some victims, or only after a charge. {@code plain} reads the rest of
     * it, and returns false if it cannot.
     */
    void gated(String whole, String only, String charge, String rest, Predicate<String> plain) {
        results.someOnly |= !only.isEmpty();
        boolean charges = charge != null && !charge.isEmpty();
        if ((!only.isEmpty() && switches.containsKey(Switch.EXEMPT))
                || (charges && switches.containsKey(Switch.STANDING))) {
            results.unread(whole);
            return;
        }
        if ((!only.isEmpty() && thrown.contains(Switch.EXEMPT)) || (charges && thrown.contains(Switch.STANDING))) {
            stopped = Forms.MUST.matcher(rest).matches()
                    || Forms.SUBJECTED.matcher(rest).matches();
        } else {
            results.gate = only.isEmpty() ? "" : "if " + only + (charges ? " and " + charge : "") + ", ";
            boolean read = plain.test(rest);
            results.gate = "";
            if (!read) {
                results.unread(whole);
                return;
            }
        }
        if (!only.isEmpty()) {
            switches.put(Switch.EXEMPT, only);
        }
        if (charges) {
            switches.put(Switch.STANDING, charge);
        }
        // After a save that only some must make, what follows is for them too. After anything else, it is unclear.
        results.sure &= (only.isEmpty() && !charges) || Forms.MUST.matcher(rest).matches();
    }

    /** Reads a sentence that offers one thing in place of another. */
    boolean either(String sentence) {
        Matcher grapples = Forms.GRAPPLES_INSTEAD.matcher(sentence);
        if (results.place == Place.HIT && results.sure && grapples.matches() && !reading.isMoreThanDamage()) {
            switches.put(Switch.GRAPPLE, grapples.group(1));
            if (thrown.contains(Switch.GRAPPLE)) {
                reading.of(results.place).damage.clear();
                results.clauses("it is grappled (" + grapples.group(1) + ")");
            }
            results.sure = false;
            return true;
        }
        Matcher low = Forms.IF_LOW.matcher(sentence);
        if (results.place == Place.FAILURE
                && results.sure
                && reading.of(results.place).isEmpty()
                && low.matches()) {
            results.place = Place.LOW;
            reading.keys.put("low", low.group(1));
            boolean read = results.clauses(low.group(2));
            results.place = read ? Place.LOW : Place.FAILURE;
            reading.keys.put("low", read ? low.group(1) : "");
            results.sure = false;
            return read;
        }
        Matcher otherwise = Forms.OTHERWISE.matcher(sentence);
        if (results.place == Place.LOW && otherwise.matches()) {
            results.result(Place.FAILURE, otherwise.group(1));
            results.sure = false;
            return true;
        }
        return false;
    }
}
