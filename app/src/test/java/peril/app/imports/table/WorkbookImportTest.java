package peril.app.imports.table;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Importing.EMPTY;
import static peril.app.imports.Importing.refused;
import static peril.app.imports.Workbooks.rows;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.imports.Import;
import peril.app.imports.Workbooks;

class WorkbookImportTest {
    private static final String HEADER = rows("Name|HP");

    @Test
    void thePartyIsFoundOnItsSheetWithFormulasAsTheirResults() {
        Import party = Import.read(
                "party.xlsx",
                Workbooks.of(
                        rows("Read me"),
                        rows(
                                        "Our party",
                                        "",
                                        "Character Name|Lvl|Hit Points|Constitution|Fortitude",
                                        "Scout|3.0|<f>B4*7+1</f><v>21.999999999999996</v>|13 (+1)|+3")
                                + "<row r='9'><c r='A9' t='s'><v>0</v></c><c r='C9'><v>8</v></c></row>"),
                EMPTY);
        assertThat(party.lines()).containsExactly("add Scout --hp 22 --level 3 --con 13 --fort 3", "add Zoë --hp 8");
        assertThat(party.report()).contains("Not read, as only one sheet is: party.xlsx, sheet \"Tab 1\".");
    }

    @Test
    void aFormulaWithNoResultIsNotAnEmptyCell() {
        assertThat(refused(Workbooks.of(rows("Name|HP|Con", "Scout|9|<f>B2+1</f>")), EMPTY))
                .contains("row 2, column C", "=B2+1");
    }

    @Test
    void anEmptyResultCountsOnlyIfItWasWorkedOut() {
        assertThat(refused(Workbooks.of(rows("Name|HP|Con", "Scout|9|<f>B2+1</f><v></v>")), EMPTY))
                .contains("row 2, column C", "no saved result");
        String blank = rows("Name|HP|Con", "Scout|9|<f>D2</f><v></v>").replace("r='C2'", "r='C2' t='str'");
        assertThat(Import.read("p", Workbooks.of(blank), EMPTY).lines()).containsExactly("add Scout --hp 9");
        Map<String, String> parts = Workbooks.parts(rows("Name|HP|Fort", "Scout|9|<f>B2+1</f><v>0</v>"));
        parts.computeIfPresent(
                "xl/workbook.xml", (name, xml) -> xml.replace("</sheets>", "</sheets><calcPr fullCalcOnLoad='1'/>"));
        assertThat(refused(Workbooks.zip(parts, 0), EMPTY)).contains("no saved result");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void aCellTurnedIntoADateIsRefusedWhereItIsRead(int style) {
        String sheet = rows("Name|HP|Joined", "Scout|46277|46277");
        assertThat(refused(Workbooks.of(sheet.replace("r='B2'", "r='B2' s='" + style + "'")), EMPTY))
                .contains("row 2, column B", "into a date");
        String harmless = sheet.replace("r='C2'", "r='C2' s='" + style + "'").replace("r='B2'", "r='B2' s='3'");
        assertThat(Import.read("p", Workbooks.of(harmless), EMPTY).lines()).containsExactly("add Scout --hp 46277");
    }

    @Test
    void aLineBreakFromWindowsIsOne() {
        assertThat(Import.read("p", Workbooks.of(rows("Name|Hit_x000D_\nPoints", "Scout|9")), EMPTY)
                        .lines())
                .containsExactly("add Scout --hp 9");
    }

    @Test
    void aWorkbookNeedsNoStyles() {
        Map<String, String> parts = Workbooks.parts(rows("Name|HP", "Scout|9"));
        assertThat(parts.remove("xl/styles.xml")).isNotNull();
        assertThat(Import.read("p", Workbooks.zip(parts, 0), EMPTY).lines()).containsExactly("add Scout --hp 9");
    }

    @Test
    void aHundredPercentIsNotOne() {
        Map<String, String> parts = Workbooks.parts(rows("Name|HP", "Scout|1").replace("r='B2'", "r='B2' s='4'"));
        parts.computeIfPresent(
                "xl/styles.xml", (name, xml) -> xml.replace("</cellXfs>", "<xf numFmtId='9'/></cellXfs>"));
        assertThat(refused(Workbooks.zip(parts, 0), EMPTY)).contains("row 2, column B", "100%");
    }

    @Test
    void hiddenRowsAreLeftOutByName() {
        String sheet = rows("Name|HP", "Scout|9", "Old Tom|4").replace("<row r='3'", "<row r='3' hidden='1'");
        Import party = Import.read("p", Workbooks.of(sheet), EMPTY);
        assertThat(party.lines()).containsExactly("add Scout --hp 9");
        assertThat(party.report()).contains("Left out, as hidden in the spreadsheet: row 3 \"Old Tom\".");
    }

    @Test
    void aZipBombIsRefused() {
        assertThat(refused(Workbooks.zip(Workbooks.parts(HEADER), 64), EMPTY)).contains("unzips to over 20 MB");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<c r='ZZZZZZ2'><v>1</v></c>",
                "<c r='A2' t='s'><v>2000000000</v></c>",
                "<c r='A2'><v>1",
                "<c r='A2' t='inlineStr'><is><t>&x;</t></is></c>"
            })
    void cellsThatNoSpreadsheetWritesAreDamage(String cell) {
        assertThat(refused(Workbooks.of(HEADER + "<row r='2'>" + cell + "</row>"), EMPTY))
                .contains("damaged");
    }

    @Test
    void otherFormatsAreNamed() {
        byte[] old = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0, (byte) 0xA1, (byte) 0xB1, 0x1A, (byte) 0xE1, 0};
        assertThat(refused(old, EMPTY)).contains("Save it as XLSX or CSV");
        assertThat(refused(Workbooks.zip(Map.of("content.xml", "<a/>"), 0), EMPTY))
                .contains("OpenDocument");
    }

    @Test
    void aWorkbookCutShortAnywhereIsRefused() {
        byte[] whole = Workbooks.of(rows("Name|HP", "Scout|22"));
        for (int length = 0; length < whole.length - 2; length += 37) {
            assertThat(refused(Arrays.copyOf(whole, length), EMPTY)).startsWith("party");
        }
    }

    @Test
    void aHiddenColumnIsLeftOutWhenItIsACharacter() {
        var parts = Workbooks.parts(rows("Name|Scout|Old Tom|Doc", "HP|9|4|7"), rows("Notes"));
        parts.computeIfPresent(
                "xl/sheet1.xml",
                (part, xml) -> xml.replace("<sheetData>", "<cols><col min='3' max='3' hidden='1'/></cols><sheetData>"));
        Import party = Import.read("p", Workbooks.zip(parts, 0), EMPTY);
        assertThat(party.lines()).containsExactly("add Scout --hp 9", "add Doc --hp 7");
        assertThat(party.report()).contains("Left out, as hidden in the spreadsheet: column C \"Old Tom\".");
    }
}
