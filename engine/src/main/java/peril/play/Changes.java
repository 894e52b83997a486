package peril.play;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import peril.character.Ability;
import peril.character.Condition;
import peril.character.Status;
import peril.character.Strain;
import peril.character.Tale;
import peril.hazard.Scene;
import peril.hazard.Victim;
import peril.text.Typed;

/** What anyone can see has changed about a character: status and conditions. No rule need announce them. */
final class Changes {
    private static final Pattern ADJECTIVE = Pattern.compile(".*(ed|ing|ous|less)");

    private Changes() {}

    static void tell(Victim before, Scene was, Victim after, Scene is, Tale tale) {
        Status status = after.vitals().status();
        if (status != before.vitals().status()) {
            String word = after.isObject() && status == Status.DEAD ? "destroyed" : Typed.word(status);
            boolean wakes = before.vitals().status().isUnconscious()
                    && status != Status.DEAD
                    && !is.conditions(after).contains(Condition.UNCONSCIOUS);
            tale.show(
                    wakes
                            ? "Comes round, " + word + "."
                            : status == Status.UP ? "Up again." : Typed.capital(word) + ".");
            tale.highlight(word);
            if (status == Status.DYING) {
                tale.stop("is dying");
            }
        }
        if (status != Status.DEAD) {
            conditions(before, was, after, is, tale);
            handicaps(was.strain(before), is.strain(after), tale);
        }
    }

    private static void conditions(Victim before, Scene was, Victim after, Scene is, Tale tale) {
        List<String> had = was.conditions(before);
        List<String> has = is.conditions(after);
        if (had.equals(has)) {
            return;
        }
        // The fallen are unconscious and helpless as a matter of course.
        boolean fallen = after.vitals().status().isUnconscious()
                || before.vitals().status().isUnconscious();
        Predicate<String> worthSaying =
                id -> !fallen || !(id.equals(Condition.HELPLESS) || id.equals(Condition.UNCONSCIOUS));
        had.stream()
                .filter(id -> !has.contains(id))
                .filter(worthSaying)
                .forEach(id -> tale.show(
                        ADJECTIVE.matcher(id).matches()
                                ? "No longer " + words(id) + "."
                                : Typed.capital(words(id)) + " ends."));
        has.stream().filter(id -> !had.contains(id)).filter(worthSaying).forEach(id -> {
            if (!tale.hasAnnounced(id)) {
                tale.show(Typed.capital(words(id)) + ".");
            }
            tale.highlight(words(id));
        });
        is.strain(after).conditions().stream()
                .filter(condition -> condition.urgent() && !had.contains(condition.id()))
                .forEach(condition -> tale.stop("is " + words(condition.id())));
        if (has.contains(Condition.HELPLESS) && !had.contains(Condition.HELPLESS)) {
            tale.stop("is helpless");
        }
    }

    private static void handicaps(Strain had, Strain has, Tale tale) {
        if (had.skills() != has.skills() || had.stats() != has.stats()) {
            tale.show(has.handicaps().isEmpty() ? "No more handicap." : Typed.capital(has.handicaps()) + ".");
        }
    }

    /** The harmed abilities as they stand: "Str 9, Con 11". */
    static String scores(Victim victim) {
        StringJoiner scores = new StringJoiner(", ");
        for (Ability ability : Ability.ALL) {
            if (victim.vitals().damage(ability) + victim.vitals().drain(ability) > 0) {
                scores.add(ability.label() + " " + victim.vitals().score(victim.sheet(), ability));
            }
        }
        return scores.toString();
    }

    private static String words(String id) {
        return id.replace('-', ' ');
    }
}
