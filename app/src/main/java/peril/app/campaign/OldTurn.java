package peril.app.campaign;

import java.util.List;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.State;
import peril.group.Turns;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.script.verbs.rules.PackVerb;
import peril.text.Refusal;
import peril.world.World;

/** A turn that release 2.0.0 left waiting for a roll. That release played all of a turn at its start. */
public final class OldTurn {
    public static final String NOTICE = "This turn was waiting when an earlier release saved it. It starts again under"
            + " the new rules, in which some rolls come at its end, and keeps the rolls that still match.";

    private OldTurn() {}

    /** The upgrade puts such a turn back to before its start, where no roll of this release waits. */
    static boolean isUnopened(World world) {
        Turns turns = world.journey().turns();
        return turns != null && !turns.isRoundOver() && turns.stage() == Turns.Stage.NEXT;
    }

    /** Says so, and first takes up this release's built-in packs, whose rows say what comes at a turn's start. */
    static void restart(StepRecorder recorder) {
        recorder.aside("", NOTICE);
        State state = recorder.state();
        World world = state.world();
        Rulebook old = world.rulebook();
        try {
            StepRecorder apart = new StepRecorder(
                    State.of(world.with(world.journey().withTurns(null)), 0), List.of(), new RecordedRolls(List.of()));
            apart.play(PackVerb.change(old, Packs.withShipped(old)), "", List.of());
            World updated = apart.state().world();
            recorder.set(state.with(
                    updated.with(updated.journey().withTurns(world.journey().turns()))));
            recorder.aside("", "This campaign has taken up this release's built-in rules.");
            apart.lines().stream()
                    .map(LogChunk.Line::event)
                    .filter(event -> !event.who().isEmpty())
                    .forEach(event -> recorder.aside(event.who(), event.text()));
        } catch (Refusal misfit) {
            // The next command will report that the homebrew does not fit.
        }
    }
}
