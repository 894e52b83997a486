package peril.app.web.journey;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import peril.app.web.AtTheServer;
import peril.app.web.Forms;
import peril.app.web.Served;
import peril.group.Census;
import peril.script.verbs.Language;

/** What the journey's pages hold, and what they leave out. */
class JourneyPageTest extends AtTheServer {
    private static final String SECRETS = "(?i)ambush|raider|sickbay|mingl|each meets|when party";

    private String hidden(String address) {
        return Served.send(HttpRequest.newBuilder(table.gm(address)).header("Cookie", "secrets=hidden"))
                .body();
    }

    private void layAnAmbush() {
        table.play(
                "give Scout water --count 6",
                "weather party temperate",
                "add Raider --count 2 --hp 9 --group ambush",
                "give \"Raider 1\" food --count 1",
                "light \"Raider 1\" torch",
                "mingle party 2",
                "when party dying then move them sickbay",
                "advance 1d",
                "damage \"Raider 2\" 10",
                "turns Doc,ambush");
    }

    @Test
    void aNewcomerIsInTheCampAndWhoeverLeavesItIsSeenTo() {
        table.play("weather party temperate", "shelter party --daily 20:00-06:00");
        assertThat(ok(get(table.gm("table")))).contains("Camps 20:00-06:00", ">camps<");
        table.play("add Wren --hp 9");
        assertThat(ok(get(table.gm("table")))).contains("Camps 20:00-06:00");
        table.play("shelter Wren --stop");
        assertThat(ok(get(table.gm("table")))).contains("Only some camp 20:00-06:00");
    }

    @Test
    void hiddenSecretsLeaveOutOrdersMinglingAndOtherGroups() {
        layAnAmbush();
        assertThat(ok(get(table.gm("table")))).contains("Ambush", "Raider 1", "when party");
        assertThat(hidden("table")).contains("water: <b>2 days");
        Stream<String> dialogs = Language.VERBS.stream()
                .filter(verb -> !verb.name().equals("mingle"))
                .map(verb -> "ask?verb=" + verb.name());
        assertThat(Stream.concat(
                        Stream.of(
                                "table",
                                "party",
                                "journey",
                                "stores",
                                "due",
                                "person?who=Doc",
                                "log",
                                "complete?line=damage+",
                                "complete?line=move+Doc+",
                                "paste-affliction"),
                        dialogs))
                .allSatisfy(address -> assertThat(hidden(address)).as(address).doesNotContainPattern(SECRETS));
        assertThat(hidden("ask?verb=mingle")).contains("Show secrets first");
    }

    @Test
    void hiddenSecretsLeaveOutThoseWhoAreGoneAndRollsThatWaitElsewhere() {
        layAnAmbush();
        table.play(
                "remove \"Raider 2\"", "dice \"Raider 1\" saves", "turns --stop", "save \"Raider 1\" fort 12 --fail 1");
        assertThat(ok(get(table.gm("complete?line=damage+")))).contains("Raider 1", "ambush");
        assertThat(Forms.text(hidden("log?who=Raider+1"))).doesNotContainPattern(SECRETS);
        assertThat(hidden("log")).contains("Scout").doesNotContainPattern(SECRETS);
        assertThat(hidden("table")).contains("Someone elsewhere").doesNotContainPattern(SECRETS);
    }

    @Test
    void aFightElsewhereNamesNobodyWhileSecretsAreHidden() {
        layAnAmbush();
        table.play("turns ambush");
        assertThat(hidden("table")).contains("Next turn").doesNotContainPattern(SECRETS);
        assertThat(hidden("latecomer")).contains("Scout").doesNotContainPattern(SECRETS);
        assertThat(ok(get(table.player("Doc", "sheet")))).doesNotContainPattern(SECRETS);
    }

    @Test
    void playersSeeMoreOfALongDayThanItsLastHour() {
        table.play("set all --hp 200", "expose all cold --temp 20F", "advance 20h --through");
        assertThat(Jsoup.parse(hidden("table")).select("#recent time").eachText())
                .contains("Day 2 04:00", "Day 2 01:00");
    }

    @Test
    void thoseWhoSplitUpAreToldWhoHasTheWater() {
        table.play("give Scout water --count 6");
        assertThat(Forms.text(ok(get(table.gm("ask?verb=move"))))).contains("Who has the water: Scout 6");
    }

