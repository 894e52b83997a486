package peril.script.verbs.party;

import org.junit.jupiter.api.Test;
import peril.Table;

class SignedScoresTest {
    @Test
    void aModifierIsNotTakenForAScore() {
        Table.with("rule system 5e\nadd Lia --hp 20 --con-save +3")
                .refuses("add Fern --hp 20 --wis +3", "looks like a modifier", "Wis is a score")
                .refuses("set Lia --con +2", "looks like a modifier")
                .play("add Kyra --system pf2e --hp 20 --con-mod +2")
                .says("Con +2");
    }
}
