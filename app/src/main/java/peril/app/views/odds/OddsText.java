package peril.app.views.odds;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import peril.app.views.format.Columns;
import peril.app.views.format.Histogram;
import peril.app.views.format.Percent;
import peril.creature.Condition;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Crowd;
import peril.odds.result.Forecast;

/** A forecast for a terminal. */
public final class OddsText {
    private static final int HP_BARS = 10;
    private static final int SCORE_BARS = 16;

    private OddsText() {}

    public static List<String> of(Forecast forecast) {
        List<String> lines = new ArrayList<>();
        Set<String> bystanders = bystanders(forecast.listed());
        for (CreatureOdds odds : forecast.listed()) {
            if (bystanders.contains(odds.name())) {
                continue;
            }
            lines.add(heading(odds.sheet()));
            if (forecast.isLeftOut(odds)
                    || (forecast.caveats().deadAtStart().contains(odds.name()) && odds.dead() == 1)) {
                lines.addAll(List.of(forecast.isLeftOut(odds) ? "  Left out." : "  Dead already.", ""));
                continue;
            }
            Columns.left(chances(odds).entrySet().stream()
                            .map(row -> List.of(row.getKey(), Percent.of(row.getValue(), forecast)))
                            .toList())
                    .forEach(line -> lines.add("  " + line));
            histogram(
                    lines,
                    "Hit points" + (odds.isObject() ? "" : ", if alive") + " (mean " + Percent.decimal(odds.meanHp(), 1)
                            + ")",
                    odds.hp(),
                    HP_BARS);
            if (odds.isObject()) {
                histogram(lines, "Hardness", odds.hardness(), SCORE_BARS);
            }
            harmed(odds).forEach((ability, scores) -> histogram(lines, ability.label(), scores, SCORE_BARS));
            Optional.ofNullable(odds.curves()).map(CurvesView::lines).ifPresent(lines::addAll);
            lines.add("");
        }
        if (!bystanders.isEmpty()) {
            lines.addAll(List.of("Untouched: " + String.join(", ", bystanders) + ".", ""));
        }
        for (Crowd crowd : forecast.crowds()) {
            lines.addAll(CrowdView.lines(crowd));
            lines.add("");
        }
        lines.addAll(StoreOddsView.lines(forecast));
        lines.addAll(ArrivalView.lines(forecast));
        List<CreatureOdds> characters = forecast.atRisk();
        if (forecast.characters().size() > 1) {
            double any = Math.max(
                    forecast.anyoneDies(),
                    characters.stream().mapToDouble(Headline::dead).max().orElse(0));
            lines.add("Anyone dies: " + Percent.of(any, forecast));
            lines.add("Mean deaths: " + meanDeaths(forecast));
        }
        lines.addAll(CaveatsView.lines(forecast));
        lines.add(method(forecast));
        return lines;
    }

    /**
     * The members of groups in which nothing happens to anyone, such as idle foes. Listing them would bury the
     * rest.
     */
    private static Set<String> bystanders(List<CreatureOdds> all) {
        Set<String> touched = all.stream()
                .filter(odds -> !isUntouched(odds))
                .map(odds -> odds.sheet().group())
                .collect(Collectors.toSet());
        return all.stream()
                .filter(odds ->
                        !touched.isEmpty() && !touched.contains(odds.sheet().group()))
                .map(CreatureOdds::name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static boolean isUntouched(CreatureOdds odds) {
        return !odds.isObject()
                && odds.hp().keySet().equals(Set.of(odds.sheet().get(Stat.HP)))
                && harmed(odds).isEmpty()
                && chances(odds).values().stream().allMatch(chance -> chance == 0);
    }

    /** With its 95% interval, if the forecast was sampled. */
    public static String meanDeaths(Forecast forecast) {
        Forecast.Range range = forecast.meanDeathsInterval();
        return Percent.decimal(forecast.meanDeaths(), 2)
                + (forecast.isExact()
                        ? ""
                        : " (" + Percent.decimal(range.low(), 2) + " to " + Percent.decimal(range.high(), 2) + ")");
    }

    /** The headline chances, and then each condition and hazard, by label. */
    static Map<String, Double> chances(CreatureOdds odds) {
        Map<String, Double> chances = Headline.chances(odds);
        odds.conditions().forEach((condition, chance) -> {
            if (!condition.equals(Condition.HELPLESS)) {
                chances.putIfAbsent(Headline.label(condition), chance);
            }
        });
        odds.values()
                .forEach((condition, values) -> ValueBands.of(values)
                        .forEach((band, chance) -> chances.put(Headline.label(condition) + " " + band, chance)));
        odds.hazards().forEach((hazard, chance) -> chances.put("Still has " + hazard, chance));
        return chances;
    }

    /** The scores of those abilities that may end below the sheet's. */
    public static Map<Ability, SortedMap<Integer, Double>> harmed(CreatureOdds odds) {
        Map<Ability, SortedMap<Integer, Double>> harmed = new LinkedHashMap<>(odds.abilities());
        harmed.entrySet()
                .removeIf(entry -> entry.getValue().firstKey()
                        >= odds.sheet().get(entry.getKey().stat()));
        return harmed;
    }

    /** How the figures were reached, and how far they can be trusted. */
    public static String method(Forecast forecast) {
        if (!forecast.isExact()) {
            return String.format(
                    Locale.ROOT, "Sampled from %,d trials; 95%% intervals are in brackets.", forecast.trials());
        }
        double unresolved = forecast.unresolved();
        return unresolved == 0
                ? "Exact."
                : "Exact, with a chance of "
                        + new BigDecimal(unresolved, new MathContext(1, RoundingMode.UP))
                                .toString()
                                .replace('E', 'e') + " left unresolved.";
    }

    private static String heading(Sheet sheet) {
        return sheet.name() + " (" + sheet.summary() + ")";
    }

    private static void histogram(List<String> lines, String title, SortedMap<Integer, Double> chances, int bars) {
        if (!chances.isEmpty()) {
            lines.add("  " + title);
            lines.addAll(Histogram.lines(chances, bars, "    "));
        }
    }
}
