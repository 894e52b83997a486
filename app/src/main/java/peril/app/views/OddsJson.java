package peril.app.views;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.DoubleFunction;
import peril.character.Ability;
import peril.odds.Curves;
import peril.odds.Forecast;
import peril.odds.Prospect;
import peril.text.Typed;

/** The JSON of {@code odds} and {@code simulate}. Under {@code characters} and {@code objects} there are only chances. */
public final class OddsJson {
    private OddsJson() {}

    public static Map<String, Object> of(Forecast forecast) {
        Map<String, Object> json = party(forecast, chance -> chance);
        json.put("unresolved", forecast.unresolved());
        if (!forecast.isExact()) {
            json.put("trials", forecast.trials());
            json.put(
                    "intervals",
                    party(
                            forecast,
                            chance -> List.of(
                                    forecast.interval(chance).low(),
                                    forecast.interval(chance).high())));
        }
        Map<String, Object> curves = new LinkedHashMap<>();
        forecast.prospects()
                .forEach(prospect -> Optional.ofNullable(prospect.curves())
                        .ifPresent(found -> curves.put(prospect.name(), curves(found))));
        if (!curves.isEmpty()) {
            json.put("curves", curves);
        }
        return json;
    }

    private static Map<String, Object> party(Forecast forecast, DoubleFunction<Object> shown) {
        Map<String, Object> characters = new LinkedHashMap<>();
        Map<String, Object> objects = new LinkedHashMap<>();
        for (Prospect prospect : forecast.prospects()) {
            if (prospect.isObject()) {
                objects.put(
                        prospect.name(),
                        Json.object(
                                "hardness", chances(prospect.hardness(), shown), "hp", chances(prospect.hp(), shown)));
            } else {
                characters.put(prospect.name(), character(prospect, shown));
            }
        }
        return Json.object(
                "characters", characters, "objects", objects, "anyoneDies", shown.apply(forecast.anyoneDies()));
    }

    private static Map<String, Object> character(Prospect prospect, DoubleFunction<Object> shown) {
        Map<String, Object> handicaps = prospect.hp().isEmpty()
                ? Map.of()
                : Json.object(
                        "skills",
                        chances(prospect.skillHandicap(), shown),
                        "stats",
                        chances(prospect.statHandicap(), shown));
        return Json.object(
                "status", chances(prospect.status(), shown),
                "hp", chances(prospect.hp(), shown),
                "abilities", byAbility(prospect.abilities(), shown),
                "drain", byAbility(prospect.drain(), shown),
                "conditions", chances(prospect.conditions(), shown),
                "hazards", chances(prospect.hazards(), shown),
                "handicaps", handicaps);
    }

    private static Map<String, Object> byAbility(
            Map<Ability, SortedMap<Integer, Double>> abilities, DoubleFunction<Object> shown) {
        Map<String, Object> json = new LinkedHashMap<>();
        abilities.forEach((ability, chances) -> json.put(Typed.word(ability), chances(chances, shown)));
        return json;
    }

    private static Map<String, Object> chances(Map<?, Double> chances, DoubleFunction<Object> shown) {
        Map<String, Object> json = new LinkedHashMap<>();
        chances.forEach((key, chance) ->
                json.put(key instanceof Enum<?> constant ? Typed.word(constant) : key.toString(), shown.apply(chance)));
        return json;
    }

    private static Map<String, Object> curves(Curves curves) {
        return Json.object(
                "points",
                        curves.points().stream()
                                .map(point -> Json.object(
                                        "seconds",
                                        point.after(),
                                        "dead",
                                        point.dead(),
                                        "helpless",
                                        point.helpless(),
                                        "afflicted",
                                        point.afflicted(),
                                        "meanHp",
                                        point.meanHp()))
                                .toList(),
                "lasts",
                        curves.endings().stream()
                                .map(ending -> Json.object(
                                        "seconds", ending.after(), "clear", ending.clear(), "dead", ending.dead()))
                                .toList());
    }
}
