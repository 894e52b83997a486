package peril.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.creature.stats.Status;

class FirstAidTest {
    private final Table table = Table.with("add Scout --hp 5\nadd Wire --hp 5\nadd Doc --hp 9 --treat-injury 6");

    @ParameterizedTest
    @CsvSource({"d20, 15, 1", "5e, 10, 2", "pf2e, 16, 1"})
    void eachGameHasItsDc(String game, int dc, int rolls) {
        Table pair = Table.with("rule system " + game + "\nadd Ash --hp 5\nadd Briar --hp 5\naid party\ndamage Ash 6")
                .play("advance 1r", Arrays.copyOf(new Integer[] {dc, 4}, rolls))
                .says("Briar  Gives Ash first aid", "DC " + dc + ", succeeds");
        assertThat(pair.status("Ash")).isEqualTo(Status.STABLE);
    }

    @Test
    void inPathfinderACriticalFailureAddsToDyingBeforeThePatientsOwnRoll() {
        Table.with("rule system pf2e\nadd Ash --hp 5\nadd Briar --hp 5\naid party\ndamage Ash 6")
                .play("advance 1r", 6, 11)
                .says("Dying 2", "DC 12", "Dying 3");
    }

    @Test
    void theMostSkilledHelpsOnePatientARound() {
        table.play("add Kid --hp 5\naid party\ndamage Scout,Wire 6")
                .play("advance 1r", 9, 15)
                .says("Doc  Gives Scout", "Kid  Gives Wire");
    }

    @Test
    void aNamedHelperIsTheOnlyOne() {
        table.play("aid Scout --by Wire\ndamage Scout 6").play("advance 1r", 15).says("Wire  Gives Scout");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"give Doc animal", "condition Doc paralyzed", "damage Doc 9", "move Doc camp", "aid Scout --stop"
            })
    void nobodyHelpsWhoCannot(String line) {
        table.play("remove Wire\naid party\ndamage Scout 6\n" + line).play("advance 1r", 2);
        assertThat(table.log()).doesNotContain("first aid");
    }

    @Test
    void theHelperIsAskedForARollForThePatient() {
        table.play("aid party\ndamage Scout 6").play("advance 1r", 15);

        assertThat(table.events().stream().flatMap(event -> event.rolls().stream()))
                .extracting(roll ->
                        roll.question().roller() + ": " + roll.question().request(false))
                .containsExactly("Doc: Treat Injury check against dying, for Scout");
    }
}
