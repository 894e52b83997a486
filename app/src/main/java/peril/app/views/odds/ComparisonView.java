package peril.app.views.odds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.imports.table.Csv;
import peril.app.views.format.Columns;
import peril.app.views.format.Json;
import peril.app.views.format.Percent;
import peril.odds.analysis.Comparison;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Durations;

/** Plans side by side, as text, JSON and CSV. */
public final class ComparisonView {
    /** A line of the table: its label, and a figure for each plan. */
    public record Figure(String label, List<String> figures) {}

    private ComparisonView() {}

    /** "Best: camp.peril." */
    public static String verdict(Comparison comparison) {
        String names = comparison.best().stream()
                .map(result -> Refusal.quote(result.name()))
                .collect(Collectors.joining(" and "));
        return (comparison.isTooCloseToCall() ? "It is too close to call between " : "Best: ") + names + ".";
    }

    /** Deaths against days, between the plan that arrives soonest and the one that kills fewest; empty unless two plans arrive. */
    public static String tradeOff(Comparison comparison) {
        List<Comparison.Result> arriving = comparison.results().stream()
                .filter(result -> result.forecast().arrivals().size() == 1
                        && !result.forecast().arrivals().get(0).when().isEmpty())
                .toList();
        if (arriving.size() < 2) {
            return "";
        }
        ToDoubleFunction<Comparison.Result> days =
                result -> result.forecast().arrivals().get(0).meanDays().orElseThrow();
        ToDoubleFunction<Comparison.Result> deaths = result -> result.forecast().meanDeaths();
        Comparison.Result quickest =
                Collections.min(arriving, Comparator.comparingDouble(days).thenComparingDouble(deaths));
        Comparison.Result safest =
                Collections.min(arriving, Comparator.comparingDouble(deaths).thenComparingDouble(days));
        if (quickest.forecast().meanDeathsInterval().low()
                <= safest.forecast().meanDeathsInterval().high()) {
            return Refusal.quote(quickest.name()) + " is the quickest, and no plan is clearly safer.";
        }
        return Refusal.quote(safest.name()) + " saves "
                + Percent.decimal(deaths.applyAsDouble(quickest) - deaths.applyAsDouble(safest), 2)
                + " lives on average, and takes "
                + ArrivalView.sayDays(days.applyAsDouble(safest) - days.applyAsDouble(quickest))
                + " longer than " + Refusal.quote(quickest.name()) + ".";
    }

    /** A sentence that says when the plans are judged, and which of them wait until then. */
    public static String when(Comparison comparison) {
        String open = comparison.results().stream()
                        .anyMatch(result -> !result.forecast().arrivals().isEmpty())
                ? "as its march ends"
                : "when it is all over";
        if (comparison.judgedAfter().isEmpty()) {
            return "Each is judged " + open + ".";
        }
        if (comparison.results().stream().anyMatch(Comparison.Result::endsByDice)) {
            return "Those that last a set time are judged after "
                    + Durations.say(comparison.judgedAfter().getAsLong()) + ", and each of the rest " + open + ".";
        }
        long seconds = comparison.judgedAfter().getAsLong();
        String waiting = comparison.results().stream()
                .filter(result -> result.waited() > 0)
                .map(result -> Refusal.quote(result.name()))
                .collect(Collectors.joining(" and "));
        return seconds == 0
                ? "All are judged at once, as no plan passes any time."
                : "All are judged after " + Durations.say(seconds)
                        + (waiting.isEmpty()
                                ? "."
                                : ", when the longest ends. Until then, nothing more is done in " + waiting + ".");
    }

    /** The outcome that they are judged by, and then what else a GM would weigh. A crowd is not listed. */
    public static List<Figure> rows(Comparison comparison) {
        List<Comparison.Result> results = comparison.results();
        List<Figure> rows = new ArrayList<>();
        rows.add(new Figure(
                comparison.outcome().title() + (isOfAnyone(comparison) ? ", for anyone" : ""),
                results.stream()
                        .map(result -> EstimateView.full(comparison.outcome(), result.estimate()))
                        .toList()));
        List<Map<String, String>> columns =
                results.stream().map(result -> figures(result.forecast())).toList();
        columns.stream()
                .flatMap(column -> column.keySet().stream())
                .distinct()
                .map(label -> new Figure(
                        label,
                        columns.stream()
                                .map(column -> column.getOrDefault(label, "-"))
                                .toList()))
                .filter(row -> !row.figures().stream().allMatch("0%"::equals))
                .forEach(rows::add);
        return rows;
    }

    private static boolean isOfAnyone(Comparison comparison) {
        return comparison.outcome().isChance()
                && comparison.outcome().who().isEmpty()
                && comparison.leader().forecast().atRisk().size() > 1;
    }

