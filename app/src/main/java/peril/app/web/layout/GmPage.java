package peril.app.web.layout;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import peril.app.campaign.Snapshot;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.Secrets;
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
    public record Visit(WebContext web, Snapshot snapshot, FormData query, Secrets secrets) {
        public World world() {
            return snapshot.world();
        }

        /** What the GM should know of the campaign's file; usually empty. */
        String notice() {
            return web.campaign.fileNotice().orElse("");
        }
    }

    /** What surrounds every page. {@code feed} is where its updates come from. */
    public record Frame(
            GmPage page, List<GmPage> menu, Snapshot snapshot, Secrets secrets, String notice, String feed) {}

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

    /** A page that does not change once it is drawn. */
    public static <T> GmPage of(
            String path, String title, String key, Template.Of2<Frame, T> template, Function<Visit, T> content) {
        return of(path, title, key, template, content, visit -> "");
    }
}
