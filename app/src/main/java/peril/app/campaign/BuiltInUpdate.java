package peril.app.campaign;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Step;
import peril.app.campaign.line.ParsedLine;
import peril.app.campaign.store.Journal;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.script.verbs.rules.PackVerb;
import peril.text.Refusal;
import peril.units.Clock;
import peril.world.World;

/**
 * Switches a campaign that holds other versions of the built-in packs to this release's. The switch is a command in
 * the log like any other, so a correction that replays across it uses the right rules on each side.
 */
final class BuiltInUpdate {
    private static final String LINE = "pack --built-in";

    /** The setting that says which packs were last found not to fit together. */
    private static final String MISFIT = "packs that do not fit";

    private record Previewed(World before, World after) {}

    /** Cached, since checking homebrew is slow and every figure on a page asks about the same world. */
    private static @Nullable Previewed previewed;

    private BuiltInUpdate() {}

    static boolean isAskedBy(ParsedLine parsed) {
        return parsed.verb().equals("pack") && parsed.arguments().flag(PackVerb.BUILT_IN);
    }

    private static boolean isDue(State state) {
        return state.waiting() == null && !isCurrent(state.world());
    }

    private static boolean isCurrent(World world) {
        return world.rulebook().packs().containsAll(Packs.builtIn().packs());
    }

    /** Plays it at the head, if it is due before this line, and gives what to tell the GM. */
    static List<String> before(ParsedLine next, Journal journal) {
        Step head = journal.head();
        State state = journal.state(head.id());
        if (!isDue(state) || isAskedBy(next)) {
            return List.of();
        }
        String packs = fingerprint(state.world().rulebook());
        if (journal.setting(MISFIT).equals(Optional.of(packs))) {
            return List.of();
        }
        StepRecorder recorder;
        try {
            recorder = play(state);
        } catch (Refusal misfit) {
            journal.setting(MISFIT, packs);
            return List.of("This campaign keeps an earlier release's built-in rules, as its homebrew does not fit the"
                    + " new ones. Mend or remove that pack, and they are taken up. " + misfit.getMessage());
        }
        int number = head.command() + 1;
        journal.append(
                new Step(
                        journal.nextStepId(),
                        head.id(),
                        number,
                        false,
                        LINE,
                        LogChunk.Mark.PLAYED,
                        0,
                        state.world().now(),
                        ""),
                recorder.finish(),
                recorder.lines());
        return List.of("This campaign has taken up this release's built-in rules, and its homebrew stays as it is."
                + " For what differs, see log --command " + number + ".");
    }

    /** The world in which the next command would be played, so that odds foretell what play will do. */
    @SuppressWarnings("ReferenceEquality") // A snapshot hands on the same world until the campaign changes.
    static World preview(World world) {
        if (isCurrent(world)) {
            return world;
        }
        synchronized (BuiltInUpdate.class) {
            if (previewed == null || previewed.before() != world) {
                try {
                    previewed = new Previewed(
                            world, play(State.of(world, 0)).state().world());
                } catch (Refusal misfit) {
                    previewed = new Previewed(world, world);
                }
            }
            return previewed.after();
        }
    }

    private static StepRecorder play(State state) {
        Rulebook old = state.world().rulebook();
        StepRecorder recorder = new StepRecorder(state, List.of(), new RecordedRolls(state.kept()));
        recorder.rollForPlayersUntil(Clock.NEVER);
        recorder.play(PackVerb.change(old, Packs.withShipped(old)), "", List.of());
        return recorder;
    }

    private static String fingerprint(Rulebook old) {
        return Stream.concat(old.packs().stream(), Packs.builtIn().packs().stream())
                .map(pack -> Integer.toHexString(pack.text().hashCode()))
                .collect(Collectors.joining(" "));
    }
}
