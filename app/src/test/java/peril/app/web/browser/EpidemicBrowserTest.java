package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;

class EpidemicBrowserTest extends AtTheScreen {
    @Test
    void aQuarantineTakesNobodyOffTheTownsCurve() {
        String sick = "\"Villager 1,Villager 2,Villager 3\"";
        play(
                "remove Scout,Doc",
                "add Villager --count 14 --group town --hp 60 --con 30",
                "expose " + sick + " smallpox --no-save",
                "adjust " + sick + " smallpox --stage sick --due 9d",
                "advance 1d --through",
                "expose \"Villager 4\" smallpox --no-save",
                "adjust \"Villager 4\" smallpox --stage sick --due 9d");
        Locator caption = gm.locator(".epidemic figcaption");
        assertThat(caption).containsText("Most ill or down: 4, on day 2. Dead: 0.");

        play("move \"Villager 1,Villager 2,Villager 3,Villager 4\" ward");
        assertThat(caption).containsText("Most ill or down: 4, on day 2. Dead: 0. This includes 4 who moved away.");

        play("advance 1d --through", "set " + sick + " --status dead", "move \"Villager 4\" town");
        table.stop();
        table.start();
        gm.reload();
        assertThat(caption).containsText("Most ill or down: 4, on day 2. Dead: 3. This includes 3 who moved away.");
    }
}
