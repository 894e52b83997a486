package peril.app.web.layout;

import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.util.List;
import java.util.stream.Stream;
import peril.app.web.http.AccessControl;
import peril.app.web.http.CampaignView;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.JtefileNoticeGenerated;
import peril.app.web.http.Live;
import peril.app.web.http.WebContext;
import peril.text.Refusal;

/** Serves the GM's pages, whole and as live updates. */
public final class GmPages {
    /** The parts of a page's address that its updates depend on. */
    private static final List<String> LIVE_QUERY = List.of("who", "command", "before", "back", "group", "list", "from");

    private final WebContext web;
    private final List<GmPage> pages;

    private record Feed(GmPages site, String token, GmPage page, FormData query, CampaignView view)
            implements Live.Feed {
        @Override
        public boolean isAllowed() {
            return site.web.links.isGm(token);
        }

        @Override
        public boolean isFirst() {
            return page.equals(site.pages.get(0));
        }

        @Override
        public String html() {
            return view.draw(this::updates);
        }

        private String updates() {
            GmPage.Visit visit = site.visit(query, view);
            return Html.render(JteundoRedoGenerated::render, visit.snapshot(), view.hidesSecrets())
                    + Html.render(JtefileNoticeGenerated::render, visit.notice())
                    + page.updates().apply(visit);
        }
    }

    /** In the order of the menu. */
    public GmPages(WebContext web, List<GmPage> pages) {
        this.web = web;
        this.pages = pages;
    }

    public void declare(AccessControl routes) {
        pages.forEach(page -> routes.gmReads(page.path(), request -> show(request, page)));
        routes.gmSocket(web.live.socket(this::feed));
    }

    private GmPage.Visit visit(FormData query, CampaignView view) {
        return new GmPage.Visit(web, view, view.snapshot(), query);
    }

    private void show(Context request, GmPage page) {
        GmPage.Visit visit = visit(FormData.query(request), web.view(request));
        Stream<String> query = LIVE_QUERY.stream()
                .flatMap(name -> Stream.of(name, visit.query().get(name)));
        String feed = Html.link(
                "live", Stream.concat(Stream.of("page", page.path()), query).toArray());
        List<GmPage> menu = pages.stream().filter(each -> !each.key().isEmpty()).toList();
        GmPage.Frame frame =
                new GmPage.Frame(page, menu, visit.snapshot(), visit.view().hidesSecrets(), visit.notice(), feed);
        Html.reply(request, page.whole().apply(frame, visit));
    }

    private Live.Feed feed(WsContext opened) {
        FormData query = new FormData(opened.queryParamMap());
        GmPage page = pages.stream()
                .filter(each -> each.path().equals(query.get("page")))
                .findFirst()
                .orElseThrow(() -> new Refusal("There is no such page."));
        return new Feed(this, opened.pathParam(AccessControl.TOKEN), page, query, web.view(opened));
    }
}
