package peril.games.fifth;

import org.junit.jupiter.api.Test;
import peril.Table;

class DiseasesTest {
    private final Table table = Table.with("add Lia --system 5e --level 3 --hp 24 --con 14 --con-save 4");

    @Test
    void sewerPlagueMovesALevelEachDawnAndSpoilsRest() {
        table.play("expose Lia sewer-plague", 7).says("DC 11, succeeds");
        table.play("expose Lia sewer-plague\nadvance 2d\ndamage Lia 4", 6, 2)
                .leaves("Lia", "up 20/24, exhaustion 1; sewer-plague");
        table.play("advance to dawn", 8)
                .says("DC 11, fails", "no good")
                .leaves("Lia", "up 20/24, exhaustion 2; sewer-plague");
        table.play("advance 1d", 11).leaves("Lia", "up 20/24, exhaustion 1; sewer-plague");
        table.play("advance 1d", 9).says("Recovers", "Dawn").leaves("Lia", "up 24/24");
    }

    @Test
    void aPlagueThatShowsAtDawnWaitsForTheNext() {
        table.play("advance to dawn\nexpose Lia sewer-plague --no-save\nadvance 47h", 1)
                .leaves("Lia", "up 24/24, exhaustion 1; sewer-plague");
    }

    @Test
    void sewerPlagueEndsWithTheLastLevelHoweverItGoes() {
        table.play(
                        "expose Lia sewer-plague --no-save\ncondition Lia exhaustion\ncondition Lia exhaustion --remove\nadvance 1d",
                        1)
                .says("First symptoms");
        table.play("condition Lia \"exhaustion 0\"").leaves("Lia", "up 24/24");
    }

    @Test
    void cackleFeverTakesThreeSuccessesAfterRestAndGivesAYear() {
        table.play("expose Lia cackle-fever\nadvance 1d", 5, 1)
                .says("DC 10, fails")
                .leaves("Lia", "up 24/24, exhaustion 1; cackle-fever");
        table.play("damage Lia 1").says("fit of laughter");
        table.play("advance 3d", 11, 10, 11)
                .says("Dawn", "DC 13, succeeds")
                .leaves("Lia", "up 24/24, exhaustion 1; cackle-fever");
        table.play("rest Lia none\nadvance 1d\nrest Lia bed\nadvance to dawn", 11)
                .leaves("Lia", "up 24/24");
        table.play("advance 364d\nexpose Lia cackle-fever").says("immune");
        table.play("advance 1d\nexpose Lia cackle-fever", 6).says("succeeds");
    }

    @Test
    void sightRotBlindsUntilItIsEnded() {
        table.play("expose Lia sight-rot\nadvance 30d", 10)
                .says("DC 15, fails")
                .leaves("Lia", "up 24/24, blinded; sight-rot");
        table.refuses("antidote Lia sight-rot", "no poison", "End it with end Lia sight-rot")
                .play("end Lia sight-rot")
                .leaves("Lia", "up 24/24");
    }
}
