package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A sync tool at work on the file of a table that is served. */
class ServedFileTest extends AtTheServer {
    private HttpResponse<String> state() {
        return Served.send(HttpRequest.newBuilder(table.gm("/api/state"))
                .header("Authorization", "Bearer " + Served.token(table.gm(""))));
    }

    @Test
    void commandsOfTwoSecondsAgoAreInTheFileThatTheNoticeNames() throws Exception {
        byte[] copy = Files.readAllBytes(table.file);
        for (int i = 0; i < 15; i++) {
            ok(post(table.gm("do"), "line", "damage Scout 1"));
        }
        TimeUnit.SECONDS.sleep(2);
        Files.write(table.file, copy);

        Path rescued = Path.of(table.file + ".rescued.backup");
        assertThat(ok(get(table.gm("table")))).contains(rescued.toString());
        assertThat(ok(state())).contains(rescued.getFileName().toString());
        Path again = table.file.resolveSibling("again");
        peril("restore", rescued, again).done();
        assertThat(peril("-c", again, "status").done()).contains("7 of 22");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whileItIsMissingOrHalfWrittenEveryoneIsToldAndThenPlayGoesOn(boolean missing) throws Exception {
        URI phone = table.player("Doc", "sheet");
        Served.Listening screen = Served.Listening.to(table.gm("live?page=table"));
        assertThat(screen.next()).contains("Scout");
        byte[] whole = Files.readAllBytes(table.file);
        if (missing) {
            Files.delete(table.file);
        } else {
            Files.write(table.file, Arrays.copyOf(whole, 5000));
        }

        String name = table.file.getFileName().toString();
        for (HttpResponse<String> reply :
                List.of(get(table.gm("table")), post(table.gm("do"), "line", "damage Doc 1"), state())) {
            assertThat(reply.statusCode()).isEqualTo(503);
            assertThat(reply.body()).contains(name, "peril restore");
        }
        assertThat(screen.next()).contains("file-notice", name);
        assertThat(get(phone).statusCode()).isEqualTo(503);
        assertThat(get(phone).body()).contains("cannot be read just now").doesNotContain(name);
        assertThat(get(table.gm("/gm/guess/table")).statusCode()).isEqualTo(403);

        Files.write(table.file, whole);
        while (!screen.next().contains("Scout")) {
            assertThat(table.faults).isEmpty();
        }
        ok(post(table.gm("do"), "line", "damage Doc 1"));
        assertThat(ok(get(phone))).contains("18 of 19");
    }
}
