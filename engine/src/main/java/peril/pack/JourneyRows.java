package peril.pack;

import java.util.Optional;
import peril.dice.Dice;
import peril.group.Stores;
import peril.hazard.Climate;
import peril.hazard.Role;
import peril.pack.yaml.Row;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Hours;
import peril.units.Measure;

/** Reads a pack's climates, and the part that its hazards have in the weather and in meals. */
final class JourneyRows {
    private JourneyRows() {}

    static Climate climate(String id, Row row) {
        return new Climate(
                row.read("day", Measure::fahrenheit),
                row.read("night", Measure::fahrenheit),
                row.read("varies", text -> Optional.of(Dice.parse(text)), Optional::<Dice>empty)
                        .orElse(null),
                id,
                row.text("text"));
    }

    static Role role(Row row) {
        return new Role(
                row.read(
                                "weather",
                                text -> Optional.of(
                                        UserText.key(text).equals("all day")
                                                ? Hours.ALL_DAY
                                                : Hours.parse(UserText.key(text), Message.key("weather"))),
                                Optional::<Hours>empty)
                        .orElse(null),
                row.word("weather-with"),
                row.read("weather-choice", text -> Optional.of(choice(text)), Optional::<Role.Choice>empty)
                        .orElse(null),
                row.read("lack-of", JourneyRows::provision, () -> ""));
    }

    private static Role.Choice choice(String typed) {
        String[] parts = UserText.key(typed).split(" over ", -1);
        if (parts.length != 2) {
            throw new Refusal(
                    Refusal.quote(typed) + " is no choice and temperature.", "Write it like: extreme over 110F");
        }
        return new Role.Choice(parts[0], Measure.fahrenheit(parts[1]));
    }

    private static String provision(String typed) {
        if (!Stores.PROVISIONS.contains(UserText.key(typed))) {
            throw Spelling.unknown("store", typed, Stores.PROVISIONS);
        }
        return UserText.key(typed);
    }
}
