package peril.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** The little that a scene needs of a browser, so that it can be played in each engine. Parts are named as in CSS. */
interface Tab {
    /** The room that a browser leaves for the page. */
    enum Device {
        LAPTOP(1366, 768),
        IPAD_SIDEWAYS(1180, 740),
        IPAD(820, 1100),
        IPHONE(390, 664);

        final int width;
        final int height;

        Device(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    /** Returns when the page has loaded. */
    void load(URI link);

    void resize(Device device);

    Object evaluate(String expression);

    /** Clicks the first such part, which must be there already. */
    void click(String part);

    /** Presses keys wherever the focus is. A line break is Enter. */
    void type(String keys);

    /** Returns when the page is in touch with the server, and has nothing more to work out. */
    default void visit(URI link) {
        load(link);
        has("body[data-touch=live], body:not([data-live])");
        lacks("[aria-busy]");
    }

    default void press(String part) {
        has(part);
        click(part);
    }

    default void has(String part) {
        gives("Boolean(document.querySelector(`" + part + "`))", true);
    }

    default void lacks(String part) {
        gives("Boolean(document.querySelector(`" + part + "`))", false);
    }

    default void shows(String part, String text) {
        Supplier<String> shown = () -> (String) evaluate("document.querySelector(`" + part + "`)?.innerText ?? ''");
        assertThat(await(shown, now -> now.contains(text))).as(part).contains(text);
    }

    default void gives(String expression, Object wanted) {
        assertThat(await(() -> evaluate(expression), wanted::equals))
                .as(expression)
                .isEqualTo(wanted);
    }

    /** The first value that is wanted, or the last that came within half a minute. */
    static <T> T await(Supplier<T> value, Predicate<T> wanted) {
        Instant limit = Instant.now().plusSeconds(30);
        T now = value.get();
        while (!wanted.test(now) && Instant.now().isBefore(limit)) {
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
            now = value.get();
        }
        return now;
    }
}
