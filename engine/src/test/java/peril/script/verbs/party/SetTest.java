package peril.script.verbs.party;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.hazard.Party;

class SetTest {
    private final Table table = Party.scout();

    @Test
    void levellingUpKeepsWoundsAndHazards() {
        table.saysOnly("Joins: 22 hit points, level 3, Con 13, Fortitude +3.")
                .play("damage Scout 5\ndamage Scout 2 --ability con\nexpose Scout hunger")
                .play("set Scout --level 4 --hp 28")
                .saysOnly("Set: 28 hit points, level 4, now at 19 of 24.")
                .leaves("Scout", "up 19/24, Con 11; hunger");
    }

    @Test
    void aNewScoreMovesItsTotalsUnlessTheyAreGivenToo() {
        table.play("set Scout --con 16 --wis 8 --dex 12")
                .saysOnly(
                        "Set: 28 hit points, Dex 12, Con 16, Wis 8, Fortitude +5, Reflex +1, Will -1, Survival +5, Treat Injury -1, now at 28 of 28.")
                .play("set Scout --con 10 --fort 5 --hp 30")
                .saysOnly("Set: 30 hit points, Con 10, Fortitude +5, now at 30 of 30.")
                .play("set Scout --con 12 --level 5")
                .leaves("Scout", "up 35/35");
    }

    @Test
    void aLowerScoreKeepsOnlyTheHarmThatItHasRoomFor() {
        table.play("set Scout --str-damage 6 --str-drain 3")
                .saysOnly("Set: Str damage 6, Str drain 3, now at 22 of 22.")
                .play("set Scout --str 5")
                .leaves("Scout", "up 22/22, Str 0 (3 drained), helpless")
                .play("set Scout --str 2\nset Scout --str 10")
                .leaves("Scout", "up 22/22, Str 8 (2 drained)");
    }

    @Test
    void gearAndTraitsAreReplacedApart() {
        table.play("add Doc --hp 1 --gear \"cold gear\", breather --trait darkvision")
                .saysOnly("Joins: 1 hit point, level 1, Con 10, Fortitude +0, cold gear, breather, darkvision.")
                .play("set Doc --gear gas-mask")
                .says("Set: darkvision, gas mask,")
                .play("set Doc --gear none --trait none")
                .says("Set: no gear,");
    }

    @Test
    void currentHitPointsBringTheirStatus() {
        table.play("set Scout --current-hp 22\nset Scout --current-hp -4")
                .leaves("Scout", "dying -4/22, unconscious, helpless")
                .play("advance 1r", 2)
                .play("set Scout --current-hp 7\nadvance 1d")
                .leaves("Scout", "up 10/22")
                .refuses("set Scout --current-hp 23", "at most 22 hit points")
                .play("set Scout --hp 30 --current-hp 25")
                .leaves("Scout", "up 25/30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0  | up       | up 22/22
            0  | disabled | disabled 0/22
            0  | dying    | dying -1/22, unconscious, helpless
            0  | stable   | stable -1/22, unconscious, helpless
            0  | dead     | dead 22/22
            25 | up       | up 1/22
            25 | disabled | disabled -3/22
            25 | stable   | stable -3/22, unconscious, helpless
            50 | up       | up 1/22
            50 | disabled | disabled -9/22
            50 | dying    | dying -9/22, unconscious, helpless
            """)
    void statusMovesHitPointsAsLittleAsWillMakeItTrue(int damage, String status, String standing) {
        table.play("damage Scout " + damage + "\nset Scout --status " + status).leaves("Scout", standing);
    }

    @Test
    void onlyStatusReachesTheDeadAndBringsBackAPointOfCon() {
        table.play("damage Scout 13 --ability con\nset Scout --con-damage 0")
                .says("Dead, so skipped.")
                .play("set Scout --status up")
                .leaves("Scout", "up 4/4, Con 1")
                .play("set Scout --con-drain 13\nset Scout --status up")
                .leaves("Scout", "up 4/4, Con 1 (12 drained)")
                .play("set Scout --status dead\nset Scout --status up --con-drain 0 --current-hp 9")
                .leaves("Scout", "up 9/22");
    }

    @Test
    void anObjectsHardnessAndHitPointsCanBeSet() {
        table.play("object Door --hardness 4 --hp 10\nexpose Door acid --strength potent", 6, 6)
                .play("set Door --hp 9\nset Door --hardness 3\nexpose Door acid --strength mild", 1)
                .says("hardness takes 1 and is now 2, 1 of 9 left.")
                .refuses("set Door --current-hp -5", "stop at 0")
                .play("set Door --current-hp 0")
                .says("now at 0 of 9. Destroyed.")
                .play("set Door --status up --hp 4\nexpose Door acid --strength mild", 1)
                .says("is now 1, 1 of 4 left.");
    }

    @Test
    void removingSomeoneFreesTheirNameAndLeavesTheirStock() {
        table.play(Party.DOC + "\ngive all torch\nexpose Scout smoke\nremove scout\nadvance 1min\nadd Scout --hp 5")
                .says("Scout  Leaves the game.")
                .play("light Scout torch")
                .says("Scout lights a torch: 20 ft for 1 hour. 1 in stock.")
                .leaves("Scout", "up 5/5");
    }
}
