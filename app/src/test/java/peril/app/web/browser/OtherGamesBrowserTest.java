package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.options.SelectOption;
import org.junit.jupiter.api.Test;

class OtherGamesBrowserTest extends AtTheScreen {
    @Test
    void aConditionIsBorrowedFromAnotherGameWithOnePress() {
        play("remove all", "rule system pf1e", "add Val --hp 20");
        choose("Val", "Condition");
        assertThat(dialog).containsText("shaken");
        assertThat(dialog).not().containsText("charmed");
        button(dialog, "Other games' conditions").click();
        assertThat(dialog).containsText("charmed (5e)");
        dialog.locator(".likely").first().selectOption(new SelectOption().setLabel("charmed (5e)"));
        assertThat(dialog.locator("[name=CONDITION]")).hasValue("charmed");
        dialog.locator("[name=CONDITION]").press("Enter");
        assertThat(row(gm, "Val")).containsText("Charmed");
    }
}
