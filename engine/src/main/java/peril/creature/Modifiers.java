package peril.creature;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;
import peril.creature.stats.Track;

/**
 * All that running hazards and timed effects do to a creature between rolls.
 *
 * @param onDamage what the GM is reminded of whenever the creature takes damage
 */
public record Modifiers(
        List<Condition> conditions,
        List<Bonus> bonuses,
        RecoveryLimits limits,
        Handicap handicap,
        List<String> onDamage) {
    public static final Modifiers NONE =
            new Modifiers(List.of(), List.of(), RecoveryLimits.NONE, Handicap.NONE, List.of());

    public static final Modifiers NO_HEALING = of(RecoveryLimits.of(RecoveryLimits.Limit.NO_HEALING));
    public static final Modifiers NO_REST = of(RecoveryLimits.of(RecoveryLimits.Limit.NO_REST));
    public static final Modifiers HALF_HIT_DICE = of(RecoveryLimits.of(RecoveryLimits.Limit.HALF_HIT_DICE));
    public static final Modifiers GOING_WITHOUT = of(RecoveryLimits.of(RecoveryLimits.Limit.GOING_WITHOUT));
    public static final Modifiers WAKING_BREATH = of(RecoveryLimits.of(RecoveryLimits.Limit.WAKING_BREATH));

    /** Having a condition twice is the same as having it once. */
    public Modifiers {
        conditions = conditions.size() < 2 ? conditions : List.copyOf(new LinkedHashSet<>(conditions));
    }

    public static Modifiers of(List<Condition> conditions) {
        return conditions.isEmpty() ? NONE : NONE.withConditions(conditions);
    }

    public static Modifiers of(Bonus bonus) {
        return new Modifiers(List.of(), List.of(bonus), RecoveryLimits.NONE, Handicap.NONE, List.of());
    }

    public static Modifiers of(RecoveryLimits limits) {
        return new Modifiers(List.of(), List.of(), limits, Handicap.NONE, List.of());
    }

    public static Modifiers of(Handicap handicap) {
        return new Modifiers(List.of(), List.of(), RecoveryLimits.NONE, handicap, List.of());
    }

    public static Modifiers remindingOnDamage(String reminder) {
        return new Modifiers(List.of(), List.of(), RecoveryLimits.NONE, Handicap.NONE, List.of(reminder));
    }

    public Modifiers withConditions(List<Condition> next) {
        return new Modifiers(next, bonuses, limits, handicap, onDamage);
    }

    Modifiers withBonuses(List<Bonus> next) {
        return new Modifiers(conditions, next, limits, handicap, onDamage);
    }

    @SuppressWarnings("ReferenceEquality") // Most hazards modify nothing; this spares the copying.
    public Modifiers plus(Modifiers other) {
        if (this == NONE || other == NONE) {
            return this == NONE ? other : this;
        }
        return new Modifiers(
                join(conditions, other.conditions),
                join(bonuses, other.bonuses),
                limits.plus(other.limits),
                handicap.worst(other.handicap),
                join(onDamage, other.onDamage));
    }

    /** One side is nearly always empty, and the solver adds up modifiers for every state. */
    private static <T> List<T> join(List<T> first, List<T> second) {
        return second.isEmpty()
                ? first
                : first.isEmpty()
                        ? second
                        : Stream.concat(first.stream(), second.stream()).toList();
    }

    /** With each condition as this creature's game has it, and none that it is immune to. */
    public Modifiers on(Sheet sheet) {
        if (conditions.isEmpty()) {
            return this;
        }
        List<Condition> own = new ArrayList<>(conditions.size());
        for (Condition condition : conditions) {
            if (!sheet.defenses().isImmune(condition.id())) {
                own.add(condition.in(sheet.game()));
            }
        }
        return withConditions(own);
    }

    /** A copy without anything that is only displayed, so that modifiers which play alike are equal. */
    public Modifiers onRolls(GameSystem game) {
        List<Condition> read = conditions.stream()
                .filter(condition -> condition.changesRules() || game.rolls().reads(condition))
                .toList();
        return new Modifiers(read, bonuses, limits, handicap.onRolls(), List.of());
    }

    /** Whether one of the conditions brings this limit. */
    public boolean stop(RecoveryLimits.Limit limit) {
        for (int i = 0; i < conditions.size(); i++) {
            if (conditions.get(i).definition().stops().contains(limit)) {
                return true;
            }
        }
        return false;
    }

    public boolean leavesRollsAlone() {
        return conditions.isEmpty() && bonuses.isEmpty() && handicap.isNone();
    }

    /** What a score counts as under these conditions. */
    public int counted(Ability ability, int score) {
        int lowered = score;
        int cap = score;
        for (int i = 0; i < conditions.size(); i++) {
            Condition.Definition row = conditions.get(i).definition();
            lowered -= row.lowers().getOrDefault(ability, 0);
            cap = Math.min(cap, row.caps().getOrDefault(ability, cap));
        }
        return Math.min(cap, Math.max(1, lowered));
    }

    /** Whether they are up, and not helpless. */
    public boolean isUpAndAble(Sheet sheet, Vitals vitals) {
        return vitals.status() == Status.UP && !isHelpless(sheet, vitals);
    }

    /** Whether they are in no state to look after anyone. */
    public boolean isOutOfAction(Sheet sheet, Vitals vitals) {
        return vitals.isDead() || vitals.status() == Status.DOWN || isHelpless(sheet, vitals);
    }

    public boolean isHelpless(Sheet sheet, Vitals vitals) {
        for (int i = 0; i < conditions.size(); i++) {
            if (conditions.get(i).helpless()) {
                return true;
            }
        }
        return vitals.status().isUnconscious() || sheet.game().isHelpless(sheet, vitals);
    }

    /** What this creature's game calls their helplessness, such as "paralyzed". */
    public String helplessness(Sheet sheet) {
        return sheet.game().speaksOfHelpless()
                ? Condition.HELPLESS
                : conditions.stream()
                        .filter(Condition::helpless)
                        .map(Condition::id)
                        .findFirst()
                        .orElse(Condition.UNCONSCIOUS);
    }

    /** The names of all conditions, with those that follow from vitals. The dead have none. */
    public List<String> conditionNames(Sheet sheet, Vitals vitals) {
        Set<String> names = new LinkedHashSet<>();
        conditions.forEach(condition -> names.add(condition.id()));
        for (Track track : sheet.game().tracks()) {
            if (track.kind() == Track.Purpose.CONDITION && vitals.get(track) > 0) {
                names.add(track.id());
            }
        }
        sheet.game().nameConditions(sheet, vitals, names);
        if (vitals.leaveUnconscious(sheet)) {
            names.add(Condition.UNCONSCIOUS);
        }
        if (isHelpless(sheet, vitals)) {
            names.add(Condition.HELPLESS);
        }
        return vitals.isDead() ? List.of() : List.copyOf(names);
    }

    /** The value of each condition that has one, and any total of harm. Of two, the higher counts. The dead have none. */
    public Map<String, Integer> values(Sheet sheet, Vitals vitals) {
        Map<String, Integer> values = new TreeMap<>();
        for (Condition condition : conditions) {
            if (condition.value() > 0) {
                values.merge(condition.id(), condition.value(), Math::max);
            }
        }
        for (Track track : sheet.game().tracks()) {
            if ((track.kind() == Track.Purpose.CONDITION || track.kind() == Track.Purpose.TOTAL)
                    && track.most() > 1
                    && vitals.get(track) > 0) {
                values.merge(track.id(), vitals.get(track), Math::max);
            }
        }
        return vitals.isDead() ? Map.of() : values;
    }
}
