package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.ABILITY;
import static peril.games.fifth.paste.Phrases.AMOUNT;
import static peril.games.fifth.paste.Phrases.CONDITION;
import static peril.games.fifth.paste.Phrases.EACH_TURN;
import static peril.games.fifth.paste.Phrases.SAVE;
import static peril.games.fifth.paste.Phrases.TIME;
import static peril.games.fifth.paste.Phrases.TYPE;
import static peril.games.fifth.paste.Phrases.VICTIM;
import static peril.games.fifth.paste.Phrases.VICTIMS;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.dice.Span;
import peril.games.fifth.paste.Outcome.State;
import peril.games.fifth.paste.Reading.Place;

/** The stock sentences that say more of what has been read already: how it ends, who is immune, what a bad failure adds. */
final class Riders {
    /** {@code does} is false, having changed nothing, if what it speaks of has not been read. */
    private record Rider(Pattern words, BiPredicate<Matcher, Place> does) {
        Rider(String regex, BiPredicate<Matcher, Place> does) {
            this(Phrases.of(regex), does);
        }
    }

    private static final Pattern INSTEAD = Phrases.of(",? instead of the " + CONDITION + " condition,?");
    private static final Pattern REPEAT =
            Phrases.of(VICTIM + " (?:repeats|(?:can|must) (?:also )?repeat) the " + SAVE + " .*");

    private static final String WAKES =
            "(?:someone|another creature|a creature(?: within 5 feet of it)?) (?:uses|takes) an action to (?:wake it|shake it awake)";
    private static final String REMOVED = "until (?:it is |the creature is )?(?:removed|lifted|freed) by .*";

    private final Reading reading;

