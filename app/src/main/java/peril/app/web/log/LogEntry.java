package peril.app.web.log;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.LogFilter;
import peril.app.views.console.Digest;
import peril.play.Event;
import peril.text.Refusal;
import peril.units.Clock;
import peril.world.World;

/**
 * One command's part of the log, newest line first. A long one has days in place of all but its last lines.
 *
 * @param first its earliest passage that was read
 */
public record LogEntry(LogChunk first, List<Line> lines, List<Digest.Day> days) {
    private static final int READ = 240;
    private static final int LONG = 18;
    private static final int SHOWN = 30;

    /** {@code id} stays the same as the log grows, so an opened line stays open. */
    record Line(String id, Event event, List<LoggedRoll> rolls) {}

    /** The end of the log, for the screen. */
    public static List<LogEntry> latest(Campaign campaign) {
        List<LogChunk> chunks = campaign.log(LogFilter.ALL, Long.MAX_VALUE, SHOWN);
        // Only a long command needs more read than is shown.
        if (!chunks.isEmpty() && chunks.get(0).continued()) {
            LogFilter oldest = new LogFilter("", 0, Clock.NEVER, chunks.get(0).command());
            chunks = Stream.concat(campaign.log(oldest, chunks.get(0).id(), READ).stream(), chunks.stream())
                    .toList();
        }
        World world = campaign.snapshot().world();
        return of(chunks).stream().map(entry -> entry.folded(world)).toList();
    }

    /** A passage's id is never used again, so it is gone once its command is undone or played afresh. */
    static LogChunk passage(Campaign campaign, long id) {
        return campaign.logAfter(LogFilter.ALL, id - 1, 1).stream()
                .filter(chunk -> chunk.id() == id)
                .findFirst()
                .orElseThrow(LogEntry::changed);
    }

    static Refusal changed() {
        return new Refusal(
                "The log has changed since this was opened, so nothing was done.", "Open it from the log again.");
    }

    /** Newest first, with every line. */
    static List<LogEntry> of(List<LogChunk> chunks) {
        List<LogEntry> entries = new ArrayList<>();
        for (LogChunk chunk : chunks) {
            if (entries.isEmpty() || entries.get(0).first.command() != chunk.command()) {
                entries.add(0, new LogEntry(chunk, new ArrayList<>(), List.of()));
            }
            int number = 0;
            for (LogChunk.Line line : chunk.lines()) {
                entries.get(0)
                        .lines
                        .add(new Line(
                                "line-" + chunk.id() + "-" + number++,
                                line.event(),
                                line.rolls().stream()
                                        .map(roll -> new LoggedRoll(chunk.id(), roll))
                                        .toList()));
            }
        }
        entries.forEach(entry -> Collections.reverse(entry.lines));
        return entries;
    }

    private LogEntry folded(World world) {
        if (lines.size() <= LONG) {
            return this;
        }
        List<Digest.Day> all = new ArrayList<>();
        Digest digest = new Digest(world, all::add);
        for (int i = lines.size() - 1; i >= 0; i--) {
            digest.hear(lines.get(i).event());
        }
        digest.flush();
        // Leave out a day of which only the end was read, since its totals would be too low.
        long partial = first.continued() ? all.get(0).day() : Long.MIN_VALUE;
        List<Digest.Day> whole = all.stream()
                .filter(day -> day.day() > partial)
                .sorted(Comparator.comparingLong(Digest.Day::day).reversed())
                .limit(SHOWN)
                .toList();
        // The last instant is what the GM may have to act on.
        long last = lines.get(0).event().at();
        return new LogEntry(
                first,
                lines.stream()
                        .takeWhile(line -> whole.isEmpty() || line.event().at() == last)
                        .limit(LONG)
                        .toList(),
                whole);
    }

    /** Whether there is more to it than is shown. */
    boolean isAbridged() {
        return !days.isEmpty() || first.continued() || lines.size() == LONG;
    }
}
