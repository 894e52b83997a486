package peril.odds;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import peril.creature.stats.Status;
import peril.dice.Chance;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.units.Clock;
import peril.world.Command;

/** Exact odds for one character with no short cut: whole creatures in a map, every track, real dates, and nothing remembered. */
final class PlainSolver {
    private static final int MOST_STEPS = 25_000;

    /** A character, and whether they have ever been dying or helpless. */
    record State(Creature creature, boolean everDying, boolean everHelpless) {}

    private Map<State, Double> states = new HashMap<>();
    private int steps;

    /** Empty if there are too many states. */
    static Optional<Map<State, Double>> solve(CreatureScript script) {
        PlainSolver solver = new PlainSolver();
        solver.states.put(new State(script.start(), false, false), 1.0);
        for (Segment segment : script.segments()) {
            if (segment.takesTime()) {
                solver.waitOut(segment);
            } else {
                solver.act(segment.act(), segment.scene());
            }
        }
        return solver.steps > MOST_STEPS ? Optional.empty() : Optional.of(solver.states);
    }

    private void act(Command.Act act, Scene scene) {
        Map<State, Double> before = states;
        states = new HashMap<>();
        before.forEach((state, weight) -> step(
                state,
                weight,
                scene,
                dice -> act.skips(state.creature().vitals())
                        ? state.creature()
                        : CreatureStep.undergo(state.creature(), act.work(), scene, dice, null)));
    }

    private void waitOut(Segment segment) {
        ToLongFunction<State> dueAt =
                state -> Optional.ofNullable(state.creature().agenda().next())
                        .map(Due::at)
                        .orElse(Clock.NEVER);
        while (steps <= MOST_STEPS) {
            long now = states.keySet().stream().mapToLong(dueAt).min().orElseThrow();
            if (now > segment.until()) {
                return;
            }
            Map<State, Double> due = new HashMap<>(states);
            due.keySet().removeIf(state -> dueAt.applyAsLong(state) > now);
            states.keySet().removeAll(due.keySet());
            due.forEach((state, weight) -> {
                Due next = state.creature().agenda().next();
                Scene scene = Scene.during(
                        next, segment.scene().rules(), segment.scene().lights());
                step(state, weight, scene, dice -> CreatureStep.play(state.creature(), next, scene, dice, null));
            });
        }
    }

    private void step(State from, double weight, Scene scene, Function<Chance, Creature> rules) {
        if (++steps <= MOST_STEPS) {
            EveryWay.play(rules, (after, chance) -> {
                boolean helpless =
                        !after.vitals().isDead() && scene.modifiers(after).isHelpless(after.sheet(), after.vitals());
                states.merge(
                        new State(
                                after,
                                from.everDying() || after.vitals().status() == Status.DYING,
                                from.everHelpless() || helpless),
                        weight * chance,
                        Double::sum);
            });
        }
    }
}
