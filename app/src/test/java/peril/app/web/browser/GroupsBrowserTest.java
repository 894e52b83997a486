package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.row;
import static peril.app.web.browser.Chromium.toggleSecrets;

import org.junit.jupiter.api.Test;

/** The screen stays on the group that it shows, and tells what is in store for it. */
class GroupsBrowserTest extends AtTheScreen {
    @Test
    void hidingSecretsKeepsTheGroupAndItsOpenList() {
        play("add Villager --count 20 --group town --hp 6");
        gm.navigate(table.gm("table?group=town&list=all").toString());
        gm.waitForSelector("body[data-touch=live]");
        for (int i = 0; i < 2; i++) {
            toggleSecrets(gm);
            assertThat(row(gm, "Villager 1")).isVisible();
            assertThat(row(gm, "Scout")).hasCount(0);
        }
    }

    @Test
    void aQuarantineLeavesTheTownOnScreen() {
        play("remove Scout,Doc", "add Villager --count 20 --group town --hp 6", "move \"Villager 1\" ward");
        assertThat(gm.locator("#screen")).hasAttribute("data-group", "town");
    }

    @Test
    void aPartyOfThirteenKeepsItsRowsSheetsAndCodes() {
        play("add Porter --count 11 --hp 6");
        assertThat(gm.locator(".party-row")).hasCount(13);

        gm.keyboard().press("d");
        assertThat(field("Porter 11")).isVisible();
        gm.navigate(table.gm("party").toString());
        assertThat(gm.locator(".member .qr")).hasCount(13);

        play("add Villager --count 30 --group town --hp 6");
        gm.navigate(table.gm("party?group=town").toString());
        assertThat(gm.locator(".member .qr")).hasCount(12);
        assertThat(gm.locator("#pager")).containsText("1 to 12 of 30");
    }

    @Test
    void dueNextHasTheGroupsOwnWeatherAndMeal() {
        play(
                "add Mule --hp 9 --group pack",
                "weather pack --day 80F --night 70F",
                "weather party --day 50F --night 20F",
                "give Doc food --count 9");
        assertThat(gm.locator("#due li")).containsText(new String[] {
            "Night falls for party: 20 F", "Day breaks for party: 50 F", "A meal for party: 2 food"
        });
        assertThat(gm.locator("#due")).not().containsText("pack");
    }
}
