package peril.app.campaign.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.LogFilter;
import peril.app.campaign.history.PlayerLogLine;
import peril.app.campaign.history.Step;
import peril.dice.Secrecy;
import peril.play.Event;
import peril.save.JsonObject;
import peril.text.UserText;

/**
 * The log, stored in chunks (the table {@code passage}) short enough to read one at a time. The table {@code mention} says, by id, whom each is about,
 * how many of its lines that player has {@code seen}, and how many they have been {@code told} so far.
 */
public final class Log {
    private static final int MOST_LINES = 100;
    private static final String COLUMNS = "SELECT " + Journal.STEP + ", passage.id, passage.record ";

    /** CROSS JOIN fixes the order, so that a page is read from its end and no further. */
    private static final String LIVE =
            "CROSS JOIN live ON live.step = passage.step CROSS JOIN step ON step.id = passage.step ";

    private static final String MENTIONS = "FROM mention CROSS JOIN passage ON passage.id = mention.passage " + LIVE;

    private final Database database;

    Log(Database database) {
        this.database = database;
    }

    /** Each step has a range of ids for its chunks. The width is part of the file's format. */
    private static long firstId(long step) {
        return step * 10_000;
    }

    /** Stores the lines of the step that is the head. Even with none, it has a chunk. */
    List<LogChunk> append(Step step, List<LogChunk.Line> lines) {
        List<LogChunk> chunks = new ArrayList<>();
        for (int from = 0; from == 0 || from < lines.size(); from += MOST_LINES) {
            List<LogChunk.Line> part = lines.subList(from, Math.min(lines.size(), from + MOST_LINES));
            LogChunk chunk = chunk(step, firstId(step.id()) + chunks.size(), part);
            LongSummaryStatistics span =
                    part.stream().mapToLong(line -> line.event().at()).summaryStatistics();
            span.accept(step.at());
            database.run(
                    "INSERT INTO passage VALUES (?, ?, ?, ?, ?)",
                    chunk.id(),
                    step.id(),
                    span.getMin(),
                    span.getMax(),
                    new JsonObject().putAll("lines", part, LogFormat::writeLine).compress());
            Map<String, Integer> seen = new HashMap<>();
            Map<String, String> names = new HashMap<>();
            for (LogChunk.Line line : part) {
                Event event = line.event();
                seen.merge(event.whoId(), event.seen().isEmpty() ? 0 : 1, Integer::sum);
                line.witnesses().forEach(witness -> seen.merge(witness, 1, Integer::sum));
                names.put(event.whoId(), event.who());
            }
            seen.forEach((who, count) -> database.run(
                    "INSERT INTO mention VALUES (?, ?, ?, ?, ?)",
                    who,
                    chunk.id(),
                    count,
                    told(who) + count,
                    UserText.key(names.getOrDefault(who, ""))));
            chunks.add(chunk);
        }
        return chunks;
    }

    private static LogChunk chunk(Step step, long id, List<LogChunk.Line> lines) {
        return new LogChunk(
                id,
                step.command(),
                step.line(),
                step.player(),
                step.mark(),
                step.answer() || id > firstId(step.id()),
                step.at(),
                lines);
    }

    private long told(String who) {
        return database.first(
                        "SELECT told " + MENTIONS + "WHERE who = ? ORDER BY mention.passage DESC LIMIT 1",
                        row -> row.getLong(1),
                        who)
                .orElse(0L);
    }

    private List<LogChunk.Line> lines(byte[] record) {
        return database.decode(record, tree -> tree.all("lines", LogFormat::readLine));
    }

    public List<LogChunk.Line> of(Step step) {
        return of(step, LogFormat::readLine);
    }

    /** A step's lines, as they are stored. */
    List<JsonObject> records(Step step) {
        return of(step, line -> line);
    }

    /** Only an upgrade deletes, to store the same lines again. */
    void delete(Step step) {
        database.run("DELETE FROM passage WHERE id >= ? AND id < ?", firstId(step.id()), firstId(step.id() + 1));
    }

