package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import peril.app.web.AtTheServer;

class SleepingPhoneBrowserTest extends AtTheServer {
    /** Sockets that go deaf without closing, and timers that stand still, as they do in a pocket. */
    private static final String POCKET = """
            const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
            const sockets = [];
            Object.defineProperty(WebSocket.prototype, "onmessage", {
              set(hear) { sockets.push(this); set.call(this, hear); },
            });
            window.sleep = () => {
              sockets.forEach((socket) => set.call(socket, null));
              for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
            };
            """;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @Test
    void aPhoneCatchesUpHoweverItWakes() {
        Page phone = chromium.phone(table.player("Scout", "sheet"));
        phone.addInitScript("{" + POCKET + "}");
        phone.reload();
        phone.waitForSelector("body[data-touch=live]");
        for (String waking : new String[] {
            "document.dispatchEvent(new Event('visibilitychange'))",
            "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))",
            "document.dispatchEvent(new Event('resume'))"
        }) {
            phone.evaluate("sleep()");
            table.play("damage Scout 2");
            phone.evaluate(waking);
            assertThat(phone.locator("#health"))
                    .containsText(table.creature("Scout").hp() + " / 22");
        }
    }

    @Test
    void theTitleSaysWhenItsPlayerMustRoll() {
        table.play("dice party saves");
        Page phone = chromium.phone(table.player("Scout", "sheet"));
        assertThat(phone).hasTitle("Scout · Peril");
        table.play("save party fort 12");
        assertThat(phone).hasTitle("Your roll! Scout · Peril");
        phone.reload();
        assertThat(phone).hasTitle("Your roll! Scout · Peril");
        table.play("answer Scout 15");
        assertThat(phone).hasTitle("Scout · Peril");
    }
}
