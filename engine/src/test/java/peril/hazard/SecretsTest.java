package peril.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.dice.SeededDice;

class SecretsTest {
    private final Table table = Party.scout();

    @Test
    void aDiseaseIsHiddenThenShowsSymptomsAndIsNamedOnlyWhenRevealed() {
        table.play("rest Scout none")
                .play("expose Scout pneumonia --chance 50%\nexpose Scout pneumonia\nadvance 1d", 1, 2, 2)
                .shows()
                .play("advance 2d", 2, 1, 1)
                .shows(
                        "First symptoms of an illness. 1 Str damage, Str 9 of 10.",
                        "Dawn: no rest, so no healing.",
                        "Fortitude against an illness: 2 +3 = 5, fails. 1 Str damage, Str 8 of 10. 1 Con damage, Con 12 of 13.")
                .play("reveal Scout pneumonia\nadvance 1d\nend Scout pneumonia", 19)
                .shows(
                        "Learns that it is pneumonia.",
                        "Dawn: no rest, so no healing.",
                        "Fortitude against pneumonia: 19 +3 = 22, succeeds.",
                        "Clear of pneumonia.");
    }

    @Test
    void curingOrAdjustingAHiddenDiseaseShowsNothing() {
        table.play("expose Scout ebola --no-save\nadjust Scout ebola --due 9d\nend Scout ebola\nend Scout ebola")
                .shows();
    }

    @Test
    void anUnnamedDiseaseEndsUnnamed() {
        table.play("expose Scout dysentery --no-save\nadvance 1d")
                .play("end Scout dysentery")
                .shows("Clear of an illness. No longer nauseated.");
    }

    @Test
    void aDiseaseRevealedWhileItIncubatesIsNamedFromThenOn() {
        table.play("expose Scout dysentery --no-save\nreveal Scout dysentery\nadvance 1d")
                .shows("Learns that it is dysentery.", "First symptoms of dysentery. Nauseated.");
    }

    @Test
    void aWorseCourseOfARevealedSicknessStaysNamedAndOfAnUnnamedOneUnnamed() {
        String worse = "expose Scout radiation-sickness --degree high --no-save\nadvance 2h";
        table.play("expose Scout radiation-sickness --degree mild --no-save\nreveal Scout radiation-sickness")
                .play(worse, 1, 1, 1)
                .shows("First symptoms of radiation sickness. 1 Con damage, Con 12 of 13.");
        Party.scout()
                .play("expose Scout radiation-sickness --degree mild --no-save\n" + worse, 1, 1, 1)
                .shows("First symptoms of an illness. 1 Con damage, Con 12 of 13.");
    }

    @Test
    void theSicknessThatARadiationStayBringsIsHiddenEvenIfTheStayIsNot() {
        table.play("expose Scout radiation --source area --intensity light --for 1r\nadvance 1r", 20)
                .shows()
                .play("expose Scout radiation --source area --intensity light --for 1r --secret=no\nadvance 1r", 1)
                .shows("Exposed to radiation.", "No longer exposed to radiation.");
    }

    @Test
    void playersSeeNoDcThresholdOptionOrFutureTime() {
        table.play("set Scout --endurance 1")
                .play("""
                        expose Scout cold --temp -10F --for 6h
                        expose Scout small-radscorpion --chance 50%
                        expose Scout drowning
                        expose Scout tear-gas
                        bonus Scout fort 1 --for 1h
                        light Scout torch
                        douse Scout torch
                        advance 1r""", 2, 19, 1, 2, 6, 3)
                .shows(
                        "Exposed to cold. Survival check against cold: 2 +6 = 8, fails. Fortitude against cold: 19 +3 = 22, succeeds.",
                        "Exposed to small radscorpion. Dose 1: resistance 1 x 4 = 4, takes effect.",
                        "Exposed to drowning.",
                        "Exposed to tear gas. Fortitude against tear gas: 2 +3 = 5, fails. Nauseated.",
                        "Gains +1 to fort.",
                        "Scout lights a torch: 20 ft.",
                        "Scout douses the torch.",
                        "3 damage from small radscorpion, 19 of 22 left.");
    }

    @Test
    void notesRemindersAndHouseRulesAreTheGmsAlone() {
        table.play("note Ambush --in 1h\nrule wasting off\nlight Scout torch --left 2h\nadvance 119min")
                .shows();
    }

    @Test
    void hiddenRollsMoveNoDieThatAPlayerSees() {
        for (long seed = 0; seed < 50; seed++) {
            assertThat(seen("expose Scout tuberculosis --dc 99", seed))
                    .isNotEmpty()
                    .isEqualTo(seen("note Nothing", seed));
        }
    }

    private List<String> seen(String secret, long seed) {
        List<String> seen = new ArrayList<>();
        table.script(secret + "\nexpose Scout cold --temp 0F --for 3h\nadvance 9d")
                .play(new SeededDice(seed), event -> seen.add(event.seen()));
        return seen.stream().filter(line -> !line.isEmpty()).toList();
    }
}
