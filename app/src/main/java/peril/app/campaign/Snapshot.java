package peril.app.campaign;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.DiceMode;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Roll;
import peril.app.campaign.history.Stop;
import peril.script.StartingPoint;
import peril.world.Command;
import peril.world.World;

/**
 * A campaign as it stands. It holds every secret.
 *
 * @param heldUp the line that waits for a roll; empty if none does, or if it is time passing
 * @param rolled the rolls already made in the steps that wait, which are not yet in the log
 * @param undo what {@code undo} would take back; empty if nothing
 * @param redo the same for {@code redo}
 */
public record Snapshot(
        long revision,
        World world,
        List<PendingRoll> waiting,
        String heldUp,
        List<Roll> rolled,
        @Nullable Stop stop,
        Map<String, DiceMode> dice,
        String undo,
        String redo,
        Phones phones) {
    public DiceMode mode(String name) {
        return dice.getOrDefault(name, DiceMode.AUTO);
    }

    /** Whether the roll that waits was asked for by release 2.0.0, at a turn's start. */
    public boolean restartsTurn() {
        return !waiting.isEmpty() && OldTurn.isUnopened(world);
    }

    /** Where odds start. A command that waits is finished first; time that waits, only to the end of this instant. */
    public StartingPoint startingPoint() {
        if (waiting.isEmpty()) {
            return StartingPoint.of(BuiltInUpdate.preview(world));
        }
        List<String> held = waiting.stream().map(ask -> ask.question().who()).toList();
        return new StartingPoint(
                world,
                List.of(CommandRunner.rest(
                        heldUp,
                        world.journey().turns() == null
                                ? new Command.Advance(world.now(), true)
                                : new Command.FollowUp(),
                        held,
                        world)),
                chance -> {
                    RecordedRolls recorded = new RecordedRolls(rolled);
                    return question -> {
                        Roll roll = question.at() <= world.now() ? recorded.take(question) : null;
                        return roll == null ? chance.answer(question) : roll.answer();
                    };
                });
    }
}
