package peril.odds.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.result.Caveats;
import peril.odds.result.Estimate;
import peril.odds.work.Effort;
import peril.odds.work.Workers;

/**
 * The value of one varied thing that best meets a goal.
 *
 * @param best it is no answer unless {@link #reached}
 * @param around the best and its neighbours, in the axis's order; every value if the least is wanted
 * @param tried every value that was tried, in the axis's order
 */
public record Tuning(
        Axis axis,
        Outcome outcome,
        String title,
        Goal goal,
        Sweep.Cell best,
        List<Sweep.Cell> around,
        List<Sweep.Cell> tried) {
    private static final int NEIGHBOURS = 2;
    private static final int MOST_SHARPENED = 5;

    /** Up to this many values are all tried. A longer axis is searched, taking the outcome to move only one way along it. */
    private static final int FEW = 64;

    public double wanted() {
        return goal.figure();
    }

    public double lowest() {
        return tried.stream().mapToDouble(Sweep.Cell::figure).min().orElseThrow();
    }

    public double highest() {
        return tried.stream().mapToDouble(Sweep.Cell::figure).max().orElseThrow();
    }

    /** Whether some value meets the goal. */
    public boolean reached() {
        return switch (goal.kind()) {
            case NEAREST -> lowest() <= wanted() && wanted() <= highest();
            case AT_MOST -> !goal.isExceededBy(best.estimate());
            case LEAST -> true;
        };
    }

    /** If the least is wanted, the other values that cannot be told from the best. */
    public List<Sweep.Cell> tooClose() {
        return tried.stream()
                .filter(cell -> goal.kind() == Goal.Aim.LEAST && !cell.equals(best))
                .filter(cell -> !cell.estimate().differsFrom(best.estimate()))
                .toList();
    }

    /** Those that the answer rests on. */
    public List<Estimate> estimates() {
        return (reached() ? around : tried).stream().map(Sweep.Cell::estimate).toList();
    }

    public Caveats caveats() {
        return Estimate.caveats(tried.stream().map(Sweep.Cell::estimate).toList());
    }

    public static Tuning of(
            Scenario scenario, Axis axis, Outcome outcome, Goal goal, Precision precision, DoubleConsumer progress) {
        int count = axis.values().size();
        Effort effort = Effort.full();
        NavigableMap<Integer, Sweep.Cell> tried = new TreeMap<>();
        BiFunction<Integer, Precision, Sweep.Cell> work =
                (index, wanted) -> cell(scenario, axis, index, outcome, wanted, effort);
        IntFunction<Sweep.Cell> at = index -> tried.computeIfAbsent(index, missing -> {
            progress.accept(Math.min(1, tried.size() / 24.0));
            return work.apply(index, precision.among(count));
        });
        boolean least = goal.kind() == Goal.Aim.LEAST;
        List<Sweep.Cell> scanned = List.of();
        if (count <= FEW && !least && precision.among(count) == Precision.CELL) {
            scanned = Sweep.of(scenario, List.of(axis), outcome, Precision.SCAN, effort, progress)
                    .cells();
            List<Sweep.Cell> rough = scanned;
            List<Integer> kept =
                    Shortlist.of(rough.stream().map(Sweep.Cell::estimate).toList(), goal, NEIGHBOURS);
            List<Sweep.Cell> cells = Workers.map(kept.size(), effort, (i, share) -> {
                Sweep.Cell cell = rough.get(kept.get(i));
                return cell.estimate().isExact()
                        ? cell
                        : cell(scenario, axis, kept.get(i), outcome, Precision.CELL, share);
            });
            for (int i = 0; i < kept.size(); i++) {
                tried.put(kept.get(i), cells.get(i));
            }
        } else if (count <= FEW || least) {
            Sweep.of(scenario, List.of(axis), outcome, precision, effort, progress)
                    .cells()
                    .forEach(cell -> tried.put(tried.size(), cell));
        } else {
            search(index -> goal.isExceededBy(at.apply(index).estimate()), count);
        }
        if (precision.among(count) != precision) {
            sharpen(tried, goal, index -> work.apply(index, precision));
        }
        int best = Collections.min(tried.keySet(), preference(tried, goal));
        int reach = least ? count : NEIGHBOURS;
        List<Sweep.Cell> around = IntStream.rangeClosed(Math.max(0, best - reach), Math.min(count - 1, best + reach))
                .mapToObj(at)
                .toList();
        for (int index = 0; index < scanned.size(); index++) {
            tried.putIfAbsent(index, scanned.get(index));
        }
        String title = outcome.title(scenario.with(List.of(axis), axis.values().subList(best, best + 1)));
        return new Tuning(axis, outcome, title, goal, at.apply(best), around, List.copyOf(tried.values()));
    }

    private static Sweep.Cell cell(
            Scenario scenario, Axis axis, int index, Outcome outcome, Precision precision, Effort effort) {
        List<String> value = List.of(axis.values().get(index));
        return new Sweep.Cell(value, Odds.estimate(scenario.with(List.of(axis), value), outcome, precision, effort));
    }

    /** Samples again, in full, the rough cells that might change the answer, until none is left or enough have been. */
    private static void sharpen(NavigableMap<Integer, Sweep.Cell> tried, Goal goal, IntFunction<Sweep.Cell> inFull) {
        Set<Integer> done = new HashSet<>();
        while (done.size() < MOST_SHARPENED) {
            Comparator<Integer> preference = preference(tried, goal);
            int best = Collections.min(tried.keySet(), preference);
            Estimate leading = Objects.requireNonNull(tried.get(best)).estimate();
            Optional<Integer> next = tried.entrySet().stream()
                    .filter(cell -> !cell.getValue().estimate().isExact() && !done.contains(cell.getKey()))
                    .filter(cell -> cell.getKey() == best
                            || goal.isInDoubt(cell.getValue().estimate(), leading))
                    .map(Map.Entry::getKey)
                    .min(Comparator.comparingInt(index -> Math.abs(index - best)));
            if (next.isEmpty()) {
                return;
            }
            done.add(next.get());
            tried.put(next.get(), inFull.apply(next.get()));
        }
    }

    /** Puts the best index first. Of equal figures, one next to where the goal is crossed is better. */
    private static Comparator<Integer> preference(NavigableMap<Integer, Sweep.Cell> tried, Goal goal) {
        Function<Integer, Estimate> estimate =
                index -> Objects.requireNonNull(tried.get(index)).estimate();
        Function<Integer, Boolean> over = index -> goal.isExceededBy(estimate.apply(index));
        Comparator<Integer> atCrossing = Comparator.comparing(index -> Stream.of(index - 1, index + 1)
                .filter(tried::containsKey)
                .allMatch(next -> over.apply(next).equals(over.apply(index))));
        Comparator<Integer> nearest = Comparator.comparingLong(
                index -> Math.round(Math.abs(estimate.apply(index).figure() - goal.figure()) / Estimate.ROUNDING));
        return switch (goal.kind()) {
            case NEAREST -> nearest.thenComparing(atCrossing);
            case AT_MOST -> Comparator.comparing(over).thenComparing(atCrossing).thenComparing(nearest);
            case LEAST ->
                Comparator.comparingLong(
                        index -> Math.round(estimate.apply(index).figure() / Estimate.ROUNDING));
        };
    }

    /** Strides out from the start, since later values tend to cost more, and then halves the gap where the goal is crossed. */
    private static void search(IntPredicate isOver, int count) {
        boolean atStart = isOver.test(0);
        int low = 0;
        int high = 0;
        while (high < count - 1 && isOver.test(high) == atStart) {
            low = high;
            high = Math.min(count - 1, high + 1 + high / 2);
        }
        while (high - low > 1 && isOver.test(high) != atStart) {
            int middle = (low + high) / 2;
            if (isOver.test(middle) == atStart) {
                low = middle;
            } else {
                high = middle;
            }
        }
    }
}
