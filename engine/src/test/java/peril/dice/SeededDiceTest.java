package peril.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.text.Refusal;

class SeededDiceTest {
    private static Question ask(Secrecy secrecy) {
        return new Question(
                "Scout",
                "scout",
                0,
                "acid-fumes",
                "damage",
                secrecy,
                Dice.parse("6d20"),
                null,
                Question.Amount.DAMAGE,
                "",
                "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NAMED", "HIDDEN"})
    void facesAreEvenAndOneSaysNothingOfTheNext(Secrecy secrecy) {
        SeededDice dice = new SeededDice(7);
        int[] pairs = new int[400];
        for (int i = 0; i < 8000; i++) {
            List<Integer> faces = dice.answer(ask(secrecy)).faces();
            pairs[(faces.get(0) - 1) * 20 + faces.get(1) - 1]++;
        }

        // Chi-squared with 399 degrees of freedom leaves this range about once in a million.
        assertThat(IntStream.of(pairs)
                        .mapToDouble(count -> Math.pow(count - 20, 2) / 20)
                        .sum())
                .isBetween(275.0, 555.0);
    }

    @Test
    void storedDiceGoOnWhereTheyLeftOff() {
        SeededDice dice = new SeededDice(7);
        Answer open = dice.answer(ask(Secrecy.NAMED));
        Answer hidden = dice.answer(ask(Secrecy.HIDDEN));
        SeededDice restored = new SeededDice(dice.state(), List.of());

        assertThat(hidden.faces())
                .isNotEqualTo(open.faces())
                .isNotEqualTo(new SeededDice(7).roll(Dice.parse("7d20")).faces().subList(1, 7));
        assertThat(dice.state()).isEqualTo(new SeededDice.State(7, 6, 6));
        assertThat(restored.answer(ask(Secrecy.NAMED))).isEqualTo(dice.answer(ask(Secrecy.NAMED)));
        assertThat(restored.answer(ask(Secrecy.HIDDEN))).isEqualTo(dice.answer(ask(Secrecy.HIDDEN)));
    }

    @Test
    void theSeedTakesOverWhenGivenFacesRunOut() {
        SeededDice dice = new SeededDice(new SeededDice.State(7, 0, 0), SeededDice.faces(" 20, 1 "));

        Answer first = dice.answer(ask(Secrecy.NAMED));

        assertThat(first.typed()).isTrue();
        assertThat(first.faces())
                .startsWith(20, 1)
                .endsWith(new SeededDice(7).roll(Dice.parse("4d20")).faces().toArray(Integer[]::new));
        assertThat(dice.answer(ask(Secrecy.NAMED)).typed()).isFalse();
        dice.checkAllUsed();
    }

    @Test
    void aFaceThatCannotBeOrIsLeftOverIsRefused() {
        SeededDice dice = new SeededDice(new SeededDice.State(7, 0, 0), List.of(3, 21, 5, 6));

        assertThatThrownBy(() -> dice.answer(ask(Secrecy.HIDDEN)))
                .hasMessage(
                        "Face 2 of --rolls is 21, but the rules ask for a d20 (Scout: Damage from acid fumes). Give 1 to 20.");
        assertThatThrownBy(dice::checkAllUsed)
                .hasMessage("--rolls has 2 left over, from face 3 (5): the rules asked for 2. Remove the rest.");
        assertThatThrownBy(() -> SeededDice.faces("3,,0")).isInstanceOf(Refusal.class);
    }
}