    private static Map<String, String> figures(Forecast forecast) {
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("Mean deaths", Percent.decimal(forecast.meanDeaths(), 2));
        for (ArrivalOdds arrival : forecast.arrivals()) {
            String group = forecast.arrivals().size() > 1 ? " (" + arrival.group() + ")" : "";
            figures.put("Mean days to arrive" + group, ArrivalView.days(arrival));
            figures.put("Arrives" + group, Percent.of(arrival.chance()));
            figures.put("Arrives with everyone alive" + group, Percent.of(arrival.withEveryone()));
        }
        List<CreatureOdds> listed = forecast.listed().stream()
                .filter(odds ->
                        !odds.isObject() && !forecast.caveats().deadAtStart().contains(odds.name()))
                .toList();
        for (CreatureOdds odds : listed) {
            if (!forecast.isLeftOut(odds)) {
                figures.put(odds.name() + ": dead", Percent.of(odds.dead()));
                figures.put(odds.name() + ": dead, down or helpless", Percent.of(odds.out()));
                figures.put(odds.name() + ": alive, with a hazard running", Percent.of(odds.afflicted()));
                figures.put(odds.name() + ": mean hit points, 0 if dead", Percent.decimal(odds.meanHpOfAll(), 1));
            }
        }
        forecast.stores()
                .forEach(store ->
                        figures.put(StoreOddsView.label(store, forecast) + " runs out", Percent.of(store.runsOut())));
        return figures;
    }

    public static List<String> lines(Comparison comparison) {
        List<Comparison.Result> results = comparison.results();
        List<String> lines = new ArrayList<>();
        List<String> heading = new ArrayList<>(List.of(""));
        for (int i = 0; i < results.size(); i++) {
            boolean best = !comparison.isTooCloseToCall() && results.get(i).equals(comparison.leader());
            lines.add((best ? "> " : "  ") + (i + 1) + ". "
                    + UserText.printable(results.get(i).name()));
            results.get(i)
                    .forecast()
                    .blocked()
                    .forEach(step -> lines.add("     Its line " + step.line() + " " + BlockedStepView.predicate(step)));
            heading.add("Plan " + (i + 1));
        }
        List<List<String>> table = new ArrayList<>(List.of(heading));
        rows(comparison)
                .forEach(row -> table.add(Stream.concat(Stream.of(row.label()), row.figures().stream())
                        .toList()));
        lines.add("");
        lines.addAll(Columns.numbers(table));
        lines.add("");
        lines.add(when(comparison));
        lines.add(verdict(comparison));
        lines.addAll(CaveatsView.lines(Estimate.caveats(estimates(comparison))));
        List<String> methods = results.stream()
                .map(result -> result.forecast().isExact() ? "Exact." : OddsText.method(result.forecast()))
                .toList();
        boolean same = Set.copyOf(methods).size() == 1;
        for (int i = 0; i < (same ? 1 : methods.size()); i++) {
            lines.add((same ? "" : "Plan " + (i + 1) + ": ") + methods.get(i));
        }
        return lines;
    }

    private static List<Estimate> estimates(Comparison comparison) {
        return comparison.results().stream().map(Comparison.Result::estimate).toList();
    }

    public static Map<String, @Nullable Object> json(Comparison comparison) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        json.put("outcome", comparison.outcome().name());
        json.put(
                "best",
                comparison.isTooCloseToCall() ? null : comparison.leader().name());
        json.put(
                "seconds",
                comparison.judgedAfter().isPresent() ? comparison.judgedAfter().getAsLong() : null);
        json.put("tooClose", comparison.isTooCloseToCall());
        json.put("method", EstimateView.methodWord(estimates(comparison)));
        json.put(
                "plans", comparison.results().stream().map(ComparisonView::json).toList());
        return json;
    }

    private static Map<String, Object> json(Comparison.Result result) {
        Map<String, Object> json = EstimateView.addTo(Json.object("name", result.name()), result.estimate());
        json.put("waited", result.waited());
        json.putAll(OddsJson.of(result.forecast()));
        return json;
    }

    /** A plan that runs to an end that the dice decide has no seconds. */
    public static String csv(Comparison comparison) {
        boolean sampled = estimates(comparison).stream().anyMatch(estimate -> !estimate.isExact());
        List<Object> heading =
                new ArrayList<>(List.of("plan", comparison.outcome().name()));
        heading.addAll(sampled ? List.of("low", "high") : List.of());
        heading.addAll(List.of("seconds", "cannot_happen"));
        List<List<Object>> rows = new ArrayList<>(List.of(heading));
        for (Comparison.Result result : comparison.results()) {
            List<Object> row = new ArrayList<>(List.of(result.name()));
            row.addAll(EstimateView.csv(result.estimate(), sampled));
            row.add(result.endsByDice() ? "" : comparison.judgedAfter().orElseThrow());
            row.add(result.forecast().blocked().stream()
                    .map(step -> "Line " + step.line() + " " + BlockedStepView.predicate(step))
                    .collect(Collectors.joining(" ")));
            rows.add(row);
        }
        return Csv.write(rows);
    }
}
