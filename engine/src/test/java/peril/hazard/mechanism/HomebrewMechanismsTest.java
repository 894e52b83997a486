package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import peril.Table;
import peril.hazard.Party;

/** What the mechanisms can do that no built-in hazard asks of them, and a pack changing under a game. */
class HomebrewMechanismsTest {
    @Test
    void aDiseasesSecondaryConditionComesWithTheFirstFailureAndStaysUntilTheCure() {
        Party.scout()
                .homebrew(
                        "hazards: {rot: {kind: disease, dc: 12, incubation: 1 day, initial: itching, secondary: blinded}}")
                .play("expose Scout rot --no-save\nadvance 2d", 9)
                .leaves("Scout", "up 22/22, itching; rot")
                .play("advance 2d", 8, 9)
                .leaves("Scout", "up 22/22, itching, blinded; rot")
                .play("advance 1d", 9)
                .leaves("Scout", "up 22/22");
    }

    @Test
    void aConditionNamedTwiceCountsOnce() {
        Party.of("add Ash --hp 30")
                .homebrew(
                        "hazards: {rot: {kind: disease, dc: 12, incubation: 1 hour, initial: fatigued and fatigued, secondary: 1 Str}}")
                .play("expose Ash rot --no-save\nadvance 1h\nsave Ash reflex 10", 14)
                .says("14 -1 = 13");
    }

    @Test
    void aDoseWithNoRoundsLandsOnceUnlessResisted() {
        Table table = Party.of(Party.SCOUT + " --endurance 2", "add Vex --system 5e --hp 9")
                .homebrew(
                        "hazards: {bee: {kind: dosed-poison, doses: [{threshold: 8, effect: 5 Str}, {threshold: 9, effect: 1 Str}]}}")
                .refuses("expose Vex bee", "has no Endurance")
                .play("expose Scout bee");
        assertThat(StandingTest.state(table)).isEqualTo("next dose: takes effect [doses 1/2]");
        table.play("expose Scout bee").leaves("Scout", "up 22/22, Str 9; bee");
        assertThat(StandingTest.state(table)).isEqualTo("next dose: nothing more [doses 2/2]");
    }

    @Test
    void surroundingsMayChokeFromEachFailureOrHarmOnlyOnEveryThird() {
        Party.scout()
                .homebrew("""
                        hazards:
                          dust: {kind: surroundings, interval: 1r, save: fort, dc: 12, until-success: choking, damage: 1}
                          din: {kind: surroundings, interval: 1r, save: fort, dc: 12, failures: 3, damage: 5}
                        """)
                .play("expose Scout dust --for 2r\nadvance 1r", 8)
                .leaves("Scout", "up 21/22, choking; dust")
                .play("advance 1r\nexpose Scout din\nadvance 2r", 9, 8, 8)
                .leaves("Scout", "up 21/22; din")
                .play("advance 1r", 8)
                .leaves("Scout", "up 16/22; din");
    }

    private static final String KIT = """
            gear: {rag: {protects: inhaled}}
            lights: {jar: {radius: 5ft, burns: 1h}}
            conditions: {dazed: {bonuses: [{to: fort, value: -2}]}}
            hazards:
              dust: {kind: surroundings, interval: 1h, damage: 1, options: {grit: {choices: [fine, coarse]}}}
            """;

    private static Table kittedOut() {
        return Party.scout().homebrew(KIT).play("""
                give Scout rag,cold-gear
                give Scout jar --count 2
                give Scout torch
                light Scout jar
                condition Scout dazed
                bonus Scout fort 1 --for 1d
                expose Scout darkness --distance 10ft
                expose Scout dust --grit fine --daily 08:00-10:00
                """);
    }

    @Test
    void whatIsUnderWayTakesAnUpdatedPacksFigures() {
        kittedOut()
                .play("add Far --hp 9\nexpose Far darkness --distance 10ft")
                .homebrew(KIT.replace("5ft", "10ft").replace("-2", "-3").replace("damage: 1", "damage: 2"))
                .says("Far  No longer blinded.")
                .play("save Scout fort 10\nlight Scout jar", 9)
                .says("9 +3 -3", "+1 bonus", "0 in stock")
                .play("rest Scout none\nadvance 25h")
                .leaves("Scout", "up 16/22, blinded, dazed; darkness, dust");
    }

    @Test
    void whatAnUpdatedPackNoLongerHasEnds() {
        Table table = kittedOut()
                .homebrew("hazards: {dust: {kind: surroundings, interval: 1h, damage: 1}}")
                .says("no longer have rag", "no longer have dust")
                .play("save Scout fort 10", 9)
                .says("9 +3 +1 bonus")
                .play("advance 2d")
                .leaves("Scout", "up 22/22, blinded, dazed; darkness");
        assertThat(table.world().creature("Scout").sheet().gear())
                .extracting(thing -> thing.id())
                .containsExactly("cold-gear");
        assertThat(table.world().journey().stores().stocks())
                .extracting(stock -> stock.thing())
                .containsExactly("torch");
    }

    @Test
    void aHazardEndsIfItsKindChangesOrItNowNeedsWhatTheyLack() {
        String dust = "hazards: {dust: {kind: surroundings, interval: 1h, damage: 1}}";
        Party.of(Party.SCOUT, "add Drifter --system pf2e --hp 45")
                .homebrew(dust)
                .play("expose all dust")
                .homebrew(dust.replace("damage: 1", "damage: 1 Con"))
                .leaves("Scout", "up 22/22; dust")
                .leaves("Drifter", "up 45/45")
                .homebrew("hazards: {dust: {kind: strike, damage: 1}}")
                .leaves("Scout", "up 22/22");
    }

    @Test
    void anUpdateKeepsStagesAndTheMemoryOfRadiation() {
        Party.scout()
                .play("expose Scout dysentery --no-save --incubation 1r")
                .play("expose Scout radiation --source area --intensity moderate --for 1min\nadvance 1min", 20)
                .homebrew("gear: {rag: {protects: inhaled}}")
                .leaves("Scout", "up 22/22, nauseated; dysentery")
                .play("expose Scout radiation --source area --intensity moderate --for 1r\nadvance 1r", 20)
                .says("radiation sickness (low)");
    }

    @Test
    void whatFollowsAMassiveStingIsStillTheVenomsDoing() {
        Table table = Party.of(Party.SCOUT + " --endurance 1")
                .homebrew("hazards: {bee: {kind: dosed-poison, doses: [{threshold: 9, effect: 1d4 Str}]}}")
                .play("expose Scout bee --wound 14", 20, 2);
        assertThat(table.events().get(0).rolls())
                .extracting(roll -> roll.question().cause())
                .containsExactly("massive-damage", "bee");
    }
}
