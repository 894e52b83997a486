package peril.app.web.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.Cli;
import peril.app.web.Served;
import peril.hazard.Hazard;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.script.verbs.Language;
import peril.script.verbs.line.Verb;

class CommandRoutesTest {
    @TempDir
    Path folder;

    private Served table;

    @BeforeEach
    void serve() throws IOException {
        table = new Served(folder, Served.SCOUT, Served.DOC);
    }

    @AfterEach
    void close() {
        table.close();
    }

    @Test
    void aDoubleTapOrAStalePageIsNotAppliedTwice() {
        long revision = table.campaign.revision();
        ok(post(table.gm("do"), "line", "damage Scout 5", "revision", revision));
        HttpResponse<String> again = post(table.gm("do"), "line", "damage Scout 5", "revision", revision);
        assertThat(again.statusCode()).isEqualTo(409);
        assertThat(again.body()).contains("moved on");
        assertThat(table.creature("Scout").hp()).isEqualTo(17);
    }

    @Test
    void theGridTakesTypedRollsAndRollsTheRestAsOneStep() {
        table.play("dice all saves", "expose all cold --temp 0F");
        ok(post(
                table.gm("answer"),
                "who",
                "Scout",
                "ticket",
                table.ticket("Scout"),
                "shown",
                20,
                "who",
                "Doc",
                "ticket",
                table.ticket("Doc"),
                "shown",
                "",
                "rest",
                "now"));
        assertThat(table.campaign.snapshot().waiting()).isEmpty();
        assertThat(table.campaign.snapshot().undo()).isEqualTo("answer Scout 20 --rest");
    }

    @Test
    void aTerminalsCommandReachesAnOpenPage() throws InterruptedException {
        Served.Listening page = Served.Listening.to(table.gm("live?page=log"));
        page.next();
        Cli.peril("-c", table.file, "damage", "Doc", "7").done();
        assertThat(page.next()).contains("7 damage, 12 of 19 left");
    }

