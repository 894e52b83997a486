package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.views.format.Json;

class ApiTest {
    private static final Pattern EXAMPLE = Pattern.compile(
            "(?s)```sh\ncurl [^\n]*?\"\\$PERIL(/api/[^\"]+)\"(?: \\\\\n  --json '([^\n]*)')?\n```\n+```json\n(.*?)```");

    @TempDir
    Path folder;

    private Served table;

    @BeforeEach
    void serve() throws IOException {
        table = new Served(folder, Served.SCOUT);
    }

    @AfterEach
    void close() {
        table.close();
    }

    private HttpResponse<String> call(String path, String json) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(table.gm(path)).header("Authorization", "Bearer " + Served.token(table.gm("")));
        return Served.send(json == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    /** In the manual, an ellipsis stands for what is left out. */
    @Test
    void theManualsExamplesAreWhatComesBack() throws IOException {
        List<java.util.regex.MatchResult> examples = EXAMPLE.matcher(Files.readString(Path.of("../docs/api.md")))
                .results()
                .toList();
        assertThat(examples).hasSize(3);
        for (var example : examples) {
            assertThat(Served.ok(call(example.group(1), example.group(2))).replaceAll("\\s", ""))
                    .containsSubsequence(example.group(3).replaceAll("\\s", "").split(",?…,?", -1));
        }
    }

    @Test
    void aCommandSentTwiceWithItsRevisionCountsOnce() {
        String json = "{\"line\": \"damage Scout 5\", \"revision\": " + table.campaign.revision() + "}";
        Served.ok(call("/api/command", json));
        assertThat(call("/api/command", json).statusCode()).isEqualTo(409);
        assertThat(table.creature("Scout").hp()).isEqualTo(17);
    }

    @Test
    void anErrorSaysWhereWhatAndHowToMendIt() {
        assertThat(call("/api/odds", "{\"lines\": [\"advance 1h\", \"expose Scout anthrax --dc 2000\"]}")
                        .body())
                .isEqualToIgnoringWhitespace("""
                        {"error": "lines:2: --dc cannot be \\"2000\\". Give a whole number from 0 to 1000.",
                         "place": {"file": "lines", "line": 2}, "argument": "--dc", "cause": "--dc cannot be \\"2000\\".",
                         "mends": [{"text": "Give a whole number from 0 to 1000."}]}""");

        table.play("dice Scout saves", "save Scout fort 15");
        assertThat(call("/api/command", "{\"line\": \"advance 1h\"}").body())
                .containsIgnoringWhitespaces(
                        "\"place\": null, \"argument\": null",
                        "{\"text\": \"Have Peril roll\", \"command\": \"answer --rest\"}");
    }

    @Test
    void oneMayAskForWhatAPlayerKnows() {
        table.play("expose Scout anthrax --rolls 1");
        assertThat(Served.ok(call("/api/state", null))).contains("anthrax");
        assertThat(Served.ok(call("/api/state?as=Scout", null)))
                .contains("Scout")
                .doesNotContain("anthrax", "revision");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"as=", "as", "as=%20", "As=Scout", "who=Scout", "as=&as=Scout", "as=Scout&as=Scout", "=Scout"})
    void aSlipInAskingForAPlayersViewShowsNoSecret(String query) {
        table.play("expose Scout anthrax --rolls 1");
        HttpResponse<String> response = call("/api/state?" + query, null);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).doesNotContain("anthrax");
    }

    @Test
    void commandsAndOddsTakeNoParameterAndNoEmptyValue() {
        assertThat(call("/api/command?as=Scout", "{\"line\": \"damage Scout 1\"}")
                        .statusCode())
                .isEqualTo(400);
        assertThat(call("/api/command", "{\"line\": \"damage Scout 1\", \"revision\": \"\"}")
                        .statusCode())
                .isEqualTo(400);
        assertThat(call("/api/odds?as=Scout", "{}").statusCode()).isEqualTo(400);
        assertThat(table.creature("Scout").hp()).isEqualTo(22);
    }

    @Test
    void noLineReadsOrWritesAFile() throws IOException {
        Path party = Files.writeString(folder.resolve("party.csv"), "Name,HP\nTank,40\n");
        for (String line : List.of(
                "import " + party, "pack " + party, "amend 1 pack " + party, "export " + folder.resolve("out.json"))) {
            HttpResponse<String> response = call("/api/command", Json.write(Map.of("line", line)));
            assertThat(response.statusCode()).isEqualTo(400);
            assertThat(response.body()).containsAnyOf("cannot be named from here", "export");
        }
        assertThat(call("/api/odds", Json.write(Map.of("lines", "pack " + party)))
                        .body())
                .contains("cannot be named from here");
        assertThat(folder.resolve("out.json")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{",
                "{\"line\": [\"undo\"]}",
                "{\"lien\": \"undo\"}",
                "{\"line\": \"undo\"} {}",
                "{\"line\": \"undo\", \"line\": \"undo\"}",
                "{\"line\": \"undo\", \"revision\": 1.5}",
                "{\"line\": \"damage Scot 1\"}"
            })
    void aBadBodyIsRefusedAndChangesNothing(String json) {
        long revision = table.campaign.revision();
        HttpResponse<String> response = call("/api/command", json);
        assertThat(response.statusCode()).isEqualTo(400);
        assertThat(response.body()).containsPattern("^\\{\\s*\"error\"");
        assertThat(table.campaign.revision()).isEqualTo(revision);
    }
}
