package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import peril.app.web.Served;

/** The forms and the phone's page in a stock Firefox, which Playwright drives over WebDriver BiDi. */
@Isolated
class FirefoxBrowserTest {
    private static Page open(BrowserContext browser, URI link) {
        Page page = browser.newPage();
        page.navigate(link.toString());
        page.waitForSelector("body[data-touch=live]");
        return page;
    }

    @Test
    void aSheetIsTypedARollIsTappedAndSecretsAreHidden(@TempDir Path folder) throws IOException {
        BrowserType.LaunchOptions firefox = new BrowserType.LaunchOptions()
                .setChannel("moz-firefox")
                .setExecutablePath(Chromium.onPath("firefox-esr", "firefox"));
        try (Served table = new Served(folder);
                Playwright playwright = Chromium.playwright()) {
            BrowserContext browser = playwright.firefox().launch(firefox).newContext();
            Page gm = open(browser, table.gm("table"));
            Locator dialog = gm.locator("#dialog");
            button(gm.locator("body"), "Add a character").click();
            dialog.locator("[name=NAME]").pressSequentially("Zoë");
            dialog.locator("[name='--hp']").pressSequentially("22");
            dialog.locator("[name='--fort']").pressSequentially("+3");
            Locator con = dialog.locator("[name='--con']");
            con.pressSequentially("14 (+2)");
            con.press("Enter");
            assertThat(dialog.locator(".field-refusal")).containsText("Con cannot be \"14 (+2)\"");
            con.fill("14");
            con.press("Enter");
            assertThat(row(gm, "Zoë").locator(".scores")).containsText("+3");

            table.play("expose Zoë anthrax --no-save", "dice Zoë saves", "save Zoë fort 19 --fail 5");
            assertThat(gm.locator("#rolls")).containsText("needs 16");
            Chromium.toggleSecrets(gm);
            Assertions.assertThat(gm.content()).contains("Zoë").doesNotContainIgnoringCase("anthrax");

            Page phone = open(browser, table.player("Zoë", "sheet"));
            phone.setViewportSize(390, 700);
            button(phone.locator("#calls"), "16").click();
            assertThat(phone.locator("#result p")).hasText("16: success");
            assertThat(phone.locator("#result p")).isVisible();
            assertThat(phone.locator("#story")).containsText("16 +3 = 19");
        }
    }
}
