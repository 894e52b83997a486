package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A GM who runs a journey with no paper, and types no command. */
class JourneyBrowserTest extends AtTheScreen {
    private Locator strip;

    @BeforeEach
    void sitDown() {
        gm.setViewportSize(1366, 768);
        strip = gm.locator("#journey");
    }

    private static void press(Locator within, String name) {
        button(within, name).press("Enter");
    }

    private void begin(String task) {
        press(screen, "Journey");
        press(dialog, task);
        assertThat(dialog).not().containsText("The journey of");
    }

    private void follow(String link) {
        gm.locator("#party a")
                .filter(new Locator.FilterOptions().setHasText(link))
                .press("Enter");
    }

    private void awaitTouch() {
        gm.waitForSelector("body[data-touch=live]");
    }

    @Test
    void storesAreCountedInDaysAndAnItemIsTwoPressesAway() {
        assertThat(strip).hasCount(0);
        begin("Stores");
        field("What").selectOption("water");
        field("How many").fill("6");
        field("How many").press("Enter");
        assertThat(dialog).containsText("water: 3 days");
        field("What").selectOption("stimpak");
        field("How many").fill("-2");
        field("How many").press("Enter");
        assertThat(dialog).containsText("from 0 to");
        field("How many").fill("2");
        field("How many").press("Enter");
        assertThat(dialog).containsText("stimpak: 2");
        press(dialog, "Half");
        assertThat(button(dialog, "Half")).hasAttribute("aria-pressed", "true");
        press(dialog, "Plenty of food");
        assertThat(dialog).containsText("food: plenty");
        Chromium.checkAccessible(gm, "stores");
        press(dialog, "Close");

        assertThat(row(gm, "Doc")).containsText("half rations");
        press(strip, "More water");
        assertThat(strip).containsText("water: 4 days");
        play("take party water --count 7 --common", "give Doc water --count 3", "damage Doc 10");
        press(strip, "Less water");
        assertThat(strip).containsText("water: 1 day");
        press(strip, "stimpak");
        press(dialog, "Doc");
        assertThat(strip).containsText("stimpak: 1");
        choose("Doc", "Use stimpak");
        assertThat(strip).containsText("stimpak: none");
        Assertions.assertThat(table.creature("Doc").hp()).isGreaterThanOrEqualTo(17);
    }

    @Test
    void oneKeyMakesCampAndBreaksIt() {
        begin("Weather");
        Chromium.checkAccessible(gm, "weather");
        field("By day").fill("20F");
        field("By night").fill("-10F");
        field("By night").press("Enter");
        assertThat(strip.locator(".present")).containsText("20");
        assertThat(row(gm, "Doc")).containsText("Cold");
        gm.keyboard().press("m");
        assertThat(row(gm, "Doc")).containsText("shelter");
        assertThat(row(gm, "Doc")).not().containsText("Cold");
        press(strip, "Break camp");
        assertThat(row(gm, "Doc")).containsText("Cold");

        press(strip, "day");
        press(dialog, "Desert");
        assertThat(row(gm, "Doc")).not().containsText("Cold");
        begin("Camp");
        field("Warmer by").fill("20F");
        field("Each day").fill("20:00-06:00");
        Chromium.checkAccessible(gm, "camp");
        field("Each day").press("Enter");
        assertThat(strip).containsText("Camps 20:00-06:00");
    }

    @Test
    void ordersAreOfferedBuiltAndCancelled() {
        play("give Doc stimpak --count 2", "give Doc antivenom --count 1", "give Doc food --count 20");
        press(strip, "Orders");
        assertThat(dialog).containsText("shows a poison: use antivenom");
        press(dialog, "When anyone in the party has hit points under 50%");
        assertThat(dialog.locator(".orders"))
                .containsText("1. When anyone in the party has hit points under 50%: use stimpak");
        assertThat(dialog.locator(".usual")).not().containsText("stimpak");

        field("When").selectOption("Scout");
        field("Test").selectOption(new SelectOption().setLabel("has Con under"));
        field("Has Con under").fill("7");
        field("Then").selectOption(new SelectOption().setLabel("move them to"));
        field("Move them to").fill("sick bay");
        Chromium.checkAccessible(gm, "orders");
        press(dialog, "Give the order");
        assertThat(dialog.locator(".orders")).containsText("2. When Scout has Con under 7: move them to \"sick bay\"");
        press(dialog, "Cancel order 1");
        assertThat(dialog.locator(".orders")).not().containsText("stimpak");
        assertThat(strip).containsText("1 order");
    }

