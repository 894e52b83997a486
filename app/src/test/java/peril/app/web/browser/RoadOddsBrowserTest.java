package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.checkAccessible;

import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import peril.app.views.RouteView;

/** The odds of a trek, with no command typed. It is six days' march, with water for three. */
class RoadOddsBrowserTest extends AtTheScreen {
    private Locator main;

    @BeforeEach
    void layOutTheRoute() {
        play(
                "set all --survival 9",
                "aid party",
                "give party water --count 6 --common",
                "route party 144mi plains --road --to Junktown");
        main = gm.locator("main");
    }

    private void visit(String address) {
        gm.navigate(table.gm(address).toString());
        gm.waitForSelector("body[data-touch=live]");
    }

    private List<Double> figures(String label) {
        Locator cells = main.locator("tr", new Locator.LocatorOptions().setHasText(label))
                .locator("td");
        assertThat(cells).hasCount(2);
        return cells.allInnerTexts().stream().map(Double::valueOf).toList();
    }

    @Test
    void pushingTenHoursAgainstForagingAtHalfSpeedIsDeathsAgainstDays() {
        play("take party water --count 2 --common");
        button(gm.locator("#road"), "All get there").click();
        dialog.getByText("Compare plans side by side").click();
        gm.waitForURL(Pattern.compile("compare"));
        gm.waitForSelector("body[data-touch=live]");
        button(main, "Push 10 hours a day").click();
        gm.waitForURL(Pattern.compile("Push"));
        gm.waitForSelector("body[data-touch=live]");
        button(main, "Forage at half speed").click();
        assertThat(main.locator(".trade-off"))
                .containsText(
                        Pattern.compile(
                                "Forage at half speed. saves [\\d.]+ lives on average, and takes [\\d.]+ days longer than .Push 10"));
        assertThat(main.locator("[aria-busy], [data-rough]")).hasCount(0);
        List<Double> deaths = figures("Mean deaths");
        Assertions.assertThat(deaths.get(0)).isGreaterThan(deaths.get(1));
        // 144 miles are 48 hours on the move, or 96 at half speed.
        Assertions.assertThat(figures("Mean days to arrive").get(0)).isBetween(4.3, 6.0);
        Assertions.assertThat(figures("Mean days to arrive").get(1)).isBetween(11.3, 12.0);
        checkAccessible(gm, "plans for the road");

        button(main, "Play this plan: Forage").click();
        assertThat(gm.locator("#road")).containsText("Arrive Day 12");
        assertThat(button(gm.locator("#road"), "March a day")).isVisible();
    }

    @Test
    void whatWouldHelpGivesEachChangesCostInDaysAndMakesIt() {
        play("give party water --count 2 --common", "march party");
        assertThat(Chromium.row(gm, "Doc")).containsText("before Junktown");
        button(gm.locator("#road"), "All get there").click();
        assertThat(dialog).containsText("before Junktown, for anyone");
        Locator rows = dialog.locator("tr");
        assertThat(rows.filter(new Locator.FilterOptions().setHasText("Rest for a day")))
                .containsText(Pattern.compile("days? later"));
        assertThat(rows.filter(new Locator.FilterOptions().setHasText("Forage at half speed")))
                .containsText(Pattern.compile("[56][.\\d]* days later"));
        assertThat(dialog.locator("[aria-busy], [data-rough]")).hasCount(0);
        checkAccessible(gm, "what would help on the road");
        button(dialog, "Do it: Half shares of water").click();
        assertThat(gm.locator("#journey")).containsText("water: 8 days");
    }

    @Test
    void theForecastRunsToTheArrivalEvenAfterAStep() {
        play("march party");
        visit("odds?ask=party");
        assertThat(main).containsText("anyone dies before Junktown");
        assertThat(main.locator(".arrival")).containsText("Party reaches Junktown");
        button(main, "How they march").click();
        field("By vehicle, at").fill("9mph");
        button(dialog, "Add to the plan").click();
        assertThat(main.locator(".arrival dd")).containsText(new String[] {"100%", "100%", "Day 2"});
        Assertions.assertThat(lastCommand()).isEqualTo("march party");
    }

    @Test
    void aTrekIsTunedToBeFrighteningButFair() {
        play("give party water --count 20 --common", "route party 120mi --leg 1", "march party");
        visit("odds");
        main.getByText("Tune the trek").click();
        gm.waitForURL(Pattern.compile("trek"));
        assertThat(main.locator("tbody tr").first()).containsText(Pattern.compile("None[^D]+Too deadly"));
        main.getByLabel("What to change").selectOption("Hours a day");
        assertThat(main.locator("tbody tr").last()).containsText(Pattern.compile("16 hours[^D]+Too deadly"));
        assertThat(main.locator("[aria-busy], [data-rough]")).hasCount(0);
        Locator best = main.locator("tr", new Locator.LocatorOptions().setHasText("Best"));
        List<Double> chances = best.locator(".figure").allInnerTexts().stream()
                .map(text -> Double.valueOf(text.replaceAll("[^\\d.]", "")))
                .toList();
        Assertions.assertThat(chances.get(0)).isGreaterThan(chances.get(1));
        Assertions.assertThat(chances.get(1)).isLessThan(5);
        checkAccessible(gm, "a trek to tune");

        String hours = best.locator("th").innerText();
        button(best, "Make it so").click();
        assertThat(gm.locator("#road")).isVisible();
        Assertions.assertThat(RouteView.of(table.campaign.snapshot().world(), "party")
                        .orElseThrow()
                        .march())
                .startsWith(hours + " a day");
    }

    @Test
    void aDayOfRestAfterADaysMarchEndsAsAMorningsMarchBegins() {
        play("give party water --count 20 --common", "march party", "advance march");
        button(gm.locator("#road"), "All get there").click();
        button(dialog, "Do it: Rest for a day").press("Enter");
        assertThat(gm.locator("#road")).containsText("Arrive Day 7");
        Assertions.assertThat(lastCommand()).endsWith("--for \"1 day 16 hours\"");
    }

    @Test
    void waterIsNotSaidToLastBecauseTheColdKillsThoseWhoWouldDrinkIt() {
        play("weather party --day -60F --night -60F");
        assertThat(button(gm.locator("#road"), "All get there")).containsText("≈0%");
        assertThat(gm.locator("#road")).containsText("Short on Day");
    }
}
