package peril.app.cli.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.Cli;
import peril.app.Manual;

class OddsCommandsTest {
    private static final String SCOUT = "add Scout --level 3 --hp 22 --con 13 --fort 3\n";

    @TempDir
    Path folder;

    private Path script(String name, String lines) throws IOException {
        return Files.writeString(folder.resolve(name), lines);
    }

    private Path campaign(String... lines) {
        Path file = folder.resolve("ward.campaign");
        peril("new", file).done();
        Stream.of(lines).forEach(line -> peril("-c", file, line.strip()).done());
        return file;
    }

    private static String packed(Cli result) {
        return result.done().replaceAll("\\s", "");
    }

    @Test
    void theManualsExamplesGoAsShown() throws IOException {
        assertThat(Manual.run("docs/odds.md", folder)).isGreaterThan(10);
    }

    @Test
    void jsonHasChancesInPlaceOfValues() throws IOException {
        Path file = script(
                "door.peril",
                "add Ox --system special --hp 2\nobject Door --hardness 0 --hp 1\ndamage Ox 1d2\nexpose Door acid --strength mild");

        assertThat(packed(peril("odds", file, "--json")))
                .contains("\"Ox\":{\"status\":{\"up\":0.5,\"down\":0.5},\"hp\":{\"0\":0.5,\"1\":0.5}")
                .contains("\"Door\":{\"hardness\":{\"0\":1.0},\"hp\":{\"0\":1.0}}")
                .contains("\"anyoneDies\":0.0,\"deaths\":{\"0\":1.0}", "\"unresolved\":0.0");
    }

    @Test
    void aPercentileCampaignAsksAboutOneOfItsOwnWhoseScoresAreNotTyped() {
        Path file = campaign("rule system special");

        assertThat(peril("-c", file, "odds", "--hazard", "cyanide", "--endurance", "2")
                        .done())
                .contains("Down");
        assertThat(peril("-c", file, "odds", "--hazard", "cyanide", "--con", "12")
                        .refused())
                .contains("Con is worked out");
    }

    @Test
    void thoseWhoAreDeadOrLeftOutDoNotLookSafestOrDoomTheParty() {
        Path file = campaign(SCOUT, "add Doc --hp 5", "add Drifter --system pf2e --hp 45", "damage Doc 40");

        assertThat(peril("-c", file, "odds", "expose all anthrax", "--until-clear")
                        .done())
                .containsSubsequence("Doc (", "Dead already.", "Drifter (", "Left out.", "Anyone dies: 26.2%")
                .contains("Drifter was left out. Drifter's game, Pathfinder 2e, has no rule");
    }

    @Test
    void bareOddsFollowWhatCanEndAndNameWhatCannot() {
        Path file = campaign(SCOUT, "expose Scout anthrax --no-save --incubation 1d", "expose Scout darkness");

        assertThat(peril("-c", file, "odds").done())
                .contains("43.7%", "Left aside for Scout: darkness, which cannot end");
    }

    @Test
    void aSweepOfAPercentileCharacterGivesTheChanceOfBeingOut() {
        String sweep = "sweep --hazard large-radscorpion --system special --endurance 2 --hp 30 --vary times=1..4";

        assertThat(peril((Object[]) sweep.split(" ")).done())
                .contains("dead, down or helpless")
                .containsPattern("2 +99.04%");
    }

    @Test
    void tuneOffersNoValueWhenNoneReachesTheWantedChance() {
        assertThat(peril("tune", "--hazard", "tear-gas", "--want", "25%").done())
                .contains("No value reaches 25.0%. From dc 1 to 40 it is always 0%.")
                .doesNotContain(">");
        assertThat(packed(peril("tune", "--hazard", "tear-gas", "--want", "25%", "--json")))
                .contains("\"reached\":false,\"best\":null");
    }

