package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.dice.SeededDice;
import peril.hazard.Party;

class PoisonTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            arsenic                   | ingested | 15 | 1d4 Str | 2d4 Con
            atropine                  | injury   | 13 | 1d6 Dex | 1d6 Str
            belladonna                | injury   | 18 | 1d6 Str | 2d6 Str
            blue-vitriol              | injury   | 12 | 1d2 Con | 1d2 Con
            blue-ringed-octopus-venom | injury   | 15 | 1d4 Con | 1d4 Con
            chloral-hydrate           | ingested | 18 | 1d6 Dex | 1d3
            chloroform                | inhaled  | 17 | 1d3     |
            curare                    | injury   | 18 | 2d4 Dex | 2d4 Wis
            cyanide                   | injury   | 16 | 1d6 Con | 2d6 Con
            cyanogen                  | inhaled  | 19 | 1d4 Dex | 2d4 Con
            ddt                       | inhaled  | 17 | 1d2 Str | 1d4 Str
            knockout-gas              | inhaled  | 18 | 1d3 Dex | 1d3
            lead-arsenate-gas         | inhaled  | 12 | 1d2 Str | 1d4 Con
            lead-arsenate-solid       | ingested | 12 | 1d2 Con | 1d4 Con
            mustard-gas               | inhaled  | 17 | 1d4 Con | 2d4 Con
            paris-green-gas           | inhaled  | 14 | 1d2 Con | 1d4 Con
            paris-green-solid         | ingested | 14 | 1d4 Con | 1d4 Con
            puffer-poison             | injury   | 13 | 1d6 Str | 2d6
            rattlesnake-venom         | injury   | 12 | 1d6 Con | 1d6 Con
            sarin-nerve-gas           | inhaled  | 18 | 1d4 Con | 2d4 Con
            scorpion-venom            | injury   | 11 | 1d2 Str | 1d2 Str
            strychnine                | injury   | 19 | 1d3 Dex | 2d4 Con
            tear-gas                  | inhaled  | 15 | 1d6     |
            vx-nerve-gas              | inhaled  | 22 | 1d6 Con | 2d6 Con
            """)
    void theTableOfPoisons(String poison, String route, int dc, String initial, String secondary) {
        Table table = Party.of(Party.OX);

        new Printed(initial)
                .afterFailedSave(dc)
                .playAt(table, "expose Ox " + poison)
                .says("(" + route + ")");
        if (secondary != null) {
            table.play("advance 59s");
            new Printed(secondary).afterFailedSave(dc).playAt(table, "advance 1s");
        }
        assertThat(table.hazards("Ox")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chloral-hydrate | 20 1 2   | 7260 | unconscious, helpless
            chloroform      | 1 2      | 7200 | unconscious, helpless
            knockout-gas    | 20 1 3   | 10860 | unconscious, helpless
            puffer-poison   | 20 1 2 3 | 360  | paralyzed, helpless
            tear-gas        | 1 4      | 24   | nauseated
            """)
    void aTimedConditionIsNoRunningHazard(String poison, String faces, int ends, String conditions) {
        Party.scout()
                .play(
                        "expose Scout " + poison + "\nadvance " + (ends - 1) + "s",
                        SeededDice.faces(faces).toArray(Integer[]::new))
                .leaves("Scout", "up 22/22, " + conditions)
                .play("advance 1s")
                .leaves("Scout", "up 22/22");
    }

    @Test
    void ofTwoTimedConditionsTheLaterEndHolds() {
        Party.scout()
                .play("expose Scout chloroform", 1, 2)
                .says("fails on a natural 1. Unconscious for 2 hours (1d3: 2). Helpless.")
                .play("expose Scout chloroform\nadvance 1h", 1, 1)
                .says("Unconscious for 1 hour (1d3: 1), unless it already lasts longer.")
                .leaves("Scout", "up 22/22, unconscious, helpless")
                .play("expose Scout chloroform\nadvance 9h", 1, 3)
                .says("12:00  Scout  No longer unconscious. No longer helpless.");
    }

    @Test
    void aHealerHelpsWithTheSecondSaveWhichComesWhateverTheFirstShowed() {
        Party.scout()
                .play("treat Scout --skill 5 --ranks 4\nexpose Scout cyanide", 13)
                .leaves("Scout", "up 22/22; cyanide")
                .play("advance 1min", 10, 9)
                .says("9 +3 +4 treatment = 16, DC 16, succeeds.")
                .leaves("Scout", "up 22/22");
    }

    @Test
    void aMaskCountsOnlyOnExposureAndOnlyAgainstWhatIsInhaled() {
        Party.scout()
                .play("expose Scout ddt\ngive Scout gas-mask\nexpose Scout ddt\nadvance 1h", 20, 1, 4)
                .says("The gas mask keeps out ddt.")
                .leaves("Scout", "up 22/22, Str 6")
                .play("expose Scout arsenic", 20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"end", "antidote"})
    void eachDoseRunsByItselfUntilAllAreCancelled(String verb) {
        Party.scout()
                .play(
                        "expose Scout arsenic\nadvance 30s\nexpose Scout arsenic\nexpose Scout arsenic\nadvance 30s",
                        20,
                        20,
                        20,
                        20)
                .leaves("Scout", "up 22/22; arsenic")
                .play(verb + " Scout arsenic\nadvance 1h")
                .saysOnly("Clear of arsenic.");
    }
}
