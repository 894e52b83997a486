package peril.odds.result;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;
import peril.text.Spelling;
import peril.text.UserText;

/**
 * The odds for a whole party.
 *
 * @param deaths the chance of each number of deaths from 0 up, among those who were alive at the start
 * @param trials how many were sampled; 0 if the odds are exact
 * @param arrivals one for each group that has somewhere to go
 * @param blocked the steps of a plan or a what-if that cannot happen
 */
public record Forecast(
        List<CreatureOdds> members,
        List<Double> deaths,
        int trials,
        Caveats caveats,
        List<StoreOdds> stores,
        List<ArrivalOdds> arrivals,
        List<Crowd> crowds,
        List<BlockedStep> blocked) {
    public static final double NORMAL_95 = 1.96;

    /** Bounds on a figure. */
    public record Range(double low, double high) {}

    public double anyoneDies() {
        return CountChances.any(deaths);
    }

    public double meanDeaths() {
        return IntStream.range(0, deaths.size())
                .mapToDouble(count -> count * deaths.get(count))
                .sum();
    }

    /** The 95% interval for the mean number of deaths. */
    public Range meanDeathsInterval() {
        double mean = meanDeaths();
        double variance = IntStream.range(0, deaths.size())
                .mapToDouble(count -> (count - mean) * (count - mean) * deaths.get(count))
                .sum();
        double margin = isExact() ? 0 : NORMAL_95 * Math.sqrt(variance / trials);
        return new Range(Math.max(0, mean - margin), mean + margin);
    }

    public boolean isExact() {
        return trials == 0;
    }

    /** Without the objects. */
    public List<CreatureOdds> characters() {
        return members.stream().filter(odds -> !odds.isObject()).toList();
    }

    /** Those who are in no crowd. */
    public List<CreatureOdds> listed() {
        Set<String> crowded = crowds.stream()
                .flatMap(crowd -> crowd.members().stream())
                .map(CreatureOdds::name)
                .collect(Collectors.toSet());
        return members.stream().filter(odds -> !crowded.contains(odds.name())).toList();
    }

    /** The names of those who may die while dying, with no {@code aid} from anyone. */
    public List<String> unaided() {
        return atRisk().stream()
                .filter(odds ->
                        odds.sheet().routine().aid() == null && odds.ever().dying() > 0 && odds.dead() > 0)
                .map(CreatureOdds::name)
                .toList();
    }

    /** The characters who were alive at the start. */
    public List<CreatureOdds> atRisk() {
        return characters().stream()
                .filter(odds -> !caveats.deadAtStart().contains(odds.name()))
                .toList();
    }

    /** Whether {@code all} skipped this one and nothing else befalls them, so that their figures say nothing. */
    public boolean isLeftOut(CreatureOdds odds) {
        return caveats.leftOut().containsKey(odds.name()) && odds.isUnharmed();
    }

    /** The most that is left unresolved for anyone. */
    public double unresolved() {
        return members.stream().mapToDouble(CreatureOdds::unresolved).max().orElse(0);
    }

    public CreatureOdds of(String name) {
        return members.stream()
                .filter(odds -> UserText.key(odds.name()).equals(UserText.key(name)))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        "person", name, members.stream().map(CreatureOdds::name).toList()));
    }

    /** Wilson's 95% interval for a chance in this forecast. */
    public Range interval(double chance) {
        return interval(chance, trials);
    }

    public static Range interval(double chance, int trials) {
        if (trials == 0) {
            return new Range(chance, chance);
        }
        int hits = (int) Math.round(chance * trials);
        Interval interval = BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(trials, hits, 0.05);
        return new Range(hits == 0 ? 0 : interval.getLowerBound(), hits == trials ? 1 : interval.getUpperBound());
    }
}