    @Test
    void plansAreComparedAsFilesOrAsCommandsInACampaign() throws IOException {
        String sick = SCOUT + "expose Scout anthrax --no-save --incubation 1d\n";
        Path march = script("march.peril", sick + "advance 12d");
        Path camp = script("camp.peril", sick + "rest all bed\nadvance 12d");
        Path file = campaign(sick.split("\n"));

        assertThat(peril("compare", march, camp).done())
                .containsPattern("> 2\\. .*camp")
                .containsPattern("Best: .*camp");
        assertThat(packed(peril("-c", file, "compare", "advance 12d", "rest all bed; advance 12d", "--json")))
                .contains("\"best\":\"restallbed;advance12d\"", "\"plans\":[{\"name\":\"advance12d\"")
                .contains(packed(peril("odds", camp, "--json")).replaceAll("^\\{|,\"unresolved.*", ""));
        assertThat(peril("compare", march, march).done()).contains("too close to call");
        assertThat(peril("-c", file, "compare", "advance 1d", "advanec 2d").err())
                .contains("plan 2", "advance");
    }

    @Test
    void optionsAskWhatAScriptWould() throws IOException {
        Path file = script(
                "sting.peril",
                "add Character --hp 30 --endurance 2\nrest Character bed\n"
                        + "expose Character large-radscorpion\n".repeat(2) + "advance 1d");

        assertThat(peril(
                                "odds",
                                "--hazard",
                                "large-radscorpion",
                                "--hp=30",
                                "--endurance",
                                2,
                                "--times",
                                2,
                                "--rest",
                                "bed",
                                "--after",
                                "1d",
                                "--json")
                        .done())
                .isEqualTo(peril("odds", file, "--json").done());
    }

    @Test
    void aWhatIfStartsFromTheCampaignAndLeavesItAlone() throws IOException {
        String sick = "expose Scout anthrax --no-save --incubation 1d";
        Path campaign = campaign(SCOUT, sick);
        String before = peril("-c", campaign, "log").done();
        String wanted = peril("odds", script("week.peril", SCOUT + sick + "\nrest Scout bed\nadvance 1w"), "--json")
                .done();

        assertThat(peril("-c", campaign, "odds", "rest Scout bed", "advance 1w", "--json")
                        .done())
                .isEqualTo(wanted);
        assertThat(peril("-c", campaign, "odds", "rest", "Scout", "bed;", "advance", "1w", "--json")
                        .done())
                .isEqualTo(wanted);
        assertThat(peril("-c", campaign, "odds", script("on.peril", "rest Scout bed\nadvance 1w"), "--json")
                        .done())
                .isEqualTo(wanted);
        assertThat(peril("-c", campaign, "simulate", "advance 1w", "--trials", 10)
                        .done())
                .contains("Sampled from 10 trials");
        assertThat(peril("-c", campaign, "log").done()).isEqualTo(before);
    }

    @Test
    void aCampaignNamedByTheEnvironmentDoesNotChangeAScriptsOdds() throws IOException {
        Map<String, String> evening = Map.of("PERIL_CAMPAIGN", campaign(SCOUT).toString());
        Path file = script("doc.txt", "add Doc --hp 9");

        assertThat(Cli.with(evening, false, "odds", file).done())
                .contains("Doc")
                .doesNotContain("Scout");
        assertThat(Cli.with(evening, false, "odds").done()).contains("Scout");
    }

    @Test
    void csvKeepsANameFromBeingAFormula() throws IOException {
        Path file = script("sum.peril", "add =Sum --hp 9\ndamage =Sum 1d2\nadvance 1r");

        assertThat(peril("odds", file, "--csv").done().lines())
                .containsExactly(
                        "who,seconds,dead,helpless,afflicted,mean_hp,ends_clear,ends_dead",
                        "'=Sum,0,0.0,0.0,0.0,7.5,1.0,0.0",
                        "'=Sum,6,0.0,0.0,0.0,7.5,0.0,0.0");
    }

    @Test
    void aComparisonsCsvHasTheTimeAndWhatCannotHappen() throws IOException {
        Path camp = script("camp.peril", "add Al --hp 9\nend Al cold");
        Path walk = script("walk.peril", "add Al --hp 9\nadvance 2h");

        assertThat(peril("compare", camp, walk, "--csv").done().lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("plan,dead,seconds,cannot_happen"),
                        line -> assertThat(line)
                                .endsWith(",0.0,7200,\"Line 2 cannot happen: it finds nothing to change for Al.\""),
                        line -> assertThat(line).endsWith("walk.peril,0.0,7200,"));
    }