    private <T> List<T> of(Step step, Function<JsonObject, T> read) {
        return database
                .all(
                        "SELECT record FROM passage WHERE id >= ? AND id < ? ORDER BY id",
                        row -> database.decode(row.getBytes(1), tree -> tree.all("lines", read)),
                        firstId(step.id()),
                        firstId(step.id() + 1))
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** The id of the last whom the log calls by this name. */
    public Optional<String> lastCalled(String name) {
        return database.first(
                "SELECT who " + MENTIONS + "WHERE mention.name = ? ORDER BY mention.passage DESC LIMIT 1",
                row -> row.getString(1),
                UserText.key(name));
    }

    /** Chunks that lie strictly between two ids, from one end, until they hold this many lines. Oldest first. */
    public List<LogChunk> page(LogFilter filter, long after, long before, boolean fromEnd, int lines) {
        long low = after;
        long high = before;
        if (filter.command() > 0) {
            low = Math.max(
                    low,
                    firstId(database.number("SELECT min(step) FROM live WHERE command = ?", filter.command())) - 1);
            high = Math.min(
                    high,
                    firstId(database.number("SELECT max(step) + 1 FROM live WHERE command = ?", filter.command())));
        }
        String id = filter.who().isEmpty() ? "passage.id" : "mention.passage";
        String sql = COLUMNS
                + (filter.who().isEmpty() ? "FROM passage " + LIVE + "WHERE ? = ''" : MENTIONS + "WHERE who = ?")
                + " AND " + id + " > ? AND " + id + " < ? AND ended >= ? AND began <= ? ORDER BY " + id
                + (fromEnd ? " DESC" : "");
        List<LogChunk> page = new ArrayList<>();
        int[] count = {0};
        database.scan(
                sql,
                row -> {
                    LogChunk whole = read(row);
                    LogChunk kept = whole.with(whole.lines().stream()
                            .filter(line -> filter.keeps(line.event()))
                            .toList());
                    if (!kept.lines().isEmpty()
                            || (filter.who().isEmpty() && !kept.continued() && filter.spans(kept.at()))) {
                        page.add(kept);
                        count[0] += Math.max(1, kept.lines().size());
                    }
                    return count[0] < lines;
                },
                filter.who(),
                low,
                high,
                filter.from(),
                filter.to());
        page.sort(Comparator.comparingLong(LogChunk::id));
        return page;
    }

    /** What the steps after this one have told of someone, by id, at one instant. Oldest first. */
    public List<LogChunk> after(long step, String who, long at) {
        return page(new LogFilter(who, at, at, 0), firstId(step + 1) - 1, Long.MAX_VALUE, false, Integer.MAX_VALUE);
    }

    private LogChunk read(ResultSet row) throws SQLException {
        return chunk(Journal.readStep(row), row.getLong(10), lines(row.getBytes(11)));
    }

    /** The lines that were told to the players of any of these ids, newest first. Other chunks are not unpacked. */
    public List<Event> toldAny(Set<String> ids, int skipped, int most) {
        List<Event> told = new ArrayList<>();
        database.scan(
                "SELECT passage.record FROM passage " + LIVE
                        + "WHERE EXISTS (SELECT 1 FROM mention WHERE who IN (SELECT value FROM json_each(?))"
                        + " AND mention.passage = passage.id AND seen > 0) ORDER BY passage.id DESC",
                row -> {
                    List<LogChunk.Line> lines = lines(row.getBytes(1));
                    for (int i = lines.size() - 1; i >= 0; i--) {
                        if (lines.get(i).isToldTo(ids)) {
                            told.add(lines.get(i).event());
                        }
                    }
                    return told.size() < (long) skipped + most;
                },
                JsonObject.json(List.copyOf(ids)));
        return told.stream().skip(skipped).limit(most).toList();
    }

    /** The last lines that a player was told before the one with this number, oldest first. */
    public List<PlayerLogLine> told(String whoId, long before, int most) {
        String theirs = "SELECT mention.passage, seen " + MENTIONS + "WHERE who = ? AND seen > 0";
        Set<Long> wanted = new TreeSet<>();
        long last = told(whoId) + told("");
        long newest = Math.min(last, before - 1);
        long[] unread = {last};
        long[] chunk = {0};
        database.scan(
                theirs + " UNION ALL " + theirs + " ORDER BY 1 DESC",
                row -> {
                    if (row.getLong(1) != chunk[0]) {
                        if (unread[0] <= newest - most) {
                            return false;
                        }
                        chunk[0] = row.getLong(1);
                    }
                    unread[0] -= row.getLong(2);
                    if (unread[0] < newest) {
                        wanted.add(row.getLong(1));
                    }
                    return true;
                },
                whoId,
                "");
        List<PlayerLogLine> told = new ArrayList<>();
        Set<String> ids = Set.copyOf(List.of(whoId, ""));
        long number = unread[0];
        for (long id : wanted) {
            for (LogChunk.Line line :
                    lines(database.one("SELECT record FROM passage WHERE id = ?", row -> row.getBytes(1), id))) {
                Event event = line.event();
                if (line.isToldTo(ids) && ++number <= newest && number > newest - most) {
                    told.add(new PlayerLogLine(
                            number,
                            event.at(),
                            event.seen(),
                            line.rolls().stream()
                                    .anyMatch(roll -> roll.answer().typed()
                                            && roll.question().secrecy() != Secrecy.HIDDEN)));
                }
            }
        }
        return told;
    }
}
