package peril.app.views.odds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import peril.app.views.format.Json;
import peril.creature.stats.Ability;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.odds.result.Forecast;
import peril.text.UserText;

/** The JSON of {@code odds} and {@code simulate}. Under {@code characters} and {@code objects} there are only chances. */
public final class OddsJson {
    private OddsJson() {}

    public static Map<String, Object> of(Forecast forecast) {
        Map<String, Object> json = party(forecast, chance -> chance);
        json.put("unresolved", forecast.unresolved());
        json.put("meanDeaths", forecast.meanDeaths());
        json.put("method", EstimateView.methodWord(forecast.isExact()));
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
        forecast.members()
                .forEach(odds ->
                        Optional.ofNullable(odds.curves()).ifPresent(found -> curves.put(odds.name(), curves(found))));
        if (!curves.isEmpty()) {
            json.put("curves", curves);
        }
        if (!forecast.crowds().isEmpty()) {
            json.put("crowds", forecast.crowds().stream().map(CrowdView::json).toList());
        }
        if (!forecast.blocked().isEmpty()) {
            json.put("cannotHappen", BlockedStepView.json(forecast.blocked()));
        }
        if (!forecast.unaided().isEmpty()) {
            json.put("nobodyHelps", forecast.unaided());
        }
        return CaveatsView.addTo(json, forecast.caveats());
    }

    private static Map<String, Object> party(Forecast forecast, DoubleFunction<Object> shown) {
        Map<String, Object> characters = new LinkedHashMap<>();
        Map<String, Object> objects = new LinkedHashMap<>();
        for (CreatureOdds odds : forecast.members()) {
            if (odds.isObject()) {
                objects.put(
                        odds.name(),
                        Json.object("hardness", chances(odds.hardness(), shown), "hp", chances(odds.hp(), shown)));
            } else {
                characters.put(odds.name(), character(odds, shown));
            }
        }
        Map<Integer, Double> deaths = new TreeMap<>();
        for (int count = 0; count < forecast.deaths().size(); count++) {
            if (forecast.deaths().get(count) > 0) {
                deaths.put(count, forecast.deaths().get(count));
            }
        }
        return Json.object(
                "characters",
                characters,
                "objects",
                objects,
                "anyoneDies",
                shown.apply(forecast.anyoneDies()),
                "deaths",
                chances(deaths, shown),
                "stores",
                forecast.stores().stream()
                        .map(store -> StoreOddsView.json(store, shown))
                        .toList(),
                "arrivals",
                forecast.arrivals().stream()
                        .map(arrival -> ArrivalView.json(arrival, shown))
                        .toList());
    }

    private static Map<String, Object> character(CreatureOdds odds, DoubleFunction<Object> shown) {
        Map<String, Object> values = new LinkedHashMap<>();
        odds.values().forEach((condition, chances) -> values.put(condition, chances(chances, shown)));
        Map<String, Object> handicaps = odds.hp().isEmpty()
                ? Map.of()
                : Json.object(
                        "skills", chances(odds.skillHandicap(), shown), "stats", chances(odds.statHandicap(), shown));
        return Json.object(
                "status",
                chances(odds.status(), shown),
                "hp",
                chances(odds.hp(), shown),
                "abilities",
                byAbility(odds.abilities(), shown),
                "drain",
                byAbility(odds.drain(), shown),
                "conditions",
                chances(odds.conditions(), shown),
                "hazards",
                chances(odds.hazards(), shown),
                "handicaps",
                handicaps,
                "values",
                values,
                "ever",
                Json.object(
                        "dying",
                        shown.apply(odds.ever().dying()),
                        "helpless",
                        shown.apply(odds.ever().helpless())));
    }

    private static Map<String, Object> byAbility(
            Map<Ability, SortedMap<Integer, Double>> abilities, DoubleFunction<Object> shown) {
        Map<String, Object> json = new LinkedHashMap<>();
        abilities.forEach((ability, chances) -> json.put(UserText.word(ability), chances(chances, shown)));
        return json;
    }

    private static Map<String, Object> chances(Map<?, Double> chances, DoubleFunction<Object> shown) {
        Map<String, Object> json = new LinkedHashMap<>();
        chances.forEach((key, chance) -> json.put(
                key instanceof Enum<?> constant ? UserText.word(constant) : key.toString(), shown.apply(chance)));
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
                                        "down",
                                        point.down(),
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
