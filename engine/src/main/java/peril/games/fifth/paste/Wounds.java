package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.AMOUNT;
import static peril.games.fifth.paste.Phrases.EACH_TURN;
import static peril.games.fifth.paste.Phrases.MONSTER;
import static peril.games.fifth.paste.Phrases.VICTIM;

import java.util.List;
import java.util.regex.Matcher;
import peril.games.fifth.paste.Reading.Place;

/** The stock sentences of a wound that costs hit points in each of its victim's turns, until it is closed. */
record Wounds(Reading reading) {
    static final String WOUND = "an? (?:\\w+ )?wound";

    private static final String LOSES = " loses (" + AMOUNT + ") hit points at the start of " + EACH_TURN;
    private static final String STANCHED =
            "takes? an action to sta?u?nch the wound(?: with a successful|, doing so by succeeding on an?)"
                    + " (DC \\d{1,2} wisdom \\(medicine\\) check)";

    List<Rider> riders() {
        return List.of(
                new Rider(VICTIM + LOSES + " due to " + WOUND, this::opens),
                new Rider("while wounded, " + VICTIM + LOSES, this::opens),
                new Rider(
                        "each time " + MONSTER
                                + " hits the wounded target with this attack, the damage dealt by the wound increases by ("
                                + AMOUNT + ")",
                        (found, place) -> reading.tick != null
                                && reading.tick.effect().equals(Phrases.dice(found.group(1)))
                                && reading.set("again", "adds")),
                new Rider(
                        "any creature can " + STANCHED,
                        (found, place) -> closes("if it is stanched with a " + found.group(1))),
                new Rider(
                        "the wound (?:also )?closes if " + VICTIM + " receives magical healing",
                        (found, place) -> closes("on magical healing")),
                new Rider(
                        "the wound closes after (\\d{1,2} minutes?), after a spell restores hit points to the target,"
                                + " or after the target or a creature within 5 feet of it " + STANCHED,
                        this::closesInTime));
    }

    private boolean opens(Matcher found, Place place) {
        if (place != Place.FAILURE || reading.tick != null || reading.repeat != null) {
            return false;
        }
        reading.tick = new Said.Tick(Phrases.dice(found.group(1)), "1 round", "start", found.group());
        return true;
    }

    private boolean closes(String how) {
        return reading.tick != null && reading.ends.add(how);
    }

    private boolean closesInTime(Matcher found, Place place) {
        Said.Tick tick = reading.tick;
        if (tick == null || !reading.of(place).lasting().isEmpty()) {
            return false;
        }
        reading.tick = new Said.Tick(
                tick.effect(), tick.every() + " for " + Phrases.time(found.group(1)), tick.moment(), tick.words());
        return closes("if a spell restores hit points") && closes("if it is stanched with a " + found.group(2));
    }
}
