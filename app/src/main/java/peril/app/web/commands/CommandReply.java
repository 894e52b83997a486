package peril.app.web.commands;

import io.javalin.http.Context;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.CommandResult;
import peril.app.campaign.Request;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.line.ParsedLine;
import peril.app.web.http.FormData;
import peril.app.web.http.Secrets;
import peril.app.web.layout.ShownGroup;

/** What a page is told of a change that it sent. */
final class CommandReply {
    private static final int MOST_LOG_LINES = 8;

    /** What is said of these repeats earlier commands and rolls, any of which may be secret. */
    private static final Set<String> REVISING =
            Set.of("undo", "redo", "recover", "amend", "strike", "boost", "reroll", "correct");

    private CommandReply() {}

    /** A page without the log, which sends {@code tell}, also hears the first of what was added to it. */
    static void send(Context request, Request change, CommandResult result) {
        Secrets secrets = Secrets.of(request);
        boolean withheld = secrets.hidden()
                && change.lines().stream()
                        .anyMatch(
                                line -> REVISING.contains(ParsedLine.read(line).verb()));
        Stream<String> remarks = withheld
                ? Stream.of("Done.")
                : result.remarks().stream().filter(remark -> secrets.allows(remark, result.after()));
        Stream<String> log = FormData.form(request).has("tell") ? told(result, secrets) : Stream.empty();
        request.header("Peril-Revision", Long.toString(result.after().revision()))
                .result(Stream.concat(remarks, log).collect(Collectors.joining("\n")));
    }

    private static Stream<String> told(CommandResult result, Secrets secrets) {
        return Stream.concat(
                logLines(result, secrets),
                result.after().waiting().isEmpty()
                        ? Stream.empty()
                        : Stream.of("Time waits for a roll, on the Table page."));
    }

    private static Stream<String> logLines(CommandResult result, Secrets secrets) {
        Predicate<String> mayShow = ShownGroup.usual(result.after().world()).mayShow(secrets);
        List<String> lines = result.log().stream()
                .flatMap(chunk -> chunk.lines().stream())
                .map(LogChunk.Line::event)
                .filter(event ->
                        mayShow.test(event.whoId()) && !secrets.words(event).isEmpty())
                .map(event -> (event.who().isEmpty() ? "" : event.who() + ": ") + secrets.words(event))
                .toList();
        int more = lines.size() - MOST_LOG_LINES;
        return more <= 0
                ? lines.stream()
                : Stream.concat(lines.stream().limit(MOST_LOG_LINES), Stream.of("The log has " + more + " more."));
    }
}
