package peril.app.web.commands;

import io.javalin.http.Context;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.CommandResult;
import peril.app.campaign.history.LogChunk;
import peril.app.web.http.FormData;

/** What a page is told of a change that it sent. */
final class CommandReply {
    private static final int MOST_LOG_LINES = 8;

    private CommandReply() {}

    /** A page without the log, which sends {@code tell}, also hears the first of what was added to it. */
    static void send(Context request, CommandResult result) {
        Stream<String> log = FormData.form(request).has("tell") ? told(result) : Stream.empty();
        request.header("Peril-Revision", Long.toString(result.after().revision()))
                .result(Stream.concat(result.remarks().stream(), log).collect(Collectors.joining("\n")));
    }

    private static Stream<String> told(CommandResult result) {
        return Stream.concat(
                logLines(result),
                result.after().waiting().isEmpty()
                        ? Stream.empty()
                        : Stream.of("Time waits for a roll, on the Table page."));
    }

    private static Stream<String> logLines(CommandResult result) {

        List<String> lines = result.log().stream()
                .flatMap(chunk -> chunk.lines().stream())
                .map(LogChunk.Line::event)
                .filter(event -> !event.text().isEmpty())
                .map(event -> (event.who().isEmpty() ? "" : event.who() + ": ") + event.text())
                .toList();
        int more = lines.size() - MOST_LOG_LINES;
        return more <= 0
                ? lines.stream()
                : Stream.concat(lines.stream().limit(MOST_LOG_LINES), Stream.of("The log has " + more + " more."));
    }
}
