package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Lia's player keeps her hit points on a small phone. */
class OwnHitPointsBrowserTest extends AtTheScreen {
    private Page phone;
    private Locator unfinished;

    @BeforeEach
    void join() {
        play("add Lia --system 5e --level 3 --hp 28 --con 14 --hit-die 10 --resist fire");
        table.campaign.letPlayersKeepHitPoints(true);
        phone = chromium.phone(table.player("Lia", "sheet"));
        phone.setViewportSize(360, 640);
        unfinished = phone.locator("#unfinished");
    }

    private void tap(String number, String verb) {
        number.chars()
                .forEach(digit ->
                        phone.locator("[data-digit='" + (char) digit + "']").tap());
        // A second tap on one spot within 0.4 s would be taken for a slip.
        button(phone.locator("#pad"), verb).press("Enter");
    }

    private void has(int hp) {
        assertThat(phone.locator("#health")).containsText(hp + " / 28");
        Assertions.assertThat(table.creature("Lia").hp()).isEqualTo(hp);
    }

    @Test
    void aBlowIsThreeTapsWithNoScrolling() {
        gm.navigate(table.gm("party").toString());
        button(screen, "Only the GM").press("Enter");
        assertThat(phone.locator("#pad")).hasCount(0);
        button(screen, "Players too").press("Enter");
        assertThat(button(screen, "Players too")).hasAttribute("aria-pressed", "true");
        play("turns Doc,Lia");
        assertThat(phone.locator("#turn")).isVisible();
        Locator damage = button(phone.locator("#pad"), "Damage");
        Assertions.assertThat(damage.boundingBox().y + damage.boundingBox().height)
                .isLessThan(560);
        phone.locator("[data-digit='1']").tap();
        phone.locator("[data-digit='1']").tap();
        damage.tap();
        has(17);
        phone.getByLabel("Type of damage").selectOption("fire");
        tap("9", "Damage");
        assertThat(phone.locator("#toast")).containsText("4 after resistance");
        assertThat(phone.getByLabel("Type of damage")).hasValue("");
        tap("1000", "Heal");
        assertThat(phone.locator("#toast")).containsText("999");
        assertThat(phone.getByLabel("How much")).hasValue("1000");
        button(phone.locator("#pad"), "Clear").tap();
        tap("2", "Heal");
        has(15);
        Assertions.assertThat(phone.evaluate("document.documentElement.scrollWidth"))
                .isEqualTo(360);
        Chromium.checkAccessible(phone, "the keypad");
    }

    @Test
    void sheRestsAndDrinksWithHerOwnDice() {
        play("damage Lia 24", "dice Lia all", "give Lia potion-of-healing --count 2", "give Lia cure-wounds");
        button(screen, "Rest").press("Enter");
        assertThat(field("Lia spends")).hasValue("0");
        button(dialog, "Short rest").press("Enter");
        button(phone.locator("#hit-die"), "Spend a Hit Die").tap();
        assertThat(unfinished).containsText("1d10");
        button(unfinished, "6").press("Enter");
        has(12);
        assertThat(phone.locator("#hit-die")).containsText("2 of 3");
        phone.locator("#use-cure-wounds summary").tap();
        phone.locator("#use-potion-of-healing summary").tap();
        button(phone.locator("#usable"), "Use one").press("Enter");
        assertThat(unfinished).containsText("2d4+2");
        Chromium.checkAccessible(phone, "a roll for an act");
        button(unfinished, "7").press("Enter");
        has(19);
        button(phone.locator("#use-cure-wounds"), "+3").press("Enter");
        assertThat(unfinished).containsText("2d8+3");
        button(unfinished, "Cancel").press("Enter");
        assertThat(unfinished).isHidden();
        Assertions.assertThat(lastCommand()).contains("potion-of-healing");
    }

    @Test
    void aLostReplyIsAskedForAgainThroughAReloadAndARestart() {
        phone.route("**/act", route -> {
            route.fetch();
            route.abort();
        });
        tap("5", "Damage");
        assertThat(unfinished).containsText("it counts once");
        phone.unrouteAll();
        phone.route("**/act", Route::abort);
        table.stop();
        table.start();
        phone.reload();
        assertThat(unfinished).isVisible();
        phone.unrouteAll();
        assertThat(phone.locator("#toast")).containsText("not done twice");
        has(23);
    }

    @Test
    void anActBehindARollIsSentOnceThatIsIn() {
        play("dice Doc saves", "save Doc fort 12");
        tap("5", "Damage");
        assertThat(unfinished).containsText("waiting for a roll");
        play("answer 14");
        has(23);
        assertThat(unfinished).isHidden();
    }

    @Test
    void afterAMinuteThePlayerIsAskedBeforeItIsSentAgain() {
        play("dice Doc saves", "save Doc fort 12");
        tap("5", "Damage");
        assertThat(unfinished).containsText("waiting for a roll");
        phone.evaluate("const now = Date.now; Date.now = () => now() + 61000; 0");
        assertThat(unfinished).containsText("Is this still wanted?");
        play("answer 14");
        has(28);
        button(unfinished, "Send it again").press("Enter");
        has(23);
    }

    @Test
    void theGmsFormSurvivesAndUndoSaysWhoseActItIs() {
        choose("Doc", "Damage");
        field("How much").fill("3");
        tap("5", "Damage");
        Locator undo = gm.locator("#undo");
        assertThat(undo).containsText("Lia's player: damage Lia 5");
        field("How much").press("Enter");
        assertThat(undo).containsText("damage Doc 3");
        assertThat(gm.locator(".byline")).hasText("By Lia's player");
        gm.keyboard().press("u");
        gm.keyboard().press("u");
        assertThat(gm.locator("#toast")).containsText("Undo would take back an act of Lia's player");
        has(23);
        button(gm.locator("#toast"), "Take back their act").press("Enter");
        has(28);

        tap("2", "Damage");
        assertThat(undo).containsText("damage Lia 2");
        gm.setViewportSize(700, 650);
        assertThat(undo.locator("code")).isVisible();
        gm.evaluate("const now = performance.now.bind(performance); performance.now = () => now() + 2000; 0");
        undo.click();
        has(28);
    }

    @Test
    void aNumberThatWasRefusedIsNotTheStartOfTheNext() {
        play("set Lia --temp-hp 7");
        tap("3", "Temp HP");
        assertThat(phone.locator("#toast")).containsText("To end them, give 0");
        assertThat(phone.getByLabel("How much")).hasValue("3");
        tap("0", "Temp HP");
        assertThat(phone.locator("#health")).not().containsText("temporary");
        tap("12", "Damage");
        has(16);
    }
}
