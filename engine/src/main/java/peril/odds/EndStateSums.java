package peril.odds;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import peril.creature.Condition;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.odds.model.Batch;
import peril.odds.model.Situation;
import peril.odds.model.VitalsFlags;
import peril.odds.model.VitalsIndex;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;

/** Adds up how a character may end. Weights are chances, or counts of trials. */
final class EndStateSums {
    /** A weight, and the number of states that gave it: only what holds in every state is certain. */
    private static final class Sum {
        double weight;
        long states;

        void add(Sum other) {
            weight += other.weight;
            states += other.states;
        }
    }

    private static final class Sums<K> {
        final Map<K, Sum> byKey = new HashMap<>();

        void add(K key, Sum more) {
            if (more.states > 0) {
                Sum sum = byKey.get(key);
                if (sum == null) {
                    sum = new Sum();
                    byKey.put(key, sum);
                }
                sum.add(more);
            }
        }
    }

    /** Gathers the vitals of one situation. */
    private final class Bin {
        private final Sheet sheet;
        private final Modifiers modifiers;
        private final Sums<Vitals> ofSheet;
        private final Sum alive = new Sum();
        private final Sum helpless = new Sum();
        private final Sum fallen = new Sum();

        private final Sums<String> onTracks = new Sums<>();
        private final boolean hasValues;

        private Bin(Sheet sheet, Modifiers modifiers) {
            this.hasValues = sheet.game().tracks().stream().anyMatch(track -> track.kind() == Track.Purpose.CONDITION)
                    || modifiers.conditions().stream().anyMatch(condition -> condition.value() > 0);
            this.sheet = sheet;
            this.modifiers = modifiers;
            this.ofSheet = vitals.computeIfAbsent(sheet, missing -> new Sums<>());
        }

        void add(Vitals met, int marks, double weight) {
            one.weight = weight;
            ofSheet.add(met, one);
            all.add(one);
            if ((marks & VitalsFlags.OUT) != 0) {
                out.add(one);
            }
            if (!met.isDead()) {
                alive.add(one);
                if ((marks & VitalsFlags.HELPLESS) != 0) {
                    helpless.add(one);
                }
                if (met.status().isUnconscious()) {
                    fallen.add(one);
                }
                if (hasValues) {
                    addValues(met);
                }
            }
        }

        private void addValues(Vitals met) {
            for (Track track : sheet.game().tracks()) {
                if (track.kind() == Track.Purpose.CONDITION && met.get(track) > 0) {
                    onTracks.add(track.id(), one);
                }
            }
            modifiers
                    .values(sheet, met)
                    .forEach((id, value) ->
                            values.computeIfAbsent(id, missing -> new Sums<>()).add(value, one));
        }

        void close(List<String> running) {
            Map<String, Sum> held = new HashMap<>(Map.of(Condition.UNCONSCIOUS, fallen, Condition.HELPLESS, helpless));
            held.putAll(onTracks.byKey);
            modifiers.conditions().forEach(condition -> held.put(condition.id(), alive));
            held.forEach(conditions::add);
            running.forEach(hazard -> hazards.add(hazard, alive));
            afflicted.add(!running.isEmpty(), alive);
            skills.add(modifiers.handicap().skills(), alive);
            stats.add(modifiers.handicap().stats(), alive);
        }
    }

    private final Sum one = new Sum();
    private final Sum all = new Sum();
    private final Sum out = new Sum();
    private final IdentityHashMap<Sheet, Sums<Vitals>> vitals = new IdentityHashMap<>();
    private final Sums<String> conditions = new Sums<>();
    private final Map<String, Sums<Integer>> values = new HashMap<>();
    private final Sums<String> hazards = new Sums<>();
    private final Sums<Boolean> afflicted = new Sums<>();
    private final Sums<Integer> skills = new Sums<>();
    private final Sums<Integer> stats = new Sums<>();
    private final Sums<Status> status = new Sums<>();
    private final Sums<Integer> hp = new Sums<>();
    private final Sums<Integer> hardness = new Sums<>();
    private final Sums<Boolean> drained = new Sums<>();
    private final Map<Ability, Sums<Integer>> scores = new EnumMap<>(Ability.class);
    private final Map<Ability, Sums<Integer>> drain = new EnumMap<>(Ability.class);
    private int pending;

