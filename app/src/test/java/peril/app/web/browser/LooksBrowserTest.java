package peril.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.checkAccessible;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import peril.app.web.Served;

/** With six characters in every kind of trouble. */
@Isolated
class LooksBrowserTest {
    private static final String SPILLS =
            "['html', '#party', '#side'].filter(each => { const box = document.querySelector(each); return box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth })";
    private static final String TOO_WIDE = "document.documentElement.scrollWidth > innerWidth";
    private static final List<String> PAGES = List.of(
            "odds", "odds?ask=sweep", "odds?ask=tune", "hazards?q=acid", "party", "log", "new-hazard?kind=staged");

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private Served table;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        table = new Served(folder);
        Served.ok(Served.post(table.gm("example")));
        table.play("dice all saves", "expose all cyanide");
    }

    @AfterEach
    void close() {
        if (table != null) {
            table.close();
        }
    }

    private void visit(Page page, String address) {
        page.navigate(table.gm(address).toString());
        page.waitForSelector("body[data-touch=live]");
        settle(page);
    }

    private static void settle(Page page) {
        page.locator("[aria-busy]").waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
        assertThat(page.locator(".fault").allInnerTexts()).isEmpty();
    }

    @Test
    void theScreenFitsALaptopAndEveryPageAPhone() {
        Page gm = chromium.laptop(table.gm("table"));
        assertThat(gm.locator("#rolls li").count()).isGreaterThan(3);
        assertThat(gm.evaluate(SPILLS)).isEqualTo(List.of());
        gm.setViewportSize(390, 844);
        assertThat(gm.evaluate(TOO_WIDE)).isEqualTo(false);
        for (String address : PAGES) {
            visit(gm, address);
            assertThat(gm.evaluate(TOO_WIDE)).as(address).isEqualTo(false);
        }
        assertThat(chromium.phone(table.player("Mara", "sheet")).evaluate(TOO_WIDE))
                .isEqualTo(false);
    }

    @Test
    void aCrowdedRowGrowsToHoldItsTroubles() {
        table.play(
                "answer --all",
                "dice all auto",
                "add Dust --hp 60 --endurance 1",
                "expose Dust cold --temp -10F",
                "expose Dust darkness");
        Page gm = chromium.laptop(table.gm("table"));

        for (String line : List.of(
                "expose Dust large-radscorpion --wound 1d6",
                "expose Dust anthrax --no-save",
                "condition Dust fatigued",
                "condition Dust paralyzed",
                "expose Dust acid --strength concentrated --contact immersion")) {
            table.play(line);
            visit(gm, "table");
            assertThat(
                            gm.evaluate(
                                    "[...document.querySelectorAll('.party-row')].filter(row => row.scrollHeight > row.clientHeight).length"))
                    .as(line)
                    .isEqualTo(0);
        }
    }

    @Test
    void everyPageMeetsWcagInBothThemes() {
        Page gm = chromium.laptop(table.gm("table"));

        gm.locator(".log-line summary").first().click();
        checkAccessible(gm, "the screen");
        gm.navigate(table.player("Mara", "sheet").toString());
        checkAccessible(gm, "a roll");
        table.play("answer --all");
        visit(gm, "table");
        for (String name : List.of("Expose", "Damage", "Mara", "Unnamed")) {
            button(gm.locator("#screen"), name).click();
            gm.waitForSelector("dialog[open]");
            checkAccessible(gm, name);
            gm.keyboard().press("Escape");
        }
        for (List<String> path :
                List.of(List.of("Edit the sheet", "Mara"), List.of("Correct", ".*showed"), List.of("Amend", "#"))) {
            gm.keyboard().press("a");
            path.forEach(name -> button(gm.locator("#dialog"), name).press("Enter"));
            gm.waitForSelector("#dialog form");
            settle(gm);
            checkAccessible(gm, path.get(0));
            gm.keyboard().press("Escape");
        }
        for (String address : PAGES) {
            visit(gm, address);
            checkAccessible(gm, address);
        }
        gm.setViewportSize(390, 844);
        gm.navigate(table.player("Wren", "sheet").toString());
        checkAccessible(gm, "a dying player's page");
    }
}
