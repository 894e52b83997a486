package peril.script.verbs;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.hazard.Party;

class GmsWordTest {
    private final Table table = Party.scout();

    @Test
    void aConditionLastsForATimeOrUntilRemoved() {
        table.play("condition Scout blinded --for 1h\ncondition Scout shaken\ncondition Scout blinded --for 1r")
                .saysOnly("Blinded for 1 hour.", "Shaken until removed.", "Blinded for 1 round.")
                .play("advance 1r")
                .leaves("Scout", "up 22/22, shaken")
                .play("condition Scout shaken --remove\ncondition Scout shaken --remove")
                .saysOnly("Shaken ends.", "Is not shaken, so nothing changes.");
    }

    @Test
    void aConditionThatAHazardHoldsCannotSimplyBeRemoved() {
        table.play("expose Scout darkness")
                .play("condition Scout blinded --remove")
                .says("Still blinded, from a hazard");
    }

    @Test
    void aBonusIsRemovedByItsTargetAndWhateverElseIsGiven() {
        table.play("""
                        bonus Scout fort 1 --name Stew
                        bonus Scout fort 2 --type luck --for 1h
                        bonus Scout fort 3
                        bonus Scout fort 4 --for 1h
                        bonus Scout poison-resistance 5""")
                .says("Gains +1 to fort (Stew).", "Gains +2 luck to fort for 1 hour.", "Gains +5 to poison-resistance.")
                .play(
                        "bonus Scout fort --remove --name stew\nbonus Scout fort --remove --type luck\nbonus Scout fort 9 --remove")
                .saysOnly(
                        "Loses +1 to fort (Stew).", "Loses +2 luck to fort.", "Has no such bonus, so nothing changes.")
                .play("save Scout fort 9\nbonus Scout fort --remove\nsave Scout fort 9", 10, 10)
                .says("= 20,", "Loses +3 to fort, +4 to fort.", "= 13,");
    }

    @Test
    void whatIsAbsentCannotBeEndedTakenOrRevealedAndTheLogSaysSo() {
        table.play("give Scout breather")
                .play(
                        "end Scout cold\ntake Scout gas-mask\ngive Scout breather\nreveal Scout ebola\nadjust Scout cold --due 1h")
                .saysOnly(
                        "Already free of cold, so nothing ends.",
                        "Has no gas mask, so nothing changes.",
                        "Already has breather, so nothing changes.",
                        "Is free of ebola, so there is nothing to reveal.",
                        "Is free of cold, so nothing changes. Expose them first.");
    }

    @Test
    void aDiseaseAlreadyUnderWayCanBeEntered() {
        table.play("expose Scout dysentery --no-save")
                .play("adjust Scout dysentery --stage sick --streak 1 --due 6h")
                .saysOnly("Dysentery is set: stage 1, streak 1, due in 6 hours. Nauseated.")
                .play("advance 6h", 10)
                .says("Recovers");
    }

    @Test
    void skippingAnIncubationOrAGraceSkipsItsWaitToo() {
        Party.scout()
                .play("expose Scout tuberculosis --no-save\nadjust Scout tuberculosis --stage sick\nadvance 1d", 20)
                .says("Day 2 08:00", "1 of 2");
        Party.scout()
                .play("expose Scout drowning\nadjust Scout drowning --stage 1\nadvance 1r", 2)
                .says("2 Con damage");
        Party.scout()
                .play("expose Scout hunger\nadjust Scout hunger --stage 1 --count 4\nadvance 1d", 20)
                .says("DC 14");
    }

    @Test
    void whatIsNotAdjustedIsKept() {
        table.play("expose Scout dysentery --no-save\nadvance 2d\nadvance 23h", 20)
                .play("adjust Scout dysentery --stage 1\nadvance 1h", 20)
                .says("Recovers")
                .play(
                        "expose Scout dysentery --no-save --incubation 3d\nadjust Scout dysentery --stage incubating\nadvance 2d")
                .leaves("Scout", "up 22/22; dysentery")
                .play("expose Scout smoke --for 2r\nadvance 1r\nadjust Scout smoke --due 1s\nadvance 1h", 20, 20)
                .says("DC 10", "DC 11", "No longer exposed to smoke.");
    }

    @Test
    void aStageBeyondTheLastIsRefusedAndDarknessHasNothingToFallDue() {
        table.refuses("adjust Scout cold --stage 9", "0 to 2")
                .play("expose Scout cold --temp 30F\nadjust Scout cold --stage 2", 1, 20)
                .leaves("Scout", "up 22/22, fatigued; cold")
                .play(
                        "end Scout cold\nexpose Scout darkness\nadjust Scout darkness --streak 0\nadjust Scout darkness --due 1r\nadvance 1d")
                .leaves("Scout", "up 22/22, blinded; darkness");
    }

