package peril.app.web.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.ok;

import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import peril.app.web.AtTheServer;
import peril.app.web.Forms;
import peril.app.web.Served;
import peril.app.web.http.Html;
import peril.units.Durations;
import peril.world.World;

class CompareTest extends AtTheServer {
    private HttpResponse<String> compare(String fields) {
        return Forms.send(table.gm("odds"), "ask=compare & " + fields);
    }

    private HttpResponse<String> play(long revision, String lines) {
        return Served.post(table.gm(Html.link("play-plan", "at", revision, "name", "Camp")), "lines", lines);
    }

    private World world() {
        return table.campaign.snapshot().world();
    }

    @Test
    void theBestPlanIsMarkedAndLikePlansAreTooCloseToCall() {
        table.play("set Doc --con 5", "expose Doc arsenic --no-save");
        assertThat(Forms.text(ok(compare("plan=Wait & plan=Cure & plan-lines= & plan-lines=antidote Doc arsenic"))))
                .contains("Cure Best")
                .doesNotContain("Wait Best");
        assertThat(Forms.text(
                        ok(compare("plan-lines=antidote Doc arsenic & plan-lines= & plan-lines=antidote all arsenic"))))
                .contains("Plan 1 Too close to call", "Plan 3 Too close to call")
                .doesNotContain("Plan 2 Too close", "Best");
    }

    @Test
    void aFaultStandsInItsOwnColumn() {
        assertThat(Forms.refusalAt("plan-lines", 1, compare("plan-lines=rest all bed & plan-lines=rest Nobody bed")))
                .contains("Nobody");
        assertThat(Forms.refusalAt("plan-pass", 1, compare("plan-pass=1h & plan-pass=a while")))
                .isNotBlank();
        assertThat(Forms.refusalAt("plan", 1, compare("plan=Camp & plan=camp & plan-pass=1h")))
                .contains("this name");
    }

    @Test
    void aPlanIsPlayedWholeThoughTroubleComesMidwayAndOneUndoTakesItBack() {
        table.play("note Wolves --in 1h");
        World before = world();
        ok(play(table.campaign.revision(), "advance 2h # by the river\n\nrest all bed\nadvance 1h"));
        assertThat(world().now() - before.now()).isEqualTo(3 * Durations.HOUR);
        assertThat(table.campaign.snapshot().undo()).isEqualTo("Play Camp");
        table.play("undo");
        assertThat(world()).isEqualTo(before);
    }

    @Test
    void timeStillStopsInAPlansLastStep() {
        table.play("note Wolves --in 1h");
        long before = world().now();
        ok(play(table.campaign.revision(), "rest all bed\nadvance 2h"));
        assertThat(world().now() - before).isEqualTo(Durations.HOUR);
    }

    @Test
    void nothingIsPlayedIfTheTableHasMovedOnOrThePlanCannotBeFinished() {
        long asked = table.campaign.revision();
        table.play("dice Doc all");
        World before = world();
        assertThat(play(asked, "rest all bed").body()).contains("moved on");
        assertThat(play(table.campaign.revision(), "undo").statusCode()).isEqualTo(400);
        assertThat(play(table.campaign.revision(), "rest all bed\nexpose Doc cyanide\nadvance 1h")
                        .body())
                .contains("Nothing was played");
        assertThat(world()).isEqualTo(before);
    }

    @Test
    void aStepMayRestOnAnEarlierOne() {
        String step = "line=rest scouts bed & earlier=";
        assertThat(ok(Forms.send(table.gm("odds-step"), step + "move Scout scouts")))
                .isEqualTo("rest scouts bed");
        assertThat(Forms.send(table.gm("odds-step"), step).statusCode()).isEqualTo(400);
    }

    @Test
    void theCommandBarOpensThePlansAsColumns() {
        String next = Served.post(table.gm("do"), "line", "compare \"advance 8h\" \"rest all bed; advance 1d\"")
                .headers()
                .firstValue("Peril-Next")
                .orElseThrow();
        assertThat(Forms.text(ok(Served.get(table.gm(next)))))
                .containsSubsequence("Advance 8h", "Rest everyone bed", "Advance 1d");
    }
}