    @Test
    void sweepAndTuneGiveJsonAndCsv() {
        Object[] falls = {"--hazard", "falling", "--vary", "height=0ft,200ft", "--hp", 1, "--reflex", -30, "--con", 1};

        assertThat(peril(with("sweep", falls, "--csv")).done().lines())
                .startsWith("height,dead", "0ft,0.0")
                .hasSize(3);
        assertThat(packed(peril(with("sweep", falls, "--json"))))
                .contains("{\"at\":[\"0ft\"],\"figure\":0.0,\"method\":\"exact\"}");
        assertThat(packed(peril(with("tune", falls, "--want=90%", "--json")))).contains("\"best\":{\"at\":[\"200ft\"]");
    }

    private static Object[] with(String verb, Object[] words, Object... more) {
        return Stream.of(new Object[] {verb}, words, more).flatMap(Stream::of).toArray();
    }

    @Test
    void simulateTellsTheSeedThatRepeatsIt() {
        Cli first = peril("simulate", "--hazard", "anthrax", "--trials", 500, "--json");
        String seed = first.err().replaceAll("(?s).*--seed (-?\\d+).*", "$1");

        assertThat(peril("simulate", "--hazard", "anthrax", "--trials", 500, "--json", "--seed", seed)
                        .done())
                .isEqualTo(first.done())
                .contains("\"intervals\"");
    }

    @Test
    void whatIsTooLargeIsSampledUnlessExactOddsAreInsistedOn() throws IOException {
        Path file = script("big.peril", SCOUT + "damage Scout d1000*d1000*d1000");
        Cli result = peril("odds", file, "--exact");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("simulate");
        assertThat(peril("odds", "--dice", "d1000*d1000*d1000").done()).contains("in 100000 trials");
        assertThat(packed(peril("odds", file, "--json"))).contains("\"method\":\"sampled\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            odds                                        | nothing to work on
            odds a.peril --until-claer                  | --until-clear
            odds --hazard antrax                        | anthrax
            odds --hazard darkness                      | darkness cannot end
            odds --hazard anthrax --con 9 --con 10      | given twice
            odds --hazard anthrax --json --csv          | Give one
            odds --dice 3d                              | 3d
            simulate --hazard anthrax --trials 0        | --trials
            sweep --hazard anthrax                      | --vary
            sweep --hazard anthrax --vary con --outcome daed | dead
            tune --hazard anthrax --want 25             | like 25%
            """)
    void aSlipIsRefusedWithItsMend(String call, String mend) {
        assertThat(peril((Object[]) call.split(" ")).refused()).contains(mend);
    }

    @Test
    void oddsAndSimulateAddAnOutcomeThatIsAskedFor() throws IOException {
        Path file = Files.writeString(
                folder.resolve("dip.peril"), "add A --hp 20 --fort 0\nsave A fort 11 --fail 6\nheal A 6\n");
        assertThat(peril("odds", file, "--outcome", "ever hp under 75%").done().strip())
                .endsWith("ever having hp under 75%, or being dead: 50.0%.");
        assertThat(peril("simulate", file, "--outcome", "hp under 75%", "--trials", 100, "--json")
                        .done())
                .contains("\"outcome\":\"hp under 75%\"", "\"figure\":0");
        assertThat(peril("odds", file, "--outcome", "dead", "--csv").refused()).contains("--csv");
    }

    @Test
    void foesWhoStandByAreOneLine() {
        Path file = campaign(SCOUT, "add Doc --hp 5", "add Rat --hp 3 --count 2 --group foes");

        assertThat(peril("-c", file, "odds", "damage Scout 1d6").done())
                .containsSubsequence("Scout (", "Doc (", "Untouched: Rat 1, Rat 2.")
                .doesNotContain("Rat 1 (");
        assertThat(peril("-c", file, "odds", "damage \"Rat 1\" 1d2").done())
                .containsSubsequence("Rat 1 (", "Rat 2 (", "Untouched: Scout, Doc.");
    }

    @Test
    void aStoreRunsOutToTheHourAndNeverAfterNoTime() {
        Path file = campaign(SCOUT, "give Scout water --count 3", "give Scout stimpak --count 1", "advance 2r");

        assertThat(peril("-c", file, "odds", "advance 4d").done()).contains("after 2 days 22 hours\n");
        assertThat(peril(
                                "-c",
                                file,
                                "odds",
                                "when Scout hp under 20 then use them stimpak",
                                "damage Scout 1d4",
                                "advance 2r",
                                "damage Scout 2")
                        .done())
                .contains("mostly within 2 rounds");
    }
}
