package peril.app.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.Cli;

class RunTest {
    private static final String NIGHT = """
            # One hour on the pass.
            add "Old Zoë" --level 3 --hp 22 --con 13 --fort 3 --gear cold-gear
            expose "Old Zoë" cold --temp -23°C --for 1h
            advance 1h
            """;
    private static final String FACES = "2,12,6,3";
    private static final String LOG = """
            Day 1 08:00  Old Zoë  Joins: 22 hit points, level 3, Con 13, Fortitude +3, cold gear.
            Day 1 08:00  Old Zoë  Exposed to cold (-23C) for 1 hour. Survival check against cold: 2 +0 = 2, DC 15, fails. \
            Fortitude against cold: 12 +3 +4 cold gear = 19, DC 14, succeeds.
            Day 1 09:00  Old Zoë  Fortitude against cold: 6 +3 +4 cold gear = 13, DC 14, fails. 3 cold damage, 19 of 22 left. Fatigued.
            Day 1 09:00  Old Zoë  No longer exposed to cold. No longer fatigued.

            Day 1 09:00
            Old Zoë  up  19 of 22 hp
            """;

    @TempDir
    Path folder;

    private Path script(String text) throws IOException {
        return script(text.getBytes(UTF_8));
    }

    private Path script(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("pass.peril"), bytes);
    }

    @Test
    void theLogShowsEveryRollAndThenTheParty() throws IOException {
        assertThat(peril("run", script(NIGHT), "--rolls", FACES).done()).isEqualToNormalizingNewlines(LOG);
    }

    @Test
    void jsonIsThePartyAlone() throws IOException {
        Path file = script("""
                add Scout --level 3 --hp 22 --con 13 --fort 3 --survival 6
                add Drifter --system special --hp 45 --endurance 2
                object Door --hardness 10 --hp 30
                bonus Scout fort 1
                expose Scout cold --temp 20F
                expose Scout anthrax --no-save --incubation 1r
                save Scout fort 30 --fail 1 Con*
                expose Drifter large-radscorpion
                expose Door acid --strength mild
                advance 1r
                """);
        assertThat(peril("run", file, "--json", "--rolls", "1,1,4,2,2,6,3").done())
                .isEqualToIgnoringWhitespace("""
                {"time": "Day 1 08:00:06", "characters": {
                  "Scout": {"status": "up", "hp": 15, "maxHp": 19, "level": 3, "fort": 2, "reflex": 0, "will": 0, "survival": 6, "speed": 30,
                    "abilities": {"str": 10, "dex": 10, "con": 11, "int": 10, "wis": 10, "cha": 10},
                    "drain": {"str": 0, "dex": 0, "con": 1, "int": 0, "wis": 0, "cha": 0},
                    "conditions": ["fatigued"], "hazards": ["cold", "anthrax"], "handicaps": {"skills": 0, "stats": 0},
                    "system": "d20", "gear": [], "values": {}},
                  "Drifter": {"status": "up", "hp": 42, "maxHp": 45, "level": 1, "fort": -3, "reflex": 0, "will": 0, "endurance": 2, "speed": 30,
                    "abilities": {"str": 10, "dex": 10, "con": 4, "int": 10, "wis": 10, "cha": 10},
                    "drain": {"str": 0, "dex": 0, "con": 0, "int": 0, "wis": 0, "cha": 0},
                    "conditions": ["pain"], "hazards": ["large-radscorpion"], "handicaps": {"skills": 2, "stats": 0},
                    "system": "special", "gear": [], "values": {}}},
                 "objects": {"Door": {"hardness": 4, "hp": 30}}, "stocks": [],
                 "groups": {"party": {"members": ["Scout", "Drifter"], "stores": {}, "mingle": 0}}, "orders": []}
                """);
    }

    @Test
    void theSeedThatIsPrintedPlaysTheSameGameAgain() throws IOException {
        Path file = script("add Scout --hp 900\ndamage Scout 20d20");
        Cli first = peril("run", file);
        assertThat(first.err()).matches("Seed (\\d+)\\. Add --seed \\1 to play it the same again\\.\\R");
        long seed = Long.parseLong(first.err().replaceAll("(?s)Seed (\\d+).*", "$1"));
        assertThat(peril("run", file, "--seed", seed)).isEqualTo(new Cli(0, first.out(), ""));
        assertThat(peril("run", file, "--seed", seed + 1).done()).isNotEqualTo(first.out());
    }

    @Test
    void theSeedTakesOverWhenTheFacesRunOut() throws IOException {
        assertThat(peril("run", script("add Scout --hp 90 --con 30\ndamage Scout 3d6"), "--rolls", "6,5", "--seed", 1)
                        .done())
                .containsPattern("\\(3d6: 6, 5, [1-6]\\)");
    }

    @Test
    void aFaceThatCannotBeOrIsLeftOverIsRefusedBeforeAnyLog() throws IOException {
        Path file = script(NIGHT);
        assertThat(peril("run", file, "--rolls", "2,12,6,5").refused())
                .contains(file + ":4: Face 4 of --rolls is 5", "d4", "Give 1 to 4.");
        assertThat(peril("run", file, "--rolls", FACES + ",9").refused()).contains(file + ": --rolls has 1 left over");
        assertThat(peril("run", file, "--rolls", "2,x").refused()).contains("--rolls cannot be \"x\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            expose Scuot cold --temp 0F      | Unknown person "Scuot". Did you mean Scout?
            expose Scout antrax              | Unknown hazard "antrax". Did you mean anthrax?
            expose Scout cold                | cold needs --temp. Add --temp TEMPERATURE.
            expose Scout anthrax --for 1h    | anthrax runs its own course, and only surroundings take --for. Leave it out.
            condition Scout "1d6 persistent fire" | Scout's game, d20, has no rule for persistent damage. Deal it each round with damage.
            advance 10                       | "10" is ambiguous without a unit. Write it like 3r, 30s, 10min, 8h, 14d, 2w or 1y.
            add "Old Joe --hp 3              | A quote is left open. Close it with ".
            """)
    void aFaultOnTheLastLineIsNamedAndNothingIsPlayed(String line, String message) throws IOException {
        Path file = script("# Counted too.\r\n\r\nadd Scout --hp 22\r\ndamage Scout 1d6\r\n" + line);
        assertThat(peril("run", file).refused().lines()).containsExactly(file + ":5: " + message);
    }

    @Test
    void whatIsNoScriptIsRefusedByName() throws IOException {
        assertThat(peril("run", folder.resolve("lost.peril")).refused()).contains("lost.peril: There is no such file.");
        assertThat(peril("run", folder).refused()).contains(folder + ": This cannot be read.");
        assertThat(peril("run", script(new byte[] {'P', 'K', 3, 4, 0, 0})).refused())
                .contains("pass.peril: This is a zip archive", "as plain text");
        assertThat(peril("run", script(new byte[10 * 1024 * 1024 + 1])).refused())
                .contains("pass.peril: The file is over 10 MB.");
    }

    @Test
    void aSlipInTheCallIsRefused() throws IOException {
        Path file = script(NIGHT);
        assertThat(peril("run").refused()).contains("FILE", "See peril run --help.");
        assertThat(peril("run", file, "--sede", 3).refused()).contains("Did you mean --seed?");
        assertThat(peril("run", file, "--seed", "lucky").refused()).contains("--seed", "lucky");
        assertThat(peril("run", file, "again").refused()).contains("\"again\" is one word too many.");
        assertThat(peril("rnu", file).refused()).contains("Did you mean run?");
    }

    @Test
    void aScriptPlaysTheSameHoweverWindowsSavedIt() throws IOException {
        String crlf = NIGHT.replace("\n", "\r\n");
        String typeset = crlf.replace("\"Old Zoë\"", "“Old Zoë”").replace("--temp -", "–temp –");
        for (byte[] saved : List.of(
                crlf.getBytes(UTF_8),
                ("\uFEFF" + crlf).getBytes(UTF_8),
                ("\uFEFF" + crlf).getBytes(UTF_16LE),
                crlf.getBytes(UTF_16),
                typeset.getBytes(Charset.forName("windows-1252")),
                typeset.replace("–23", "−23").replace(" --", "\u00A0--").getBytes(UTF_8),
                NIGHT.replace("\n", "\r").replace(" --", "\t--").getBytes(UTF_8))) {
            assertThat(peril("run", script(saved), "--rolls", FACES).done()).isEqualToNormalizingNewlines(LOG);
        }
    }

    @Test
    void colourIsForATerminalAndChangesNoWord() throws IOException {
        String painted =
                Cli.with(Map.of(), true, "run", script(NIGHT), "--rolls", FACES).done();
        assertThat(painted)
                .contains(
                        "\u001b[31mFortitude against cold: 6",
                        "\u001b[32mExposed to cold",
                        "  No longer exposed",
                        "\u001b[1mOld Zoë\u001b[0m");
        assertThat(painted.replaceAll("\u001b\\[\\d+m", "")).isEqualToNormalizingNewlines(LOG);
    }

    @Test
    void noColorOrADumbTerminalTurnsItOff() throws IOException {
        for (Map<String, String> environment : List.of(Map.of("NO_COLOR", "1"), Map.of("TERM", "dumb"))) {
            assertThat(Cli.with(environment, true, "run", script(NIGHT), "--rolls", FACES)
                            .done())
                    .isEqualToNormalizingNewlines(LOG);
        }
        assertThat(Cli.with(Map.of("NO_COLOR", ""), true, "run", script(NIGHT)).done())
                .contains("\u001b[");
        assertThat(Cli.with(Map.of(), true, "run", script(NIGHT), "--json").done())
                .doesNotContain("\u001b");
    }

    @Test
    void theDigestGivesEachCharactersDayAndWhatHurtThem() throws IOException {
        Path file = script("""
                add Scout --level 3 --hp 22 --con 13 --fort 3 --endurance 1
                add Doc --hp 9
                expose Scout cold --temp 20F --for 1h
                expose Scout small-radscorpion
                expose Scout mad-bovine-disease --no-save --incubation 1d
                damage Scout 1
                advance 1d
                """);
        assertThat(peril("run", file, "--digest", "--rolls", "1,1,4,2,20,1,2")
                        .done()
                        .lines())
                .startsWith(
                        "Day 1  Scout  Cold: failed 1 of 2; lost 4 hp to cold, 1 hp, 2 hp to small radscorpion;"
                                + " fatigued, caught mad bovine disease. Now 15 of 22.",
                        "Day 1  Doc  Joins: 9 hit points, level 1, Con 10, Fortitude +0.",
                        "Day 2  Scout  Regained 3 hp; symptoms of mad bovine disease. Now 18 of 22, Int 7.",
                        "",
                        "Day 2 08:00");
    }
}
