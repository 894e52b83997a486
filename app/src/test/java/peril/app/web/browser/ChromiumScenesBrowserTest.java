package peril.app.web.browser;

import com.microsoft.playwright.Page;
import java.net.URI;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

class ChromiumScenesBrowserTest extends InEachEngine {
    private record ChromiumTab(Page page) implements Tab {
        @Override
        public void load(URI link) {
            page.navigate(link.toString());
        }

        @Override
        public void resize(Device device) {
            page.setViewportSize(device.width, device.height);
        }

        @Override
        public Object evaluate(String expression) {
            return page.evaluate(expression);
        }

        @Override
        public void click(String part) {
            page.locator(part).first().click();
        }

        @Override
        public void type(String keys) {
            page.keyboard().type(keys);
        }
    }

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private Tab tab;

    @BeforeEach
    void open() {
        tab = new ChromiumTab(chromium.laptop(table.gm("log")));
    }

    @Override
    Tab tab() {
        return tab;
    }
}
