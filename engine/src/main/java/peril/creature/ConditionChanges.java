package peril.creature;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.dice.NamedTurn;
import peril.units.Clock;

/**
 * What one step has done to a creature's timed conditions, bonuses, timers and rests. These changes are applied to
 * the agenda afterwards.
 *
 * @param lifted the ids of conditions that end; they are removed before the inflicted ones are added
 * @param restarted the ids of timers whose period starts again
 * @param hurt whether it took damage, in a game where that interrupts a rest
 * @param rested whether it has finished a nightly or a long rest
 */
public record ConditionChanges(
        List<Inflicted> inflicted,
        List<String> lifted,
        List<String> restarted,
        List<Spent> spent,
        boolean hurt,
        boolean rested) {
    public static final ConditionChanges NONE =
            new ConditionChanges(List.of(), List.of(), List.of(), List.of(), false, false);

    /** {@code seconds} is {@link Clock#NEVER} if it lasts until removed. */
    public record Inflicted(
            Condition condition, long seconds, @Nullable NamedTurn turn) {}

    /** A bonus that a roll has used up. If the roll was {@code unseen}, its player still thinks that they have it. */
    public record Spent(Bonus bonus, boolean unseen) {
        /** What stays in its place, if anything. */
        public @Nullable Bonus left() {
            return unseen ? bonus.with(bonus.terms().with(BonusTerms.Use.SPENT)) : null;
        }
    }

    ConditionChanges spending(Spent more) {
        return new ConditionChanges(inflicted, lifted, restarted, plus(spent, more), hurt, rested);
    }

    ConditionChanges inflicting(Inflicted more) {
        return new ConditionChanges(plus(inflicted, more), lifted, restarted, spent, hurt, rested);
    }

    ConditionChanges lifting(String id) {
        return new ConditionChanges(inflicted, plus(lifted, id), restarted, spent, hurt, rested);
    }

    ConditionChanges keeping(String id) {
        return lifted.contains(id)
                ? new ConditionChanges(
                        inflicted,
                        lifted.stream().filter(each -> !each.equals(id)).toList(),
                        restarted,
                        spent,
                        hurt,
                        rested)
                : this;
    }

    ConditionChanges restarting(String timer) {
        return new ConditionChanges(inflicted, lifted, plus(restarted, timer), spent, hurt, rested);
    }

    ConditionChanges hurting() {
        return new ConditionChanges(inflicted, lifted, restarted, spent, true, rested);
    }

    ConditionChanges resting() {
        return new ConditionChanges(inflicted, lifted, restarted, spent, hurt, true);
    }

    /** The modifiers that the agenda will have once these changes are applied to it. */
    Modifiers appliedTo(Modifiers ofAgenda) {
        Modifiers modifiers = spent.isEmpty() ? ofAgenda : ofAgenda.withBonuses(unspent(ofAgenda.bonuses()));
        if (inflicted.isEmpty() && lifted.isEmpty()) {
            return modifiers;
        }
        return modifiers.withConditions(Stream.concat(
                        modifiers.conditions().stream().filter(condition -> !lifted.contains(condition.id())),
                        inflicted.stream().map(Inflicted::condition))
                .toList());
    }

    private List<Bonus> unspent(List<Bonus> bonuses) {
        List<Bonus> left = new ArrayList<>(bonuses);
        for (Spent each : spent) {
            Bonus stays = each.left();
            if (left.remove(each.bonus()) && stays != null) {
                left.add(stays);
            }
        }
        return List.copyOf(left);
    }

    private static <T> List<T> plus(List<T> items, T more) {
        return Stream.concat(items.stream(), Stream.of(more)).toList();
    }
}
