package peril.app.web.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.ok;

import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.Cli;
import peril.app.views.format.Percent;
import peril.app.web.AtTheServer;
import peril.app.web.Forms;
import peril.app.web.Served;
import peril.hazard.Hazard;
import peril.odds.Odds;
import peril.odds.Query;
import peril.pack.Packs;
import peril.script.Script;

class OddsPageTest extends AtTheServer {

    private static final String SHEET = "--hp 22 --level 3 --con 12 --fort 2 --endurance 4";

    private HttpResponse<String> ask(String fields) {
        return Forms.send(table.gm("odds"), fields);
    }

    private static String dead(String script) {
        return Percent.of(
                Odds.exact(new Query(Script.parse("add Tom " + SHEET + "\n" + script), true, false), Odds.UNWATCHED)
                        .of("Tom")
                        .dead());
    }

    @Test
    void everyQuestionAgreesWithAScriptAndWithTheTerminal() {
        String dead = dead("expose Tom anthrax");
        assertThat(Cli.peril((Object[]) ("odds --hazard anthrax " + SHEET).split(" ", -1))
                        .done())
                .contains(dead);
        assertThat(ok(ask("hazard=anthrax"))).contains("<dt>Dead</dt><dd>" + dead);
        assertThat(ok(ask("ask=sweep & hazard=anthrax & down=fort=1..3"))).contains(dead + "</td>");
        assertThat(ok(ask("ask=tune & hazard=anthrax & vary=fort=0..6 & want=" + dead)))
                .contains("<b>Fortitude 2</b>");
    }

