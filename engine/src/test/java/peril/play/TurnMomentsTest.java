package peril.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.units.Clock;

/** What comes at the start of a turn, and what at its end. */
class TurnMomentsTest {
    private static final String FIFTH = "rule system 5e\nadd Bren --hp 30\nadd Ogre --hp 50\nadd Imp --hp 9\n";
    private static final String PATHFINDER =
            "rule system pf2e\nadd Amiri --hp 30\nadd Ogre --hp 50\nadd Kyra --hp 20\n";

    private static List<String> order(Table table) {
        return table.world().journey().turns().order();
    }

    @Test
    void amiriRollsToRecoverBeforeSheBleeds() {
        Table.with(PATHFINDER + "condition Amiri dying 2\ncondition Amiri 1d4 persistent bleed\nturns Ogre,Amiri")
                .play("turn", 12)
                .leaves("Amiri", "dying 0/30, persistent-bleed, dying 1, unconscious, helpless")
                .play("turn", 1, 15)
                .says("1 persistent bleed damage", "Dying 2", "Ogre  Round 2");
    }

    @Test
    void outsideAFightTooSheRecoversFirst() {
        Table.with(PATHFINDER + "condition Amiri dying 2\ncondition Amiri 1d4 persistent bleed")
                .play("advance 1r", 12, 1, 15)
                .says("Recovery check", "succeeds", "1 persistent bleed damage");
    }

    @Test
    void fearEasesOnlyOnceTheyHaveActed() {
        Table.with(PATHFINDER + "turns Ogre,Amiri\ncondition Amiri frightened 1\nturn")
                .leaves("Amiri", "up 30/30, frightened 1")
                .play("turn")
                .leaves("Amiri", "up 30/30");
    }

    @Test
    void inFifthEditionFireBurnsAsTheTurnStartsAndASaveIsRepeatedAsItEnds() {
        Table.with(FIFTH + "turns Ogre,Bren\nexpose Bren fire")
                .play("expose Bren crawler-mucus", 2)
                .play("turn", 3)
                .says("Bren  Round 1", "3 fire damage")
                .play("turn", 19)
                .says("against crawler", "succeeds", "Ogre  Round 2");
    }

    @Test
    void whatBeginsInOnesOwnTurnFirstComesAtThatTurnsEnd() {
        Table.with(FIFTH + "turns Bren,Ogre")
                .play("expose Bren crawler-mucus", 2)
                .play("turn", 19)
                .leaves("Bren", "up 30/30");
    }

    @Test
    void outsideAFightTooARowForTheEndComesAfterAllThatBelongsToTheStart() {
        Table.with("add Scout --hp 9\ndamage Scout 10")
                .homebrew("hazards:\n  embers: {kind: surroundings, interval: 1 round, damage: 1d4, in-turn: end}")
                .play("expose Scout embers\nadvance 1r", 5, 2)
                .says("against dying", "2 embers damage");
    }

    @Test
    void aPacksRowMaySayWhichMoment() {
        Table.with("add Scout --hp 30\nadd Raider --hp 9")
                .homebrew("hazards:\n  embers: {kind: surroundings, interval: 1 round, damage: 1d4, in-turn: end}")
                .play("turns Raider,Scout\nexpose Scout embers\nturn")
                .play("turn", 3)
                .leaves("Scout", "up 27/30; embers");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Scout,Raider", "Raider,Scout"})
    void aPoisonsSecondSaveComesAtTheTenthTurnAfter(String order) {
        Table table = Table.with(
                "add Scout --hp 30\nadd Raider --hp 9\nturns " + order + (order.startsWith("Scout") ? "\nturn" : ""));

        table.play("expose Scout arsenic", 20)
                .play("turn\n".repeat(18))
                .play("turn", 20)
                .says("Scout  Round", "against arsenic");
    }

    @Test
    void anHourlySaveIsPlayedInItsRoundAndStaysOnTheHour() {
        Table table = Table.with("add Scout --hp 30\nadd Raider --hp 9")
                .play("expose Scout cold --temp -10F", 1, 20)
                .play("advance 59min 54s\nturns Raider,Scout")
                .play("turn", 20)
                .says("08:59:54  Scout  Fortitude against cold")
                .play("turns --stop");

        assertThat(Clock.say(table.world().nextDue())).isEqualTo("Day 1 10:00");
    }

    @Test
    void theDeadTakeNoTurnButWhatTheyBeganStillEndsThere() {
        Table.with(FIFTH + "turns Ogre,Bren,Imp\ncondition Imp stunned --for 1r\nturn\nset Ogre --status dead\nturn")
                .leaves("Imp", "up 9/9, stunned, helpless")
                .play("turn")
                .saysOnly("No longer stunned.", "Round 2: their turn.");
    }

    @Test
    void whenAllAreDeadEachTurnIsARound() {
        Table table = Table.with(FIFTH + "turns Ogre,Imp\nset Ogre,Imp --status dead\nturn\nturn");

        assertThat(Clock.say(table.world().now())).isEqualTo("Day 1 08:00:12");
    }

    @Test
    void aScriptsLaterLinesCountFromWhereTheDiceLeftTheClock() {
        Table table = Table.with(FIFTH).play("turns Ogre,Imp\ndamage Imp 1d20\nturn\nturn\nadvance 1min", 20);

        assertThat(Clock.say(table.world().now())).isEqualTo("Day 1 08:01:12");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "condition Bren blinded --for next-turn",
                "condition Bren blinded until end of next turn",
                "save Bren con-save 30 --fail \"blinded until end of next turn\""
            })
    void aConditionMayLastToTheEndOfTheirNextTurn(String line) {
        Integer[] save = line.startsWith("save") ? new Integer[] {1} : new Integer[0];

        Table.with(FIFTH + "turns Ogre,Bren,Imp")
                .play(line, save)
                .play("turn")
                .leaves("Bren", "up 30/30, blinded")
                .play("turn")
                .leaves("Bren", "up 30/30");
        Table.with(FIFTH + "turns Bren,Ogre")
                .play(line, save)
                .play("turn\nturn")
                .leaves("Bren", "up 30/30, blinded")
                .play("turn")
                .leaves("Bren", "up 30/30");
        Table.with(FIFTH)
                .play(line, save)
                .play("advance 5s")
                .leaves("Bren", "up 30/30, blinded")
                .play("advance 1s")
                .leaves("Bren", "up 30/30");
    }

