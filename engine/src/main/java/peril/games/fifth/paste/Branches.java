package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.SAVE;
import static peril.games.fifth.paste.Phrases.TYPE;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.games.fifth.paste.Reading.Place;

/** The sentences with which 2014's book opens one result of a save, where 2024's has a label. */
final class Branches {
    /** A sentence that opens one result of the save, and its words after that opening. */
    record Branch(Place place, String rest) {}

    private static final Pattern ON_FAILURE = Phrases.of("(?:on a (?:failed (?:save|saving throw)|failure),|if the "
            + SAVE + " fails,|otherwise, a creature that fails the save) (.*)");

    private static final Pattern ON_SUCCESS = Phrases.of("(?:on a (?:successful " + SAVE + "|success)|if the " + SAVE
            + " (?:is successful|succeeds)),? (?:then )?(.*)");
    private static final Pattern BADLY =
            Phrases.of("if (?:the " + SAVE + " fails|the target fails the " + SAVE + ") by (\\d{1,2}) or more, (.*)");
    private static final Pattern AT_ZERO =
            Phrases.of("if (?:(?:this|the) (?:(" + TYPE + ") )?damage reduces the target to 0 hit points"
                    + "|the target is reduced to 0 hit points by this (?:attack|damage)), (.*)");

    private final Reading reading;

    /** Whether an unread sentence has named a roll, which "on a success" may then mean. */
    boolean anotherRoll;

    Branches(Reading reading) {
        this.reading = reading;
    }

    Optional<Branch> branch(String sentence, Place place) {
        Matcher atZero = AT_ZERO.matcher(sentence);
        if (atZero.matches()) {
            return isTheDamage(atZero.group(1))
                    ? Optional.of(new Branch(Place.AT_ZERO, atZero.group(2)))
                    : Optional.empty();
        }
        if (reading.save.isEmpty()
                || (anotherRoll
                        && !(sentence.matches("(?i)on a failed sav.*")
                                && reading.of(Place.FAILURE).isEmpty()))) {
            return Optional.empty();
        }
        boolean again = reading.repeat != null;
        Matcher onFailure = ON_FAILURE.matcher(sentence);
        if (onFailure.matches()) {
            boolean first = reading.of(Place.FAILURE).isEmpty() && place != Place.FAILURE;
            return first
                            || (again
                                    && reading.repeat != null
                                    && reading.repeat.when().equals(Said.Repeat.NEXT_TURN))
                    ? Optional.of(new Branch(first ? Place.FAILURE : Place.SECOND, onFailure.group(1)))
                    : Optional.empty();
        }
        Matcher onSuccess = ON_SUCCESS.matcher(sentence);
        if (onSuccess.matches()) {
            // After a repeated save, "on a success" refers to that save.
            boolean clear = !again || onSuccess.group(1).matches("(?i)the effect ends.*|.* is immune to .*");
            return clear ? Optional.of(new Branch(Place.SUCCESS, onSuccess.group(1))) : Optional.empty();
        }
        Matcher byMuch = BADLY.matcher(sentence);
        return byMuch.matches() && !reading.keys.containsKey("fails-by")
                ? Optional.of(new Branch(badly(byMuch.group(1)), byMuch.group(2)))
                : Optional.empty();
    }

    /** Begins the result for failing by this margin. It adds to the result of a plain failure, if there is one. */
    Place badly(String by) {
        reading.keys.put("fails-by", by);
        reading.badlyAlone = reading.of(Place.FAILURE).isEmpty();
        return Place.BADLY;
    }

    /** Whether all the damage that the key {@code at-zero} would look at is of this type. A null type means any. */
    private boolean isTheDamage(@Nullable String type) {
        List<String> failure = reading.of(Place.FAILURE).damage;
        List<String> last = failure.isEmpty() ? reading.of(Place.HIT).damage : failure;
        return !last.isEmpty()
                && (type == null
                        ? failure.isEmpty() || reading.of(Place.HIT).damage.isEmpty()
                        : last.stream().allMatch(part -> part.endsWith(Phrases.lower(type))));
    }
}