    @Test
    void restAndAHealerCountAndAreNamedAboveTheAnswer() {
        String nursed = dead("rest Tom bed\ntreat Tom --skill 9 --ranks 6\nexpose Tom anthrax");
        assertThat(nursed).isNotEqualTo(dead("rest Tom bed\nexpose Tom anthrax"));
        assertThat(Forms.text(ok(ask("hazard=anthrax & --rest=bed & --healer-skill=9 & --healer-ranks=6"))))
                .containsSubsequence(
                        "Anthrax", "Con 12", "Rest bed", "Healer skill 9", "Fortitude DC", "Dead " + nursed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --con          | hazard=anthrax & --con=14 (+2)
            --con          | hazard=anthrax & --con=0
            --hp           | hazard=anthrax & --hp=2d6
            --hp           | hazard=anthrax & --hp=
            --dc           | hazard=anthrax & --dc=15+2
            --gear         | hazard=anthrax & --gear=umbrella
            --after        | hazard=anthrax & --after=soon
            --times        | hazard=anthrax & --times=0
            --healer-ranks | hazard=anthrax & --healer-skill=9
            --healer-skill | hazard=anthrax & --healer-skill=good & --healer-ranks=2
            --temp         | hazard=cold & --temp=chilly
            --temp         | hazard=cold & --temp=
            --for          | hazard=cold & --for=ages
            down           | ask=sweep & down=luck=1..3
            down           | ask=sweep & down=con=2..0
            across         | ask=sweep & down=con=8,9 & across=con=3
            want           | ask=tune & vary=dc & want=half
            vary           | ask=tune & hazard=anthrax & vary=temp & want=5%
            goal           | ask=tune & vary=dc & goal=most
            outcome        | ask=tune & vary=dc & goal=least & outcome=mean-hp
            pass           | ask=party & pass=a while
            pass           | ask=party & lines=rest all bed & pass=a while
            lines          | ask=party & lines=rest Nobody bed & pass=1h
            """)
    void whatCannotBeUsedIsRefusedBesideItsField(String field, String fields) {
        assertThat(Forms.refusalAt(field, 0, ask(fields))).isNotBlank();
    }

    @Test
    void everyHazardsFormStartsAsAQuestionWithAnAnswer() {
        for (Hazard hazard : Packs.builtIn().hazards().values()) {
            assertThat(Forms.text(ok(ask("hazard=" + hazard.id() + " & --after=1min"))))
                    .contains("Dead")
                    .doesNotContain("Hardness", "--");
        }
    }

    @Test
    void whoIsNotCountedIsSaid() {
        table.play("add Drifter --system pf2e --hp 45", "damage Doc 40");
        assertThat(Forms.text(ok(ask("ask=party & lines=expose all arsenic"))))
                .contains("dead already: Doc", "Drifter was left out", "anyone else dies", "Left out.")
                .doesNotContain("Dead 100%", "--");
    }

    @Test
    void aWantedChanceThatNoValueReachesGetsNoValue() {
        assertThat(ok(ask("ask=tune & hazard=arsenic & vary=dc=1..3 & want=90%")))
                .contains("No value reaches 90")
                .doesNotContain("nearest");
    }

    @Test
    void aLimitIsKeptThoughAValueOverItIsNearer() {
        String fields = "ask=tune & hazard=anthrax & vary=fort=0..6 & want=";
        double justUnder = Percent.parse(dead("expose Tom anthrax")) - 0.002;
        String want = Percent.decimal(100 * justUnder, 1) + "%";
        assertThat(ok(ask(fields + want))).contains("<b>Fortitude 2</b>");
        assertThat(ok(ask(fields + want + " & goal=at-most"))).contains("<b>Fortitude 3</b> keeps it within " + want);
    }

    @Test
    void theOneAntidoteGoesToWhoeverNeedsIt() {
        table.play("set Doc --con 5", "expose Doc arsenic --no-save");
        String fields = "ask=tune & about=party & goal=least & vary=who=Scout,Doc & lines=";
        assertThat(ok(ask(fields + "antidote {who} arsenic"))).contains("<b>Doc</b> is best");
        assertThat(ok(ask(fields + "rations {who} normal"))).contains("too close to call");
    }

    @Test
    void whatPassesIsShownAsWellAsWhatIsLeft() {
        assertThat(Forms.text(ok(ask("ask=party & lines=damage Doc 22\nheal Doc 10"))))
                .containsSubsequence(
                        "Scout", "Ever dying 0%", "Doc", "Dead 0%", "Ever dying 100%", "Ever helpless 100%");
    }

    @Test
    void aStoreSaysWhetherItRunsOutAndWhen() {
        table.play("give Doc water --count 4", "give Doc food --count 40");
        assertThat(Forms.text(ok(ask("ask=party & pass=3d & until-clear=no"))))
                .containsSubsequence("Food 0%", "Water 100%", "after 1 day 22 hours");
    }

    @Test
    void aCrowdIsSummedUpWithItsCurve() {
        table.play("add Villager --count 20 --group town --hp 6", "expose town anthrax");
        assertThat(Forms.text(ok(ask("ask=party & pass=20d & until-clear=no"))))
                .contains("Town (20 people)", "the ill peak", "How many are lost", "Scout")
                .doesNotContain("Villager 20");
    }

    @Test
    void theSpreadOfAFewDeathsIsListed() {
        assertThat(Forms.text(ok(ask("ask=party & lines=damage Scout 25\ndamage Doc 22"))))
                .containsSubsequence("None lost", "1 lost", "2 lost");
    }

    @Test
    void oneWhoGoesDownHasALineForIt() {
        assertThat(Forms.text(
                        ok(ask("hazard=cold & --system=special & --hp=10 & --endurance=5 & --temp=-40F & --for=8h"))))
                .containsPattern("dead, [1-9][0-9.]*% down");
    }

    @Test
    void aSampledForecastGivesItsIntervals() {
        assertThat(Forms.text(ok(ask("ask=party & lines=" + Served.SAMPLED))))
                .containsPattern("Dead [0-9.]+% \\([0-9.]+% to [0-9.]+%\\)")
                .containsPattern("Mean deaths: [0-9.]+ \\([0-9.]+ to")
                .contains("Sampled from");
    }

    @Test
    void aSampledSweepSaysSo() {
        table.play("set Doc --treat-injury 5 --treat-ranks 4");
        String lines = "treat Scout --by Doc\nexpose all arsenic --dc {dc}\ndamage Doc 4d6\nadvance 2min";
        assertThat(ok(ask("ask=sweep & about=party & down=dc=15 & lines=" + lines)))
                .contains(">~", "are sampled");
    }

    @Test
    void aHeatMapOfHitPointsIsShadedFromBestToWorst() {
        assertThat(ok(ask("ask=sweep & hazard=cold & down=hp=200 & across=for=1h..4h & outcome=mean-hp")))
                .containsSubsequence("shade-0", "shade-6");
    }

    @Test
    void theMeanHitPointsOfTheLivingAreNotDrawnForTheDead() {
        assertThat(Forms.text(ok(ask("ask=party & lines=advance 1h\ndamage Doc 40\nadvance 1d"))))
                .contains("Dead 100%")
                .doesNotContain("about 0 hit points", "Mean hit points 0");
    }
}
