package peril.games.fifth.paste;

import static peril.games.fifth.paste.Phrases.ABILITY;
import static peril.games.fifth.paste.Phrases.VICTIM;

import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import peril.games.fifth.paste.Reading.Place;

/** The stock sentences about a lowered hit point maximum or score. */
record Reductions(Reading reading) {
    List<Rider> riders() {
        return List.of(
                new Rider(
                        "(?:otherwise, )?(?:this|the) reduction(?: to the target's hit point maximum)? lasts (?:until "
                                + VICTIM + " finishes a (short or )?long rest|(until the disease is cured|"
                                + Endings.REMOVED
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
                                && reading.of(Place.AT_ZERO).harms.add("death")),
                new Rider(
                        "the target's hit point maximum is reduced by an amount equal to the damage taken",
                        (found, place) -> place == Place.EITHER
                                && reading.of(Place.HIT).damage.isEmpty()
                                && reading.of(place).harms.add("max hp by the damage")));
    }

    /** The maximum falls by damage that has been read, if it is plain which. */
    boolean drain(Said said, Place place) {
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

    private boolean reduction(Matcher found, Place place) {
        boolean maximum = lowers("max hp") || lowers(" drain");
        if (found.group(2) != null) {
            return maximum
                    && Lasts.isEvent(found.group(2))
                    && reading.set("holds", "max hp")
                    && reading.set("gives-back", "max hp")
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

    private boolean lowers(String what) {
        return Stream.of(Place.values())
                        .anyMatch(place -> reading.of(place).toString().contains(what))
                || (reading.tick != null && reading.tick.effect().contains(what));
    }
}
