package peril.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import peril.app.web.AtTheServer;
import peril.app.web.Served;
import peril.app.web.browser.Tab.Device;

/** The scenes on which Chromium and WebKit might differ. */
@Isolated
abstract class InEachEngine extends AtTheServer {
    /** Sockets that go deaf without closing, and timers that stand still, as they do in a pocket. */
    private static final String POCKET = """
            (() => {
              const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
              const sockets = [];
              Object.defineProperty(WebSocket.prototype, "onmessage", {
                set(hear) { sockets.push(this); set.call(this, hear); },
              });
              window.sleep = () => {
                sockets.forEach((socket) => set.call(socket, null));
                for (let timer = setTimeout(() => {}); timer > 0; timer--) clearTimeout(timer);
              };
              dispatchEvent(new Event("online"));
            })()""";

    abstract Tab tab();

    private void checkLayout(String what) throws IOException {
        try (InputStream script = InEachEngine.class.getResourceAsStream("layout-faults.js")) {
            assertThat(tab().evaluate(new String(script.readAllBytes(), StandardCharsets.UTF_8)))
                    .as(what)
                    .isEqualTo(List.of());
        }
    }

    private void loadTheExample() {
        table.play("undo", "undo");
        Served.ok(Served.post(table.gm("example")));
    }

    @Test
    void theRowsAreWholeOnEveryDevice() throws IOException {
        loadTheExample();
        for (Device device : Device.values()) {
            tab().resize(device);
            tab().visit(table.gm("table"));
            tab().gives("document.querySelectorAll('.party-row .death').length === 6", true);
            checkLayout("the table on " + device);
            if (device.width > device.height) {
                tab().gives("document.documentElement.scrollHeight <= innerHeight", true);
            }
        }
    }

    @Test
    void everyPageFitsEveryDevice() throws IOException {
        loadTheExample();
        table.campaign.letPlayersKeepHitPoints(true);
        for (String page : List.of("odds?ask=compare", "odds", "hazards", "party", "log", "new-hazard", "campaigns")) {
            tab().visit(table.gm(page));
            checkOnEachDevice(page);
        }
        tab().visit(table.player("Mara", "sheet"));
        checkOnEachDevice("a player's page");
        tab().visit(table.gm("table"));
        tab().press(".heads [data-open$=add]");
        tab().has("#dialog .sheet-form");
        checkOnEachDevice("a new character's sheet");
        tab().press("#dialog [data-close]");
        tab().type("e");
        tab().has("#dialog [data-filter]:focus");
        tab().type("anthrax\n");
        tab().has("#dialog .preview table");
        checkOnEachDevice("the odds of an exposure");
    }

    private void checkOnEachDevice(String what) throws IOException {
        for (Device device : List.of(Device.IPHONE, Device.IPAD, Device.LAPTOP)) {
            tab().resize(device);
            checkLayout(what + " on " + device);
        }
    }

    @Test
    void theKeysAreListedOnlyWhenAskedFor() {
        String listed = "document.getElementById('key-help').offsetHeight > 0";
        tab().resize(Device.LAPTOP);
        tab().visit(table.gm("table"));
        tab().gives(listed, false);
        tab().press("#show-keys");
        tab().press("#key-help dd");
        tab().gives(listed, true);
        tab().press(".now");
        tab().gives(listed, false);
    }

    @Test
    void aPhoneCatchesUpHoweverItWakes() {
        tab().resize(Device.IPHONE);
        tab().visit(table.player("Scout", "sheet"));
        tab().evaluate(POCKET);
        for (String waking : List.of(
                "document.dispatchEvent(new Event('visibilitychange'))",
                "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))",
                "document.dispatchEvent(new Event('resume'))")) {
            tab().evaluate("sleep()");
            table.play("damage Scout 2");
            tab().evaluate(waking);
            tab().shows("#health", table.creature("Scout").hp() + " / 22");
        }
    }

    @Test
    void theTitleSaysWhenItsPlayerMustRoll() {
        table.play("dice party saves");
        tab().resize(Device.IPHONE);
        tab().visit(table.player("Scout", "sheet"));
        tab().gives("document.title", "Scout · Peril");
        table.play("save party fort 12");
        tab().gives("document.title", "Your roll! Scout · Peril");
        tab().visit(table.player("Scout", "sheet"));
        tab().gives("document.title", "Your roll! Scout · Peril");
        tab().press("#calls [value='15']");
        tab().shows("#result", "15: success");
        tab().gives("document.title", "Scout · Peril");
    }
}
