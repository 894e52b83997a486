package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.row;

import org.junit.jupiter.api.Test;

/** A percentile character at the table, among hazards that were written for d20. */
class PercentileBrowserTest extends AtTheScreen {
    @Test
    void aScoreShowsOnceItIsHarmedAndTimeStopsWhenTheyGoDown() {
        play(
                "add Kit --system special --hp 30 --endurance 2",
                "expose Kit anthrax --no-save --incubation 9d",
                "save Kit fort 5");
        assertThat(row(gm, "Kit")).containsText("Fort");
        assertThat(row(gm, "Kit")).not().containsText("Con");
        assertThat(gm.locator("body")).containsText("Ruling: a percentile character counts as having Con 4");

        play("expose Kit acid-fumes --strength potent", "advance 1h");
        assertThat(gm.locator("#stop")).containsText("Kit is down.");
        assertThat(row(gm, "Kit")).containsText("Con");

        Chromium.toggleSecrets(gm);
        assertThat(gm.locator("#stop")).containsText("Kit is down.");
        assertThat(gm.locator("body")).not().containsText("Ruling");
    }
}
