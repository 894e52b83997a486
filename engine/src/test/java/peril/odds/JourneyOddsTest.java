package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.dice.TooLarge;
import peril.odds.result.Crowd;
import peril.odds.result.Estimate;
import peril.odds.result.Forecast;
import peril.odds.result.StoreOdds;
import peril.odds.work.Effort;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.units.Durations;
import peril.world.World;

/** Weather, stores, aid, orders and outbreaks have the odds with which they are played. */
class JourneyOddsTest {
    private static final String PAIR = """
            add Scout --level 2 --hp 12 --con 12 --fort 2 --survival 3
            add Doc --level 2 --hp 10 --fort 1 --treat-injury 8 --treat-ranks 5
            """;
    private static final String VILLAGE = """
            add Villager --count 14 --group town --hp 6
            expose "Villager 1" smallpox --no-save --incubation 1d
            mingle town 2
            """;

    private static String lines(String text) {
        return PAIR + text.replace(';', '\n');
    }

    private static void assertAsPlayed(Forecast forecast, String text, int plays, double within) {
        Map<String, Double> played = Chances.played(Script.parse(text), plays);
        Map<String, Double> found = Chances.of(forecast);
        Stream.concat(played.keySet().stream(), found.keySet().stream())
                .forEach(what -> assertThat(found.getOrDefault(what, 0.0))
                        .as(what + " in\n" + text)
                        .isCloseTo(played.getOrDefault(what, 0.0), within(within)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "weather party --day 30F --night 60F; shelter Doc --daily 09:00-18:00; advance 26h",
                "weather party --day 60F --night 30F; advance 13h; move Doc inn; add Late --hp 9; advance 2h; weather party --stop; advance 1d",
                "weather party --day 100F --night 60F; clock --day 5 --time 13:30; use Doc buffout; advance 5h",
                "expose party cold --temp -20F --for 7h; shelter party --warms 40F --for 2h; shelter Doc --daily 11:00-13:00; advance 9h",
                "weather party --day 10F --night 60F; shelter party --for 3h; add Late --hp 9; move Doc ahead; advance 2h; add Bear --hp 9 --group den; weather den --day 0F --night 60F; move Scout den; advance 4h",
                "expose party cold --temp 0F --daily 09:00-12:00; shelter party --daily 10:00-11:00; give party stimpak --count 3 --common; hand party stimpak --to Doc; advance 5h; use Doc stimpak; advance 1d",
            })
    void fixedWeatherTiesNobodyAndIsSolvedExactly(String script) {
        assertAsPlayed(Ask.exact(Ask.atTheEnd(lines(script))), lines(script), 600, 0.075);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "aid party; damage all 1d6+9; advance 10min",
                "give party water --count 2.5 --common; advance 1d; move Doc ahead; advance 3d 12h",
                "give party stimpak --common; damage Doc 1d6+16; damage Scout 9; move Scout ahead; use Scout stimpak",
                "give Doc stimpak --count 3; give Scout stimpak --count 5; use Doc stimpak; use Doc stimpak; use Doc stimpak; move Doc ahead; damage Doc 8; use Doc stimpak",
                "when party dying then use them stimpak; condition Doc paralyzed --for 1d4 rounds; damage Scout 19; advance 1min",
                "weather party --day 55F --night 45F --varies 2d20-21; advance 2d",
                "give Doc water --count 3; rations Scout half; expose all anthrax; advance 5d",
                "give Doc stimpak --count 1; when party hp under 50% then use them stimpak; expose all cold --temp 0F --for 5h; advance 1d",
                "when party dying then move them ward; light Doc torch; damage all 1d6+8; advance 1min; heal party 5; advance 1h",
                "when party dying then remove them; damage Doc 1d2; advance 1h",
                "turns Doc,Scout; expose all fire; turn; turn; turn; turns --stop",
                "add Hermit --hp 9 --group cave; aid party; damage all 1d4+9; advance 10min",
            })
    void tiedCharactersAreSampledAsTheyArePlayed(String script) {
        Query query = Ask.atTheEnd(lines(script));

        assertThatThrownBy(() -> Ask.exact(query))
                .isInstanceOf(TooLarge.class)
                .hasMessageContaining("ties their fates");
        assertAsPlayed(Ask.sampled(query, 2500, 1, 2), lines(script), 800, 0.075);
        assertThat(Ask.sampled(query.withCurves(true), 200, 1, 1))
                .isEqualTo(Ask.sampled(query.withCurves(true), 200, 1, 3));
    }

    @Test
    void anOutbreakIsSummedUpWithItsCurve() {
        String text = VILLAGE + "advance 40d";
        Forecast forecast = Ask.sampled(Ask.atTheEnd(text), 1500, 1, 2);

        assertAsPlayed(forecast, text, 400, 0.11);
        List<Crowd.Point> points = forecast.crowds().get(0).points();
        assertThat(forecast.listed()).isEmpty();
        assertThat(points.get(0).ill()).isEqualTo(1);
        assertThat(points).anyMatch(point -> point.ill() > 3);
        assertThat(points.get(points.size() - 1).dead()).isCloseTo(forecast.meanDeaths(), within(1e-9));
    }

