package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.checkAccessible;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharingBrowserTest extends AtTheScreen {
    @TempDir
    Path folder;

    private Locator sharing() {
        gm.navigate(table.gm("party").toString());
        gm.waitForSelector("body[data-touch=live]");
        return gm.locator("#sharing");
    }

    @Test
    void theCodesComeAndGoWithSharing() {
        Locator sharing = sharing();
        button(sharing, "Stop sharing").press("Enter");
        assertThat(sharing).containsText("this computer alone");
        assertThat(gm.locator(".qr")).hasCount(0);
        button(sharing, "Share on this network").press("Enter");
        assertThat(gm.locator(".qr")).hasCount(2);
        play("damage Scout 3");
        assertThat(row(gm, "Scout")).containsText("19 of 22");
    }

    @Test
    void aPlayerElsewhereRollsTheirSaveThroughAProxyWithTls() throws IOException {
        Locator sharing = sharing();
        button(sharing, "Players elsewhere").press("Enter");
        field("The tunnel's address").fill("table.example.org");
        field("The port that it leads to").fill("0");
        button(dialog, "Let them in").press("Enter");
        assertThat(dialog).containsText("Write it like https://");
        checkAccessible(gm, "Players elsewhere");
        field("The tunnel's address").fill("https://table.example.org");
        button(dialog, "Let them in").press("Enter");
        assertThat(sharing).containsText("https://table.example.org");

        try (Caddy caddy = new Caddy(
                folder, table.ports.sharing().elsewhere().orElseThrow().port())) {
            button(sharing, "Players elsewhere").press("Enter");
            field("The tunnel's address").fill(caddy.url);
            button(dialog, "Change").press("Enter");
            assertThat(sharing).containsText(caddy.url);
            Page phone = chromium.phone(
                    URI.create(row(gm, "Scout").getByText("Player's page").getAttribute("href")));
            assertThat(phone).hasURL(Pattern.compile("^https://localhost"));

            play("dice Scout saves", "save Scout fort 12");
            button(phone.locator("#calls"), "17").tap();
            assertThat(phone.locator("#result")).containsText("17: success");
            org.assertj.core.api.Assertions.assertThat(table.campaign.snapshot().waiting())
                    .isEmpty();

            phone.navigate(caddy.url + table.gm("table").getPath());
            assertThat(phone.locator("body")).not().containsText("Scout");
        }
    }
}
