package peril.app.web.layout;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import peril.app.campaign.Snapshot;
import peril.app.web.http.CampaignView;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.Template;
import peril.app.web.http.WebContext;
import peril.world.World;

/**
 * One of the GM's pages.
 *
 * @param key the key that goes there; empty for a page that is not in the menu
 * @param whole the HTML of the page inside its frame
 * @param updates the HTML that keeps an open page up to date; each top-level element replaces the one with its id
 */
public record GmPage(
        String path,
        String title,
        String key,
        BiFunction<Frame, Visit, String> whole,
        Function<Visit, String> updates) {
    /** What a page is drawn from. */
    public record Visit(WebContext web, CampaignView view, Snapshot snapshot, FormData query) {
        public World world() {
            return snapshot.world();
        }

        /** What the GM should know of the campaign's file; usually empty. */
        String notice() {
            return view.fileNotice().orElse("");
        }
    }

    /** What surrounds every page. {@code feed} is where its updates come from. */
    public record Frame(
            GmPage page, List<GmPage> menu, Snapshot snapshot, boolean hidesSecrets, String notice, String feed) {}

    /** A page whose template takes what {@code content} gives. */
    public static <T> GmPage of(
            String path,
            String title,
            String key,
            Template.Of2<Frame, T> template,
            Function<Visit, T> content,
            Function<Visit, String> updates) {
        return new GmPage(
                path, title, key, (frame, visit) -> Html.render(template, frame, content.apply(visit)), updates);
    }

    /** The same page, with a cover in its place while secrets are hidden. */
    public GmPage secret() {
        return new GmPage(
                path,
                title,
                key,
                (frame, visit) -> visit.view().hidesSecrets()
                        ? Html.render(JtesecretPageGenerated::render, frame)
                        : whole.apply(frame, visit),
                visit -> visit.view().hidesSecrets() ? "" : updates.apply(visit));
    }

    /** A page that does not change once it is drawn. */
    public static <T> GmPage of(
            String path, String title, String key, Template.Of2<Frame, T> template, Function<Visit, T> content) {
        return of(path, title, key, template, content, visit -> "");
    }
}
