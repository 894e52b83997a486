package peril.group;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

class ShortSharesTest {
    private final Table table = Table.with("add Ash --hp 30 --level 4\nadd Bo --hp 30\nadd Cy --hp 30");

    @Test
    void whenWaterCannotCoverEveryoneAllTakeHalf() {
        table.play("give party water --count 2.5 --common\nadvance 1d")
                .says("takes 1.5 water, in half shares as there is too little: 1 left")
                .leaves("Ash", "up 30/30, fatigued")
                .leaves("Cy", "up 30/30, fatigued");
    }

    @Test
    void whenEvenHalvesAreShortTheThirstyComeFirstAndThenTheOrderAdded() {
        table.play("give party water --count 2.5 --common\nadvance 2d")
                .leaves("Bo", "up 30/30, fatigued")
                .leaves("Cy", "up 30/30, fatigued; thirst");
        assertThat(Shares.divide(
                        List.of(
                                new Shares.Claim(1, 1, false),
                                new Shares.Claim(1, 1, false),
                                new Shares.Claim(1, 1, true)),
                        1))
                .containsExactly(0.5, 0, 0.5);
    }

    @Test
    void nobodyHasTripleWhileAnotherLacksAShare() {
        table.play("rations Ash,Bo triple\ngive party food --count 5 --common\nadvance 1d")
                .says("takes 5 food", "Bo  There is too little for triple rations")
                .leaves("Cy", "up 30/30");
    }

    @Test
    void shortFoodIsHalfRations() {
        table.play("give party food --count 2 --common\nadvance 1d\ndamage Ash 10\nadvance 23h")
                .says("half of 4, on half rations");
    }

    @ParameterizedTest
    @CsvSource({"d20, ', fatigued'", "pf2e, ', fatigued'", "5e, ''"})
    void halfWaterKeepsOffThirstAndTiresUntilAWholeShareExceptIn5e(String game, String tired) {
        Table.with("add Ash --hp 9 --system " + game + "\ngive Ash water --count 9\nrations Ash normal --water half")
                .play("advance 4d")
                .says("7 left")
                .leaves("Ash", "up 9/9" + tired)
                .play("rations Ash normal --water normal\nadvance 1d")
                .says("6 left")
                .leaves("Ash", "up 9/9");
    }

    @Test
    void halfWaterTiresEvenWhereWaterIsFreeAndIsMadeUpAtOnce() {
        table.play("rations Ash --water half\nadvance 1d")
                .leaves("Ash", "up 30/30, fatigued")
                .play("rations Ash --water normal")
                .leaves("Ash", "up 30/30");
    }

    @Test
    void halfAShareHoldsThirstsHarmUntilAWholeOne() {
        Table.with("add Fi --system 5e --hp 9\ngive Fi water --count 0\nadvance to day 3 07:00")
                .leaves("Fi", "up 9/9, exhaustion 1; thirst")
                .play("rations Fi --water half\ngive Fi water --count 9\nadvance 5d")
                .says("Thirst is paused")
                .leaves("Fi", "up 9/9, exhaustion 1")
                .play("rations Fi --water normal\nadvance 2d")
                .leaves("Fi", "up 9/9");
    }

    @Test
    void pausedThirstTakesUpWhereItStoodHoweverLongAfter() {
        Table.with("add Ash --hp 30\ngive Ash water --count 0\nadvance to day 3 06:00")
                .play("rations Ash --water half\ngive Ash water --count 2.5\nadvance to day 8 16:59")
                .says("Day 8 06:00", "Thirst takes up where it stood")
                .play("advance 1min", 20)
                .says("Day 8 17:00", "against thirst");
    }

    @Test
    void theGmMayLiftTheFatigue() {
        table.play("give party water --count 2 --common\nadvance 1d\ncondition Ash fatigued --remove")
                .leaves("Ash", "up 30/30");
    }

    @Test
    void rationsNeedsOneOrTheOther() {
        table.refuses("rations Ash", "none, half, normal or triple").refuses("rations Ash --water triple", "half");
    }
}
