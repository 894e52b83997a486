package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.command;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What the screen shows is true, what is needed is in sight, and hidden secrets are gone from every tab. */
class ScreenBrowserTest extends AtTheScreen {
    @Test
    void hidingEmptiesEveryTabAndOutlastsReloadAndBack() {
        command(gm, "expose Scout anthrax --no-save");
        Page other = gm.context().newPage();
        other.navigate(table.gm("log").toString());
        other.navigate(table.gm("table").toString());
        button(row(other, "Scout"), "Hidden").click();
        assertThat(other.locator("#dialog")).containsText("Anthrax");
        gm.bringToFront();
        gm.locator("#line").fill("end Scout anthrax");

        Chromium.toggleSecrets(gm);
        other.waitForSelector("html[data-secrets=hidden] body[data-touch=live]");
        gm.locator("#line").press("ArrowUp");
        assertThat(gm.locator("#line")).hasValue("");
        Assertions.assertThat(gm.content() + other.content()).doesNotContainIgnoringCase("anthrax");
        gm.reload();
        other.goBack();
        other.waitForSelector("html[data-secrets=hidden] .log-page");
        Assertions.assertThat(gm.content() + other.content()).doesNotContainIgnoringCase("anthrax");

        command(gm, "roll 2d1");
        assertThat(gm.locator("#toast")).containsText("2d1: 2");
        table.play("light Doc torch", "expose Doc darkness", "advance 1d");
        assertThat(gm.locator("#stop")).containsText("The last light goes out");
        Chromium.toggleSecrets(gm);
        assertThat(row(gm, "Scout")).containsText("Anthrax");
    }

    @Test
    void theScreenHasTimeLeftStocksAndDaysAndDropsAStopThatIsOver() {
        play(
                "give Scout torch --count 3",
                "expose Scout darkness --for 8h",
                "light Scout torch",
                "advance 3h --through");
        assertThat(row(gm, "Scout")).containsText("5 h left");
        assertThat(gm.locator("#lamps")).containsText("Scout's torch x2");
        assertThat(gm.locator("#recent time").first()).containsText("Day 1");

        play(
                "end all darkness",
                "expose Doc acid --strength mild --contact immersion",
                "set Doc --current-hp 1",
                "advance 1min");
        assertThat(gm.locator("#stop")).containsText("Doc is dying");
        play("heal Doc 15");
        assertThat(screen).not().containsText("Doc is dying.");
    }

    @Test
    void tenWaitingRollsLeaveTheirButtonsInSight() {
        for (int i = 1; i <= 8; i++) {
            table.play("add Guard" + i + " --hp 9");
        }
        play("light Scout torch", "dice all saves", "save all fort 12 --fail 1");
        command(gm, "roll 1d1");
        assertThat(gm.locator("#rolls li")).hasCount(10);
        BoundingBox rest = button(screen, "Roll the rest").boundingBox();
        Assertions.assertThat(gm.evaluate(
                        "([x, y]) => document.elementFromPoint(x, y).textContent",
                        List.of(rest.x + 5, rest.y + rest.height - 3)))
                .isEqualTo("Roll the rest");
    }

    @Test
    void aShortMessageCoversNoRowAndALongOneIsShownWhole() {
        command(gm, "help damage");
        assertThat(gm.locator("#toast")).containsText("Example");
        BoundingBox doc = row(gm, "Doc").boundingBox();
        Assertions.assertThat(gm.locator("#toast").boundingBox().x).isGreaterThan(doc.x + doc.width);
        for (int i = 1; i <= 20; i++) {
            table.play("damage Scout 1");
        }
        play("damage Doc 7");
        command(gm, "log");
        gm.waitForURL(Pattern.compile("/log$"));
        command(gm, "log --last 40");
        assertThat(gm.locator("#report")).containsText(Pattern.compile("Joins.*12 of 19 left", Pattern.DOTALL));
    }
}
