package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.hazard.Party;
import peril.units.Durations;

/** Each row is played from exposure to cure, with every die at its highest. */
class DiseaseTableTest {
    private static final List<String> ROUTES = List.of("inhaled", "injury", "ingested", "contact");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            anthrax                              | 16 | 1d2 | 2d  | 1 Con          | 1d4 Con*
            blood-fly-virus                      | 12 | 1d4 | 4d  | 1 Dex, 1 Con   | 1d2 Dex, 1d2 Con*
            dysentery                            | 13 |     | 1d  |                | 1d4 Con
            ebola                                | 17 |     | 4d  | 1d6 Str, 1 Con | 1d4 Str, 1d4 Con
            glutton-syndrome                     | 14 |     | 22d | 1 Str          | 1d4 Str, 1 Con
            hantavirus                           | 14 |     | 1d  | 1d2 Str        | 1d2 Str*, 1d2 Con*
            mad-bovine-disease                   | 16 |     | 7d  | 2d6 Int        | 1d6 Int
            muscular-degeneration                | 14 |     | 10d | 1 Str          | 1 Str
            necrotizing-fasciitis                | 13 | 1d6 | 6d  | 1 Con          | 1d3 Con*
            pneumonia                            | 12 | 1d4 | 4d  | 1 Str          | 1d3 Str, 1d3 Con
            salmonella                           | 13 |     | 1d  | 1 Str, 1 Dex   | 1 Str, 1d3 Dex
            salmonellae                          | 13 |     | 1d  | 1 Str, 1 Dex   | 1 Str, 1d3 Dex
            smallpox                             | 15 | 2d4 | 8d  | 1 Str, 1 Con   | 1d2 Str, 1d2 Con
            tuberculosis                         | 13 |     | 36d | 1 Con          | 1 Con
            radiation-sickness --degree mild     | 12 |     | 1d  | 1d4-2 Con      | 1d4-2 Con
            radiation-sickness --degree low      | 15 | 4d6 | 24h | 1d6-2 Con      | 1d6-2 Con
            radiation-sickness --degree moderate | 18 | 3d6 | 18h | 1d6-1 Con      | 1d6-1 Con
            radiation-sickness --degree high     | 21 | 2d6 | 12h | 1d6 Con        | 1d6 Con
            radiation-sickness --degree severe   | 24 | 1d6 | 6h  | 2d6 Con        | 2d6 Con
            """)
    void figures(String disease, int dc, String rolled, String incubation, String initial, String secondary) {
        Table table = Party.of(Party.OX, "rest Ox none");

        new Printed(rolled).afterFailedSave(dc).playAt(table, "expose Ox " + disease);
        table.play("advance " + (Durations.parse(incubation) - 1) + "s").saysOnly();
        new Printed(initial).playAt(table, "advance 1s").says("First symptoms");
        table.play("advance 86399s");
        new Printed(secondary).afterFailedSave(dc).playAt(table, "advance 1s");
        table.play("advance 9d", 20, 20).says("Recovers");
        assertThat(table.hazards("Ox")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            anthrax               | inhaled injury ingested contact | false | true
            blood-fly-virus       | injury                          | false | true
            dysentery             | ingested inhaled                | false | true
            ebola                 | contact                         | true  | false
            glutton-syndrome      | ingested inhaled                | false | true
            hantavirus            | injury ingested                 | false | true
            mad-bovine-disease    | ingested                        | false | true
            muscular-degeneration | inhaled ingested                | false | false
            necrotizing-fasciitis | contact                         | true  | true
            pneumonia             | inhaled ingested                | true  | true
            salmonella            | ingested                        | false | true
            smallpox              | inhaled contact ingested        | true  | false
            tuberculosis          | inhaled contact ingested        | true  | true
            """)
    void routesContagionAndTreatment(String disease, String routes, boolean contagious, boolean treatable) {
        String expose = "expose Ox " + disease;
        Table table = Party.of(Party.OX).play(expose, 20).says("(" + routes.replaceFirst(" .*", "") + ")");
        for (String route : ROUTES) {
            if (routes.contains(route)) {
                table.play(expose + " --route " + route, 20);
            } else {
                table.play(expose + " --route " + route)
                        .says("The " + route + " route cannot carry it (only " + routes.replace(" ", ", ") + ")");
            }
        }

        table.play(expose + " --no-save --incubation 1d\nadjust Ox " + disease
                        + " --stage sick\ntreat Ox --skill 0 --ranks 1")
                .play("advance 1d", Table.times(treatable ? 2 : 1, 20))
                .says(treatable ? "Healer's check" : "No healer can help");
        assertThat(table.log().contains("is contagious")).isEqualTo(contagious);
    }
}