    @Test
    void aSplitPartyHasTabsAndTheButtonsActOnTheGroupShown() {
        play("add Mara --hp 30", "light Scout torch");
        begin("Split up");
        field("Doc").check();
        field("Mara").check();
        field("To").fill("tunnel");
        Chromium.checkAccessible(gm, "move");
        field("To").press("Enter");
        assertThat(row(gm, "Doc")).hasCount(0);
        play("damage Doc 21");
        assertThat(gm.locator("#groups")).containsText("Tunnel 1 in trouble, someone dying");

        follow("Tunnel");
        assertThat(row(gm, "Mara")).isVisible();
        awaitTouch();
        assertThat(gm.locator("#lamps")).hasCount(0);
        Chromium.checkAccessible(gm, "tunnel");
        press(row(gm, "Doc"), "Give first aid");
        assertThat(row(gm, "Doc")).not().containsText("Give first aid");
        Assertions.assertThat(lastCommand()).isEqualTo("aid Doc");
        press(screen, "Expose");
        field("Find a hazard").fill("zzz");
        assertThat(dialog.getByText("No hazard matches")).isVisible();
        field("Find a hazard").fill("darkn");
        field("Find a hazard").press("Enter");
        assertThat(field("Mara")).isChecked();
        press(dialog, "Expose");
        assertThat(row(gm, "Mara")).containsText("Darkness");
        Assertions.assertThat(lastCommand()).isEqualTo("expose tunnel darkness");

        press(screen, "Add a character");
        field("Name").fill("Rat");
        field("Full HP").fill("2");
        field("How many").fill("2");
        field("Eats").fill("0.5");
        Chromium.checkAccessible(gm, "add");
        field("Eats").press("Enter");
        assertThat(row(gm, "Rat 2")).containsText("eats 0.5");
        choose("Mara", "Edit the sheet");
        field("Group").fill("party");
        field("Group").press("Enter");
        assertThat(row(gm, "Mara")).hasCount(0);
    }

    @Test
    void aFightGoesInTheOrderPressedAndSixStillFit() {
        play("remove all");
        Chromium.checkAccessible(gm, "welcome");
        press(screen, "Load the journey");
        assertThat(strip).containsText("water: 16 days");
        play(
                "add Mara --hp 30",
                "add Tank --hp 40",
                "add Wren --hp 14 --endurance 4",
                "add Scorpion --hp 20 --group foes");
        play("use Tank buffout", "use Mara rad-x", "expose Wren large-radscorpion");
        begin("Start a fight");
        List.of("Doc", "Scorpion", "Tank", "Wren", "Tank").forEach(name -> press(dialog, name));
        assertThat(field("The order")).hasValue("Doc, Scorpion, Wren");
        Chromium.checkAccessible(gm, "turns");
        press(dialog, "Start the fight");
        Locator current = gm.locator("#turns [aria-current] button");
        assertThat(current).hasText("Doc");
        Page phone = chromium.phone(table.player("Doc", "sheet"));
        assertThat(phone.locator("#turn")).hasText("Your turn");
        assertThat(phone.locator("#journey")).containsText("water: 8 days");
        Chromium.checkAccessible(phone, "phone");
        assertThat(button(screen, "Next event")).isDisabled();
        gm.keyboard().press("n");
        assertThat(current).hasText("Scorpion");
        Chromium.checkAccessible(gm, "fight");
        Chromium.checkAccessible(chromium.phone(table.gm("table")), "gm-phone");
        Assertions.assertThat(gm.locator("#party").evaluate("party => party.scrollHeight <= party.clientHeight"))
                .as("The party fits without scrolling")
                .isEqualTo(true);
        press(screen, "End the fight");
        assertThat(gm.locator("#turns")).hasCount(0);
        assertThat(button(screen, "Next event")).isEnabled();
        assertThat(phone.locator("#turn")).hasCount(0);
    }

    @Test
    void aTownIsOneRowWithItsCurveAndOpensToAList() {
        play("add Villager --count 200 --group town --hp 6", "expose \"Villager 1\" smallpox --no-save");
        follow("Town");
        assertThat(gm.locator(".totals")).containsText("200 well");
        awaitTouch();
        press(screen, "Not mingling");
        press(dialog, "2 others");
        assertThat(gm.locator("#crowd")).containsText("Each meets 2");
        play("advance 40d --through");
        assertThat(gm.locator(".epidemic")).containsText("Most ill or down");
        assertThat(gm.locator(".party-row")).hasCount(0);
        Chromium.checkAccessible(gm, "town");
        follow("in all");
        assertThat(gm.locator(".party-row")).hasCount(12);
        follow("Next");
        assertThat(row(gm, "Villager 13")).isVisible();
        awaitTouch();
        Chromium.checkAccessible(gm, "town-list");

        press(screen, "Damage");
        field("Others, by name").fill("Villager 200");
        field("How much").fill("1");
        Chromium.checkAccessible(gm, "town-damage");
        field("How much").press("Enter");
        assertThat(dialog).isHidden();
        Assertions.assertThat(lastCommand()).isEqualTo("damage \"Villager 200\" 1");
        gm.navigate(table.gm("party?group=town&list=dead").toString());
        Chromium.checkAccessible(gm, "town-party");
    }
}
