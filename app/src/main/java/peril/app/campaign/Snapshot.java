package peril.app.campaign;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.play.World;

/**
 * A campaign as it stands. It holds every secret.
 *
 * @param rolled the rolls already made in the steps that wait, which are not yet in the log
 * @param undo what {@code undo} would take back; empty if nothing
 * @param redo the same for {@code redo}
 */
public record Snapshot(
        long revision,
        World world,
        List<Ask> waiting,
        List<Roll> rolled,
        @Nullable Stop stop,
        Map<String, Hand> dice,
        String undo,
        String redo) {
    public Hand hand(String name) {
        return dice.getOrDefault(name, Hand.AUTO);
    }
}
