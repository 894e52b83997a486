package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.checkAccessible;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CampaignsBrowserTest extends AtTheScreen {
    @TempDir
    Path downloads;

    private void campaigns() {
        gm.locator("nav").getByText("Campaigns").click();
        assertThat(gm).hasTitle("Campaigns · Peril");
    }

    @Test
    void aGmStartsASecondCampaignMistypesItsNameAndGoesBackToTheFirst() {
        Page otherTab = chromium.laptop(table.gm("party"));
        Page phone = chromium.phone(table.player("Scout", "sheet"));
        campaigns();
        checkAccessible(gm, "Campaigns");
        Locator name = gm.getByLabel("Name of a new campaign");
        name.fill("Test");
        name.press("Enter");
        assertThat(screen).containsText("There is a campaign named \"Test\" already");
        name.fill("<b>Wnter");
        name.press("Enter");
        assertThat(screen).containsText("Nobody is in peril yet");
        assertThat(otherTab.locator("h1")).hasText("Another campaign is on the table");
        assertThat(phone.locator("body")).containsText("another campaign open");

        campaigns();
        row(gm, "<b>Wnter").locator("summary").getByText("Rename").click();
        gm.getByLabel("New name").fill("Winter");
        gm.getByLabel("New name").press("Enter");
        assertThat(row(gm, "Winter")).containsText("On the table now");
        button(row(gm, "test"), "Open").click();
        assertThat(row(gm, "Scout")).isVisible();
        phone.reload(); // It would by itself, ten seconds on.
        assertThat(phone.locator("h1")).containsText("Scout");
    }

    @Test
    void aCopyIsDownloadedAndBroughtBackAndThenTheGmQuits() throws InterruptedException {
        campaigns();
        Download copy = gm.waitForDownload(() -> gm.getByText("Download a copy").click());
        copy.saveAs(downloads.resolve(copy.suggestedFilename()));
        gm.locator("#file").setInputFiles(downloads.resolve("test.json"));
        button(screen, "Bring it in").click();
        assertThat(row(gm, "Scout")).isVisible();
        campaigns();
        assertThat(row(gm, "test (restored)")).containsText("On the table now");
        button(screen, "Quit Peril").click();
        assertThat(gm.getByText("Peril has stopped")).isVisible();
        table.server.awaitQuit();
    }
}
