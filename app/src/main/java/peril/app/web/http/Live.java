package peril.app.web.http;

import io.javalin.websocket.WsContext;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import peril.text.Refusal;

/**
 * Keeps open pages up to date. A page is sent something only when its own HTML changes, so a player cannot even
 * tell that a secret command was given. It uses WebSockets, since a browser allows only six event streams to one
 * host.
 */
public final class Live implements AutoCloseable {
    private static final int REVOKED = 4403;
    private static final long NONE = -1;
    private static final long POLL_MILLIS = 100;
    private static final long PULSE_SECONDS = 5;

    /** What one page shows. Equal feeds are rendered once. */
    public interface Feed {
        boolean isAllowed();

        String html();

        /** Whether it goes before the others, as someone has just clicked on it. */
        default boolean isFirst() {
            return false;
        }
    }

    private final Map<Session, Page> pages = new ConcurrentHashMap<>();
    private final ScheduledExecutorService thread =
            new ScheduledThreadPoolExecutor(1, new ThreadPoolExecutor.DiscardPolicy());
    private final AtomicBoolean poked = new AtomicBoolean();
    private final LongSupplier revision;
    private final Consumer<Throwable> faults;
    private long shown = NONE;

    /** {@code revision} is polled, to catch commands typed in a terminal. */
    @SuppressWarnings("FutureReturnValueIgnored") // Each task reports its own faults.
    Live(LongSupplier revision, Consumer<Throwable> faults) {
        this.revision = revision;
        this.faults = faults;
        thread.scheduleWithFixedDelay(
                () -> safely(this::poll, pages.keySet()), POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        thread.scheduleAtFixedRate(
                () -> safely(this::pulse, pages.keySet()), PULSE_SECONDS, PULSE_SECONDS, TimeUnit.SECONDS);
    }

    /** What is done as a page's socket opens, and as it closes. */
    public record Socket(Consumer<WsContext> opened, Consumer<WsContext> closed) {}

    public Socket socket(Function<WsContext, Feed> feed) {
        return new Socket(
                opened -> {
                    pages.put(opened.session, new Page(opened.session, feed.apply(opened), AccessControl.isGm(opened)));
                    poke();
                    if (thread.isShutdown()) {
                        opened.session.disconnect();
                    }
                },
                closed -> pages.remove(closed.session));
    }

    /** Something may have changed. */
    public void poke() {
        if (!poked.getAndSet(true)) {
            thread.execute(() -> safely(this::push, pages.keySet()));
        }
    }

    private void poll() {
        if (!pages.isEmpty() && revision().orElse(NONE) != shown) {
            push();
        }
    }

    private void push() {
        poked.set(false);
        shown = revision().orElse(NONE);
        if (shown == NONE) {
            return;
        }
        Map<Feed, String> rendered = new HashMap<>();
        for (Page page : pages.values().stream()
                .sorted(Comparator.comparing(each -> !each.feed.isFirst()))
                .toList()) {
            safely(() -> update(page, rendered), Set.of(page.session));
        }
    }

    /** Access is checked after rendering, since another character of the same name may take the id meanwhile. */
    private void update(Page page, Map<Feed, String> rendered) {
        String html = rendered.computeIfAbsent(page.feed, Feed::html);
        if (page.feed.isAllowed()) {
            page.show(html);
        } else {
            page.session.close(REVOKED, "", Callback.NOOP);
        }
    }

    /** Empty while the campaign's file cannot be read. The GM's pages then say why, and the players' are out of touch. */
    private OptionalLong revision() {
        try {
            return OptionalLong.of(revision.getAsLong());
        } catch (Refusal | UncheckedIOException unfit) {
            shown = NONE;
            String notice = Html.render(JtefileNoticeGenerated::render, String.valueOf(unfit.getMessage()));
            for (Page page : pages.values()) {
                if (page.gm && page.feed.isAllowed()) {
                    page.show(notice);
                } else {
                    page.session.disconnect();
                }
            }
            return OptionalLong.empty();
        }
    }

    private void pulse() {
        for (Page page : pages.values()) {
            safely(() -> pulse(page), Set.of(page.session));
        }
    }

    private void pulse(Page page) {
        if (page.feed.isAllowed()) {
            page.send("");
        } else {
            poke();
        }
    }

    /** A page that could not be brought up to date must not look as if it were. */
    private void safely(Runnable work, Set<Session> concerned) {
        try {
            work.run();
        } catch (RuntimeException e) {
            faults.accept(e);
            concerned.forEach(Session::disconnect);
        }
    }

    /** Drops every page's socket. */
    @Override
    public void close() {
        thread.shutdown();
        try { // An update under way still reads the campaign, which is closed next.
            thread.awaitTermination(PULSE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        pages.keySet().forEach(session -> session.close(StatusCode.SHUTDOWN, "", Callback.NOOP));
    }

    /** One message at most is on its way to a page, so a sleeping phone holds up nobody and costs no memory. */
    private final class Page {
        final Session session;
        final Feed feed;
        final boolean gm;
        private String last = "";
        private boolean sending;
        private boolean behind;

        Page(Session session, Feed feed, boolean gm) {
            this.session = session;
            this.feed = feed;
            this.gm = gm;
        }

        synchronized void show(String html) {
            behind = sending;
            if (!sending && !html.equals(last)) {
                last = html;
                send(html);
            }
        }

        synchronized void send(String text) {
            if (!sending) {
                sending = true;
                session.sendText(text, Callback.from(this::sent, failure -> session.disconnect()));
            }
        }

        private synchronized void sent() {
            sending = false;
            if (behind) {
                poke();
            }
        }
    }
}
