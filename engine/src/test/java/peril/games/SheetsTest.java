package peril.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Game;
import peril.Table;
import peril.creature.GameSystem;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;

/** What each game offers to forms, cards and pack trials. */
class SheetsTest {
    static Stream<String> games() {
        return Stream.of("d20", "special", "5e", "pf2e");
    }

    @Test
    void eachGameHasItsTitle() {
        assertThat(Games.titles())
                .containsAllEntriesOf(
                        Map.of("d20", "d20", "special", "percentile", "5e", "5e", "pf2e", "Pathfinder 2e"));
    }

    @ParameterizedTest
    @MethodSource("games")
    void theSampleCharactersAreWeakUsualAndTough(String id) {
        List<Integer> hitPoints = Games.named(id).sampleCharacters().stream()
                .map(options ->
                        Table.with("add Kit --system " + id + " " + options).hp("Kit"))
                .toList();
        assertThat(hitPoints).hasSize(3).isSorted().doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("games")
    void theKeyFiguresIncludeTheSaveAgainstPoison(String id) {
        GameSystem game = Games.named(id);
        assertThat(game.keyStats()).contains(game.stat(Stat.FORT.id())).isSubsetOf(game.stats());
    }

    @ParameterizedTest
    @ValueSource(strings = {"5e", "pf2e"})
    void aNewHazardBeginsAsAPoisonInTheGamesOwnTerms(String id) {
        GameSystem game = Games.named(id);
        assertThat(game.damageTypes()).contains("poison").isSubsetOf(DamageTypes.ALL);
        assertThat(game.usualHazard()).containsKey("kind");
        assertThat(game.usualHazard().values()).anyMatch(effect -> effect.matches("\\dd6 poison.*"));
    }

    @Test
    void aPercentileTableMayTurnOffNaturalRolls() {
        Table.with("add Drifter --system special --hp 45 --fort 2")
                .play("save Drifter fort 30 --fail 1", 20)
                .leaves("Drifter", "up 45/45")
                .play("rule natural-rolls off\nsave Drifter fort 30 --fail 1", 20)
                .leaves("Drifter", "up 44/45");
        assertThat(Games.named("special").houseRules())
                .extracting(rule -> rule.id())
                .contains("natural-rolls");
    }

    @Test
    void aSavedDoorKeepsTheHardnessThatAcidLeftIt() {
        Game game = new Game(1);
        game.play("object Door --hardness 50 --hp 9\nexpose Door acid --strength mild --contact splash");
        assertThat(game.save()).contains("\"object\"", "\"eaten\"");
        assertThat(Game.load(game.save()).member("Door")).isEqualTo(game.member("Door"));
    }
}
