package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import peril.app.web.Served;
import peril.app.web.http.Html;

class OddsBrowserTest extends AtATabbedPage {
    @Test
    void theAddressHoldsTheQuestionThroughReloadBackAndTabs() {
        gm = chromium.laptop(table.gm("odds?hazard=anthrax"));
        Locator question = gm.locator(".question");
        field("--con").fill("15");
        field("--endurance").fill("");
        assertThat(question).containsText(Pattern.compile("Anthrax.*Con 15", Pattern.DOTALL));
        field("hazard").selectOption("cold");
        field("--temp").fill("-40F");
        assertThat(question).containsText("Temperature -40F");

        gm.reload();
        assertThat(field("--endurance")).hasValue("");
        assertThat(question).containsText(Pattern.compile("Cold.*-40F.*Con 15", Pattern.DOTALL));
        gm.evaluate("history.back()");
        assertThat(question).containsText("Anthrax");
        assertThat(field("hazard")).hasValue("anthrax");

        tab("The party");
        tab("Tune");
        assertThat(field("--con")).hasValue("15");
        assertThat(question).containsText(Pattern.compile("Anthrax.*Con 15", Pattern.DOTALL));
    }

    @Test
    void aQuestionThatIsOpenedWhileSecretsAreHiddenWaitsOutOfSight() {
        gm = chromium.laptop(table.gm("table"));
        Chromium.toggleSecrets(gm);
        for (String page :
                List.of("hazards?q=anthrax", "odds?hazard=anthrax", "odds?ask=party&lines=expose+Doc+anthrax")) {
            gm.navigate(table.gm(page).toString());
            gm.waitForSelector("body[data-touch=live]");
            Assertions.assertThat(gm.url() + gm.content()).doesNotContainIgnoringCase("anthrax");
        }
        Chromium.toggleSecrets(gm);
        assertThat(gm.locator(".question")).containsText("Expose Doc to anthrax");
    }

    @Test
    void anotherGameHasItsOwnStatsAndHazards() {
        gm = chromium.laptop(table.gm("odds?hazard=arsenic"));
        assertThat(gm.locator("option[value=frigid-water]")).hasCount(0);
        field("--system").selectOption("5e");
        field("--con-save").fill("+4");
        assertThat(field("--fort")).hasCount(0);
        field("hazard").selectOption("frigid-water");
        assertThat(gm.locator(".question")).containsText("Frigid water");
        gm.reload();
        assertThat(gm.locator(".question"))
                .containsText(Pattern.compile("Frigid water.*Con save \\+4", Pattern.DOTALL));
    }

    @Test
    void aScoreIsNotTakenForAModifier() {
        gm = chromium.laptop(table.gm("odds?hazard=cold&--system=pf2e"));
        field("--con-mod").fill("14");
        assertThat(gm.locator("main")).containsText("whose modifier is +2");
        field("--con-mod").fill("+14");
        assertThat(gm.locator(".question")).containsText("Con mod +14");
    }

    @Test
    void anotherGameHasItsOwnOutcomesAndAxesButKeepsWhatWasTyped() {
        gm = chromium.laptop(table.gm("odds?ask=sweep&hazard=arsenic"));
        field("down").fill("hp=10,20");
        field("--system").selectOption("5e");
        assertThat(field("across")).hasValue("con-save=-2..12");
        assertThat(field("down")).hasValue("hp=10,20");
        field("outcome").selectOption("exhaustion 3");
        assertThat(gm.locator(".lede")).containsText("exhaustion 3");
        field("--system").selectOption("d20");
        assertThat(field("outcome")).hasValue("");
        assertThat(gm.locator(".heat")).containsText("Fortitude");
    }

    @Test
    void tuneAsksForAFigureOnlyIfTheQuestionHasOne() {
        gm = chromium.laptop(table.gm("odds?ask=tune&hazard=anthrax&vary=rest=none,bed"));
        field("goal").selectOption("least");
        assertThat(field("want")).hasCount(0);
        assertThat(gm.locator(".lede")).containsText("Rest bed is best");
        field("goal").selectOption("at-most");
        field("want").fill("99%");
        assertThat(gm.locator(".lede")).containsText("keeps it within 99");
    }

    @Test
    void aRoughFigureStaysWhileItIsSharpened() {
        gm = chromium.laptop(table.gm("table"));
        List<Route> held = new ArrayList<>();
        gm.route("**/odds", route -> {
            if (route.request().postData().contains("rough=")) {
                route.resume();
            } else {
                held.add(route);
            }
        });
        gm.navigate(table.gm(Html.link("odds", "ask", "party", "lines", Served.SAMPLED))
                .toString());
        assertThat(gm.locator(".preview")).containsText(Pattern.compile("Sampled from \\d,\\d00 trials"));
        assertThat(gm.getByText("Rough so far")).isVisible();
        held.get(0).resume();
        assertThat(gm.locator(".preview")).containsText(Pattern.compile("Sampled from \\d\\d,\\d{3} trials"));
        assertThat(gm.getByText("Rough so far")).isHidden();
    }

    @Test
    void aRefusalStandsBesideItsFieldAndTakesTheOldAnswerAway() {
        gm = chromium.laptop(table.gm("odds?hazard=arsenic"));
        assertThat(gm.locator(".figures")).isVisible();
        field("--con").fill("14 (+2)");
        assertThat(gm.locator(".field:has([name='--con'])")).containsText("Con cannot be \"14 (+2)\"");
        assertThat(field("--con")).hasValue("14 (+2)");
        assertThat(gm.locator(".figures")).hasCount(0);
    }

    @Test
    void theWhatIfIsBuiltWithTheExposeDialogAndExposesNobody() {
        gm = chromium.laptop(table.gm("odds?ask=party"));
        Locator dialog = gm.locator("#dialog");
        Locator lede = gm.locator(".lede");
        long revision = table.campaign.revision();
        button(gm.locator("main"), "Add an exposure").click();
        button(dialog, "Drowning").click();
        button(dialog, "Add to the plan").click();
        assertThat(gm.locator(".steps")).containsText("Expose everyone to drowning");
        field("pass").fill("1r");
        assertThat(gm.locator(".question")).containsText("Time passes: 1r");
        assertThat(lede).containsText("anyone dies is 0%");
        field("pass").fill("1h");
        assertThat(lede).containsText("anyone dies is >99");
        Assertions.assertThat(table.campaign.revision()).isEqualTo(revision);

        gm.reload();
        assertThat(lede).containsText("anyone dies is >99");
        button(gm.locator(".steps"), "Remove").click();
        assertThat(lede).containsText("anyone dies is 0%");
        table.play("expose Doc drowning");
        assertThat(lede).containsText("anyone dies is >99");
    }

    @Test
    void cancelStaysInViewAtTheFootOfASmallWindow() {
        gm = chromium.laptop(table.gm("odds?hazard=arsenic"));
        gm.setViewportSize(1366, 650);
        assertThat(gm.locator(".figures")).isVisible();
        gm.route("**/odds", unanswered -> {});
        button(gm.locator("main"), "Work out the odds").click();
        Locator cancel = gm.locator("main [data-cancel]");
        assertThat(cancel).isVisible();
        assertThat(cancel).isInViewport();
        cancel.click();
        assertThat(gm.locator(".preview")).hasText("Cancelled.");
    }
}
