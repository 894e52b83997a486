package peril.route;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import peril.creature.HouseRule;
import peril.hazard.Rulebook;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Miles;

/**
 * Legs in order, and a place along them. Distances are in the units of {@link Miles}.
 *
 * @param index the leg that they are on; one past the last once they have arrived
 * @param into how far they are along that leg
 * @param guessed whether the place may lie further on, as it may in a script that is being checked and not played
 */
public record Route(List<Leg> legs, int index, long into, boolean guessed) {
    public static final int MOST_LEGS = 1000;
    public static final Route NONE = new Route(List.of(), 0, 0, false);

    /** The topic under which the log tells of a route. */
    public static final String CAUSE = "route";

    public static final HouseRule HEX = new HouseRule(
            "hex",
            "Hex",
            "How far it is across a hex, for the legs that are laid out from now on.",
            "6 miles",
            Route::hex);

    public Route {
        legs = List.copyOf(legs);
    }

    /** A bare number is of miles. */
    private static String hex(String typed) {
        String text = UserText.key(typed);
        String measured = text.matches("[\\d.]+") ? text + " miles" : text;
        if (Miles.parse(measured, 0) == 0) {
            throw new Refusal("A hex cannot be " + Refusal.quote(typed) + " across.", "Write it like 12mi or 10km.");
        }
        return measured.replaceFirst(" ?mi(le|les)?\\.?$", " miles");
    }

    /** The first terrain, table or climate that it names and this rulebook lacks, like "the terrain hills"; or empty. */
    public String missingFrom(Rulebook rulebook) {
        for (Leg leg : legs) {
            if (!rulebook.terrains().containsKey(leg.terrain())) {
                return "the terrain " + leg.terrain();
            } else if (!leg.encounters().isEmpty() && !rulebook.encounters().containsKey(leg.encounters())) {
                return "the encounter table " + leg.encounters();
            } else if (!leg.weather().isEmpty() && !rulebook.climates().containsKey(leg.weather())) {
                return "the climate " + leg.weather();
            }
        }
        return "";
    }

    public boolean isEmpty() {
        return legs.isEmpty();
    }

    /** Whether no leg is left, which is also so if there is none. */
    public boolean hasArrived() {
        return index >= legs.size();
    }

    /** The leg on which they stand; the last one once they have arrived. */
    public Leg leg() {
        return legs.get(Math.min(index, legs.size() - 1));
    }

    public long length() {
        return lengthOf(legs.size());
    }

    public long done() {
        return lengthOf(index) + into;
    }

    public long left() {
        return length() - done();
    }

    private long lengthOf(int firstLegs) {
        long length = 0;
        for (int i = 0; i < firstLegs; i++) {
            length += legs.get(i).length();
        }
        return length;
    }

    /** The name at the end of the last leg; may be empty. */
    public String destination() {
        return legs.get(legs.size() - 1).to();
    }

    /** The next name along the way; empty if none lies ahead. */
    public String nextStop() {
        return legs.stream()
                .skip(index)
                .map(Leg::to)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    /** "33 miles to Junktown", or "33 miles to go". */
    public String sayLeft() {
        return Miles.say(left()) + " to " + (destination().isEmpty() ? "go" : destination());
    }

    Route at(int leg, long distance) {
        return new Route(legs, leg, distance, guessed);
    }

    Route withLegs(List<Leg> next) {
        return new Route(next, index, into, guessed);
    }

    /** So far from its start. The very end counts as on the last leg, whose end is then still to be played. */
    Route after(long distance) {
        int leg = 0;
        long rest = distance;
        while (leg < legs.size() - 1 && rest >= legs.get(leg).length()) {
            rest -= legs.get(leg++).length();
        }
        return at(leg, rest);
    }

    /** The way that they have come, from here to where they began. Each leg has the weather that it had before. */
    Route back() {
        List<Leg> walked = new ArrayList<>();
        String from = "";
        String climate = "";
        for (int i = 0; i < legs.size() && (i <= index || guessed); i++) {
            Leg leg = legs.get(i);
            long length = i == index && !guessed ? into : leg.length();
            climate = leg.weather().isEmpty() ? climate : leg.weather();
            if (length > 0) {
                walked.add(leg.reversed(length, from, climate));
            }
            from = leg.to();
        }
        Collections.reverse(walked);
        // A climate is named only where it changes, since setting it again would roll the day's weather again.
        for (int i = 0; i < walked.size(); i++) {
            Leg leg = walked.get(i);
            if (leg.weather().equals(climate)) {
                walked.set(i, leg.reversed(leg.length(), leg.to(), ""));
            }
            climate = leg.weather();
        }
        return new Route(walked, 0, 0, guessed);
    }
}
