package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.AMOUNT;
import static peril.games.fifth.paste.Phrases.CONDITION;
import static peril.games.fifth.paste.Phrases.EACH_TURN;
import static peril.games.fifth.paste.Phrases.SAVE;
import static peril.games.fifth.paste.Phrases.TIME;
import static peril.games.fifth.paste.Phrases.VICTIM;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import peril.dice.Span;
import peril.games.fifth.paste.Outcome.State;
import peril.games.fifth.paste.Reading.Place;

/** The stock sentences that say how an effect ends: by a save, after a time, or by something that someone does. */
record Endings(Reading reading) {
    static final String REMOVED = "until (?:it is |the creature is )?(?:removed|lifted|freed) by .*";
    private static final String WAKES =
            "(?:someone|another creature|a creature(?: within 5 feet of it)?) (?:uses|takes) an action to (?:wake it|shake it awake)";

    List<Rider> riders() {
        return List.of(
                new Rider(
                        "at the end of " + EACH_TURN + ", " + VICTIM + " repeats the " + SAVE
                                + ", ending the effect on itself on a success",
                        (found, place) -> reading.repeat(new Said.Repeat(Said.Repeat.EACH_TURN, found.group()), place)),
                new Rider(
                        VICTIM + " must repeat the " + SAVE + " at the end of its next turn, becoming (" + CONDITION
                                + ") on a failure or ending the effect on a success",
                        (found, place) -> reading.repeat(new Said.Repeat(Said.Repeat.NEXT_TURN, found.group()), place)
                                && reading.of(Place.SECOND)
                                        .states
                                        .add(new State(Phrases.lower(found.group(1)), "", false))),
                new Rider(
                        "every (" + TIME + ") that elapse, " + VICTIM + " must repeat the " + SAVE
                                + ", reducing its hit point maximum by (" + AMOUNT + ") on a failure",
                        (found, place) ->
                                reading.repeat(new Said.Repeat(Phrases.time(found.group(1)), found.group()), place)
                                        && reading.of(Place.LATER).harms.add(Phrases.dice(found.group(2)) + " max hp")
                                        && reading.set("cures", "no")),
                new Rider(
                        "the disease is cured on a success|the poisoned condition ends",
                        (found, place) -> reading.repeat != null
                                && (place == Place.SUCCESS || found.group().endsWith("success"))
                                && reading.set("cures", "")),
                new Rider("after (" + TIME + "), it succeeds automatically", (found, place) -> {
                    boolean repeats = place == Place.SECOND ? reading.secondRepeat != null : reading.repeat != null;
                    reading.limit = repeats ? Phrases.time(found.group(1)) : reading.limit;
                    return repeats;
                }),
                new Rider("(?:this effect lasts|these effects last)( (?:for|until) .*)", this::lasts),
                new Rider(
                        "(?:otherwise, )?the effect lasts(?: for)? (" + TIME + ")(?:,? or (until .*))?",
                        this::lastsAtMost),
                new Rider(
                        "(?:this effect ends for " + VICTIM + "|the target wakes up) if " + VICTIM
                                + " takes damage or (?:if )?(" + WAKES + ")",
                        this::wakes),
                new Rider(
                        "another creature can use an action to shake the target awake|(?:as an action, )?(?:the restrained (?:target|creature)"
                                + " can make a DC \\d+ strength check, (?:bursting|escaping from) the webbing on a success"
                                + "|the effect ends if the webbing is destroyed|the webbing (?:has AC|can also be attacked and destroyed).*)"
                                + "|the \\w+ can be damaged, freeing a creature it has grappled when destroyed(?: \\(.*\\))?"
                                + "|emptying a \\w+ of holy water on the target (?:also )?ends the effect(?: early| on it)?",
                        (found, place) -> !reading.of(place).lasting().isEmpty() && reading.ends.add(found.group())),
                new Rider(
                        "the (curse|poison|petrification) lasts (" + REMOVED + ")",
                        (found, place) -> isHeld(Lasts.conditionOf(found.group(1)))
                                && Lasts.isEvent(found.group(2))
                                && reading.ends.add(found.group(2))));
    }

    private boolean lasts(Matcher found, Place place) {
        Cursor words = new Cursor(found.group(1));
        Lasts lasts = Lasts.read(words);
        Outcome outcome = reading.of(place);
        if (lasts == null
                || !words.isDone()
                || !lasts.equals(new Lasts(lasts.time(), "", false, "", false))
                || outcome.lasting().isEmpty()
                || Span.isRolled(lasts.time())
                || outcome.lasting().stream().anyMatch(state -> !state.time().isEmpty())) {
            return false;
        }
        outcome.states.replaceAll(state -> state.canLast() ? state.lasting(lasts.time()) : state);
        // The duration also applies to any words that were left to the GM.
        return reading.onFailure.isEmpty() || reading.onFailure.add(found.group());
    }

    /** Reads a longest duration. Anything that may end it sooner is left to the GM, who removes the condition. */
    private boolean lastsAtMost(Matcher found, Place place) {
        Outcome outcome = reading.of(place);
        String time = Phrases.time(found.group(1));
        if (place != Place.FAILURE
                || outcome.lasting().isEmpty()
                || Span.isRolled(time)
                || reading.repeat != null
                || reading.tick != null
                || (found.group(2) != null && !Lasts.isEvent(found.group(2)))
                || outcome.lasting().stream().anyMatch(state -> !state.time().isEmpty())) {
            return false;
        }
        outcome.states.replaceAll(state -> state.canLast() ? state.lasting(time) : state);
        return found.group(2) == null || reading.ends.add("it lasts only " + found.group(2));
    }

    private boolean wakes(Matcher found, Place place) {
        boolean badly = reading.of(Place.BADLY).find("unconscious").isPresent();
        Outcome outcome = reading.of(badly ? Place.BADLY : place);
        Optional<State> asleep = outcome.find("unconscious");
        if (asleep.isEmpty()
                || (outcome.lasting().size() > 1 && Phrases.lower(found.group()).startsWith("this"))) {
            return false;
        }
        outcome.states.set(
                outcome.states.indexOf(asleep.get()),
                new State("unconscious", asleep.get().time(), true));
        return reading.ends.add("if " + found.group(1));
    }

    private boolean isHeld(String id) {
        return Stream.of(Place.values())
                .anyMatch(place -> reading.of(place)
                        .find(id)
                        .filter(state -> state.time().isEmpty())
                        .isPresent());
    }
}
