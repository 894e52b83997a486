package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.command;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import peril.app.web.Served;

/** An action lands on what its user was looking at. */
class HurryBrowserTest extends AtTheScreen {
    /** Clicks one spot as a hand does, with no wait for the page between clicks. */
    private void clickAt(BoundingBox box, int times) {
        gm.mouse().click(box.x + box.width / 2, box.y + box.height / 2, new Mouse.ClickOptions().setClickCount(times));
    }

    @Test
    void aNumberMeantForARollThatItsPlayerGaveDoesNothing() {
        play("dice all saves", "save all fort 15 --fail 4");
        for (String name : List.of("Scout", "Doc")) {
            gm.locator("#rolls").getByLabel(name).focus();
            Served.ok(Served.post(table.player(name, "answer"), "ticket", table.ticket(name), "shown", 20));
            assertThat(gm.locator("#toast")).containsText(name + "'s roll was answered elsewhere");
            gm.keyboard().type("16\n");
            assertThat(gm.locator("#toast p")).isEmpty();
        }
        command(gm, "note Done");
        assertThat(gm.locator("#undo")).containsText("note Done");
        assertThat(gm.locator(".now")).hasText("Day 1 08:00");
        assertThat(gm.locator("#recent")).containsText(Pattern.compile("20 \\+2 = 22.*20 \\+3 = 23", Pattern.DOTALL));
    }

    @Test
    void aClickJustAfterAnotherRollSlidUnderThePointerIsIgnored() {
        play("dice all saves", "save all fort 15 --fail 4");
        Locator scout = gm.locator("#rolls").getByLabel("Scout");
        scout.hover();
        BoundingBox box = scout.boundingBox();
        // Pressed from inside the page, so that a busy machine cannot make the hand slow.
        gm.evaluate("""
                ([clientX, clientY]) => addEventListener("patched", () => {
                  if (document.querySelectorAll("#rolls li").length !== 1) return;
                  const press = new MouseEvent("mousedown", {clientX, clientY, detail: 1, bubbles: true, cancelable: true});
                  const field = document.elementFromPoint(clientX, clientY);
                  document.body.dataset.pressed ??= `${field.name} ${field.dispatchEvent(press) ? "taken" : "ignored"}`;
                })""", List.of(box.x + box.width / 2, box.y + box.height / 2));
        table.play("answer Scout 20");
        assertThat(screen).hasAttribute("data-pressed", "shown ignored");
    }

    @Test
    void aPlayerSeesTheResultBeforeTheNextKeypadWhereverTheyScrolled() {
        Page phone = chromium.phone(table.player("Doc", "sheet"));
        phone.setViewportSize(390, 420);
        phone.locator("footer").scrollIntoViewIfNeeded();
        assertThat(phone.locator("h1")).not().isInViewport();
        play("dice Doc saves", "save Doc fort 12 --fail 1");
        assertThat(phone.locator("#calls h2")).isInViewport();

        play("undo", "expose Doc cold --temp 0F --for 5h", "answer --all", "advance 3h --through");
        phone.reload();
        phone.waitForSelector("body[data-touch=live]");
        String first = table.ticket("Doc");
        button(phone.locator("#calls"), "20").tap();
        assertThat(phone.locator("#result")).containsText("20: success");
        assertThat(phone.locator("#calls [name=ticket]")).not().hasValue(first);
        assertThat(phone.locator(".faces")).isHidden();
        button(phone.locator("#result"), "Next roll").press("Enter");
        assertThat(phone.locator(".faces")).isVisible();
    }

    @Test
    void aDyingPlayerRollsTheTenPercentOnTheirPhone() {
        play("add Tor --system 3.5 --hp 20", "dice Tor saves", "damage Tor 22", "advance 2r");
        Page phone = chromium.phone(table.player("Tor", "sheet"));
        assertThat(phone.locator("#calls")).containsText("Roll 1d100 and give the bare face.");
        phone.locator("#calls [name=shown]").fill("00");
        phone.locator("#calls [name=shown]").press("Enter");
        assertThat(phone.locator("#result")).containsText("100: failure");
        button(phone.locator("#result"), "Next roll").press("Enter");
        phone.locator("#calls [name=shown]").fill("7");
        phone.locator("#calls [name=shown]").press("Enter");
        assertThat(phone.locator("#result")).containsText("7: success");
        assertThat(phone.locator("body")).containsText("Stable.");
    }

    @Test
    void fourClicksOnUndoUndoFourCommands() {
        play("damage Doc 1", "note A long note that makes the button's label long", "damage Doc 2", "damage Doc 3");
        BoundingBox undo = gm.locator("#undo").boundingBox();
        clickAt(undo, 4);
        assertThat(gm.locator("#undo")).containsText("add Doc");
        Assertions.assertThat(gm.locator("#undo").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(undo);
    }

    @Test
    void theSecondClickOnAChipPressesNothingInItsDialog() {
        play("expose all darkness");
        button(row(gm, "Scout"), "Darkness").click();
        Locator everyone = button(dialog, "End it for everyone");
        BoundingBox box = everyone.boundingBox();
        gm.mouse().move(box.x + 5, box.y + 5);
        Mouse.DownOptions down = new Mouse.DownOptions().setClickCount(2);
        gm.mouse().down(down);
        gm.mouse().up(new Mouse.UpOptions().setClickCount(2));
        assertThat(everyone).isVisible();
        gm.keyboard().press("Escape");
        command(gm, "note Done");
        assertThat(row(gm, "Doc")).containsText("Darkness");
    }

    @Test
    void ticksAreForOneCommand() {
        gm.getByLabel("Pick Scout").check();
        gm.keyboard().press("d");
        field("How much").fill("2");
        field("How much").press("Enter");
        assertThat(row(gm, "Scout")).containsText("20 / 22");
        assertThat(gm.getByLabel("Pick Scout")).not().isChecked();
    }
}
