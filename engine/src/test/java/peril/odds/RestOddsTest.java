package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import peril.dice.SeededDice;
import peril.odds.result.CreatureOdds;
import peril.pack.Packs;
import peril.save.SavedGame;
import peril.script.Script;
import peril.script.verbs.line.LineContext;
import peril.world.World;

/** The odds of rests that dice may break are those of play. */
class RestOddsTest {
    private static final World START = World.fresh(Packs.add(Packs.builtIn(), "gnats.yaml", """
            pack: gnats
            hazards:
              gnats: {kind: surroundings, interval: 40 minutes, save: fort, dc: 11, damage: 1}
            """));
    private static final List<String> GAMES = List.of("5e --hit-die d4", "5e --hit-die d4", "pf2e", "d20");
    private static final List<String> LINES = List.of(
            "rest Lia long",
            "rest Lia long --for 2h",
            "rest all short",
            "rest all short --dice 1",
            "rest Lia --stop",
            "rest Lia none",
            "rest Lia bed",
            "condition Lia prone",
            "save Lia will 11 --fail 3",
            "save Lia will 11 --fail 3",
            "expose Lia gnats --for 90min");
    private static final List<String> WAITS = List.of("30min", "1h", "3h", "7h", "to 21:30", "to 05:00", "to 06:30");

    private static Script parse(String text) {
        return Script.parse("night", text, START, new LineContext(file -> null, false));
    }

    private static String evening(int seed) {
        Random random = new Random(seed);
        StringBuilder script = new StringBuilder("add Lia --hp 60 --level 2 --con 18 --system "
                + GAMES.get(seed % GAMES.size()) + "\nset Lia --current-hp 40\n");
        for (int i = 0; i < 5; i++) {
            script.append(LINES.get(random.nextInt(LINES.size())))
                    .append("\nadvance ")
                    .append(WAITS.get(random.nextInt(WAITS.size())))
                    .append('\n');
        }
        return script.toString();
    }

    @Test
    void exactOddsAreThoseOfEveryWayThatTheDiceCanFall() {
        int uncertain = 0;
        for (int seed = 0; seed < 120; seed++) {
            Script script = parse(evening(seed));
            Map<Integer, Double> played = new TreeMap<>();
            double[] prone = {0};
            EveryWay.play(dice -> script.play(dice, null), (world, chance) -> {
                played.merge(world.creature("Lia").hp(), chance, Double::sum);
                prone[0] += world.scene().conditions(world.creature("Lia")).contains("prone") ? chance : 0;
            });
            CreatureOdds odds = Ask.exact(new Query(script, false, false)).of("Lia");
            assertThat(odds.hp().keySet()).as(evening(seed)).isEqualTo(played.keySet());
            played.forEach((hp, chance) -> assertThat(odds.hp().get(hp)).isCloseTo(chance, within(1e-9)));
            assertThat(odds.conditions().getOrDefault("prone", 0.0)).isCloseTo(prone[0], within(1e-9));
            uncertain += played.size() > 1 ? 1 : 0;
        }
        assertThat(uncertain).isGreaterThan(40);
    }

    @Test
    void aGameIsSavedWholeWhereverItsRestsStand() {
        for (int seed = 0; seed < 60; seed++) {
            SeededDice dice = new SeededDice(seed);
            String text = evening(seed).replace("expose Lia gnats --for 90min", "damage Lia 1");
            World world = Script.parse(text).play(dice, null);
            World read =
                    SavedGame.read(new SavedGame(world, dice.state()).text()).world();
            assertThat(read.creatures()).as(text).isEqualTo(world.creatures());
        }
    }

    @Test
    void twentyHitDiceAreStillExact() {
        CreatureOdds odds = Ask.exact(Ask.atTheEnd("""
                        add Lia --system 5e --level 20 --hp 400 --con 14 --hit-die d12
                        damage Lia 399
                        rest Lia short
                        advance 1h""")).of("Lia");
        assertThat(odds.meanHp()).isCloseTo(1 + 20 * 8.5, within(1e-6));
    }

    @Test
    void aFightInTheNightDelaysTheRestOfThoseInItAlone() {
        Query query = Ask.atTheEnd("""
                rule system 5e
                add Lia --hp 20
                add Bren --hp 20
                damage all 5
                advance to 02:00
                turns Lia
                advance to 06:30""");
        assertThat(Ask.sampled(query, 3, 1, 1).of("Lia").meanHp()).isEqualTo(15);
        assertThat(Ask.sampled(query, 3, 1, 1).of("Bren").meanHp()).isEqualTo(20);
    }
}
