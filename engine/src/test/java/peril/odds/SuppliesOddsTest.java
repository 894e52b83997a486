package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.group.Auras;
import peril.odds.model.PartyScript;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.world.Ties;

/** Checks, bonuses and spells in the odds: exact for those who are alone, and as in plain play for those who are tied. */
class SuppliesOddsTest {
    private static final String VAL = "add Val --system 5e --hp 12 --con-save 1;";
    private static final String PAIR = VAL + "add Pal --system 5e --hp 6;";
    private static final String EZ = "add Ez --system pf2e --hp 12 --fort 4 --medicine 6;";
    private static final int TRIALS = 2000;
    private static final int PLAYS = 400;

    private static Script script(String lines) {
        return Table.with("").homebrew("""
                        hazards:
                          thieves: {kind: surroundings, interval: 1 hour, save: reflex, dc: 12, damage: lose 1 potion-of-healing}
                        """).script(lines.replace(';', '\n'));
    }

    private static Query query(String lines) {
        return new Query(script(lines), false, false);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                VAL + "use Val bless;bonus Val saves -1d4 --once;save Val con 12 --fail 3;save Val con 12 --fail 5",
                VAL
                        + "bonus Val saves 1d4 --once;bonus Val con-save advantage --once --for 90min;expose Val cold --temp -10F;advance 3h",
                VAL
                        + "bonus Val saves 5 --once;expose Val midnight-tears --dc 0;expose Val sewer-plague;save Val con 12 --fail 3",
                VAL + "bonus Val saves 3 --from Val;save Val con 12 --fail 12;advance 1r",
                VAL
                        + "check Val survival 12 --pass gain 1d2 food --fail lose 1 water and 2;advance 1h;check Val con 10 --fail 1",
                VAL + "use Val protection-from-poison;damage Val 1d4 poison;advance 1h;damage Val 1d4 poison",
                PAIR + "give Pal bless --count 1;use party bless;save Val con 12 --fail 3",
                EZ
                        + "damage Ez 5;check Ez medicine 15 --critical-fail 3 --fail 1 --critical-pass heal 1;use Ez treat-wounds --dc 37;use Ez treat-wounds",
            })
    void thoseAloneAreSolvedExactly(String lines) {
        Script script = script(lines);
        Map<String, Double> played = new HashMap<>();
        EveryWay.play(chance -> script.play(chance, null), (world, weight) -> Chances.count(played, world, weight));
        Chances.assertSame(Chances.of(Ask.exact(query(lines))), played, lines);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PAIR + "bonus party saves 8 --from Pal;expose Pal fire --for 3r;advance 1min;save Val con 15 --fail 3",
                PAIR
                        + "give Pal cure-wounds --count 1 --refills;when Val hp under 8 then use Val cure-wounds;damage Pal 1d8;damage Val 5;advance 1d;damage Val 1d8",
                PAIR
                        + "give party food --count 0 --common;give Pal goodberry --count 1 --refills;when party at 21:00 then use Pal goodberry;save Pal con 11 --fail paralyzed 2 days;damage Pal 1d7;advance 2d",
                PAIR + "give Pal potion-of-healing --count 1d2-1;damage Val 9;use Val potion-of-healing",
                PAIR
                        + "give Pal potion-of-healing --count 0;check Pal wis 11 --pass gain 1 potion-of-healing;damage Val 9;use Val potion-of-healing",
                PAIR
                        + "give Pal potion-of-healing --count 2;expose Pal thieves;advance 3h;damage Val 9;use Val potion-of-healing",
                EZ + "add Kyra --system pf2e --hp 4 --medicine 9;damage Kyra 1d6;damage Ez 11;use Ez treat-wounds",
                EZ + "when Ez hp under 12 then use Ez treat-wounds --dc 21;damage Ez 11;advance 150min",
            })
    void thoseTiedAreSampledAsTheyPlay(String lines) {
        assertThat(PartyScript.of(script(lines)).tied()).isNotEmpty();
        Map<String, Double> sampled = Chances.of(Ask.sampled(query(lines), TRIALS, 1, 1));
        Map<String, Double> played = Chances.played(script(lines), PLAYS);
        Stream.concat(sampled.keySet().stream(), played.keySet().stream())
                .distinct()
                .forEach(key -> assertThat(sampled.getOrDefault(key, 0.0))
                        .as(key)
                        .isCloseTo(played.getOrDefault(key, 0.0), within(0.1)));
    }

    @Test
    void anAuraAlreadyAtWorkTiesThemToo() {
        StartingPoint table = Ask.after(PAIR + "bonus party saves 3 --from Pal");
        assertThat(Ties.in(table.world())).containsEntry("party", Auras.TIE.why());
    }
}
