package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.hazard.Exposure;

class ActionTest {
    private final Table table = new Table().homebrew("""
                    system: 5e
                    hazards:
                      touch: {kind: action, on-hit: 1d6+2 necrotic, dc: 13, effect: max hp by the damage}
                      fang: {kind: action, on-hit: 4 piercing, dc: 11, effect: 8 poison, success: half, rests-on: poisoned,
                        at-zero: stabilize and poisoned 1 hour and paralyzed 1 hour}
                      coil: {kind: action, on-hit: 2 bludgeoning, effect: grappled and restrained and prone, rests-on: grappled,
                        ends: escape DC 12}
                      dread: {kind: action, dc: 15, effect: frightened, repeat: 1/round for 3 rounds, immunity: 24 hours,
                        immune-after: ending}
                      gaze: {kind: action, dc: 14, effect: restrained, repeat: next turn, second-failure: petrified,
                        fails-by: 5, badly: petrified}
                      venom: {kind: action, dc: 15, effect: poisoned, repeat: 1/round for 1 minute, every: 1 round,
                        each-time: 3 poison, in-turn: start}
                      filth: {kind: action, dc: 15, first-save: no, effect: poisoned, repeat: after rest, each-time: 4 max hp,
                        holds: max hp}
                    """).play("""
                    rule system 5e
                    add Ash --hp 20
                    add Ogre --hp 50 --group foes
                    add Zed --hp 20
                    """);

    @Test
    void theHitLandsWhateverTheSave() {
        table.play("expose Ash touch", 3, 13).leaves("Ash", "up 15/20");
        table.play("expose Ash touch", 1, 12).leaves("Ash", "up 12/17");
    }

    @Test
    void aCriticalHitDoublesTheDiceAndNotWhatIsAdded() {
        table.play("expose Ash touch --critical", 3, 4, 1).leaves("Ash", "up 11/11");
    }

    @Test
    void hitAndPoisonAreOneFailedDeathSave() {
        table.play("damage Ash 20\nexpose Ash fang", 1).says("1 failure");
        assertThat(table.log()).doesNotContain("2 failures");
    }

    @Test
    void poisonThatFellsLeavesThemStableButABiteThatFellsDoesNot() {
        table.play("damage Ash 12\nexpose Ash fang", 20, 2)
                .leaves("Ash", "stable 0/20, poisoned, paralyzed, unconscious, helpless");
        table.play("damage Zed 16\nexpose Zed fang", 20).leaves("Zed", "dying 0/20, unconscious, helpless");
    }

    @Test
    void anEscapeEndsWhatCameWithTheGrappleButLeavesThemProne() {
        table.play("expose Ash coil").leaves("Ash", "up 18/20, grappled, restrained, prone; coil");
        table.play("condition Ash grappled --remove").leaves("Ash", "up 18/20, prone");
    }

    @Test
    void whoCannotBeGrappledIsNotRestrainedEither() {
        table.play("set Ash --immune grappled\nexpose Ash coil").leaves("Ash", "up 18/20, prone");
    }

    @Test
    void fearThatRunsOutLeavesThemImmuneToThatMonsterAlone() {
        table.play("expose Ash dread\nadvance 3r", 1, 1, 1, 1).leaves("Ash", "up 20/20");
        table.play("expose Ash dread").says("Is immune since the last time");
        table.play("expose Ash dread --another", 1).leaves("Ash", "up 20/20, frightened; dread");
        table.play("end Ash dread\nadvance 24h\nexpose Ash dread", 1).leaves("Ash", "up 20/20, frightened; dread");
    }

    @Test
    void aSecondUseStartsTheCountAfresh() {
        table.play("expose Ash dread\nadvance 2r\nexpose Ash dread\nadvance 2r", Table.times(6, 1))
                .leaves("Ash", "up 20/20, frightened; dread");
    }

