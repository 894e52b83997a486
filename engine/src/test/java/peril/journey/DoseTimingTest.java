package peril.journey;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

/** What a dose helps with, and when. */
class DoseTimingTest {
    private static final String STAY = "expose Scout radiation --source area --intensity light";

    private final Table table = Table.with("add Scout --level 3 --hp 22 --con 13 --fort 3");

    @ParameterizedTest
    @CsvSource({
        "use Scout rad-x; STAY; advance 9h, true",
        "STAY; advance 539min; use Scout rad-x; advance 1min, false",
        "STAY; advance 4h; use Scout rad-x; advance 5h, true",
        "use Scout rad-x; STAY; advance 16h, false",
        "use Scout rad-x; advance 7h; STAY; advance 3h, false",
        "use Scout rad-x; advance 6h; STAY; advance 3h, true",
        "use Scout rad-x; STAY; advance 14h; use Scout rad-x; advance 9h, true",
        "use Scout rad-x; STAY; advance 4h; use Scout rad-x; advance 19h, true",
        "use Scout rad-x; STAY; advance 1h; bonus Scout fort:radiation --remove; advance 2h, false",
        "use Scout rad-x; STAY; advance 5h; clock --day 40; advance 4h, true",
        "STAY; advance 8h; bonus Scout fort 4 --for 2h --name rad-x; advance 1h, false",
        "STAY; bonus Scout fort 4 --for 2h --name rad-x; advance 3h, true",
        "use Scout rad-x; STAY, true"
    })
    void radXCountsIfItWasAtWorkForMostOfTheStay(String lines, boolean counts) {
        table.play(lines.replace("STAY", STAY).replace("; ", "\n"))
                .play("end Scout radiation", 20)
                .says(counts ? "20 +3 +4 rad-x = 27" : "20 +3 = 23");
    }

    @Test
    void theGmIsToldWhyItDoesNotCount() {
        table.play(STAY + " --for 9h\nadvance 8h\nuse Scout rad-x\nadvance 1h", 20)
                .says("(rad-x) was not at work for most of the stay");
    }

    @Test
    void aLongStayIsJudgedByItsLast24Hours() {
        table.play(STAY + "\nuse Scout rad-x\nadvance 8h\nuse Scout rad-x\nadvance 16h", 20)
                .says("+4 rad-x = 27")
                .play("advance 6h\nend Scout radiation", 20)
                .says("20 +3 = 23");
    }

    @Test
    void anEarlierStayDoesNotLendItsDose() {
        table.play("use Scout rad-x\n" + STAY + " --for 9h\nadvance 9h", 20)
                .play(STAY + " --for 1h\nadvance 1h", 20)
                .says("10 hours of radiation", "20 +3 = 23");
    }

    @Test
    void buffoutDoesNotHelpAgainstItsOwnHabitEvenFromAnEarlierDose() {
        table.play("use Scout buffout", 20)
                .says("20 +3 = 23, DC 10")
                .play("use Scout buffout", 20)
                .says("20 +3 = 23, DC 12")
                .play("save Scout fort 10", 20)
                .says("20 +5 = 25")
                .play("add Lia --system 5e --hp 20\nuse Lia buffout", 20)
                .says("20 +0 = 20");
    }

    @Test
    void norDoesAnItemsOwnBonusThoughAnothersDoes() {
        table.homebrew("items: {jet: {effect: +3 fort for 1 hour, addiction: {hazard: buffout-habit}}}")
                .play("bonus Scout fort 1 --for 1h --name bless\nuse Scout jet", 20)
                .says("20 +3 +1 bless = 24");
    }

    @ParameterizedTest
    @CsvSource({"pf2e, radaway", "pf2e, neutrad", "pf2e, rad-x"})
    void noDoseIsSpentOnSomeoneWhoHasNoUseForIt(String game, String item) {
        table.play("add Ash --hp 20 --system " + game + "\ngive Ash " + item + " --count 3")
                .refuses("use Ash " + item, "Ash has no use for " + item)
                .play("remove Scout\nuse party " + item)
                .says("Skipped. Ash has no use");
        assertThat(table.world().journey().stores().total("party", item)).isEqualTo(3);
    }

    @Test
    void radiationCanLowerA5eScoreSoItsMedicineIsOfUse() {
        table.play("add Ash --hp 20 --system 5e\ngive Ash rad-x --count 3\nuse Ash rad-x");

        assertThat(table.world().journey().stores().total("party", "rad-x")).isEqualTo(2);
    }

    @Test
    void homebrewCanGiveAnItemAUse() {
        table.homebrew("hazards: {glow: {kind: ongoing, save: 'fort:radiation', dc: 10, initial: 1d4}}")
                .play("add Lia --system 5e --hp 20\nuse Lia rad-x")
                .says("Uses rad-x");
    }
}
