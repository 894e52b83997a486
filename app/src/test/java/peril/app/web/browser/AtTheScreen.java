package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.command;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import peril.app.web.Served;

/** A GM with Scout and Doc on a small laptop's screen. */
@Isolated
abstract class AtTheScreen {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    Served table;
    Page gm;
    Locator screen;
    Locator dialog;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        table = new Served(folder, Served.SCOUT, Served.DOC);
        gm = chromium.laptop(table.gm("table"));
        gm.setViewportSize(1366, 650);
        screen = gm.locator("body");
        dialog = gm.locator("#dialog");
    }

    @AfterEach
    void close() {
        if (table != null) {
            table.close();
        }
    }

    /** Plays lines from a terminal, and waits until the screen has them. */
    void play(String... lines) {
        table.play(lines);
        assertThat(gm.locator("#history")).hasAttribute("data-revision", Long.toString(table.campaign.revision()));
    }

    String lastCommand() {
        return table.campaign.snapshot().undo();
    }

    Locator field(String label) {
        return dialog.getByLabel(label, new Locator.GetByLabelOptions().setExact(true));
    }

    /** Opens what a character's name offers. */
    void choose(String name, String command) {
        button(row(gm, name), name).click();
        button(dialog, command).press("Enter");
    }
}