    @Test
    void untilClearWaitsForThoseWhoAreWellNowToCatchIt() {
        double atLast =
                Ask.sampled(Ask.atTheEnd(VILLAGE + "advance 150d"), 800, 1, 2).meanDeaths();

        assertThat(Ask.sampled(Ask.untilClear(VILLAGE), 800, 2, 2).meanDeaths())
                .isGreaterThan(1.5)
                .isCloseTo(atLast, within(0.5));
    }

    @Test
    void aCrowdThatDoesNotMingleIsSolvedOnceForAllWhoAreAlike() {
        String sick = "add Villager --count 300 --hp 6\nexpose all anthrax\nadvance 20d";
        double each = Ask.exact(Ask.atTheEnd(sick.replace("--count 300", ""))).anyoneDies();

        Forecast forecast = Odds.of(Ask.atTheEnd(sick), Precision.ROUGH, Odds.UNWATCHED);

        assertThat(forecast.isExact()).isTrue();
        assertThat(forecast.meanDeaths()).isCloseTo(300 * each, within(1e-7));
        assertThat(forecast.of("Villager 299").dead()).isCloseTo(each, within(1e-12));
    }

    @Test
    void someoneOutsideTheTownKeepsTheirExactOdds() {
        Query query = Ask.atTheEnd(VILLAGE + PAIR + "expose Doc anthrax\nadvance 20d");

        Estimate doc = Odds.estimate(query, new Outcome("dead", "Doc"), Precision.EXACT, Effort.full());

        assertThat(doc.figure())
                .isCloseTo(
                        Ask.exact(Ask.atTheEnd(PAIR + "expose Doc anthrax\nadvance 20d"))
                                .anyoneDies(),
                        within(1e-12));
    }

    @Test
    void theWaterLastsLongerIfOneOfThemDies() {
        // Half the time Doc dies at once, and the six days' water is Scout's alone.
        Query query = Ask.atTheEnd(lines("give Scout water --count 6; save Doc fort 12 --fail 40; advance 4d"));

        StoreOdds water = Ask.sampled(query, 4000, 1, 2).stores().get(0);

        assertThat(water.runsOut()).isCloseTo(0.5, within(0.03));
        assertThat(water.when()).containsOnlyKeys(2 * Durations.DAY + 22 * Durations.HOUR);
    }

    @Test
    void anItemTiesNobodyUnlessThereMayBeTooFew() {
        String hurt = lines("give Doc stimpak --count 2; damage all 1d6+15; advance 1min; use Scout stimpak");

        assertThat(Ask.exact(Ask.atTheEnd(hurt)).stores().get(0).runsOut()).isZero();
        assertThatThrownBy(() -> Ask.exact(Ask.atTheEnd(hurt + "\nuse all stimpak")))
                .isInstanceOf(TooLarge.class);
    }

    @Test
    void slowTrialsGoOnUntilTheChanceOfDeathIsWithinAPoint() {
        Query query = Ask.atTheEnd(
                lines("aid party; damage Doc 1d4+16; give all gas-mask; expose all smoke --for 6min; advance 1h"));

        Forecast forecast = Odds.of(query, Precision.USUAL, Odds.UNWATCHED);

        Forecast.Range range = forecast.interval(forecast.anyoneDies());
        assertThat(range.high() - range.low()).isLessThan(0.02);
        assertThat(forecast.of("Doc").dead()).isGreaterThan(0.2).isCloseTo(forecast.anyoneDies(), within(1e-12));
    }

    @Test
    void theLastTorchIsSureToBeLit() {
        Forecast forecast = Ask.exact(Ask.atTheEnd(lines("give Doc torch --count 1; advance 1h; light Doc torch")));

        assertThat(forecast.stores().get(0).when()).containsExactly(Map.entry(Durations.HOUR, 1.0));
    }

    @Test
    void theOutlookSeesTheWaterRunOut() {
        World world = Table.with(lines("give Scout water --count 2")).world();

        Odds.Outlook outlook = Odds.outlook(StartingPoint.of(world), "Doc", Precision.ROUGH);

        assertThat(outlook.dead()).isGreaterThan(0.9);
        assertThat(outlook.within()).hasValue(Durations.WEEK);
    }

    @Test
    void withWaterForTenDaysTheOutlookIsOfThoseTenDays() {
        World world = Table.with(lines("give Scout water --count 20")).world();

        Odds.Outlook outlook = Odds.outlook(StartingPoint.of(world), "Doc", Precision.ROUGH);

        assertThat(outlook.dead()).isZero();
        assertThat(outlook.within()).hasValue(10 * Durations.DAY);
    }

    @Test
    void aStoreThatIsEmptyHasRunOutAlreadyUnlessThePlanFillsIt() {
        StartingPoint dry = StartingPoint.of(
                Table.with(lines("give Scout water --count 2; advance 2d")).world());
        Function<String, Double> runsOut = plan -> Ask.sampled(
                        new Query(Script.after(dry, "plan", plan, LineContext.in(Path.of(""), false)), false, false),
                        50,
                        1,
                        1)
                .stores()
                .get(0)
                .runsOut();

        assertThat(runsOut.apply("advance 1h")).isEqualTo(1);
        assertThat(runsOut.apply("give Doc water --count 30\nadvance 1d")).isZero();
    }

    @Test
    void theOddsSayWhomNobodyHelps() {
        Forecast forecast = Ask.sampled(Ask.untilClear(lines("aid Scout; damage all 15")), 500, 1, 1);

        assertThat(forecast.unaided()).containsExactly("Doc");
    }
}
