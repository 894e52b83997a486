package peril.games.fifth.paste;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Condition;

/** What one result of an action does, gathered sentence by sentence. */
final class Outcome {
    /** A condition, and its time as a pack takes it; that is empty if it has none. */
    record State(String id, String time, boolean untilDamaged) {
        State lasting(String next) {
            return new State(id, next, untilDamaged);
        }

        /** False for prone, which has no duration and does not end with a hazard. */
        boolean canLast() {
            return !id.equals(Condition.PRONE);
        }

        @Override
        public String toString() {
            return id
                    + (time.isEmpty() ? "" : " " + time)
                    + (!untilDamaged ? "" : time.isEmpty() ? " until damaged" : " or until damaged");
        }
    }

    /** Hit point damage: "2d6 fire". */
    final List<String> damage = new ArrayList<>();

    /** Every other part that is no condition. */
    final List<String> harms = new ArrayList<>();

    final List<State> states = new ArrayList<>();

    /** Adds another outcome. A condition in it replaces the same one here. */
    void add(Outcome more) {
        damage.addAll(more.damage);
        harms.addAll(more.harms);
        for (State state : more.states) {
            find(state.id()).ifPresentOrElse(old -> states.set(states.indexOf(old), state), () -> states.add(state));
        }
    }

    Optional<State> find(String id) {
        return states.stream().filter(state -> state.id().equals(id)).findFirst();
    }

    List<State> lasting() {
        return states.stream().filter(State::canLast).toList();
    }

    boolean isEmpty() {
        return damage.isEmpty() && harms.isEmpty() && states.isEmpty();
    }

    boolean isPoison() {
        return find("poisoned").isPresent() || damage.stream().anyMatch(part -> part.endsWith("poison"));
    }

    /** As a pack takes it; empty if it is nothing. */
    @Override
    public String toString() {
        return Stream.of(summed(), harms, states)
                .flatMap(List::stream)
                .map(Object::toString)
                .collect(Collectors.joining(" and "));
    }

    /** Damage of one type is one sum, so that a resistance rounds it once. */
    private List<String> summed() {
        Map<String, String> byType = new LinkedHashMap<>();
        for (String part : damage) {
            String dice = part.split(" ", 2)[0];
            byType.merge(part.substring(dice.length()), dice, (first, more) -> first + "+" + more);
        }
        return byType.entrySet().stream()
                .map(each -> each.getValue() + each.getKey())
                .toList();
    }
}
