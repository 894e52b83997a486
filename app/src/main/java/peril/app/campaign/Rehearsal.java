package peril.app.campaign;

import java.util.List;
import java.util.Map;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.State;
import peril.app.campaign.line.ParsedLine;
import peril.dice.SeededDice;
import peril.script.verbs.line.PackFile;
import peril.text.Refusal;

/** Tries a request on a snapshot, with dice of its own, and keeps nothing. */
public final class Rehearsal {
    private Rehearsal() {}

    /**
     * It ends at a line that needs the campaign's history, such as {@code undo}.
     *
     * @throws Refusal as a campaign that held only this snapshot would
     */
    public static void check(Request request, Snapshot snapshot) {
        State state = state(snapshot);
        for (ParsedLine parsed : request.lines().stream().map(ParsedLine::read).toList()) {
            if (!plays(parsed)) {
                return;
            }
            StepRecorder recorder = new StepRecorder(state, parsed.faces(), new RecordedRolls(List.of()));
            new CommandRunner(
                            recorder,
                            name -> new PackFile(name, request.content(name).text(name, remark -> {})))
                    .play(parsed);
            state = recorder.finish();
        }
    }

    /** Whether a line is played on the world alone, with no need of the campaign's history or of an import. */
    public static boolean plays(ParsedLine parsed) {
        return CommandRunner.isCommand(parsed) || parsed.verb().equals("answer");
    }

    private static State state(Snapshot snapshot) {
        State.Wait wait = snapshot.waiting().isEmpty()
                ? null
                : new State.Wait(
                        snapshot.heldUp(),
                        snapshot.waiting().stream().map(PendingRoll::question).toList());
        return new State(
                snapshot.world(), new SeededDice.State(0, 0, 0), 0, Map.of(), List.of(), wait, snapshot.stop());
    }
}
