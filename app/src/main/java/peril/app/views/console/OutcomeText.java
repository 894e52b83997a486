package peril.app.views.console;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.line.ParsedLine;
import peril.app.views.GmView;
import peril.play.Event;
import peril.units.Clock;

/** What came of a command, and what the GM must do next. */
final class OutcomeText {
    /** An advance with more lines than this is shown as a digest. */
    private static final int LONG = 30;

    private OutcomeText() {}

    static void write(CommandResult outcome, Output out) {
        Snapshot after = outcome.after();
        long now = after.world().now();
        List<LogChunk> log = outcome.log();
        List<LogChunk.Line> lines =
                log.stream().flatMap(chunk -> chunk.lines().stream()).toList();
        boolean timePassed =
                !log.isEmpty() && ParsedLine.read(log.get(0).line()).passesTime();
        if (lines.size() > LONG
                && (timePassed || !JourneyText.crowds(after.world()).isEmpty())
                && log.get(0).command() == log.get(log.size() - 1).command()) {
            digest(log.get(0), lines, after, out);
        } else {
            LogText text = new LogText(out, false, false, Map.of());
            log.stream()
                    .filter(chunk -> !chunk.continued() || !chunk.lines().isEmpty())
                    .forEach(chunk -> text.add(chunk, chunk.lines()));
        }
        outcome.remarks().forEach(out);
        Set<String> reminded = lines.stream()
                .filter(line -> line.event().kind() == Event.Style.REMINDER)
                .map(line -> line.event().cause())
                .collect(Collectors.toSet());
        after.world().characters().stream()
                .flatMap(carrier -> GmView.contagions(carrier, after.world()).stream())
                .filter(contagion -> reminded.contains(contagion.hazard()))
                .map(StatusText::say)
                .distinct()
                .forEach(out);
        // A stop is told when it comes, and not again with each thing that the GM does about it.
        List<String> holdUp = StatusText.holdUp(after);
        if (!after.waiting().isEmpty() || timePassed || log.isEmpty()) {
            holdUp.forEach(line -> out.accept(line, Tone.WARNING));
            if (holdUp.isEmpty() && timePassed) {
                out.accept("It is now " + Clock.say(now) + ".");
            }
        }
        if (!log.isEmpty()
                && List.of("turn", "turns")
                        .contains(ParsedLine.read(log.get(0).line()).verb())
                && after.waiting().isEmpty()) {
            JourneyText.turns(after.world()).forEach(out);
        }
    }

    /** The instant at which time is held up is told in full, as the GM must act on it. */
    private static void digest(LogChunk first, List<LogChunk.Line> lines, Snapshot after, Output out) {
        Map<String, String> crowds = JourneyText.crowds(after.world());
        boolean heldUp = after.stop() != null || !after.waiting().isEmpty();
        Map<Boolean, List<LogChunk.Line>> inFull = lines.stream()
                .collect(Collectors.partitioningBy(line -> heldUp
                        && line.event().at() == after.world().now()
                        && !crowds.containsKey(line.event().who())
                        && (crowds.isEmpty() || !Digest.isAboutOrders(line.event()))));
        out.accept(LogText.heading(first));
        Digest digest = new Digest(after.world(), day -> out.accept("  " + day));
        inFull.getOrDefault(false, List.of()).forEach(line -> digest.hear(line.event()));
        digest.flush();
        inFull.getOrDefault(true, List.of()).forEach(line -> out.accept(LogText.plain(line), Tone.of(line.event())));
        out.accept("For all " + lines.size() + " lines: log --command " + first.command());
    }
}
