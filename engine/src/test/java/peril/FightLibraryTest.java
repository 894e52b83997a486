package peril;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class FightLibraryTest {
    private static Game ambush() {
        Game game = new Game(1);
        game.play("""
                rule system pf2e
                add Amiri --hp 30
                add Kyra --hp 20
                add Ogre --hp 50 --group foes
                turns Ogre,Amiri
                condition Amiri 1d4 persistent bleed""");
        return game;
    }

    @Test
    void aProgramRunsAFightWithItsOwnDiceAndSavesItOnTheWay() {
        Game first = ambush();
        first.play("turns --add Kyra --after Ogre\ncondition Kyra stunned 1 --for 1r\ndamage Amiri 30\nturn");
        assertThat(first.fight()).contains(new Fight(1, List.of("Amiri", "Ogre", "Kyra")));

        Game game = Game.load(first.save());
        List<String> asked = new ArrayList<>();
        game.rollWith(request -> {
            asked.add(request.label());
            return OptionalInt.of(request.dice().equals("1d4") ? 2 : 15);
        });
        game.play("turn");
        assertThat(game.whoseTurn()).contains("Amiri");
        assertThat(asked).containsExactly("Recovery check against dying");
        assertThat(game.member("Kyra").conditions()).contains("stunned");

        game.play("turn");
        assertThat(asked).endsWith("Damage from persistent bleed", "Flat check against persistent bleed");
        assertThat(game.member("Kyra").conditions()).isEmpty();
        game.play("turns --stop");
        assertThat(game.fight()).isEmpty();
    }

    @Test
    void oddsFromTheMiddleOfAFightHaveHerRecoverBeforeSheBleeds() {
        Game game = ambush();
        game.play("condition Amiri dying 2");

        // She dies at her turn's start on a 1 or 2. At its end, bleeding kills her if she rolled 3 to 11.
        assertThat(game.simulate("turn", 4000).member("Amiri").dead()).isCloseTo(0.10, within(0.025));
        assertThat(game.simulate("turn\nturn", 4000).member("Amiri").dead()).isCloseTo(0.55, within(0.035));
    }
}
