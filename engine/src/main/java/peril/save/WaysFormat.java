package peril.save;

import java.util.stream.Collectors;
import peril.group.Ways;
import peril.journey.Camp;
import peril.text.UserText;
import peril.units.Clock;

/** The stored form of a group's camp and first aid. Users' saved files depend on these keys. */
final class WaysFormat {
    private WaysFormat() {}

    static JsonObject write(Ways ways) {
        return new JsonObject()
                .putAll("camp", ways.camp().pitches(), pitch -> {
                    JsonObject tree = JourneyCourseFormat.writeShelter(pitch.shelter());
                    return pitch.until() == Clock.NEVER ? tree : tree.keep("until", pitch.until());
                })
                .put("aided", ways.aid() != null)
                .put("helper", ways.aid())
                .put(
                        "toInherit",
                        ways.toInherit().stream().sorted().map(UserText::word).toList())
                .put("arriving", ways.arriving().stream().sorted().toList());
    }

    static Ways read(JsonObject tree) {
        return new Ways(
                new Camp(tree.all(
                        "camp",
                        pitch -> new Camp.Pitch(
                                JourneyCourseFormat.readShelter(pitch),
                                pitch.has("until") ? pitch.number("until") : Clock.NEVER))),
                tree.flag("aided") ? tree.text("helper") : null,
                tree.words("toInherit").stream()
                        .map(word -> UserText.choice(word, "way", Ways.Way.values()))
                        .collect(Collectors.toSet()),
                tree.words("arriving"));
    }
}
