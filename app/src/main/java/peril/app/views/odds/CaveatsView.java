package peril.app.views.odds;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import peril.app.views.format.Percent;
import peril.odds.result.Caveats;
import peril.odds.result.Forecast;
import peril.text.Fault;
import peril.text.UserText;
import peril.units.Durations;

/** The caveats that a reader needs to understand some odds, as sentences and as JSON. */
public final class CaveatsView {
    private static final int MOST_NAMES = 8;

    private CaveatsView() {}

    /** Those of a forecast, which also knows whom nobody helps. */
    static List<String> lines(Forecast forecast) {
        List<String> lines = new ArrayList<>(lines(forecast.caveats()));
        forecast.blocked().forEach(step -> lines.add("Line " + step.line() + " " + BlockedStepView.predicate(step)));
        if (!forecast.unaided().isEmpty()) {
            lines.add("Nobody helps " + names(forecast.unaided())
                    + " while dying. With aid, their group would give first aid.");
        }
        return lines;
    }

    /** Characters with the same caveat share a sentence. */
    public static List<String> lines(Caveats caveats) {
        return lines(caveats, Fault::toString);
    }

    /** The same, with each reason for leaving someone out as {@code wording} has it. */
    public static List<String> lines(Caveats caveats, Function<Fault, String> wording) {
        List<String> lines = new ArrayList<>();
        if (!caveats.deadAtStart().isEmpty()) {
            lines.add("Not counted, as dead already: " + names(caveats.deadAtStart()) + ".");
        }
        caveats.leftOut()
                .forEach((name, reasons) ->
                        reasons.forEach(why -> lines.add(name + " was left out. " + wording.apply(why))));
        Map<List<String>, List<String>> byHazards = new LinkedHashMap<>();
        caveats.leftAside()
                .forEach((name, hazards) -> byHazards
                        .computeIfAbsent(hazards, missing -> new ArrayList<>())
                        .add(name));
        byHazards.forEach((hazards, names) -> lines.add("Left aside for " + names(names) + ": "
                + String.join(" and ", hazards) + ", which cannot end. It counts "
                + (caveats.followedFor() == 0 ? "only" : "for " + Durations.say(caveats.followedFor()) + ", and then")
                + " while other hazards last."));
        if (caveats.encountersLeftOut() > 0) {
            lines.add("Left to the GM, and not in these odds: encounters with no effect, "
                    + Percent.decimal(caveats.encountersLeftOut(), 1) + " on average.");
        }
        caveats.unplayed()
                .forEach((hazard, words) -> lines.add("Left to the GM, and not in these odds, from " + hazard + ": "
                        + UserText.printable(String.join("; ", words))));
        return lines;
    }

    /** A long list is cut short. */
    public static String names(List<String> names) {
        return names.size() <= MOST_NAMES
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, MOST_NAMES)) + " and " + (names.size() - MOST_NAMES) + " more";
    }

    /** Adds a key for each kind that there is. */
    static Map<String, Object> addTo(Map<String, Object> json, Caveats caveats) {
        if (!caveats.deadAtStart().isEmpty()) {
            json.put("deadAtStart", caveats.deadAtStart());
        }
        if (!caveats.leftOut().isEmpty()) {
            json.put("leftOut", caveats.whyLeftOut());
        }
        if (!caveats.leftAside().isEmpty()) {
            json.put("leftAside", caveats.leftAside());
        }
        if (!caveats.unplayed().isEmpty()) {
            json.put("unplayed", caveats.unplayed());
        }
        if (caveats.encountersLeftOut() > 0) {
            json.put("encountersLeftOut", caveats.encountersLeftOut());
        }
        return json;
    }
}
