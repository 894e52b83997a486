package peril.app.views.odds;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.imports.table.Csv;
import peril.app.views.format.Histogram;
import peril.app.views.format.Json;
import peril.app.views.format.Percent;
import peril.dice.Dice;
import peril.dice.Spread;
import peril.dice.TooLarge;
import peril.odds.Sampling;
import peril.text.Refusal;

/** The chance of each total of some dice. {@code trials} is 0 if the chances are exact. */
public record DiceOdds(Dice dice, SortedMap<Integer, Double> totals, int trials) {
    private static final int BARS = 40;
    private static final int MOST_TOTALS = 500_000;

    public static DiceOdds exact(Dice dice) {
        Spread spread = dice.spread();
        if (spread.size() > MOST_TOTALS) {
            throw new TooLarge("the dice have over 500,000 totals");
        }
        SortedMap<Integer, Double> totals = new TreeMap<>();
        IntStream.range(0, spread.size()).forEach(i -> totals.put(spread.total(i), spread.chance(i)));
        return new DiceOdds(dice, totals, 0);
    }

    public static DiceOdds sampled(Dice dice, Sampling sampling) {
        SplittableRandom random = new SplittableRandom(sampling.seed());
        SortedMap<Integer, Double> totals = new TreeMap<>();
        for (int trial = 0; trial < sampling.trials(); trial++) {
            totals.merge(dice.roll(sides -> 1 + random.nextInt(sides)), 1.0, Double::sum);
            if (totals.size() > MOST_TOTALS) {
                throw new Refusal("The dice have shown over 500,000 different totals.", "Give fewer trials.");
            }
        }
        totals.replaceAll((total, count) -> count / sampling.trials());
        return new DiceOdds(dice, totals, sampling.trials());
    }

    private double mean() {
        return totals.entrySet().stream()
                .mapToDouble(entry -> entry.getKey() * entry.getValue())
                .sum();
    }

    public List<String> lines() {
        String heading = dice + ": " + totals.firstKey() + " to " + totals.lastKey() + ", mean "
                + Percent.decimal(mean(), 2) + (trials == 0 ? "" : ", in " + trials + " trials");
        return Stream.concat(Stream.of(heading), Histogram.lines(totals, BARS, "  ").stream())
                .toList();
    }

    public Map<String, Object> json() {
        return Json.object(
                "dice",
                dice.toString(),
                "min",
                totals.firstKey(),
                "max",
                totals.lastKey(),
                "mean",
                mean(),
                "totals",
                totals,
                "method",
                trials == 0 ? "exact" : "sampled");
    }

    public String csv() {
        return Csv.write(Stream.concat(
                        Stream.of(List.<Object>of("total", "chance")),
                        totals.entrySet().stream().map(entry -> List.<Object>of(entry.getKey(), entry.getValue())))
                .toList());
    }
}
