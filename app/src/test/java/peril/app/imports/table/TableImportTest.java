package peril.app.imports.table;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Importing.EMPTY;
import static peril.app.imports.Importing.play;
import static peril.app.imports.Importing.read;
import static peril.app.imports.Importing.refused;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.imports.Import;
import peril.app.imports.PartyCsv;
import peril.app.imports.Preview;
import peril.creature.stats.Stat;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.world.World;

class TableImportTest {
    private static final List<String> PAIR = List.of(
            "add Scout --hp 22 --level 3 --con 13 --fort 3", "add \"Doc Renée\" --hp 18 --level 2 --con 9 --fort -1");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Level,HP,Con,Fort\nScout,3,22,13,3\nDoc Renée,2,18,9,-1",
                "FORTITUDE;constitution;Hit Points;Lvl;Character Name\r\n+3;13 (+1);22,0;3;Scout\r\n−1;9 (-1);18;2,00;Doc Renée\r\n",
                "name\tlevel\thp\tcon\tfort\n\"Scout\"\t3.0\t22\t13\t+ 3\n\t\t\nDoc Renée\t2nd\t18 hp\t9\t'-1\n",
                "name\tnotes\tlevel\thp\tcon\tfort\nScout\t\"Red\" to friends\t3\t22\t13\t3\nDoc Renée\t\t2\t18\t9\t-1\n",
                "name\tnotes\tlevel\thp\tcon\tfort\nScout\t\"a\nb\"\t3\t22\t13\t3\nDoc Renée\t\t2\t18\t9\t-1\n",
                "\uFEFFsep=;\nThe party, spring;;\n\n;Name;Level;HP;Con;Fort\n\n;Scout;3;22;13;3\n;;;;;\n;Doc Renée;2;18;9;-1\n",
                "Name, Level, HP, Con, Fort Save\r \"Scout\" , 3, 22, 13, 3\r \"Doc Renée\", 2, 18, 9, -1",
                "Name,Character,Level,HP,Max HP,Con,Con Mod,Fort\nAl,Scout,3,22,22,13,1,3\nBo,Doc Renée,2,18,18,9,-1,-1",
                "Name,Level,HP (current),HP (max),Con,Fort\nScout,3,22,22,13,3\nDoc Renée,2,,18,9,-1",
                "Name,Level,HP,Con,Fort\nScout,3,22/22,13,3\n# the medic\nName,Level,HP,Con,Fort\nDoc Renée,2,18,9,-1\nTotal,5,40\n\nAs of May",
                "```csv\nName,Level,HP,Con,Fort\nScout,３,2.2E+01,13,3\nDoc Renée,2,18,9,-1\n```",
                "Name,Scout,Doc Renée\nLevel,3,2\nHP,22,18\nCon,13,9\nFort,3,-1",
                "| Name | Level | HP | Con | Fort |\n|---|---|---|---|---|\n| Scout | 3 | 22 | 13 | 3 |\n| Doc Renée | 2 | 18 | 9 | -1 |"
            })
    void aTableReadsTheSameHoweverItIsKept(String text) {
        assertThat(read(text).lines()).isEqualTo(PAIR);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void inAnyEncoding(String encoding) {
        byte[] bytes =
                "Name,Level,HP,Con,Fort\nScout,3,22,13,3\nDoc Renée,2,18,9,-1".getBytes(Charset.forName(encoding));
        assertThat(Import.read("party.csv", bytes, EMPTY).lines()).isEqualTo(PAIR);
    }

    @Test
    void theReportSaysWhatWasReadDefaultedAndIgnored() {
        Import party = read("""
                Name,Player,HP,Con,Endurance,Strength,Gear,Race
                Scout,Al,22,14,,,"Cold Gear, rope",
                Drifter,Bo,45,,5,7,,Darkvision
                """);
        assertThat(party.lines())
                .containsExactly(
                        "add Scout --hp 22 --con 14 --gear cold-gear --trait none",
                        "add Drifter --system special --hp 45 --endurance 5 --gear none --trait darkvision");
        assertThat(String.join("\n", party.report())).isEqualTo("""
                Scout (new, d20): 22 hit points, Con 14, cold gear.
                  Defaulted: level 1, Str 10, Dex 10, Int 10, Wis 10, Cha 10, Fortitude +2, Reflex +0, Will +0, Survival +0, Treat Injury +0, Speed 30 ft.
                Drifter (new, percentile): 45 hit points, Endurance 5, darkvision.
                  Defaulted: level 1, Speed 30 ft.
                  Taken as percentile, having Endurance and no Con or saves. A System column can say d20.
                Ignored columns: "Player".
                Ignored, as no pack has such gear, trait or race: "rope".""");
    }

    @Test
    void importingAgainUpdatesSheetsAndKeepsWoundsHazardsAndGear() {
        World world = play(
                EMPTY,
                List.of(
                        PAIR.get(0),
                        PAIR.get(1),
                        "give Scout gas-mask",
                        "damage Scout 5",
                        "expose Scout anthrax --no-save --route injury"));
        Import again = read("Name,Level,HP,Con,Fort\nSCOUT,4,30,14,5\nDoc Renée,2,18,9,-1\nKid,1,6,,", world);
        assertThat(again.lines())
                .containsExactly("set Scout --hp 30 --level 4 --con 14 --fort 5", "add Kid --hp 6 --level 1");
        Creature scout = play(world, again.lines()).creature("Scout");
        assertThat(scout.vitals().hp(scout.sheet())).isEqualTo(25);
        assertThat(scout.sheet().get(Stat.FORT)).isEqualTo(5);
        assertThat(scout.sheet().gear()).hasSize(1);
        assertThat(scout.agenda().find("anthrax")).isNotNull();
    }

    @Test
    void everyFaultIsNamedByRowAndColumn() {
        assertThat(refused(
                                "Party\n\nName,HP,Con\nScout,lots,+2\nDoc,,9\n,4,4\nall,3,3\nKid,3,3\nkid,3.5,3\nKID,3,3\n\"A, B\",1.000,3")
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("party, row 4, column B \"HP\": ")
                                .contains("\"lots\""),
                        line -> assertThat(line)
                                .startsWith("party, row 4, column C \"Con\": \"+2\" looks like a modifier"),
                        line -> assertThat(line).startsWith("party, row 5, column B \"HP\": \"Doc\" has no hit points"),
                        line -> assertThat(line)
                                .startsWith("party, row 6, column A")
                                .contains("no name"),
                        line -> assertThat(line)
                                .startsWith("party, row 7, column A")
                                .contains("cannot be a name"),
                        line -> assertThat(line)
                                .startsWith("party, row 9, column B")
                                .contains("\"3.5\""),
                        line -> assertThat(line)
                                .startsWith("party, row 10, column A")
                                .contains("also at party, row 8"),
                        line -> assertThat(line)
                                .startsWith("party, row 11, column B")
                                .contains("\"1.000\""),
                        line -> assertThat(line).contains("--only"));
    }

    @Test
    void whatCouldBeMisreadIsRefused() {
        assertThat(refused("")).contains("The file is empty");
        assertThat(refused("Scout,22\nDoc,18")).contains("No row of headings");
        assertThat(refused("Name,HP\n")).contains("nothing under them");
        assertThat(refused("Name,HP\nScout,22\nDoc,")).contains("row 3", "no hit points");
        assertThat(refused("Name,HP,Con\nScout,22,5,13")).contains("row 2, column D", "more values");
        assertThat(refused("Name,HP,Notes\nScout,22,\"open\nDoc,18,")).contains("row 2", "quote");
        assertThat(refused("Name,HP,Notes\nScout,22,\"open\nDoc,18,\"shut\"")).contains("row 2", "quote");
        assertThat(refused("Name,HP,Hit Points\nScout,22,20")).contains("column C", "column B", "disagree");
        assertThat(refused("Name,HP,System\nScout,22,gurps")).contains("Unknown system");
        assertThat(refused("Name,HP\n" + "Scout,22\n".repeat(2001))).contains("over 2,000 rows");
        assertThat(refused("Name,HP\n" + "a,1\n".repeat(200_000))).contains("over 300,000 filled cells");
        assertThat(refused("Name,HP\nSc\u001b[2Jout,22")).contains("row 2").doesNotContain("\u001b");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,HP\nAl,3/10",
                "Name,HP,Max HP\nAl,3,10",
                "Name,Max HP,HP\nAl,10,3",
                "Name,HP,Current HP\nAl,10,3",
                "Name,HP (current),HP (max)\nAl,3,10"
            })
    void woundsComeAlong(String text) {
        assertThat(read(text).lines()).containsExactly("add Al --hp 10", "set Al --current-hp 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Level,HP,Con\nAl,3,22,13\nBo,18,9",
                "Name,Level,HP,Con,\nAl,3,22,13,\nBo,18,9,",
                "Name,Al,Bo\nHP,22,18\nCon,9"
            })
    void aRowOneCellShortIsRefused(String text) {
        assertThat(refused(text)).contains("row 3: This row has fewer cells than row 1");
    }

    @Test
    void aFileOfAnotherKindIsNamed() {
        assertThat(refused("%PDF-1.7\n\"a,b")).contains("This is a PDF");
        assertThat(refused(new byte[] {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', ',', '"'}, EMPTY))
                .contains("This is a picture");
        assertThat(refused("{\"name\": \"Al\", \"hp\": 3}")).contains("JSON");
    }

    @Test
    void thePreviewSaysWhoIsAddedAndWhatIsOverwritten() {
        World world = play(EMPTY, List.of("add Scout --level 3 --hp 20 --con 13 --fort 3 --gear cold-gear"));
        assertThat(read("Name,Level,Max HP,Con,Fortitude\nScout,3,22,13,+3\nDoc,2,18,9,-1", world)
                        .characters())
                .satisfiesExactly(
                        scout -> {
                            assertThat(scout.action()).isEqualTo(Preview.Action.UPDATED);
                            assertThat(scout.values()).containsExactly(new Preview.Value("Hit points", "20", "22", ""));
                        },
                        doc -> {
                            assertThat(doc.action()).isEqualTo(Preview.Action.NEW);
                            assertThat(doc.values()).contains(new Preview.Value("Fortitude", "", "-1", ""));
                        });
    }

    @Test
    void aKnownNameKeepsItsKind() {
        World world = play(EMPTY, List.of("object Door --hardness 4 --hp 9", "add Scout --hp 9"));
        assertThat(refused("Name,HP,System\nDoor,5,\nScout,5,percentile".getBytes(StandardCharsets.UTF_8), world))
                .contains("name of an object", "under the d20 system");
        assertThat(read("Name,Endurance\nScout,6", world).lines()).containsExactly("set Scout --endurance 6");
    }

    @Test
    void anExportedPartyImportsBackAndHoldsNoFormula() {
        List<String> names = List.of(
                "=SUM(A1)",
                "+Plus",
                "-",
                "@Home",
                "'=Odd",
                "'Tis",
                "Jo \"Ace\" Ng",
                "a;=b",
                "Zoë",
                "007",
                "n/a",
                "Name",
                "#1",
                "# 2",
                "<b>",
                "Total");
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            List<String> lines = new ArrayList<>();
            for (String name : names) {
                lines.add(
                        random.nextInt(lines.size() + 1),
                        "add " + Words.quote(name) + " --hp " + (1 + random.nextInt(99))
                                + (random.nextBoolean() ? " --system special" : " --con " + (1 + random.nextInt(20)))
                                + (random.nextBoolean() ? " --endurance 5 --fort -2" : "")
                                + (random.nextBoolean() ? " --gear cold-gear,gas-mask --trait darkvision" : ""));
            }
            World world = play(EMPTY, lines);
            String csv = PartyCsv.of(world);
            assertThat(csv.lines()).noneMatch(line -> line.matches("\"?[-=+@].*"));
            assertThat(play(EMPTY, read(csv).lines()).creatures()).isEqualTo(world.creatures());
            assertThat(read(csv, world).lines()).isEmpty();
        }
    }
}