    EndStateSums() {
        one.states = 1;
    }

    void add(Situation situation, VitalsIndex index, Batch batch) {
        if (++pending % 1024 == 0) {
            sort();
        }
        Bin bin = new Bin(situation.sheet, situation.modifiers);
        for (int i = 0; i < batch.size; i++) {
            bin.add(index.get(batch.ids[i]), situation.marks.of(batch.ids[i]), batch.weights[i]);
        }
        bin.close(situation.agenda.hazards());
    }

    /** Sorts the gathered vitals into histograms: once for each vitals, however many states it was met in. */
    private void sort() {
        vitals.forEach((sheet, sums) -> sums.byKey.forEach((met, sum) -> {
            status.add(met.status(), sum);
            if (met.isDead() && !sheet.isObject()) {
                return;
            }
            hp.add(met.hp(sheet), sum);
            hardness.add(met.total(sheet, Stat.HARDNESS), sum);
            drained.add(met.isDrained(sheet), sum);
            for (Ability ability : sheet.abilities()) {
                of(scores, ability).add(met.score(sheet, ability), sum);
                of(drain, ability).add(met.harm(sheet, ability, Track.Purpose.DRAIN), sum);
            }
        }));
        vitals.clear();
    }

    private static Sums<Integer> of(Map<Ability, Sums<Integer>> sums, Ability ability) {
        return sums.computeIfAbsent(ability, missing -> new Sums<>());
    }

    /** The odds, with weights taken as shares of {@code whole}. */
    CreatureOdds odds(Sheet sheet, double whole, double unresolved, CreatureOdds.Ever ever, @Nullable Curves curves) {
        sort();
        Map<Ability, SortedMap<Integer, Double>> scoreChances = new EnumMap<>(Ability.class);
        Map<Ability, SortedMap<Integer, Double>> drainChances = new EnumMap<>(Ability.class);
        ToDoubleFunction<Sum> share = sum ->
                sum.states == all.states && unresolved == 0 ? 1 : Math.min(sum.weight / whole, Math.nextDown(1.0));
        scores.forEach((ability, sums) -> scoreChances.put(ability, chances(sums, share)));
        drain.forEach((ability, sums) -> drainChances.put(ability, chances(sums, share)));
        if (scoreChances.entrySet().stream()
                .allMatch(score -> isUnchangedStandIn(
                        sheet, score.getKey(), score.getValue().keySet()))) {
            scoreChances.clear();
            drainChances.clear();
        }
        Map<String, SortedMap<Integer, Double>> valueChances = new TreeMap<>();
        values.forEach((id, sums) -> valueChances.put(id, chances(sums, share)));
        return new CreatureOdds(
                sheet,
                chances(status, share),
                chances(hp, share),
                Collections.unmodifiableMap(scoreChances),
                Collections.unmodifiableMap(drainChances),
                chances(conditions, share),
                Collections.unmodifiableMap(valueChances),
                chances(hazards, share),
                chances(skills, share),
                chances(stats, share),
                chances(hardness, share),
                chances(drained, share).getOrDefault(true, 0.0),
                chances(afflicted, share).getOrDefault(true, 0.0),
                share.applyAsDouble(out),
                ever,
                unresolved,
                curves);
    }

    /** Scores that someone only counts as having are left out of the odds, unless one of them can change. */
    private static boolean isUnchangedStandIn(Sheet sheet, Ability ability, Set<Integer> scores) {
        return !sheet.stats().has(ability.stat())
                && scores.equals(Set.of(sheet.raisedBy(Map.of()).get(ability.stat())));
    }

    private static <K> SortedMap<K, Double> chances(Sums<K> sums, ToDoubleFunction<Sum> share) {
        SortedMap<K, Double> chances = new TreeMap<>();
        sums.byKey.forEach((key, sum) -> chances.put(key, share.applyAsDouble(sum)));
        return Collections.unmodifiableSortedMap(chances);
    }
}
