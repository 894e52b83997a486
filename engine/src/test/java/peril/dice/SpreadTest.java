package peril.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "7",
                "d1",
                "d20",
                "3d6",
                "5d3",
                "4d6kh3",
                "4d6kl2",
                "5d4dh1",
                "3d1kh2",
                "3d6kh0",
                "2d20kl",
                "d6*1000000+d6*d6*1000",
                "12/(d2*2-3)",
                "d12/(d2*4-6)",
                "d6/(d3*2-d2*2+1)"
            })
    void aSpreadEqualsThrowingEveryFace(String typed) {
        assertMatchesBruteForce(Dice.parse(typed));
    }

    @Test
    void soDoesThatOfAnyExpression() {
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            String typed = "(%s%s%s)%s%s"
                    .formatted(
                            pool(random),
                            sign(random),
                            pool(random),
                            random.nextBoolean() ? "/" : sign(random),
                            random.nextBoolean() ? "d4" : "-d3");
            assertMatchesBruteForce(Dice.parse(typed));
        }
    }

    private static String sign(Random random) {
        return List.of("+", "-", "*").get(random.nextInt(3));
    }

    private static String pool(Random random) {
        int count = 1 + random.nextInt(3);
        String keep = List.of("", "kh", "kl", "dh", "dl").get(random.nextInt(5));
        return count + "d" + (1 + random.nextInt(4)) + (keep.isEmpty() ? "" : keep + random.nextInt(count + 1));
    }

    private static void assertMatchesBruteForce(Dice dice) {
        List<Integer> sides = new ArrayList<>();
        dice.roll(each -> {
            sides.add(each);
            return 1;
        });
        int throwsInAll = sides.stream().reduce(1, (a, b) -> a * b);
        SortedMap<Integer, Integer> counts = new TreeMap<>();
        for (int number = 0; number < throwsInAll; number++) {
            int[] digits = {number};
            counts.merge(
                    dice.roll(each -> {
                        int face = 1 + digits[0] % each;
                        digits[0] /= each;
                        return face;
                    }),
                    1,
                    Integer::sum);
        }

        Spread spread = dice.spread();
        assertThat(IntStream.range(0, spread.size()).map(spread::total))
                .as("%s", dice)
                .containsExactlyElementsOf(counts.keySet());
        for (int i = 0; i < spread.size(); i++) {
            assertThat(spread.chance(i))
                    .as("%s", dice)
                    .isCloseTo((double) counts.get(spread.total(i)) / throwsInAll, within(1e-13));
        }
        assertThat(dice.least()).as("%s", dice).isLessThanOrEqualTo(counts.firstKey());
        assertThat(dice.most()).as("%s", dice).isGreaterThanOrEqualTo(counts.lastKey());
        assertThat(dice.isFixed()).isEqualTo(sides.isEmpty());
    }

    @Test
    void theFarTailsOfManyDiceStayExact() {
        Spread spread = Dice.parse("100d6").spread();

        assertThat(spread.chance(spread.size() - 1) * Math.pow(6, 100)).isCloseTo(1, within(1e-9));
        assertThat(spread.mean()).isCloseTo(350, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"1000d1000", "100d1000kh50", "20d1000*20d1000", "d1000*999000+d1000", "9d1000+9d1000+9d1000"})
    void diceWithTooManyOutcomesPointToSimulate(String typed) {
        assertThatThrownBy(Dice.parse(typed)::spread)
                .isInstanceOf(TooLarge.class)
                .hasMessageContaining("simulate");
    }
}