    private final List<Rider> all = List.of(
            new Rider(
                    "(?:" + VICTIM + " takes )?half (?:as much |the )?(?:" + TYPE
                            + " )?damage(?: only)?(?:,? (?:and|but) (?:(?:isn't|is not) [a-z ]+|suffers no other effects?))?",
                    (found, place) -> place == Place.SUCCESS && half()),
            new Rider("it (?:ignites|catches fire)", (found, place) -> {
                reading().ignites = place == Place.HIT;
                return reading().ignites;
            }),
            // Peril gives no resistance for it in the first place.
            new Rider(
                    "being underwater doesn't grant resistance (?:to|against) this (?:fire )?damage",
                    (found, place) -> true),
            new Rider(
                    "half damage, and (.*)",
                    (found, place) -> place == Place.SUCCESS
                            && half()
                            && reading().reminders.add("on a success: " + found.group(1))),
            new Rider(
                    "(?:if " + VICTIMS.replace("the", "(?:the|a)") + " " + SAVE
                            + " is successful( or the effect ends for it)?, " + VICTIM
                            + "|(a target that (?:succeeds on the " + SAVE + "|successfully saves))|(" + VICTIM
                            + ")) is immune to (?:(?! and )[\\p{L}' ()-]){1,80} for (?:the next )?(" + TIME + ")",
                    this::immune),
            new Rider(
                    "at the end of " + EACH_TURN + ", " + VICTIM + " repeats the " + SAVE
                            + ", ending the effect on itself on a success",
                    (found, place) -> repeat(new Said.Repeat(Said.Repeat.EACH_TURN, found.group()), place)),
            new Rider(
                    VICTIM + " must repeat the " + SAVE + " at the end of its next turn, becoming (" + CONDITION
                            + ") on a failure or ending the effect on a success",
                    (found, place) -> repeat(new Said.Repeat(Said.Repeat.NEXT_TURN, found.group()), place)
                            && reading()
                                    .of(Place.SECOND)
                                    .states
                                    .add(new State(Phrases.lower(found.group(1)), "", false))),
            new Rider(
                    "every (" + TIME + ") that elapse, " + VICTIM + " must repeat the " + SAVE
                            + ", reducing its hit point maximum by (" + AMOUNT + ") on a failure",
                    (found, place) -> repeat(new Said.Repeat(Phrases.time(found.group(1)), found.group()), place)
                            && reading().of(Place.LATER).harms.add(Phrases.dice(found.group(2)) + " max hp")
                            && set("cures", "no")),
            new Rider(
                    "the disease is cured on a success|the poisoned condition ends",
                    (found, place) -> reading().repeat != null
                            && (place == Place.SUCCESS || found.group().endsWith("success"))
                            && set("cures", "")),
            new Rider("after (" + TIME + "), it succeeds automatically", (found, place) -> {
                boolean repeats = place == Place.SECOND ? reading().secondRepeat != null : reading().repeat != null;
                reading().limit = repeats ? Phrases.time(found.group(1)) : reading().limit;
                return repeats;
            }),
            new Rider("(?:this effect lasts|these effects last)( (?:for|until) .*)", this::lasts),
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
                    (found, place) -> !reading().of(place).lasting().isEmpty()
                            && reading().ends.add(found.group())),
            new Rider(
                    "the (curse|poison|petrification) lasts (" + REMOVED + ")",
                    (found, place) -> isHeld(Lasts.conditionOf(found.group(1)))
                            && Lasts.isEvent(found.group(2))
                            && reading().ends.add(found.group(2))),
            new Rider(
                    "(?:otherwise, )?(?:this|the) reduction(?: to the target's hit point maximum)? lasts (?:until "
                            + VICTIM + " finishes a (short or )?long rest|(until the disease is cured|" + REMOVED
                            + "))",
                    this::reduction),
            new Rider(
                    VICTIM + " dies if (?:this|the)(?: \\w+)? reduces (?:its hit point maximum|that score|its "
                            + ABILITY + ") to 0"
                            + "|if the curse reduces the target's hit point maximum to 0, the target dies(?:, and its body turns to dust)?",
                    (found, place) -> lowers("max hp") || lowers(" drain") || lowers(" Str")),
            new Rider(
                    VICTIM + " dies(?: and turns to dust)? if (?:it is )?reduced to 0 hit points by this attack",
                    (found, place) -> place == Place.HIT
                            && reading().of(Place.AT_ZERO).harms.add("death")),
            new Rider(
                    "the target's hit point maximum is reduced by an amount equal to the damage taken",
                    (found, place) -> place == Place.EITHER
                            && reading().of(Place.HIT).damage.isEmpty()
                            && reading().of(place).harms.add("max hp by the damage")));

    Riders(Reading reading) {
        this.reading = reading;
    }

    private Reading reading() {
        return reading;
    }

    static boolean isRepeat(String sentence) {
        return REPEAT.matcher(sentence).matches();
    }

    /** A second failure takes the first one's place anyway. */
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

    /** Adds what a sentence has said. False, with nothing changed, if a row has no room for it there. */
    boolean take(Said said, Place place) {
        boolean holds = place == Place.FAILURE || place == Place.HIT;
        if ((said.tick != null && (!holds || reading.tick != null))
                || (!said.holds.isEmpty() && !holds && place != Place.LATER)
                || (place == Place.SUCCESS && reading.keys.containsKey("success"))
                || (place == Place.BADLY && !said.outcome.damage.isEmpty())
                || (said.repeat != null && !canRepeat(place))
                || (said.drains != null && !drain(said, place))) {
            return false;
        }
        reading.of(place).add(said.outcome);
        reading.ends.addAll(said.ends);
        if (said.tick != null) {
            reading.tick = said.tick;
            // 2014's mummy rot says nothing of a rest, which would otherwise undo each day's loss.
            if (said.tick.effect().endsWith("max hp")
                    && reading.of(place).find("no-long-rest").isEmpty()
                    && reading.keys.containsKey("dc")) {
                reading.keys.putIfAbsent("holds", "max hp");
            }
        }
        if (said.repeat != null) {
            repeat(said.repeat, place);
        }
        if (!said.holds.isEmpty()) {
            set("holds", said.holds);
        }
        if (!said.restsOn.isEmpty()) {
            reading.keys.putIfAbsent("rests-on", said.restsOn);
        }
        return true;
    }

    /** The maximum falls by damage that has been read, if it is plain which. */
    private boolean drain(Said said, Place place) {
        List<String> own = said.outcome.damage.isEmpty() ? reading.of(place).damage : said.outcome.damage;
        List<String> all = Stream.of(Place.HIT, Place.FAILURE)
                .flatMap(each -> reading.of(each).damage.stream())
                .toList();
        String type = " " + said.drains;
        if (!type.isBlank()
                && (place == Place.HIT
                        || (place == Place.FAILURE
                                && reading.of(Place.HIT).damage.isEmpty()
                                && !reading.keys.containsKey("success")))) {
            boolean has = own.stream().anyMatch(part -> part.endsWith(type));
            own.replaceAll(part -> part.endsWith(type) ? part + " drain" : part);
            return has;
        }
        List<String> dealt =
                Stream.concat(all.stream(), said.outcome.damage.stream()).toList();
        boolean oneSource = reading.of(Place.HIT).damage.isEmpty()
                || place == Place.HIT
                || dealt.equals(reading.of(Place.HIT).damage);
        return !dealt.isEmpty()
                && oneSource
                && (type.isBlank() || dealt.stream().allMatch(part -> part.endsWith(type)))
                && said.outcome.harms.add("max hp by the damage");
    }

    private boolean half() {
        return !reading.of(Place.FAILURE).damage.isEmpty() && set("success", "half");
    }

    private boolean immune(Matcher found, Place place) {
        if (reading.save.isEmpty() || (found.group(3) != null && place != Place.SUCCESS)) {
            return false;
        }
        String after =
                found.group(1) != null ? "ending" : found.group(3) == null && reading.repeat != null ? "any-save" : "";
        return set("immunity", Phrases.time(found.group(4))) && set("immune-after", after);
    }

    private boolean canRepeat(Place place) {
        return place == Place.SECOND
                ? reading.secondRepeat == null
                : reading.repeat == null && (place == Place.FAILURE || place == Place.BADLY);
    }

    private boolean repeat(Said.Repeat repeat, Place place) {
        if (!canRepeat(place)) {
            return false;
        }
        if (place == Place.SECOND) {
            reading.secondRepeat = repeat;
        } else {
            reading.repeat = repeat;
        }
        return true;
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
        // What was left to the GM lasts as long.
        return reading.onFailure.isEmpty() || reading.onFailure.add(found.group());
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

    private boolean reduction(Matcher found, Place place) {
        boolean maximum = lowers("max hp") || lowers(" drain");
        if (found.group(2) != null) {
            return maximum
                    && Lasts.isEvent(found.group(2))
                    && set("holds", "max hp")
                    && set("gives-back", "max hp")
                    && reading.ends.add(found.group(2));
        }
        List<String> harms = reading.of(place).harms;
        boolean score = harms.size() == 1 && harms.get(0).matches("\\S+ \\p{Lu}\\w\\w");
        if (found.group(1) != null && score && !maximum) {
            harms.set(0, harms.get(0) + " until short rest");
            return true;
        }
        return found.group(1) == null && (maximum || score);
    }

    private boolean isHeld(String id) {
        return Stream.of(Place.values())
                .anyMatch(place -> reading.of(place)
                        .find(id)
                        .filter(state -> state.time().isEmpty())
                        .isPresent());
    }

    private boolean lowers(String what) {
        return Stream.of(Place.values())
                        .anyMatch(place -> reading.of(place).toString().contains(what))
                || (reading.tick != null && reading.tick.effect().contains(what));
    }

    private boolean set(String key, String value) {
        reading.keys.put(key, value);
        return true;
    }
}
