package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static peril.odds.Ask.SCOUT;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.dice.SeededDice;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.units.Durations;
import peril.world.World;

/** The chance of death if nothing changes, from a world in mid-play. */
class OutlookTest {
    @Test
    void atMinusEightTwoFailedSavesKill() {
        World world = Table.with(SCOUT + "damage Scout 30").world();

        // +3 against DC 20 fails on 16 faces.
        Odds.Outlook outlook = Odds.outlook(StartingPoint.of(world), "Scout", Precision.USUAL);
        assertThat(outlook.dead()).isCloseTo(0.8 * 0.8, within(1e-12));
        assertThat(outlook.within()).isEmpty();
        assertThat(outlook.exact()).isTrue();
    }

    private static Odds.Outlook outlook(String lines) {
        return Odds.outlook(StartingPoint.of(Table.with(lines).world()), "Scout", Precision.USUAL);
    }

    @Test
    void darknessDoesNotHideTuberculosis() {
        String sick = SCOUT + "rest Scout none\nexpose Scout tuberculosis --no-save\n";

        Odds.Outlook inTheDark = outlook(sick + "expose Scout darkness");

        assertThat(inTheDark.dead()).isGreaterThan(0.1).isCloseTo(outlook(sick).dead(), within(1e-12));
        assertThat(inTheDark.leftAside()).containsExactly("darkness");
        assertThat(inTheDark.within()).isEmpty();
    }

    @Test
    void coldEveryNightIsFollowedForThirtyDays() {
        String cold = SCOUT + "expose Scout cold --temp 0F --daily 20:00-23:00\n";

        Odds.Outlook outlook = outlook(cold);

        assertThat(outlook.dead())
                .isGreaterThan(0.1)
                .isCloseTo(Ask.exact(Ask.atTheEnd(cold + "advance 30d")).anyoneDies(), within(1e-9));
        assertThat(outlook.within()).hasValue(30 * Durations.DAY);
        assertThat(outlook.leftAside()).containsExactly("cold");
    }

    @Test
    void acidThatNeverKillsIsFollowedForAnHourAndNotAMonth() {
        Odds.Outlook outlook =
                outlook("add Scout --system special --hp 30\nexpose Scout acid --strength mild --contact spray");

        assertThat(outlook.out()).isGreaterThan(0.999);
        assertThat(outlook.within()).hasValue(Durations.HOUR);
    }

    @Test
    void aPercentileCharacterGoesDownFromWoundsButDiesOfWhatKillsOutright() {
        String drifter = "add Scout --system special --endurance 2 --hp 9\nexpose Scout darkness\n";
        Rulebook book = Packs.add(Packs.builtIn(), "gas.yaml", """
                pack: gas
                hazards:
                  kill-gas: {kind: surroundings, interval: 1 hour, damage: death}
                """);
        World gassed = Script.parse(
                        "gas", drifter + "expose Scout kill-gas", World.fresh(book), LineContext.in(Path.of(""), false))
                .play(new SeededDice(1), null);

        assertThat(outlook(drifter + "damage Scout 40"))
                .extracting("dead", "out")
                .containsExactly(0.0, 1.0);
        assertThat(Odds.outlook(StartingPoint.of(gassed), "Scout", Precision.USUAL)
                        .dead())
                .isEqualTo(1);
    }

    private static Odds.Outlook sampled(double dead, int trials) {
        return new Odds.Outlook(dead, dead, OptionalLong.empty(), List.of(), null, List.of(), trials);
    }

    @Test
    void aRoughFigureMovesTheLastOnlyIfSamplingCannotExplainIt() {
        Odds.Outlook sharp = sampled(0.49, 10_000);

        Odds.Outlook afterOnePress = sampled(0.55, 250).steadiedBy(sharp);

        assertThat(afterOnePress.dead()).isEqualTo(0.49);
        assertThat(sampled(0.55, 250).steadiedBy(afterOnePress).dead()).isEqualTo(0.49);
        assertThat(sampled(0.55, 1000).steadiedBy(sharp).dead()).isEqualTo(0.55);
        assertThat(sampled(0.65, 20).steadiedBy(sharp).dead()).isEqualTo(0.65);
        assertThat(sampled(0.5, 0).steadiedBy(sharp).dead()).isEqualTo(0.5);
        assertThat(sampled(0.004, 250).steadiedBy(sampled(0, 10_000)).dead()).isEqualTo(0.004);
    }
}
