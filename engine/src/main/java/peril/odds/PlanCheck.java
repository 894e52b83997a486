package peril.odds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import peril.dice.Answer;
import peril.dice.Question;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.item.Dose;
import peril.odds.result.BlockedStep;
import peril.odds.work.Workers;
import peril.play.Play;
import peril.play.Stepper;
import peril.script.Script;
import peril.world.Command;
import peril.world.World;

/** Plays a plan until each step has been seen to happen, which is nearly always in the first trial. */
final class PlanCheck implements Stepper {
    private static final int MOST_TRIALS = 1000;
    private static final int FEWEST_TRIALS = 20;
    private static final int MOST_STEPS = 50_000;

    private final Script script;
    private final SeededDice dice = new SeededDice(0);

    /** The lines that have failed in every trial so far, and that other dice might let happen. */
    private final NavigableSet<Integer> suspects = new TreeSet<>();

    private final Map<Integer, BlockedStep> failures = new TreeMap<>();

    private long rolls;
    private long steps;

    PlanCheck(Script script) {
        this.script = script;
        for (Script.Statement statement : script.statements()) {
            if (statement.command() instanceof Command.Each) {
                suspects.add(statement.line());
            }
        }
    }

    List<BlockedStep> blocked() {
        for (int trial = 0; trial < MOST_TRIALS && (trial < FEWEST_TRIALS || steps < MOST_STEPS); trial++) {
            if (suspects.isEmpty()) {
                break;
            }
            Workers.stopIfCancelled();
            trial();
        }
        return List.copyOf(failures.values());
    }

    private void trial() {
        rolls = 0;
        Play play = new Play(
                script.startingPoint().world(), script.startingPoint().thrown().apply(this::roll), null, this);
        script.startingPoint().unfinished().forEach(play::run);
        for (Script.Statement statement : script.statements()) {
            if (suspects.ceiling(statement.line()) == null) {
                return;
            }
            World before = play.world();
            long rolled = rolls;
            Command command = statement.in(play);
            statement.playIn(play);
            if (suspects.contains(statement.line())) {
                BlockedStep step = command instanceof Command.Each each
                        ? judge(statement.line(), each, before, rolls == rolled ? play.world() : null, rolled == 0)
                        : null;
                failures.compute(statement.line(), (line, earlier) -> step);
                if (step == null || step.certain()) {
                    suspects.remove(statement.line());
                }
            }
        }
    }

    private Answer roll(Question question) {
        rolls++;
        return dice.answer(question);
    }

    /**
     * Why the step was blocked; null if it happened. {@code after} is null if it rolled a die, since a passed save
     * changes nothing either.
     */
    private static @Nullable BlockedStep judge(
            int line, Command.Each each, World before, @Nullable World after, boolean certain) {
        List<Creature> able = each.who().stream()
                .map(before::creature)
                .filter(creature -> !each.act().skips(creature.vitals()))
                .toList();
        if (able.isEmpty()) {
            BlockedStep.Reason reason =
                    each.who().isEmpty() ? BlockedStep.Reason.NAMES_NOBODY : BlockedStep.Reason.DEAD;
            return new BlockedStep(line, reason, each.who(), "", certain);
        }
        Dose dose = each.act().dose();
        List<String> without = dose == null ? List.of() : goWithout(able, dose, before);
        if (dose != null && !without.isEmpty()) {
            return new BlockedStep(
                    line, BlockedStep.Reason.NONE_LEFT, without, dose.item().id(), certain);
        }
        // Asking for what is so already, such as bed rest, is no fault.
        boolean alreadySo = each.act().edit() != null && each.rehearse(before).equals(before);
        return before.equals(after) && !alreadySo
                ? new BlockedStep(line, BlockedStep.Reason.NO_EFFECT, each.who(), "", certain)
                : null;
    }

    private static List<String> goWithout(List<Creature> users, Dose dose, World world) {
        String thing = dose.item().id();
        Map<String, Integer> wanted = new HashMap<>();
        List<String> without = new ArrayList<>();
        for (Creature user : users) {
            String group = user.sheet().group();
            if (world.journey().group(group).counts(thing)
                    && wanted.merge(group, 1, Integer::sum)
                            > dose.rules().serves() * world.journey().stores().total(group, thing)) {
                without.add(user.name());
            }
        }
        return without;
    }

    @Override
    public void changed(Creature creature, World setting) {
        steps++;
    }
}
