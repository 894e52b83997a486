package peril.app.homebrew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.imports.Workbooks;
import peril.pack.Packs;

class ConversionTest {
    private static Conversion convert(String table) {
        return Conversion.of("t.csv", table.getBytes(StandardCharsets.UTF_8), "brew", remark -> {});
    }

    private static List<String> figures(Conversion conversion, String id) {
        return Packs.add(Packs.builtIn(), "brew", conversion.text()).hazard(id).with(Map.of()).figures().stream()
                .map(figure -> figure.label() + ": " + figure.value())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Routes,DC,Incubation,Initial,Secondary\nMiner's Lung,\"inhaled, contact\",1.3E+01,1d3 days,1d4 Con,1d4 Con",
                "My plagues\n\nDISEASE;Type;Incubation Period;Damage;Price\nMiner’s Lung;Inhaled/Contact DC 13;1d3 days;1d4 Con;5\n;;;;",
                "Name\tType\tInfection\tSave\tOnset\tDamage\nMiner's lung\tDisease\tinhalation or touch\tFort DC 13\t1D3 day(s)\t1d4 CON",
                "| Name | Route | Save | DC | Incubation | Effect |\n|--|--|--|--|--|--|\n| Miners Lung | inhaled; contact | Fortitude | 13.0 | 1d3 days | 1d4 Con |"
            })
    void aTableOfDiseasesReadsTheSameHoweverItIsKept(String table) {
        assertThat(figures(convert(table), "miners-lung"))
                .startsWith(
                        "Routes: inhaled, contact",
                        "Save: Fortitude DC 13",
                        "Incubation: 1d3 days",
                        "Initial: 1d4 Con",
                        "Secondary: 1d4 Con, on a failed save every day");
    }

    @Test
    void aWorkbookOfPoisonsKeepsASaveThatIsNotFortitude() {
        byte[] book = Workbooks.of(Workbooks.rows(
                "Poison|Type|Save|Initial|Secondary",
                "Dream dust|Inhaled|Will DC 14|1d4 Wis|",
                "Arsenic|Ingested|17|1 Con|1d8 Con"));
        Conversion conversion = Conversion.of("t.xlsx", book, "brew", remark -> {});

        assertThat(figures(conversion, "dream-dust"))
                .containsExactly("Routes: inhaled", "Save: Will DC 14", "Initial: 1d4 Wis", "Secondary: nothing");
        assertThat(figures(conversion, "arsenic"))
                .contains("Secondary: 1d8 Con")
                .anyMatch(line -> line.contains("DC 17"));
        assertThat(conversion.report())
                .containsExactly(
                        "Converted 2 poisons.", "These change the built-in hazards of the same name: arsenic.");
    }

    @Test
    void rowsWithAThresholdAreDoses() {
        String table =
                "Poison,Dose,Threshold,Each round,Rounds,Condition,Skills\nWasp,1st,15%,1d6,3,,-5%\n,2nd,25,,2,paralyzed,\n";

        assertThat(figures(convert(table), "wasp"))
                .containsExactly(
                        "Dose 1: threshold 15; 1d6 each round; skills -5; 3 rounds",
                        "Dose 2: threshold 25; paralyzed; 2 rounds");
        assertThatThrownBy(() -> convert(table + "Wasp,5,35,1d,2,,"))
                .hasMessageContainingAll(
                        "row 4, column B \"Dose\": Dose 3 is expected", "row 4, column D \"Each round\": ");
    }

    @Test
    void everyFaultIsNamedByItsCell() {
        assertThatThrownBy(
                        () -> convert(
                                "Name,DC,Incubation,Damage\nRot,hard,1 day,1 Con\nPox,12,1-3 days,1 Con\nrot,12,1 day,1 Con\n,12,1 day,1 Con"))
                .hasMessageContainingAll(
                        "row 2, column B \"DC\": dc cannot be",
                        "row 3, column C \"Incubation\": \"1-3 days\" is a range",
                        "rot is in the table twice",
                        "has no name");
    }

    @Test
    void theCureAndAnInfectionDcAreRead() {
        Conversion conversion = convert("""
                Disease,Infection DC,Incubation,Damage,Cure
                Rot,Injury 12,1 day,1 Con,3 consecutive saves
                Pox,14,1 day,1 Con,Only by magic
                """);

        assertThat(conversion.text())
                .containsPattern("dc: \\W?12")
                .containsPattern("cure: \\W?3")
                .contains("Cure: Only by magic");
        assertThat(figures(conversion, "rot")).contains("Routes: injury");
        assertThat(figures(conversion, "pox")).contains("Save: Fortitude DC 14");
        assertThat(conversion.report()).anyMatch(line -> line.contains("Other cures are written on the card"));
    }

    @Test
    void noCellIsDroppedInSilence() {
        assertThatThrownBy(() -> convert("Poison,Type,DC,Initial\nSap,Injury DC 12,15,1 Con"))
                .hasMessageContainingAll("column B", "\"12\"", "column C", "\"15\"");
        assertThatThrownBy(() -> convert("Poison,DC,Initial,Condition\nSap,15,1 Con,blinded"))
                .hasMessageContaining("column D \"Condition\": Only a dose has this");
    }

    @Test
    void textStaysText() {
        Conversion conversion = convert("Name,DC,Initial,Notes\nnull,12,1 Con,\"*a: !b {c} #d\nkind: strike\"");

        assertThat(Packs.add(Packs.builtIn(), "brew", conversion.text())
                        .hazard("null")
                        .card()
                        .text())
                .isEqualTo("*a: !b {c} #d kind: strike");
    }
}
