package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;

import com.microsoft.playwright.Locator;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;

/** What the GM sees when something is refused. */
class RefusalsBrowserTest extends AtTheScreen {
    @Test
    void aRefusalUsesTheLabelsOfItsDialog() {
        choose("Scout", "Bonus");
        field("Amount").fill("2");
        field("How long").fill("1h");
        field("Take it away").check();
        field("Amount").press("Enter");

        assertThat(dialog.locator(".field-refusal")).hasText("Taking it away is for good. Leave out How long.");
        assertThat(field("How long")).isFocused();
    }

    @Test
    void aWaitingRollOffersButtonsAndTheDialogKeepsWhatWasTyped() {
        play("dice Scout saves", "save Scout fort 15");
        choose("Doc", "Damage");
        field("How much").fill("3");
        field("How much").press("Enter");
        Locator refusal = dialog.locator(".refusal");
        assertThat(refusal).containsText("Time waits for a roll by Scout.");
        assertThat(refusal).not().containsText("answer");

        button(refusal, "Have Peril roll").click();
        assertThat(gm.locator(".rolls")).hasCount(0);
        assertThat(refusal).isEmpty();
        field("How much").press("Enter");

        assertThat(dialog).isHidden();
        Assertions.assertThat(table.creature("Doc").hp()).isEqualTo(16);
    }

    @Test
    void theCommandBarSaysHowToTypeItAndHasTheButtonsToo() {
        play("dice Scout saves", "save Scout fort 15");
        gm.locator("#line").fill("advance 1h");
        gm.locator("#line").press("Enter");
        Locator refusal = gm.locator(".command .refusal");
        assertThat(refusal).containsText("Give it with answer Scout N.");

        button(refusal, "Undo the waiting command").click();

        assertThat(gm.locator(".rolls")).hasCount(0);
        Assertions.assertThat(lastCommand()).isEqualTo("dice Scout saves");
    }

    @Test
    void aButtonsRefusalCanBeMendedByTheKeyboard() {
        play("expose Scout anthrax --rolls 1");
        gm.evaluate(
                "act.append(Object.assign(document.createElement('button'), {name: 'line', value: 'antidote Scout anthrax'})); act.lastChild.click()");
        Locator toast = gm.locator("#toast");
        assertThat(toast).containsText("anthrax is no poison");

        button(toast, "End it").press("Enter");

        assertThat(toast).not().containsText("no poison");
        Assertions.assertThat(lastCommand()).isEqualTo("end Scout anthrax");
    }
}
