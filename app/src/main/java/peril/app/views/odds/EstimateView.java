package peril.app.views.odds;

import java.util.List;
import java.util.Map;
import peril.app.views.format.Percent;
import peril.odds.Outcome;
import peril.odds.result.Estimate;

/** One figure, and how it was reached. */
public final class EstimateView {
    private EstimateView() {}

    /** "26.2%"; a sampled figure is marked, as "~26.2%". */
    public static String brief(Outcome outcome, Estimate estimate) {
        return (estimate.isExact() ? "" : "~") + SweepView.figure(outcome, estimate.figure());
    }

    /** With its 95% interval, if it was sampled. */
    public static String full(Outcome outcome, Estimate estimate) {
        return SweepView.figure(outcome, estimate.figure())
                + (estimate.isExact()
                        ? ""
                        : " (" + SweepView.figure(outcome, estimate.low()) + " to "
                                + SweepView.figure(outcome, estimate.high()) + ")");
    }

    /** How some figures were reached. */
    public static String method(Outcome outcome, List<Estimate> estimates) {
        List<Estimate> sampled =
                estimates.stream().filter(estimate -> !estimate.isExact()).toList();
        if (sampled.isEmpty()) {
            return "Exact.";
        }
        double margin = sampled.stream()
                .mapToDouble(
                        estimate -> Math.max(estimate.high() - estimate.figure(), estimate.figure() - estimate.low()))
                .max()
                .orElseThrow();
        return "Figures marked ~ are sampled, and 95% sure to within "
                + (outcome.isChance() ? roundedUp(100 * margin) + " points" : roundedUp(margin))
                + (sampled.size() < estimates.size() ? "; the rest are exact." : ".");
    }

    private static String roundedUp(double margin) {
        return Percent.decimal(Math.ceil(10 * margin) / 10, 1);
    }

    static String methodWord(boolean exact) {
        return exact ? "exact" : "sampled";
    }

    static String methodWord(List<Estimate> estimates) {
        return methodWord(estimates.stream().allMatch(Estimate::isExact));
    }

    public static Map<String, Object> addTo(Map<String, Object> json, Estimate estimate) {
        json.put("figure", estimate.figure());
        json.put("method", methodWord(estimate.isExact()));
        if (!estimate.isExact()) {
            json.put("trials", estimate.trials());
            json.put("interval", List.of(estimate.low(), estimate.high()));
        }
        return json;
    }

    /** The figure, and its interval too if any of its table was sampled. */
    static List<Object> csv(Estimate estimate, boolean withInterval) {
        return withInterval ? List.of(estimate.figure(), estimate.low(), estimate.high()) : List.of(estimate.figure());
    }
}
