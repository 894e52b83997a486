package peril.pack;

import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.dice.Dice;
import peril.dice.Span;
import peril.effect.Effect;
import peril.games.Games;
import peril.group.Stores;
import peril.hazard.Climate;
import peril.hazard.Hazard;
import peril.hazard.Item;
import peril.hazard.Role;
import peril.hazard.Rulebook;
import peril.pack.kinds.AidWords;
import peril.pack.kinds.HazardFields;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Row;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Hours;
import peril.units.Measure;

/** Reads a pack's items and climates. */
final class JourneyRows {
    private JourneyRows() {}

    /** Its rules are read when they are first wanted, by which time the rulebook is whole. */
    static Item item(String id, Row row, Pack pack, Supplier<Rulebook> rulebook) {
        Map<String, Item.Rules> read = new ConcurrentHashMap<>();
        return new Item(
                id,
                row.text("text"),
                row.has("source") ? row.text("source") : pack.source(),
                () -> read.computeIfAbsent(id, first -> {
                    Faults faults = new Faults();
                    Item.Rules rules = rules(id, row.notingIn(faults), rulebook.get());
                    faults.refuseAny();
                    return rules;
                }));
    }

    static Item.Rules rules(String id, Row row, Rulebook rulebook) {
        HazardFields fields = new HazardFields(id, row, Map.of(), rulebook, Games.all(), new ArrayList<>());
        Row then = row.has("then") ? row.group("then") : null;
        return new Item.Rules(
                fields.effect(row, "effect", false),
                then == null ? Span.NONE : then.read("after", Span::positive, () -> Span.NONE),
                then == null ? Effect.NOTHING : fields.effect(then, "effect", false),
                row.has("addiction") ? addiction(row.group("addiction"), rulebook) : null);
    }

    private static Item.@Nullable Addiction addiction(Row row, Rulebook rulebook) {
        int rises = row.number("dc-rises", 0, 100);
        long holdsOff = row.duration("holds-off", 0);
        return row.read("hazard", text -> Optional.of(AidWords.withoutOptions(text, rulebook)), Optional::<Hazard>empty)
                .map(hazard -> new Item.Addiction(hazard, rises, holdsOff))
                .orElse(null);
    }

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
