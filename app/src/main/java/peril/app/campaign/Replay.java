package peril.app.campaign;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Roll;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Step;
import peril.app.campaign.store.Journal;
import peril.dice.Answer;
import peril.dice.SeededDice;
import peril.text.Mend;
import peril.text.Refusal;
import peril.units.Clock;
import peril.world.World;

/**
 * Replays the commands from a given one onwards, on a new branch. Each keeps its number, its rolls and the time
 * that it took, so that characters whom the correction does not concern are unaffected. Only the last may stop
 * sooner or wait.
 */
final class Replay {
    static final int MOST_COMMANDS = 10_000;
    private static final int MOST_ROLLS = 200_000;
    private static final int MOST_PASSED_STOPS = 10;

    private final Journal journal;
    private final Step head;
    private final State before;
    private final Deque<PlayedCommand> commands = new ArrayDeque<>();
    private State start;
    private int rollsLoaded;

    Replay(Journal journal) {
        this.journal = journal;
        this.head = journal.head();
        this.before = journal.state(head.id());
        this.start = before;
    }

    /** Loads the commands back to the one that is to be replaced. */
    Step from(int command) {
        if (command > head.command()) {
            throw new Refusal("There is no command " + command + ".", Mend.syntax("See log for their numbers."));
        }
        if (head.command() - command >= MOST_COMMANDS) {
            throw tooFarBack();
        }
        while (commands.isEmpty() || commands.getFirst().step().command() > command) {
            reachBack();
        }
        checkFaithful(true);
        return commands.getFirst().step();
    }

    /** Loads the commands back to the one that made a roll, and changes the roll. */
    Roll change(int number, BiFunction<Roll, SeededDice, Answer> change, List<Integer> faces) {
        while (number <= before.rolls()
                && (commands.isEmpty() || commands.getFirst().step().command() > 1)) {
            reachBack();
            List<Roll> rolls = commands.getFirst().rolls();
            for (int i = 0; i < rolls.size(); i++) {
                if (rolls.get(i).number() == number) {
                    checkFaithful(false);
                    SeededDice dice = new SeededDice(before.dice(), faces);
                    rolls.set(i, rolls.get(i).with(change.apply(rolls.get(i), dice)));
                    dice.checkAllUsed();
                    start = before.withDice(dice.state(), before.rolls());
                    return rolls.get(i);
                }
            }
        }
        throw new Refusal("There is no roll " + number + ".", Mend.syntax("See log for their numbers."));
    }

    private void reachBack() {
        Step last = commands.isEmpty()
                ? head
                : journal.step(commands.getFirst().step().parent());
        List<Roll> rolls = new ArrayList<>(commands.isEmpty() ? before.kept() : List.of());
        Step step = last;
        for (boolean more = true; more; ) {
            List<LogChunk.Line> lines = journal.log().of(step);
            rolls.addAll(
                    0, lines.stream().flatMap(line -> line.rolls().stream()).toList());
            more = step.answer();
            step = more ? journal.step(step.parent()) : step;
        }
        commands.addFirst(new PlayedCommand(journal, step, last, rolls, commands.isEmpty()));
        rollsLoaded += rolls.size();
        if (commands.size() > MOST_COMMANDS || rollsLoaded > MOST_ROLLS) {
            throw tooFarBack();
        }
    }

    private static Refusal tooFarBack() {
        return new Refusal(
                "That lies more than 10,000 commands or 200,000 rolls back, too far to play again.",
                "Put things right with set or adjust.");
    }

    /**
     * Plays them all, the first as {@code changed} says if it is given, and tells what differs.
     *
     * @param faces for the first command
     */
    List<String> play(@Nullable Step changed, List<Integer> faces) {
        List<PlayedCommand.PassedStop> passed = new ArrayList<>();
        RecordedRolls recorded = new RecordedRolls(List.of());
        commands.stream().filter(PlayedCommand::passesTime).forEach(played -> recorded.share(played.rolls()));
        Step first = commands.getFirst().step();
        long parent = first.parent();
        journal.goTo(parent);
        State state = journal.state(parent).withDice(start.dice(), start.rolls());
        Differences differences = new Differences();
        while (!commands.isEmpty()) {
            PlayedCommand played = commands.removeFirst();
            boolean isFirst = played.step().id() == first.id();
            Step step = isFirst && changed != null ? changed : played.step();
            recorded.reserve(played.passesTime() ? List.of() : played.rolls());
            if (commands.isEmpty()) {
                state = withAnswered(state);
            }
            StepRecorder recorder = new StepRecorder(state, isFirst ? faces : List.of(), recorded);
            Step again = new Step(
                    journal.nextStepId(),
                    parent,
                    step.command(),
                    false,
                    step.line(),
                    step.mark(),
                    step.pack(),
                    state.world().now(),
                    step.player());
            World earlier = state.world();
            try {
                state = played.playAgain(step, recorder, passed);
            } catch (Refusal refusal) {
                throw isFirst
                        ? refusal
                        : refusal.map(fault -> fault.after("Command " + step.command() + " (" + step.line()
                                                + ") would then be refused:")
                                        .withoutCommands())
                                .plus(Mend.advice("Amend or strike it first."));
            }
            Newcomers.of(journal, again, earlier, state.world()).tagAsIn(played);
            journal.append(again, state, recorder.lines());
            for (Step old = played.last(); old.command() == step.command(); old = journal.step(old.parent())) {
                differences.was(journal.log().of(old));
            }
            differences.is(recorder.lines());
            parent = again.id();
        }
        Stream<String> passedStops = passed.stream()
                .limit(MOST_PASSED_STOPS)
                .map(stop -> "Time did not stop at " + Clock.say(stop.at()) + ", as later commands followed: "
                        + String.join(" ", stop.reasons()));
        return Stream.concat(differences.tell(before.world(), state.world()).stream(), passedStops)
                .toList();
    }

    /**
     * Refuses if an old command would now play differently, since a correction must change nothing else. A command
     * that is being replaced is not checked.
     */
    private void checkFaithful(boolean firstIsReplaced) {
        long own = new OwnSteps(journal).first();
        Iterator<PlayedCommand> back = commands.descendingIterator();
        for (int left = commands.size() - (firstIsReplaced ? 1 : 0); left > 0; left--) {
            PlayedCommand played = back.next();
            if (played.step().id() < own && !ReplayCheck.holds(played, before)) {
                Step step = played.step();
                throw new Refusal(
                        "Command " + step.command() + " (" + step.line()
                                + ") would play differently under this release's rules, so no correction may play it again.",
                        "The earliest command that can be corrected is " + step.command()
                                + (firstIsReplaced ? "" : ", with amend or strike")
                                + ". For anything before it, use set, adjust or undo.");
            }
        }
    }

    /** Keeps each player's count of answers, so that the ticket of an old answer cannot match a new roll. */
    private State withAnswered(State state) {
        State next = state;
        for (String id : state.players().keySet()) {
            next = next.with(
                    id,
                    new State.Player(state.player(id).mode(), before.player(id).answered()));
        }
        return next;
    }
}
