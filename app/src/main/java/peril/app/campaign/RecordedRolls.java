package peril.app.campaign;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.Roll;
import peril.dice.Question;

/**
 * Rolls that were made earlier, to be reused when the same character, hazard, instant, purpose and dice come up
 * again. A command's own rolls are at first reserved for it, so that two similar commands at one instant do not
 * swap rolls.
 */
final class RecordedRolls {
    private final Map<String, Deque<Roll>> shared = new HashMap<>();
    private final Map<String, Deque<Roll>> own = new HashMap<>();

    RecordedRolls(List<Roll> rolls) {
        share(rolls);
    }

    // The key is a string because a record's generated hashCode is slow to start.
    private static String key(Question question) {
        return question.whoId() + "\n" + question.cause() + "\n" + question.purpose() + "\n" + question.dice();
    }

    void share(Collection<Roll> rolls) {
        rolls.forEach(roll -> shared.computeIfAbsent(
                        key(roll.question()) + "\n" + roll.question().at(), key -> new ArrayDeque<>(1))
                .add(roll));
    }

    /**
     * Reserves these rolls for the next command, whatever its instant. Any that the last command left become
     * shared.
     */
    void reserve(List<Roll> rolls) {
        own.values().forEach(this::share);
        own.clear();
        rolls.forEach(roll -> own.computeIfAbsent(key(roll.question()), key -> new ArrayDeque<>(1))
                .add(roll));
    }

    @Nullable
    Roll take(Question question) {
        Roll roll = first(own.get(key(question)));
        return roll != null ? roll : first(shared.get(key(question) + "\n" + question.at()));
    }

    private static @Nullable Roll first(@Nullable Deque<Roll> rolls) {
        return rolls == null ? null : rolls.poll();
    }

    /** Those not yet taken that fall at this instant or later, soonest first. */
    List<Roll> from(long instant) {
        return shared.values().stream()
                .flatMap(Deque::stream)
                .filter(roll -> roll.question().at() >= instant)
                .sorted(Comparator.<Roll>comparingLong(roll -> roll.question().at())
                        .thenComparingInt(Roll::number))
                .toList();
    }
}
