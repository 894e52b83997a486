package peril.group;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;

class OutbreakTest {
    private static final String COUGH = """
            hazards:
              cough: {kind: disease, routes: inhaled, dc: 12, incubation: 1 day, initial: none, secondary: none, contagious: yes}
            """;

    private final Table town = new Table().homebrew(COUGH).play("add V --count 4 --group town --hp 6\nmingle town 2");

    @Test
    void eachContagiousMemberMeetsDifferentLivingOthersUnseen() {
        town.play("set \"V 2\" --status dead\nexpose \"V 1\" cough --no-save --incubation 1h\nadvance 2h")
                .play("advance to dawn", 2, 1, 2, 20)
                .says("Meets V 4, V 3.")
                .shows();
        assertThat(town.hazards("V 4")).containsExactly("cough");
        assertThat(town.hazards("V 3")).isEmpty();
    }

    @Test
    void nobodyIsContagiousWhileIncubatingNorOnceMinglingEnds() {
        town.play("expose \"V 1\" cough --no-save --incubation 30h\nadvance 1d\nmingle town 0\nadvance 1d");
        assertThat(town.log()).doesNotContain("Meets");
    }

    @Test
    void whoeverHasRecoveredDoesNotCatchItAgainWhereverTheyGo() {
        town.play("expose \"V 1,V 2\" cough --no-save --incubation 1h\nadvance 2h\nend \"V 2\" cough")
                .play("move \"V 1,V 2\" ward\nmingle ward 1\nadvance to dawn", 1)
                .says("Meets V 2.");
        assertThat(town.hazards("V 2")).isEmpty();
    }

    @Test
    void aTownOfAThousandLeavesRoomForAsManyMore() {
        Table.with("add Villager --count 1000 --hp 6 --group town\nadd Guard --count 1000 --hp 9")
                .refuses("add Scout --hp 22", "at most 2,000 characters");
    }
}
