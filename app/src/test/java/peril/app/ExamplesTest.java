package peril.app;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trek   | Day 6 06:00     | against cold; torch burns out; Blinded; threshold 10, resisted; symptoms of dysentery
            tunnel | Day 1 08:04:42  | against drowning; against electricity; gives off fumes; Destroyed
            fever  | Day 22 08:00    | against pneumonia; gas mask keeps out pneumonia; symptoms of blood fly virus; Healer's check
            desert | Day 5 09:00     | heat gear keeps out heat; against cold; against thirst; against falling; against radiation sickness
            pass   | Day 13 08:00    | against cold; Party takes 5 food; Party takes 3 water
            subway | Day 1 09:51:48  | Moves to tunnel; Doc  Blinded; against electricity; burns out; Order 2 (blinded); Moves to party
            radscorpion | Day 1 08:02:18 | Round 1; Uses antivenom; Round 3; no antivenom left; Wire  Round 3; The fight is over
            """)
    void eachTellsItsStoryWhateverTheDice(String name, String end, String story) {
        for (int seed = 1; seed <= 5; seed++) {
            assertThat(peril("run", "../examples/" + name + ".peril", "--seed", seed)
                            .done())
                    .containsSubsequence(story.split("; ", -1))
                    .containsPattern("(?m)^" + end + "$");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            flats  | finding the way; reaches Dry Well; Order 1; arrives at Junktown
            border | against forced march; reaches Last Inn; for foraging; arrives at Border Keep
            moors  | against forced march; reaches Old Toll; for foraging; arrives at Fenwick
            """)
    void eachRoadLeadsToItsEnd(String name, String story) {
        assertThat(peril("run", "../examples/" + name + ".peril", "--seed", 1).done())
                .contains(story.split("; ", -1));
    }

    @Test
    void quarantineSparesPartOfAPlagueTown() {
        List<String> sick = peril("run", "../examples/plague-town.peril", "--seed", 1)
                .done()
                .lines()
                .filter(line -> line.contains("First symptoms of smallpox"))
                .toList();

        assertThat(sick.stream().filter(line -> line.contains("Ridger")).count())
                .isPositive()
                .isLessThan(
                        sick.stream().filter(line -> line.contains("Forder")).count());
    }
}
