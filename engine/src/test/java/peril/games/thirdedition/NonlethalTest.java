package peril.games.thirdedition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.creature.stats.Status;

class NonlethalTest {
    private static Table val(String game) {
        return Table.with("add Val --system " + game + " --level 3 --hp 22 --con 13 --fort 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pf1e", "3.5"})
    void atTheirHitPointsTheyAreStaggeredAndOverThemUnconscious(String game) {
        Table table =
                val(game).play("damage Val 10\ndamage Val \"12 nonlethal\"").says("Staggered.");
        table.play("damage Val \"1 nonlethal\"")
                .says("Unconscious.")
                .play("advance 1h")
                .says("Heals 3 nonlethal damage, 10 left", "No longer unconscious");
        table.play("heal Val 4").says("now 16 of 22", "6 left");
    }

    @Test
    void onlyInPathfinderDoesWhatPassesTheMaximumWound() {
        val("pf1e").play("damage Val \"25 nonlethal\"").says("of which 3 is lethal, 22 nonlethal in all, 19 of 22");
        val("3.5").play("damage Val \"60 nonlethal\"").says("60 nonlethal in all, 22 of 22");
    }

    @Test
    void aGameWithoutItRefusesIt() {
        val("5e").refuses("damage Val \"1d6 nonlethal\"", "no rule for nonlethal damage");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pf1e", "3.5"})
    void theColdsDamageAndFatigueStayUntilAnHourAfterItEnds(String game) {
        Table table = val(game)
                .play("expose Val cold --temp 20F --for 150min\nadvance 2h", 2, 3, 12)
                .says("Fatigued.", "DC 16, succeeds");
        table.play("heal Val 5").says("Heals 0 nonlethal");
        table.play("advance 89min")
                .saysOnly("No longer exposed to cold.")
                .play("advance 1min")
                .says("0 left", "No longer fatigued");
    }

    @Test
    void coldGearSparesMildColdAndMakesSevereColdHourly() {
        val("pf1e")
                .play("give Val cold-gear\nexpose Val cold --temp 0F\nadvance 1h")
                .says("keeps out cold");
        val("pf1e")
                .play("give Val cold-gear\nexpose Val cold --temp -10F\nadvance 2h", 6, 7)
                .says("6 +4 +5 cold gear = 15, DC 15", "DC 16");
    }

    @Test
    void extremeHeatBurnsEachMinuteAndCallsForASaveEachFifth() {
        val("3.5")
                .play("expose Val heat --temp 150F\nadvance 5min", 1, 1, 1, 1, 1, 11)
                .says("17 of 22", "DC 15, succeeds");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pf1e", "3.5"})
    void oneCauseNeverStacksButASecondExhaustsUntilAnHoursRest(String game) {
        Table table = val(game)
                .play("expose Val cold --temp 20F\nadvance 2h\nsave Val reflex 10", 2, 1, 2, 1, 9)
                .says("9 -1 = 8");
        table.play("condition Val fatigued\nsave Val reflex 10", 9).says("Exhausted.", "9 -3 = 6");
        table.play("end Val cold\nrest Val short\nadvance 1h").says("No longer exhausted.", "Fatigued.");
        table.play("rest Val long\nadvance 8h").says("No longer fatigued.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pf1e", "3.5"})
    void fatigueThatHasATimeExhaustsSomeoneWhomAnotherCauseHasTired(String game) {
        String pack = """
                hazards:
                  dust: {kind: strike, damage: fatigued for 10 minutes}
                  song: {kind: strike, damage: fatigued for 10 minutes}
                """;
        Table table = val(game).homebrew(pack).play("expose Val dust\nexpose Val dust");
        assertThat(table.conditions("Val")).containsExactly("fatigued");
        table.play("expose Val song").says("Exhausted.");
        table = val(game).homebrew(pack).play("condition Val fatigued\nexpose Val dust");
        assertThat(table.conditions("Val")).contains("exhausted");
        table = val(game).homebrew(pack).play("expose Val dust\nadvance 10min\nexpose Val song\nadvance 10min");
        assertThat(table.conditions("Val")).isEmpty();
    }

    @Test
    void aHealersRanksAreNeverSuggested() {
        for (String line : List.of("treat Val --skill 5 --ranks 3", "treat Val")) {
            assertThatThrownBy(() -> val("pf1e").script(line)).hasMessageNotContaining("--ranks 6");
        }
    }

    @Test
    void aShortRestSpendsNoHitDice() {
        val("pf1e").refuses("rest Val short --dice 1", "spends no Hit Dice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pf1e", "3.5"})
    void aForcedMarchTiresUntilItsDamageHeals(String game) {
        Table table = val(game)
                .play("route party 99mi plains --road\nmarch party --from 08:00 --hours 9\nadvance 9h", 2, 5)
                .says("5 nonlethal", "Fatigued.");
        table.play("advance 2h").says("No longer fatigued.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pf1e", "3.5"})
    void drowningTakesThreeRoundsAfterTheFirstFailure(String game) {
        Table table = val(game)
                .play("expose Val drowning\nadvance 25r")
                .play("advance 2r", 9, 9)
                .says("DC 11, fails", "Drops to 0.");
        assertThat(table.play("advance 1r").status("Val")).isEqualTo(Status.DYING);
        assertThat(table.play("advance 1r").status("Val")).isEqualTo(Status.DEAD);
    }

    @Test
    void inPathfinderWhoeverIsKnockedOutUnderWaterLosesTheirBreath() {
        val("pf1e")
                .play("expose Val drowning\nadvance 2r\ndamage Val 10\ndamage Val \"13 nonlethal\"")
                .play("advance 1r", 2)
                .says("Con check against drowning", "DC 10, fails", "Drops to -1.");
        val("pf1e")
                .play("expose Val drowning\ncondition Val unconscious")
                .play("advance 2r", 15, 15)
                .says("DC 10, succeeds", "DC 11, succeeds");
        val("3.5").play("expose Val drowning\ncondition Val unconscious\nadvance 25r");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pf1e", "3.5"})
    void coldWaterChillsEachMinuteWithNoSave(String game) {
        val(game)
                .play("give Val cold-gear\nexpose Val cold-water --for 2min\nadvance 2min", 4, 5)
                .says("4 nonlethal damage", "Fatigued", "9 nonlethal in all");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pf1e", "3.5"})
    void waterBreaksTheFirstFortyFeetOfAFall(String game) {
        val(game).play("expose Val falling-into-water --height 25ft");
        val(game).play("expose Val falling-into-water --height 30ft", 3).says("3 nonlethal in all, 22 of 22");
        val(game).play("expose Val falling-into-water --height 40ft", 3, 2).says("5 nonlethal in all, 22 of 22");
        Table high = val(game).play("expose Val falling-into-water --height 60ft", 3, 2, 6, 4);
        assertThat(high.says("5 nonlethal in all").hp("Val")).isEqualTo(12);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "5e", "pf1e", "3.5"})
    void aConditionTypedAsAHazardNamesTheHazardThatBringsIt(String game) {
        Table.with("add Val --hp 9 --system " + game)
                .refuses("expose Val burning", "is a condition", "Did you mean fire?");
    }
}
