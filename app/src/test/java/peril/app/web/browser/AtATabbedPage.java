package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Isolated;
import peril.app.web.AtTheServer;

/** A GM at a page that is one form, such as Odds. Each test opens {@code gm} at its own address. */
@Isolated
abstract class AtATabbedPage extends AtTheServer {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    Page gm;

    Locator field(String name) {
        return gm.locator("main [name=\"" + name + "\"]");
    }

    void tab(String title) {
        gm.locator(".tabs")
                .getByText(title, new Locator.GetByTextOptions().setExact(true))
                .click();
        assertThat(gm.locator(".tabs [aria-current]").first()).hasText(title);
        gm.waitForSelector("body[data-touch=live]");
    }
}
