package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** Stores are shared, handed over and rationed, and camps add up, with no command typed. */
class StoresBrowserTest extends AtTheScreen {
    private double total(String group) {
        return table.campaign.snapshot().world().journey().stores().total(group, "water");
    }

    @Test
    void waterIsCountedInCommonHandedOverAndRationed() {
        play("give Doc stimpak --count 2");
        button(gm.locator("#journey"), "Stores").click();
        field("What").selectOption("water");
        field("How many").fill("12");
        field("How many").press("Enter");
        assertThat(dialog).containsText("common store 12");
        button(dialog, "Half water").click();
        assertThat(dialog).containsText("water: 12 days");
        Chromium.checkAccessible(gm, "common-store");

        button(dialog, "common store 12").click();
        assertThat(dialog).containsText("Hand something over");
        field("How many").fill("4");
        field("How many").press("Enter");
        Chromium.checkAccessible(gm, "hand");
        button(dialog, "Scout").click();
        assertThat(dialog).isHidden();
        Assertions.assertThat(lastCommand()).isEqualTo("hand party water --count 4 --to Scout");
        assertThat(row(gm, "Scout")).containsText("half water");

        button(gm.locator("#journey"), "water").click();
        field("How many").fill("9");
        button(dialog, "Take away").click();
        assertThat(dialog.locator(".stores")).containsText("Scout 3");
        button(dialog, "Doc 2").click();
        button(dialog, "Doc").click();
        assertThat(dialog).containsText("to themselves");
        button(dialog, "Common store").click();
        assertThat(dialog).isHidden();
        Assertions.assertThat(lastCommand()).isEqualTo("hand Doc stimpak --to party");
    }

    @Test
    void theOnePressQuarantineLeavesTheTownItsWaterWhoeverCarriedIt() {
        play("remove all", "add Townie --count 20 --group town --hp 60", "give \"Townie 1\" water --count 400");
        button(gm.locator("#journey"), "Orders").click();
        button(dialog, "When anyone in town shows a disease").click();
        assertThat(dialog.locator(".orders")).containsText("move them to ward");
        play("expose \"Townie 1\" pneumonia --no-save --incubation 1h", "advance 2h --through");
        Assertions.assertThat(List.of(total("town"), total("ward"))).containsExactly(380.0, 20.0);
    }

    @Test
    void oneKeyTakesCoverAndLeavesTheNightlyCampStanding() {
        Locator strip = gm.locator("#journey");
        play("expose party cold --temp 20F");
        assertThat(strip).containsText("Make camp");
        play("shelter party --warms 50F --daily 20:00-06:00", "shelter party --daily 12:00-16:00");
        gm.keyboard().press("m");
        assertThat(row(gm, "Doc")).not().containsText("Cold");
        button(strip, "Break camp").click();
        assertThat(row(gm, "Doc")).containsText("Cold");

        button(strip, "Camps 12:00-16:00").click();
        Chromium.checkAccessible(gm, "camps");
        button(dialog, "Break camp ?: shelter, daily 12").click();
        assertThat(strip).not().containsText("12:00");
        assertThat(strip).containsText("Camps 20:00-06:00");
    }
}
