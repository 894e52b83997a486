package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;
import static peril.app.web.browser.Chromium.row;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import peril.app.web.http.Html;

/** The odds answer the question that is on the screen, and say what they rest on. */
class FairOddsBrowserTest extends AtATabbedPage {
    @Test
    void aPlanThatIsBeingEditedCannotBePlayedUntilItsOddsAreIn() {
        gm = chromium.laptop(table.gm("odds?ask=compare&plan-pass=1h&plan-pass=2h&until-clear=no"));
        Locator play = gm.getByLabel("Play this plan: Plan 1");
        assertThat(play).isEnabled();
        List<Route> held = new ArrayList<>();
        gm.route("**/odds", held::add);
        field("plan-pass").first().fill("3h");
        assertThat(play).isDisabled();
        gm.waitForCondition(() -> !held.isEmpty());
        assertThat(play).isDisabled();
        long before = table.campaign.snapshot().world().now();
        held.get(0).resume();
        play.click();
        assertThat(row(gm, "Scout")).isVisible();
        Assertions.assertThat(table.campaign.snapshot().world().now() - before).isEqualTo(3 * 3600);
    }

    @Test
    void plansSayWhenTheyAreJudgedAndWhichStepCannotHappen() {
        table.play("weather party --day -20F --night -30F", "give Doc stimpak --count 1", "damage all 3");
        gm = chromium.laptop(table.gm("odds?ask=compare&until-clear=no&plan=Camp&plan=March"
                + "&plan-lines=use+all+stimpak&plan-lines=&plan-pass=&plan-pass=8h"));
        assertThat(gm.locator(".comparison .lede")).containsText(Pattern.compile("judged after 8 hours.*Camp"));
        assertThat(gm.locator(".comparison thead th").first())
                .containsText("cannot happen: there is no stimpak left for Doc");
        Chromium.checkAccessible(gm, "a plan that cannot happen");
    }

    @Test
    void anExposureInAPlanIsPreviewedAfterTheEarlierSteps() {
        gm = chromium.laptop(
                table.gm(Html.link("odds", "ask", "party", "lines", "damage Doc 50\nexpose Scout darkness")));
        Locator dialog = gm.locator("#dialog");
        button(gm.locator("main"), "Add an exposure").click();
        button(dialog, "Chloroform").click();
        assertThat(dialog.locator("caption")).containsText("with the plan's earlier steps");
        assertThat(dialog.locator("tr:has-text('Doc') td").first()).hasText("100%");
        assertThat(dialog.locator("tr:has-text('Doc') td").nth(1)).hasText("100%");
        assertThat(dialog.locator("thead th"))
                .hasText(new String[] {"Who", "Dead", "Dead without it", "Ever helpless", "Mean hit points"});
    }

    @Test
    void aChartEndsOnItsHeadline() {
        for (String hazard : List.of("anthrax", "tuberculosis", "smallpox")) {
            gm = gm == null ? chromium.laptop(table.gm("table")) : gm;
            gm.navigate(table.gm("odds?--fort=6&hazard=" + hazard).toString());
            String dead = gm.locator(".figures dd").first().textContent();
            assertThat(gm.locator("figcaption").first()).containsText(": " + dead + " dead");
        }
    }

    @Test
    void tuneAsksTheSameQuestionAfterAReload() {
        gm = chromium.laptop(table.gm("odds?ask=tune&hazard=acid"));
        assertThat(field("vary")).hasValue("for");
        field("hazard").selectOption("cold");
        assertThat(gm.locator(".question")).containsText("Cold");
        field("goal").selectOption("at-most");
        assertThat(gm.getByLabel("At most")).hasValue("10%");
        gm.reload();
        assertThat(field("vary")).hasValue("for");
        assertThat(field("want")).hasValue("10%");

        field("hazard").selectOption("anthrax");
        assertThat(field("vary")).hasValue("dc");
        assertThat(gm.locator(".lede")).containsText("DC");
    }

    @Test
    void tuneAndSweepOpenOnAdviceForAPartyAndTakeTheNamesThatTheyOffer() {
        table.play("add \"Old Mae\" --hp 9", "damage \"Old Mae\" 12");
        gm = chromium.laptop(table.gm("odds?ask=sweep&about=party"));
        assertThat(gm.locator(".preview")).containsText("Say what is to vary");
        tab("Tune");
        assertThat(gm.locator(".preview")).containsText("Say what is to vary");
        assertThat(gm.locator("main [aria-invalid]")).hasCount(0);
        field("goal").selectOption("least");
        assertThat(field("want")).hasCount(0);
        field("vary").fill(gm.locator("main option:has-text('who=')").textContent());
        field("lines").fill("use {who} stimpak");
        assertThat(gm.locator(".lede")).containsText("Old Mae is best");
    }

    @Test
    void aHighFigureSaysWhatItFears() {
        table.play("weather party mountain-winter", "give Doc water --count 14");
        gm = chromium.laptop(table.gm("table"));
        assertThat(row(gm, "Scout").locator(".death small")).hasText("in 7 days from cold");
    }

    @Test
    void whatWouldHelpIncludesEndingADailyHazardAndTheGmsAntidote() {
        table.play(
                "expose Scout cold --temp -10F --daily 20:00-02:00",
                "expose Scout arsenic --no-save",
                "expose Scout salmonella --no-save");
        gm = chromium.laptop(table.gm("table"));
        row(gm, "Scout").locator(".death button").click();
        assertThat(gm.locator(".remedies tr:has-text('An end to Cold')")).containsText(Pattern.compile("\\s0%"));
        assertThat(gm.locator(".remedies tr:has-text('An antidote')")).containsText("Arsenic");
        gm.getByLabel("Do it: An antidote to Arsenic").click();
        assertThat(row(gm, "Scout")).not().containsText(Pattern.compile("arsenic", Pattern.CASE_INSENSITIVE));
        Assertions.assertThat(table.campaign.snapshot().undo()).isEqualTo("antidote Scout arsenic");
    }
}
