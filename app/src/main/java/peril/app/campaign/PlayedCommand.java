package peril.app.campaign;

import java.util.List;
import java.util.stream.Stream;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Roll;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Step;
import peril.app.campaign.history.Stop;
import peril.app.campaign.line.ParsedLine;
import peril.app.campaign.store.Journal;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.script.verbs.line.PackFile;
import peril.script.verbs.rules.PackVerb;
import peril.text.Refusal;
import peril.units.Clock;
import peril.world.Command;
import peril.world.World;

/**
 * A command as it was played.
 *
 * @param last the last of its answers, or else its own step
 * @param latest whether no command followed it, so that it may stop sooner or wait when it is played again
 */
record PlayedCommand(Journal journal, Step step, Step last, List<Roll> rolls, boolean latest) {
    /** A stop that a replay ran past, because later commands followed. */
    record PassedStop(long at, List<String> reasons) {}

    boolean passesTime() {
        return ParsedLine.read(step.line()).passesTime();
    }

    State after() {
        return journal.state(last.id());
    }

    /** Replays it as {@code wanted}, which may be unchanged. It passes the same time as it did before. */
    State playAgain(Step wanted, StepRecorder recorder, List<PassedStop> passed) {
        recorder.rollForPlayersUntil(latest ? -1 : Clock.NEVER);
        if (wanted.mark() != LogChunk.Mark.STRUCK) {
            ParsedLine parsed = ParsedLine.read(wanted.line());
            CommandRunner runner = new CommandRunner(
                    recorder, name -> new PackFile(name, journal.textStore().text(wanted.pack())));
            boolean unchanged = wanted.line().equals(step.line()) && step.mark() != LogChunk.Mark.STRUCK;
            if (parsed.passesTime()) {
                passTime(parsed, unchanged, runner, recorder, passed);
            } else if (unchanged && BuiltInUpdate.isAskedBy(parsed)) {
                recorder.play(builtInUpdate(recorder.state().world()), "", List.of());
            } else {
                runner.play(parsed);
            }
        }
        return latest ? recorder.finish() : recorder.pause();
    }

    /** The command that switches to the built-in packs that this step brought in, and not to this release's. */
    private Command builtInUpdate(World world) {
        Rulebook after = Packs.restore(Stream.concat(
                        after().world().rulebook().packs().stream().filter(pack -> Packs.isBuiltIn(pack.name())),
                        world.rulebook().packs().stream().filter(pack -> !Packs.isBuiltIn(pack.name())))
                .map(Rulebook.Source::text)
                .toList());
        return PackVerb.change(world.rulebook(), after);
    }

    private void passTime(
            ParsedLine parsed,
            boolean unchanged,
            CommandRunner runner,
            StepRecorder recorder,
            List<PassedStop> passed) {
        Stop earlier = recorder.state().stop();
        if (unchanged && parsed.verb().equals("continue") && (earlier == null || earlier.left() == 0)) {
            recorder.aside("", "No time is left to play.");
            return;
        }
        State then = after();
        long now = recorder.state().world().now();
        long took = then.world().now() - step.at();
        Command.Advance advance = unchanged && parsed.has("next")
                ? new Command.Advance(now + took, parsed.has("--through"))
                : read(parsed, runner, unchanged && parsed.has("march") ? now + took : Clock.NEVER);
        Stop stopped = then.stop();
        boolean cutShort = !advance.through()
                && passesTime()
                && step.mark() != LogChunk.Mark.STRUCK
                && stopped != null
                && stopped.left() > 0;
        long until = cutShort ? Math.min(advance.until(), now + took) : advance.until();
        while (true) {
            recorder.play(new Command.Advance(until, advance.through(), advance.goal()), "", List.of());
            Stop stop = recorder.state().stop();
            if (latest || stop == null || stop.left() == 0) {
                break;
            }
            passed.add(new PassedStop(recorder.state().world().now(), stop.reasons()));
        }
        recorder.set(recorder.state().runningTo(advance));
    }

    /**
     * Reads a line that passes time. If a correction has made the group arrive sooner, a later day's march only
     * passes time to {@code until}.
     */
    private static Command.Advance read(ParsedLine parsed, CommandRunner runner, long until) {
        try {
            return (Command.Advance) runner.command(parsed);
        } catch (Refusal noLongerMarching) {
            if (until == Clock.NEVER) {
                throw noLongerMarching;
            }
            return new Command.Advance(until, parsed.has("--through"));
        }
    }
}