    @Test
    void ordersReadAsSentences() {
        table.play(
                "give Doc food --count 9",
                "when party food under 4 then rations them half",
                "when --once Doc at 20:00 then shelter them",
                "when all dying then stabilize them");
        assertThat(Forms.text(ok(get(table.gm("ask?verb=orders")))))
                .contains(
                        "When the party has food under 4: go on half rations",
                        "For Doc, each day at 20:00: take shelter (only once)",
                        "When anyone in any group is dying: stabilize them");
    }

    @Test
    void anItemIsOfferedOnlyToThoseWhoCanTakeIt() {
        table.play("add Drifter --system pf2e --hp 45");
        assertThat(Jsoup.parse(ok(get(table.gm("ask?verb=use"))))
                        .select("[aria-label=buffout] button[disabled]")
                        .eachText())
                .containsExactly("Drifter");
        table.play("remove Scout,Doc");
        assertThat(ok(get(table.gm("ask?verb=use")))).doesNotContain("Buffout");
        table.play("remove Drifter", "add Kit --system special --hp 30");
        assertThat(ok(get(table.gm("ask?verb=use")))).contains("Stimpak", "Buffout");
        assertThat(ok(get(table.gm("table")))).contains("Down if nothing changes");
    }

    @Test
    void onlyTemperaturesThatHarmAreSuggested() {
        assertThat(ok(get(table.gm("ask?verb=expose&HAZARD=cold")))).contains(">30F<");
        table.play("remove all", "add Lia --system 5e --hp 17");
        assertThat(ok(get(table.gm("ask?verb=expose&HAZARD=cold"))))
                .contains(">-20F<")
                .doesNotContain(">30F<", ">10F<");
        assertThat(ok(get(table.gm("ask?verb=expose&HAZARD=heat"))))
                .contains(">100F<")
                .doesNotContain(">95F<");
    }

    @Test
    void aPhoneHasItsOwnGroupsStoresAndWeatherAndNoMore() {
        layAnAmbush();
        assertThat(ok(get(table.player("Doc", "sheet"))))
                .contains("water: 2 days", "by night", "Your turn")
                .doesNotContain("food:", "torch")
                .doesNotContainPattern(SECRETS);
    }

    @Test
    void aTownAddsNoRowLinkOrChoiceForThoseWhoAreNotListed() throws IOException {
        table.play("add Villager --count 998 --group town --hp 6", "give town food --count 2");
        Stream<String> dialogs = Language.VERBS.stream().map(verb -> "ask?group=town&verb=" + verb.name());
        Stream<String> pages = Stream.of(
                "table?group=town&list=all",
                "party?group=town&list=all",
                "stores?group=town",
                "due?group=town",
                "paste-affliction?group=town",
                "log?who=Scout");
        assertThat(Stream.concat(pages, dialogs))
                .allSatisfy(address ->
                        assertThat(ok(get(table.gm(address)))).as(address).doesNotContain("Villager 500"));
        assertThat(Files.readAllLines(Path.of(table.file + ".links"))).hasSize(1 + 12);
        assertThat(Jsoup.parse(ok(get(table.gm("table?group=town&list=well&from=5000"))))
                        .select(".party-row")
                        .eachAttr("aria-label"))
                .containsExactly("Villager 997", "Villager 998");

        ok(post(table.gm("store?group=town&thing=food")));
        assertThat(ok(get(table.gm("table?group=town")))).contains("food: <b>1 day");
    }

    @Test
    void theCurveIsKeptWithTheCampaignHoweverTimeWasPassed() {
        table.play(
                "add Villager --count 20 --group town --hp 6",
                "expose \"Villager 1\" smallpox --no-save",
                "mingle town 2");
        table.play("advance 30d --through");
        List<Census> atOnce = censuses();
        assertThat(atOnce)
                .hasSizeGreaterThan(5)
                .allSatisfy(each -> assertThat(each.well() + each.ill() + each.down() + each.dead())
                        .isEqualTo(20));

        table.play("undo");
        assertThat(censuses()).isEmpty();
        table.play("advance 238h --through", "advance 482h --through");
        table.stop();
        table.start();
        assertThat(censuses()).isEqualTo(atOnce);
    }

    private List<Census> censuses() {
        return table.campaign.snapshot().world().journey().group("town").censuses();
    }

    @Test
    void aGroupsButtonsReachItThoughACharacterIsCalledParty() {
        table.play("add Party --hp 5", "weather party arctic");
        String camp =
                Jsoup.parse(ok(get(table.gm("table")))).select("[data-key=m]").val();
        assertThat(camp).isEqualTo("shelter Scout,Doc,Party");
    }
}