    @Test
    void everyCommandHasAFormAndEveryHazardItsOddsBeforeConfirming() {
        String offered = ok(get(table.gm("commands")));
        for (Verb verb : Language.VERBS) {
            assertThat(offered).contains("ask?verb=" + verb.name() + '"');
            assertThat(ok(get(table.gm("ask?who=Scout&verb=" + verb.name())))).contains("dialog-title");
        }
        for (Hazard hazard : Catalog.usual(Packs.builtIn()).hazards()) {
            assertThat(ok(get(table.gm("ask?verb=expose&HAZARD=" + hazard.id()))))
                    .contains("expose-odds");
            assertThat(ok(get(table.gm("odds?hazard=" + hazard.id())))).contains("hazard-options");
            List<Object> form = new ArrayList<>(List.of("who", "Scout", "HAZARD", hazard.id()));
            hazard.card().examples().get(0).forEach((name, value) -> form.addAll(List.of("--" + name, value)));
            assertThat(ok(post(table.gm("expose-odds"), form.toArray()))).containsPattern("Scout</th><td>[^<]*%");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
        verb=advance&DURATION=to dawn&--through=yes > advance "to dawn" --through
        verb=damage&who=Scout&who=Doc&DICE=2d6 + 1&--ability= > damage all "2d6 + 1"
        verb=bonus&who=Doc&TARGET=fort:poison&N=-2&--for=8 hours > bonus Doc fort:poison -2 --for "8 hours"
        verb=save&who=Doc&SAVE=will&DC=15&--fail=1d4 Con > save Doc will 15 --fail "1d4 Con"
        verb=rest&who=Doc&none|nightly|bed|long|short=bed > rest Doc bed
        verb=note&TEXT=Doc's "cure" #2&--in=3d > note "Doc's ""cure"" #2" --in 3d
        verb=rule&NAME=massive-damage&VALUE=off > rule massive-damage off
        """)
    void aFilledFormIsPlayedAsALine(String fields, String line) {
        ok(post(table.gm("do"), (Object[]) fields.split("[&=]", -1)));
        assertThat(table.campaign.snapshot().undo()).isEqualTo(line);
    }

    @Test
    void theCommandBarAlsoReadsAndRolls() {
        assertThat(ok(post(table.gm("do"), "line", "status"))).contains("Scout", "22 of 22");
        assertThat(ok(post(table.gm("do"), "line", "log --who Doc")))
                .contains("19 hit points")
                .doesNotContain("22 hit points");
        assertThat(ok(post(table.gm("do"), "line", "roll 2d1+3"))).isEqualTo("2d1+3: 5");
        assertThat(table.campaign.snapshot().undo()).isEqualTo(Served.DOC);
    }

    @Test
    void aWhatIfMeansTheSameInTheCommandBarAsInATerminal() {
        assertThat(pageAfter("odds rest 'Old Doc' bed; advance 1h"))
                .contains(">rest \"Old Doc\" bed\nadvance 1h</textarea>")
                .doesNotContain("value=\"yes\" checked");
        assertThat(pageAfter("odds 'rest all bed' 'advance 1h' --until-clear"))
                .contains(">rest all bed\nadvance 1h</textarea>", "value=\"yes\" checked");
        assertThat(pageAfter("odds")).contains("value=\"yes\" checked");
    }

    private String pageAfter(String line) {
        return ok(get(table.gm(post(table.gm("do"), "line", line)
                .headers()
                .firstValue("Peril-Next")
                .orElseThrow())));
    }

    @Test
    void aWhatIfWithAHealerWhoMayFallIsSampled() {
        table.play("set Doc --treat-injury 5 --treat-ranks 4");
        String lines = "expose all anthrax --no-save\ntreat Scout --by Doc\nadvance 14d";
        assertThat(ok(post(table.gm("odds"), "ask", "party", "lines", lines)))
                .containsPattern("Sampled from [\\d,]+ trials");
    }

    @Test
    void theOddsCountACommandThatWaitsForItsRoll() {
        table.play("dice Doc saves", "save Doc fort 13 --fail 40");
        assertThat(ok(post(table.gm("odds"), "ask", "party"))).contains("<dt>Dead</dt><dd>50.0%");
        assertThat(Cli.peril("-c", table.file, "odds").done()).contains("Anyone dies: 50.0%");
    }

    @Test
    void theOddsBeforeConfirmingSayWhoWouldBeSkipped() {
        table.play("add Drifter --system pf2e --hp 45");
        assertThat(ok(post(
                        table.gm("expose-odds"), "who", "Scout", "who", "Doc", "who", "Drifter", "HAZARD", "arsenic")))
                .contains("for want of a stat: Drifter")
                .doesNotContain("Drifter</th>");
    }

    @Test
    void theOddsOfWhatComesEachRoundRunToAnHourAndThoseOfColdToDays() {
        assertThat(ok(post(table.gm("expose-odds"), "who", "Scout", "HAZARD", "smoke")))
                .contains("3 rounds", "1 hour")
                .doesNotContain("3 days");
        assertThat(ok(post(table.gm("expose-odds"), "who", "Scout", "HAZARD", "cold", "--temp", "20F")))
                .contains("3 days");
    }

    @Test
    void aLongAdvanceIsALineForEachCharacterAndDay() {
        table.play("set all --hp 5000", "expose all cold --temp 0F", "advance 12d --through");
        String screen = ok(get(table.gm("table")));
        assertThat(screen)
                .containsPattern("Day 12</time><span><b>Scout</b> Cold: failed \\d+ of 24")
                .contains("log?command=5");
        // The first day of those read is cut short, and so left out.
        assertThat(Pattern.compile("failed \\d+ of (\\d+)")
                        .matcher(screen)
                        .results()
                        .map(found -> found.group(1)))
                .containsOnly("9", "24");
        assertThat(ok(get(table.gm("log?command=5")))).contains("Day 13 08:00", "Earlier");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ask?verb=nothing",
                "person?who=Nobody",
                "running-hazard?who=Scout&HAZARD=cold",
                "log?before=x",
                "new-hazard?kind=x",
                "new-hazard?edit=cold",
                "odds?ask=x",
                "download?pack=x"
            })
    void aBadAddressIsRefusedInWords(String address) {
        HttpResponse<String> response = get(table.gm(address));
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).matches("(?s).{15,}[.?]");
    }
}
