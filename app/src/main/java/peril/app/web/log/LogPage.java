package peril.app.web.log;

import java.util.List;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.history.AbandonedBranch;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.LogFilter;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.RedactedView;
import peril.app.web.layout.GmPage;
import peril.app.web.layout.ShownGroup;
import peril.hazard.Creature;
import peril.play.Event;
import peril.units.Clock;

/**
 * A page of the whole log.
 *
 * @param names those who have a tab, which a crowd's members have only while it is open
 * @param told the players' lines, which take the place of the {@code entries} while secrets are hidden
 * @param earlier the link to the page before; empty at the start of the log
 */
record LogPage(
        LogFilter filter,
        List<String> names,
        List<LogEntry> entries,
        List<Event> told,
        String earlier,
        List<AbandonedBranch> abandoned) {
    private static final int LINES = 150;

    static LogPage of(GmPage.Visit visit) {
        return visit.view() instanceof RedactedView redacted
                ? told(visit, redacted)
                : whole(visit, visit.view().whole("The log"));
    }

    private static LogPage whole(GmPage.Visit visit, Campaign campaign) {
        FormData query = visit.query();
        LogFilter filter = new LogFilter(query.get("who"), 0, Clock.NEVER, number(query, "command"));
        List<LogChunk> chunks = campaign.log(filter, query.count("before").orElse(Long.MAX_VALUE), LINES);
        boolean more = !chunks.isEmpty()
                && !campaign.log(filter, chunks.get(0).id(), 1).isEmpty();
        return new LogPage(
                filter,
                names(visit),
                LogEntry.of(chunks),
                List.of(),
                more
                        ? Html.link(
                                "log",
                                "who",
                                filter.who(),
                                "command",
                                query.get("command"),
                                "before",
                                chunks.get(0).id())
                        : "",
                campaign.abandoned());
    }

    /** Its pages are counted in the players' lines, since a passage's id or a command's number counts secret ones. */
    private static LogPage told(GmPage.Visit visit, RedactedView view) {
        String who = visit.query().get("who");
        int back = number(visit.query(), "back");
        List<Event> lines = view.told(who, back, LINES + 1);
        return new LogPage(
                new LogFilter(who, 0, Clock.NEVER, 0),
                names(visit),
                List.of(),
                lines.stream().limit(LINES).toList(),
                lines.size() > LINES ? Html.link("log", "who", who, "back", back + LINES) : "",
                List.of());
    }

    private static int number(FormData query, String name) {
        return (int) Math.min(Integer.MAX_VALUE, query.count(name).orElse(0));
    }

    private static List<String> names(GmPage.Visit visit) {
        String open = visit.query().get("who");
        return ShownGroup.all(visit.world()).stream()
                .flatMap(group -> Stream.concat(
                        group.members().stream()
                                .filter(each -> !group.isCrowd() || each.name().equals(open)),
                        group.objects().stream()))
                .map(Creature::name)
                .toList();
    }
}
