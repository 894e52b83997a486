package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.CONDITION;
import static peril.games.fifth.paste.Phrases.SAVE;
import static peril.games.fifth.paste.Phrases.TIME;
import static peril.games.fifth.paste.Phrases.TYPE;
import static peril.games.fifth.paste.Phrases.VICTIM;
import static peril.games.fifth.paste.Phrases.VICTIMS;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.games.fifth.paste.Reading.Place;

/**
 * The stock sentences that add to what has been read already. It has those about success and immunity, and gathers
 * the rest from {@link Endings}, {@link Reductions} and {@link Wounds}.
 */
final class Riders {
    private static final Pattern OF_THE_KIND = Phrases.of("immune to .*\\b(?:all|any|every)\\b");
    private static final Pattern INSTEAD = Phrases.of(",? instead of the " + CONDITION + " condition,?");
    private static final Pattern REPEAT =
            Phrases.of(VICTIM + " (?:repeats|(?:can|must) (?:also )?repeat) the " + SAVE + " .*");

    private final Reading reading;

    private final List<Rider> all;

    Riders(Reading reading) {
        this.reading = reading;
        all = Stream.of(
                        riders(),
                        new Endings(reading).riders(),
                        new Reductions(reading).riders(),
                        new Wounds(reading).riders())
                .flatMap(List::stream)
                .toList();
    }

    private List<Rider> riders() {
        return List.of(
                new Rider(
                        "(?:" + VICTIM + " takes )?half (?:as much |the )?(?:" + TYPE
                                + " )?damage(?: only)?(?:,? (?:and|but) (?:(?:isn't|is not) [a-z ]+|suffers no other effects?))?",
                        (found, place) -> place == Place.SUCCESS && half()),
                new Rider("it (?:ignites|catches fire)", (found, place) -> {
                    reading.ignites = place == Place.HIT;
                    return reading.ignites;
                }),
                // Peril gives no resistance for it in the first place.
                new Rider(
                        "being underwater doesn't grant resistance (?:to|against) this (?:fire )?damage",
                        (found, place) -> true),
                new Rider(
                        "half damage, and (.*)",
                        (found, place) -> place == Place.SUCCESS
                                && half()
                                && reading.reminders.add("on a success: " + found.group(1))),
                new Rider(
                        "(?:if " + VICTIMS.replace("the", "(?:the|a)") + " " + SAVE
                                + " is successful( or the effect ends for it)?, " + VICTIM
                                + "|(a target that (?:succeeds on the " + SAVE + "|successfully saves))|(" + VICTIM
                                + ")) is immune to (?:(?! and )[\\p{L}' ()-]){1,80}(?:(?<= all \\w{2,20}) and (?:\\w+ )?\\w+s)? for (?:the next )?("
                                + TIME + ")",
                        this::immune));
    }

    static boolean isRepeat(String sentence) {
        return REPEAT.matcher(sentence).matches();
    }

    /** Drops "instead of the ... condition", since a second failure replaces the first anyway. */
    static String withoutInstead(String sentence) {
        return INSTEAD.matcher(sentence).replaceFirst("");
    }

    /** Whether it was one of these, and has been taken in. */
    boolean read(String sentence, Place place) {
        for (Rider rider : all) {
            Matcher found = rider.words().matcher(sentence);
            if (found.matches() && rider.does().test(found, place)) {
                return true;
            }
        }
        boolean ended = reading.repeat != null
                && sentence.matches("(?i)the effect ends(?: on the target)?")
                && place == Place.SUCCESS;
        return ended || Asides.isOne(sentence);
    }

    private boolean half() {
        return !reading.of(Place.FAILURE).damage.isEmpty() && reading.set("success", "half");
    }

    private boolean immune(Matcher found, Place place) {
        if (reading.save.isEmpty() || (found.group(3) != null && place != Place.SUCCESS)) {
            return false;
        }
        String after =
                found.group(1) != null ? "ending" : found.group(3) == null && reading.repeat != null ? "any-save" : "";
        return reading.set("immunity", Phrases.time(found.group(4)))
                && reading.set("immune-after", after)
                && reading.set(
                        "immune-to-all", OF_THE_KIND.matcher(found.group()).find() ? "yes" : "");
    }
}