    @Test
    void aGazeMetInTheirOwnTurnIsSavedAgainstAtTheEndOfTheNext() {
        table.play("turns Ash,Ogre\nexpose Ash gaze\nturn\nturn", 12).leaves("Ash", "up 20/20, restrained; gaze");
        table.play("turn", 12).leaves("Ash", "up 20/20, petrified, helpless; gaze");
    }

    @Test
    void venomBurnsAsTheTurnStartsAndIsSavedAgainstAsItEnds() {
        table.play("turns Ogre,Ash\nexpose Ash venom\nturn", 1).leaves("Ash", "up 17/20, poisoned; venom");
        table.play("turn\nturn", 1).leaves("Ash", "up 14/20, poisoned; venom");
        table.play("turn\nturn", 15).leaves("Ash", "up 14/20");
    }

    @Test
    void outsideAFightVenomBurnsBeforeEachSave() {
        table.play("expose Ash venom\nadvance 1min", 1, 1, 15).leaves("Ash", "up 14/20");
    }

    @Test
    void aBadFailureSkipsToTheSecond() {
        table.play("expose Ash gaze\nadvance 1min", 9).leaves("Ash", "up 20/20, petrified, helpless; gaze");
    }

    @Test
    void aSaveMayWaitForEachLongRest() {
        table.play("expose Ash filth\nadvance 2d", 1, 1).leaves("Ash", "up 12/12, poisoned; filth");
        table.play("advance 2d", 15).leaves("Ash", "up 20/20");
    }

    /** The order is Ash, Ogre, Zed, and the Ogre is acting. The number is the turns that end before it is gone. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Zed  | until start of next turn           | 1
            Zed  | until end of next turn             | 2
            Ash  | until start of next turn           | 2
            Ash  | until end of next turn             | 3
            Ash  | until end of turn                  | 3
            Ogre | until end of turn                  | 1
            Ogre | until end of next turn             | 4
            Zed  | for 1 round                        | 3
            Zed  | until end of source's next turn    | 4
            Ash  | until the end of the monster's next turn | 4
            """)
    void aDurationEndsAtTheTurnThatItNames(String who, String duration, int turns) {
        table.play("turns Ash,Ogre,Zed\nturn\nsave " + who + " wis-save 30 --fail \"blinded " + duration + "\"", 1);
        for (int i = 0; i < turns; i++) {
            assertThat(table.conditions(who)).contains("blinded");
            table.play("turn");
        }
        assertThat(table.conditions(who)).isEmpty();
    }

    @Test
    void theEndOfTheMonstersTurnIsNotTheStartOfTheNext() {
        table.play("turns Ogre,Ash\ncondition Ash \"stunned until end of source's next turn\"\nturn\nturn\nturn")
                .says("Round 2: their turn", "No longer stunned", "Round 2: their turn");
    }

    @Test
    void outsideAFightEachIsARound() {
        table.play("condition Ash \"blinded until end of source's next turn\"\nadvance 5s")
                .leaves("Ash", "up 20/20, blinded");
        table.play("advance 1s").leaves("Ash", "up 20/20");
    }

    @Test
    void keysThatMeanNothingAloneAreRefused() {
        assertThatThrownBy(() -> new Table().homebrew("hazards: {x: {kind: action, effect: prone, repeat: 1 round}}"))
                .hasMessageContaining("repeat means nothing without dc");
    }

    @Test
    void howTheBlowLandedIsNotShownWhileItRuns() {
        Exposure gaze = table.world().rulebook().hazard("gaze").with(Map.of("no-save", "yes", "dc", "20"));

        assertThat(gaze.sayOptions()).contains("no-save", "dc 20");
        assertThat(gaze.sayLastingOptions()).isEqualTo("dc 20");
    }

    @Test
    void aMistypedRollIsOfferedTheSheetsSkillsToo() {
        table.refuses("bonus Ash luck 2", "con-save", "medicine");
    }
}