    @Test
    void soMayABonus() {
        Table.with(FIFTH + "turns Ogre,Bren,Imp\nbonus Bren saves 2 --for next-turn\nturn")
                .play("turn")
                .says("runs out", "Imp  Round 1");
    }

    @Test
    void ofTwoEndsInOneRoundTheLaterHolds() {
        Table.with(FIFTH + "turns Ogre,Bren,Imp")
                .play("save Bren con-save 30 --fail \"blinded 1 round\"\nturn\nturn", 1)
                .play("save Bren con-save 30 --fail \"blinded 1 round\"\nturn\nturn", 1)
                .leaves("Bren", "up 30/30, blinded")
                .play("turn")
                .leaves("Bren", "up 30/30");
    }

    @Test
    void whatOutlastsTheFightGoesBackToTheClock() {
        Table.with(FIFTH + "turns Ogre,Bren\nturn\ncondition Ogre blinded --for 3r\nturns --stop\nadvance 11s")
                .leaves("Ogre", "up 50/50, blinded")
                .play("advance 1s")
                .leaves("Ogre", "up 50/50");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bren,Ogre\nturn", "Ogre,Bren"})
    void twoRoundsOfFireBurnTwiceThoughTheFightEndsFirst(String order) {
        Table.with(FIFTH + "turns " + order + "\nexpose Bren fire --for 2r")
                .play("advance 1min", 1, 2)
                .leaves("Bren", "up 27/30");
    }

    @Test
    void inANewOrderWhatSomeoneBeganStillEndsWithThem() {
        Table.with(FIFTH + "turns Ogre,Bren,Imp\nturn\nturn\ncondition Bren stunned --for 1r\nturn")
                .play("turns Bren,Imp,Ogre")
                .leaves("Bren", "up 30/30, stunned, helpless")
                .play("turn")
                .saysOnly("Round 1: their turn.", "No longer stunned.");
    }

    @Test
    void ifTheyAreLeftOutOfItItEndsWithTheRound() {
        Table.with(FIFTH + "turns Ogre,Bren,Imp\nturn\nturn\ncondition Bren stunned --for 1r\nturn")
                .play("turns Ogre,Bren\nturn")
                .leaves("Bren", "up 30/30, stunned, helpless")
                .play("turn")
                .leaves("Bren", "up 30/30");
    }

    @Test
    void theirNextTurnMayBeTheFirstOfTheFight() {
        Table.with(FIFTH + "condition Bren blinded --for next-turn\nturns Bren,Ogre")
                .leaves("Bren", "up 30/30, blinded")
                .play("turn")
                .leaves("Bren", "up 30/30");
    }

    @Test
    void inPathfinderWhoeverFallsMovesToJustBeforeThatTurn() {
        Table table = Table.with(PATHFINDER + "turns Ogre,Amiri,Kyra")
                .play("damage Amiri 30")
                .says("Moves in the order");

        assertThat(order(table)).containsExactly("amiri", "ogre", "kyra");
        table.play("turn").says("Kyra  Round 1").play("turn", 15).says("Amiri  Round 2", "Recovery check");
    }

    @Test
    void inOtherGamesTheyKeepTheirPlace() {
        assertThat(order(Table.with(FIFTH + "turns Ogre,Bren\ndamage Bren 30"))).containsExactly("ogre", "bren");
    }

    @Test
    void aLatecomerJoinsAndTheRoundGoesOn() {
        Table table = Table.with(FIFTH + "add Wolf --hp 9\nturns Ogre,Bren\nturn\nturn\nturn");

        table.play("turns --add Imp --after Ogre\nturns --add Wolf\nturn").says("Wolf  Round 2");
        assertThat(order(table)).containsExactly("ogre", "imp", "bren", "wolf");
        table.refuses("turns --add Imp", "in the fight already").refuses("turns --after Imp", "needs --add");
    }

    @Test
    void anOrderRepeatsItsUseAtThatCharactersStart() {
        Table.with(
                        "add Scout --hp 90 --con 99\nadd Raider --hp 9\nwhen Scout hp under 50 then use them stimpak\nturns Scout,Raider\nturn")
                .play("damage Scout 80", 1, 1)
                .play("turn", 1, 1)
                .says("Scout  Round 2", "Uses stimpak")
                .play("turn")
                .play("turn", 1, 1);
    }
}