    @Test
    void dosesCanBeEnteredWithNoSting() {
        Party.of(Party.DRIFTER)
                .play("adjust Drifter large-radscorpion --doses 2\nadvance 59min\nexpose Drifter large-radscorpion")
                .says("is set: count 2.", "Dose 3:")
                .play("adjust Drifter large-radscorpion --doses 0")
                .leaves("Drifter", "up 45/45")
                .play("adjust Drifter large-radscorpion --doses 1 --due 5min\nadvance 1h")
                .says("09:04  Drifter  Clear of")
                .play(
                        "adjust Drifter large-radscorpion --doses 1\nadvance 20min\nadjust Drifter large-radscorpion --count 3\nadvance 2h")
                .says("10:59  Drifter  Clear of");
    }

    @Test
    void aDoseAtWorkCanBeEnteredOrMoved() {
        Party.of(Party.DRIFTER)
                .play("adjust Drifter large-radscorpion --stage 2 --streak 3\nadvance 9s", 1, 1)
                .says("Strong pain.", "08:00:06", "dose 2, round 4 of 6")
                .play("adjust Drifter large-radscorpion --doses 3\nadvance 3s", 1, 1)
                .says("round 5 of 6")
                .play("adjust Drifter large-radscorpion --due 1min\nadvance 10min", 1, 1)
                .says("08:01:12", "round 6 of 6")
                .play("expose Drifter large-radscorpion")
                .says("Dose 4:");
    }

    @Test
    void dosesCannotBeEnteredOnSomeoneWithNoEndurance() {
        table.play("add Vex --system 5e --hp 9\nadjust Vex large-radscorpion --doses 2")
                .says("nothing changes")
                .leaves("Vex", "up 9/9");
    }

    @Test
    void settingTheClockPlaysNothingAndWhatIsUnderWayKeepsItsTime() {
        table.play(
                        "light Scout candle\ndouse Scout candle\nlight Scout torch\nexpose Scout heat --for 90min\nnote Go --in 2h\ncondition Scout shaken")
                .play("clock --day 12 --time 20:00")
                .saysOnly("The clock is set to Day 12 20:00.")
                .play("advance 3h\nlight Scout candle", 1, 20)
                .says(
                        "Day 12 21:00  Scout  Survival",
                        "21:00  Scout's torch burns out.",
                        "21:30  Scout  No longer exposed",
                        "22:00  Reminder: Go",
                        "for 4 hours")
                .play("clock --day 2\nclock --time dawn\nadvance 99y")
                .says("Day 2 23:00.", "Day 2 06:00.")
                .leaves("Scout", "up 22/22, shaken");
    }

    @Test
    void dawnAndDailyExposuresKeepToTheTimeOfDayWhenTheClockIsSet() {
        table.play("damage Scout 3\nexpose Scout darkness --daily 07:00-07:30")
                .play("clock --day 5 --time 05:00\nadvance 2h")
                .says("Day 5 06:00  Scout  Dawn.", "Day 5 07:00  Scout  Exposed to darkness");
    }

    @Test
    void aNoteIsWrittenNowOrBroughtUpOnceLater() {
        table.play("note The well is dry\nnote The caravan leaves --in 3d\nnote Rain --in 4d\nadvance 3d\nadvance 1h")
                .saysOnly(
                        "Note: The well is dry",
                        "Note for Day 4 08:00: The caravan leaves",
                        "Note for Day 5 08:00: Rain",
                        "The caravan leaves")
                .says("Day 4 08:00  Reminder: The caravan leaves");
    }

    @Test
    void aLightsTimeIsSetOnThatBearersLightAlone() {
        Party.of(Party.SCOUT, Party.DOC)
                .play("light Scout,Doc torch\nlight Scout torch --left 1min\nadvance 1h")
                .says("08:01  Scout's torch burns out.", "09:00  Doc's torch burns out.");
    }

    @Test
    void aNewConditionMayLookLikeAShortOneOrLikeOneWithAnotherInitial() {
        Party.scout()
                .play("condition Scout pained\ncondition Scout turning")
                .leaves("Scout", "up 22/22, pained, turning")
                .refuses("condition Scout burnign", "Did you mean burning?")
                .refuses("bonus Scout fort:colt 1", "Did you mean fort:cold?");
    }
}
