package peril.group;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;

class StoresTest {
    private final Table table = Table.with("add Scout --level 5 --hp 30\nadd Doc --hp 9\nadd Mule --hp 19 --eats 3");

    private double carried(String who, String thing) {
        return table.world().journey().stores().stocks().stream()
                .filter(stock -> stock.bearer().equals(who) && stock.thing().equals(thing))
                .mapToDouble(Stores.Stock::count)
                .sum();
    }

    @Test
    void untilItIsCountedItIsFree() {
        table.play("advance 9d").saysOnly().leaves("Doc", "up 9/9");
    }

    @Test
    void eachUsesTheirOwnAndThenTheOthersInOrderTheDeadsIncluded() {
        table.play("give Scout food --count 4\ngive Doc food --count 2\ngive Mule food --count 1")
                .play("set Doc --status dead\nadvance 1d")
                .says("Day 2 06:00  Party takes 4 food: 3 left");
        assertThat(carried("Scout", "food")).isEqualTo(1);
        assertThat(carried("Doc", "food")).isEqualTo(2);
        assertThat(carried("Mule", "food")).isZero();
    }

    @Test
    void whoeverCannotHaveHalfAShareTakesNothingUntilThereIsOne() {
        table.play("give Doc food --count 2\nadvance 1d")
                .says("1 left", "Mule  Goes without food")
                .leaves("Mule", "up 19/19; hunger")
                .play("give Scout food --count 2")
                .says("0 left", "Mule  Has their share")
                .leaves("Mule", "up 19/19");
    }

    @Test
    void tripleRationsFallBackToOneShare() {
        table.play("rations Doc triple\nremove Mule\ngive Doc food --count 3\nadvance 1d")
                .says("takes 2 food", "Doc  There is too little for triple rations")
                .leaves("Doc", "up 9/9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "5e", "pf2e"})
    void noRationsAreHungerFromTheNextDawnInEachGame(String game) {
        Table alone = Table.with("add Ash --hp 9 --system " + game).play("rations Ash none\nadvance 21h");
        assertThat(alone.hazards("Ash")).isEmpty();
        assertThat(alone.play("advance 1h").hazards("Ash")).containsExactly("hunger");
        assertThat(alone.play("rations Ash half").hazards("Ash")).isEmpty();
    }

    @Test
    void theGmIsToldOnceWhomThirstCannotHarm() {
        Table table = Table.with("add Dune --system pf2e --hp 90\ngive Dune water --count 0")
                .homebrew("hazards: {cramps: {kind: surroundings, lack-of: water, interval: 1h, damage: 1 Str}}")
                .play("advance 1d")
                .says("Goes without water.", "Skipped. Dune has no Str");

        assertThat(table.play("end Dune thirst\nadvance 1d").log())
                .contains("Goes without water.")
                .doesNotContain("Skipped");
    }

    @Test
    void aPercentileCharacterThirstsLikeAnyoneElse() {
        Table.with("add Dune --system special --hp 9 --endurance 3\ngive Dune water --count 0")
                .play("advance 1d")
                .says("Goes without water. Exposed to thirst. The first roll comes in 1 day 7 hours. Ruling:");
    }

    @Test
    void drinkingEveryOtherDayIsNoTrick() {
        // The grace is 34 hours, of which the first dry day uses 24.
        Table.with("add Ash --hp 30\ngive Ash water --count 0\nadvance to day 3 06:00\ngive Ash water --count 1")
                .play("advance to day 4 16:59")
                .says("Thirst takes up where it stood")
                .play("advance 1min", 20)
                .says("Day 4 17:00", "against thirst", "DC 10");
    }

    @Test
    void afterMoreThanThreeDaysOfDrinkingThirstStartsAfresh() {
        Table.with("add Ash --hp 30\ngive Ash water --count 0\nadvance to day 3 06:00\ngive Ash water --count 4")
                .play("advance to day 7 06:00")
                .says("Exposed to thirst. The first roll comes in 1 day 11 hours");
    }

    @Test
    void halfRationsHalveTheNextNightsHealingExceptIn5e() {
        table.play("add Fi --system 5e --hp 30\nadd Pf --system pf2e --hp 30 --level 5")
                .play("add Dune --system special --hp 30 --endurance 3 --heal-rate 5")
                .play("rations party half\nadvance 1d\ndamage Scout,Fi,Pf,Dune 10\nadvance 1d")
                .leaves("Scout", "up 22/30")
                .leaves("Pf", "up 22/30")
                .leaves("Dune", "up 22/30")
                .leaves("Fi", "up 30/30");
    }

    @Test
    void aMealEndsOnlyWhatItBegan() {
        table.play("expose Doc hunger\ngive Doc food --count 20\nadvance 1d").leaves("Doc", "up 9/9; hunger");
    }

    @Test
    void plentyIsFreeUntilItIsTakenAndLeavesWhatIsCarried() {
        table.play("give Doc water --count 7\ngive Doc water --count plenty\nadvance 5d\ntake Doc water\nadvance 1d");
        assertThat(carried("Doc", "water")).isEqualTo(4);
    }

    @Test
    void aNewGroupCountsWhatItsFirstMembersDidAndHasOnlyWhatTheyCarry() {
        table.play("give Doc water --count 9\nmove Scout tunnel\nadvance 1d")
                .leaves("Scout", "up 30/30; thirst")
                .play("move Doc tunnel")
                .leaves("Scout", "up 30/30");
        assertThat(carried("Doc", "water")).isEqualTo(6);
    }

    @Test
    void aLightShinesForItsBearersGroupAlone() {
        table.play("light Scout torch\nexpose all darkness\nmove Scout tunnel")
                .leaves("Scout", "up 30/30; darkness")
                .leaves("Doc", "up 9/9, blinded; darkness");
    }

    @Test
    void aMovePartsAHealerFromAPatient() {
        table.play("treat Scout,Mule --by Doc --skill 5 --ranks 4\nmove Doc,Mule tunnel")
                .says("Scout  Doc can no longer treat them.");
        assertThat(table.world().creature("Scout").sheet().routine().care()).isNull();
        assertThat(table.world().creature("Mule").sheet().routine().care()).isNotNull();
    }

    @Test
    void aCharacterNamedPartyOrThemIsWhatTheWordMeans() {
        table.play("add Party --hp 8\nadd Them --hp 8\nwhen Party hp under 8 then damage them 2\ndamage party 1")
                .leaves("Party", "up 7/8")
                .leaves("Them", "up 6/8")
                .leaves("Doc", "up 9/9");
    }

    @Test
    void aNumberWithoutCountIsShownHowToBeWritten() {
        Table.with("add Doc --hp 9")
                .refuses("give Doc water 9", "water --count 9")
                .refuses("give Doc 2 rad-x", "rad-x --count 2")
                .refuses("give Doc water plenty", "water --count plenty");
    }

    @Test
    void takingMoreThanTheyCarrySaysHowMuchThereWas() {
        Table.with("add Doc --hp 9\ngive Doc water --count 3")
                .play("take Doc water --count 5")
                .says("Water: 0 in stock. They had only 3 to take.");
    }
}
