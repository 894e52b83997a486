package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StopsTest extends AtTheTable {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            expose Doc drowning | 1 | Day 1 08:01: Doc is drowning. | 11 hours 59 minutes
            set Doc --current-hp 1; expose Doc acid --strength mild --contact spray | 3 | Day 1 08:00:06: Doc is dying. | 11 hours 59 minutes 54 seconds
            expose Doc anthrax --no-save --incubation 2h | | Day 1 10:00: Doc shows first symptoms of anthrax. | 10 hours
            expose Doc chloral-hydrate --rolls 20 | 1,2 | Day 1 08:01: Doc is helpless. | 11 hours 59 minutes
            add Kit --system special --hp 9 --endurance 1; expose Kit acid-fumes --strength potent | 2 | Day 1 08:01:06: Kit is down. | 11 hours 58 minutes 54 seconds
            expose all darkness; light Doc torch | | Day 1 09:00: The last light goes out in the dark. | 11 hours
            note The caravan leaves --in 3h | | Day 1 11:00: Reminder: The caravan leaves | 9 hours
            """)
    void timeStopsAndSaysWhyAndWhatIsLeft(String scene, String rolls, String why, String left) {
        gm.says(scene.replace("; ", "\n"));
        assertThat(gm.says("advance 12h" + (rolls == null ? "" : " --rolls " + rolls)))
                .contains("Time stopped at " + why, "Left to play: " + left + ".");
        restart();
        assertThat(gm.says("status")).contains(why);
        gm.says("continue --through");
        assertThat(gm.clock()).isEqualTo("Day 1 20:00");
    }

    @Test
    void theGmMayDoAnythingAndThenContinue() {
        gm.says("expose Doc drowning\nadvance 1h --rolls 1\nend Doc drowning\ncontinue");
        assertThat(gm.clock()).isEqualTo("Day 1 09:00");
        assertThat(gm.hp("Doc")).isEqualTo(9);
        assertThat(gm.isRefused("continue")).contains("No advance has time left");
    }

    @Test
    void aNewAdvanceDropsTheRest() {
        gm.says("note Go --in 1h\nadvance 5h");
        assertThat(gm.says("advance 10min"))
                .contains("Dropped what was left of the last advance: 4 hours.", "It is now Day 1 09:10.");
        gm.isRefused("continue");
    }

    @Test
    void advanceNextGoesToTheNextThingDue() {
        assertThat(gm.isRefused("advance next")).contains("Nothing is due");
        gm.says("expose Doc drowning");
        assertThat(gm.says("status")).contains("Doc: Fortitude against drowning, DC 20, in 1 minute, needs 20");
        assertThat(gm.says("advance next --rolls 1")).endsWith("It is now Day 1 08:01: Doc is drowning.\n");
        assertThat(gm.says("end Doc drowning\nstatus")).doesNotContain("drowning");
    }

    @Test
    void aLongAdvanceIsOneLineForEachCharacterAndDay() {
        gm.says("set all --hp 500 --fort 30\nrule natural-rolls off\nexpose all cold --temp 0F");
        assertThat(gm.says("advance 2d").lines())
                .hasSize(1 + 3 * 2 + 2)
                .contains("  Day 2  Doc  Cold: passed 24 of 24. Now 500 of 500.", "For all 96 lines: log --command 6");
        assertThat(gm.says("log --command 6").lines()).hasSize(1 + 96);
    }

    @Test
    void aContagiousCharacterComesWithTheLineThatExposesTheOthers() {
        gm.says("expose Doc smallpox --no-save --incubation 1h");
        assertThat(gm.says("advance 1h")).contains("contagious", "To expose the others: expose Scout smallpox");
    }

    @Test
    void aReasonGoesOnceItIsNoLongerTrueAndFollowsARename() {
        gm.says(
                "set Doc --current-hp 1\nnote Wolves --in 1h\nexpose Doc cold --temp -10F --rolls 1,20\nadvance 3h --rolls 1,3");
        restart();
        assertThat(gm.says("rename Doc Medic\nstatus")).contains("Medic is dying. Reminder: Wolves");
        assertThat(gm.says("heal Medic 9\nstatus"))
                .contains("Reminder: Wolves", "Left to play: 2 hours")
                .doesNotContain("is dying");
    }
}
