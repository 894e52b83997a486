package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.script.Script;

/** Sampled odds of a fight are those of plain play, wherever in its round the script ends. */
class FightOddsTest {
    @Test
    void untilClearStopsWhenWhatBeganInTheFightIsOverAndNotAtDawn() {
        String text =
                "rule system 5e\nadd A --hp 9\nadd B --hp 9\ndamage A 4\nturns A,B\nexpose A suffocation --for 2r\nturn";

        assertThat(Chances.of(Ask.sampled(Ask.untilClear(text), 50, 1, 1))).containsEntry("A hp 5", 1.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5e; expose A crawler-mucus; advance 2s; turns B,A; expose A fire --for 2r; turn; turn; turn",
                "5e; turns A,B; turn; save A con-save 12 --fail \"stunned 1 round\"; expose A fire --for 1r; turn",
                "pf2e; turns A,B; damage B 1d4+6; condition B 1d2 persistent bleed; turn; turn; turn; turn",
                "d20; turns B,A; damage B 3d6+6; expose A fire; turn; turn; turn; advance 1r",
            })
    void aFightIsSampledAsItIsPlayed(String script) {
        String text = ("rule system " + script.replaceFirst(";", "; add A --hp 9; add B --hp 9;")).replace("; ", "\n");

        Map<String, Double> played = Chances.played(Script.parse(text), 1200);
        Map<String, Double> found = Chances.of(Ask.sampled(Ask.atTheEnd(text), 2500, 1, 2));

        assertThat(played.values()).anyMatch(chance -> chance > 0.2 && chance < 0.8);
        Stream.concat(played.keySet().stream(), found.keySet().stream())
                .forEach(what -> assertThat(found.getOrDefault(what, 0.0))
                        .as(what)
                        .isCloseTo(played.getOrDefault(what, 0.0), within(0.07)));
    }

    @Test
    void aStingOutOfTheMonstersTurnIsSampledAsItIsPlayed() {
        Table table = new Table()
                .homebrew("system: 5e\nhazards: {drake-sting: {kind: action, dc: 11, effect: poisoned 1 round}}")
                .play("rule system 5e\nadd A --hp 9\nadd B --hp 9\nadd Drake --hp 9 --group foes\nturns A,B,Drake");

        assertThat(poisoned(table, "expose A drake-sting\nturn")).isCloseTo(0.5, within(0.06));
        assertThat(poisoned(table, "expose A drake-sting\nturn\nturn")).isZero();
    }

    private static double poisoned(Table table, String lines) {
        return Ask.sampled(new Query(table.script(lines), Query.Horizon.END, false), 1000, 1, 1)
                .of("A")
                .conditions()
                .getOrDefault("poisoned", 0.0);
    }
}
