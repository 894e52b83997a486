package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The campaign's file goes away from under an open screen, and comes back. */
class LostFileBrowserTest extends AtTheScreen {
    @Test
    void theScreenSaysSoAndComesBackByItselfEvenAfterAReload() throws IOException {
        Locator notice = gm.locator("#file-notice");
        Path away = table.file.resolveSibling("away");
        play("damage Doc 1");
        Files.move(table.file, away);
        assertThat(notice).containsText("The campaign's file is missing");
        Files.move(away, table.file);
        assertThat(notice).isEmpty();

        Files.move(table.file, away);
        gm.reload();
        assertThat(screen).containsText("The campaign's file is missing");
        Files.move(away, table.file);
        assertThat(screen).containsText("Scout");
    }
}
