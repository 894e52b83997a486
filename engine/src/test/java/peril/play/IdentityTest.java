package peril.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.hazard.Creature;
import peril.hazard.Party;

/** A character is the same one under any name. */
class IdentityTest {
    private final Table table = Party.of(Party.SCOUT, Party.DOC);

    @Test
    void aNewNameKeepsWoundsHazardsLightsStocksAndCare() {
        table.play("give Doc torch --count 2\nlight Doc torch\nexpose Doc darkness --distance 300ft\ndamage Doc 3")
                .play("treat Scout --by Doc");
        int hp = table.hp("Doc");

        table.play("rename Doc \"Old Doc\"").saysOnly("Was called Doc until now.");

        assertThat(table.hp("Old Doc")).isEqualTo(hp);
        assertThat(table.hazards("Old Doc")).containsExactly("darkness");
        assertThat(table.conditions("Old Doc")).isEmpty();
        table.play("light \"Old Doc\" torch").says("0 in stock");
        table.play("remove \"Old Doc\"").says("Old Doc can no longer treat them.");
    }

    @Test
    void eventsAndRollsCarryTheIdBesideTheName() {
        Event hit = table.play("rename Scout Ranger")
                .play("damage Ranger 1d4", 2)
                .events()
                .get(0);

        assertThat(hit.who()).isEqualTo("Ranger");
        assertThat(hit.whoId()).isEqualTo("scout");
        assertThat(hit.rolls().get(0).question().whoId()).isEqualTo("scout");
    }

    @Test
    void noIdIsGivenTwice() {
        table.play("rename Scout Ranger\nadd Scout --hp 5\nremove Doc\nadd DOC --hp 5\nremove doc\nadd Doc --hp 5");

        assertThat(table.world().creatures()).extracting(Creature::id).containsExactly("scout", "scout#2", "doc#3");
    }

    @Test
    void aNewNameMustBeFreeAndForOnePerson() {
        table.refuses("rename Scout doc", "already in use")
                .refuses("rename Scout all", "cannot be a name")
                .refuses("rename Scout,Doc Twins", "one character or object at a time")
                .refuses("rename Scout Ranger\nheal Scout 1", "Scout")
                .play("rename Scout SCOUT")
                .says("SCOUT  Was called Scout");
    }
}
