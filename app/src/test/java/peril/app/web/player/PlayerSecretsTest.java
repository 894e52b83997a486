package peril.app.web.player;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.web.Served;
import peril.pack.Packs;

class PlayerSecretsTest {
    @TempDir
    Path folder;

    /** Every byte that Scout's phone is sent over an evening, in which the GM also gives these secret commands. */
    private List<String> evening(String... secrets) throws Exception {
        try (Served table = new Served(folder, Served.SCOUT, Served.DOC, "dice Scout saves")) {
            Served.Listening phone = Served.Listening.to(table.player("Scout", "live"));
            List<String> sent = new ArrayList<>(List.of(phone.next()));
            for (String secret : secrets) {
                ok(post(table.gm("do"), "line", secret));
            }
            for (String line : List.of(
                    "light Doc torch", "advance 10min", "damage Scout 1d6", "expose Scout cold --temp 0F --for 3h")) {
                ok(post(table.gm("do"), "line", line));
                sent.add(phone.next());
            }
            String ticket = table.ticket("Scout");
            for (String shown : List.of("21", "20", "20")) {
                sent.add(whole(post(table.player("Scout", "answer"), "ticket", ticket, "shown", shown)));
            }
            sent.add(phone.next());
            for (String page : List.of("sheet", "story", "story?before=3", "nothing")) {
                sent.add(whole(get(table.player("Scout", page))));
            }
            String port = Integer.toString(table.gm("").getPort());
            String token = Served.token(table.player("Scout", ""));
            return sent.stream()
                    .map(each -> each.replace(":" + port, ":PORT").replace(token, "TOKEN"))
                    .toList();
        }
    }

    private static String whole(HttpResponse<String> response) {
        Map<String, List<String>> headers = new TreeMap<>(response.headers().map());
        headers.keySet().removeIf("date"::equalsIgnoreCase);
        return response.statusCode() + " " + headers + response.body();
    }

    @Test
    void theInfectedAndTheSparedAreSentTheSameBytes() throws Exception {
        List<String> infected = evening(
                "expose Scout anthrax --rolls 1", "expose Doc ebola --rolls 1", "note The well is poisoned --in 2d");
        assertThat(infected)
                .isEqualTo(evening("expose Scout anthrax --rolls 20"))
                .isEqualTo(evening());
        assertThat(String.join("\n", infected))
                .contains("Fortitude against cold", "torch")
                .doesNotContainIgnoringCase("anthrax", "ebola", "poisoned", "revision", "needs ", "incubat", "50 min")
                .doesNotContainPattern("\\bDC\\b");
    }

    @Test
    void symptomsShowButTheNameWaitsForTheGm() throws IOException {
        try (Served table = new Served(folder, Served.SCOUT, "expose Scout anthrax --rolls 1", "advance 30d")) {
            assertThat(ok(get(table.player("Scout", "sheet"))))
                    .contains(
                            "An illness",
                            Packs.builtIn().hazard("anthrax").card().symptoms().substring(0, 12))
                    .doesNotContainIgnoringCase("anthrax");
            table.play("reveal Scout anthrax");
            assertThat(ok(get(table.player("Scout", "sheet")))).contains("Anthrax");
        }
    }

    @Test
    void aRemovedCharactersLinkTellsOfNobodyElse() throws IOException {
        try (Served table = new Served(folder, Served.SCOUT, Served.DOC)) {
            java.net.URI link = table.player("Scout", "sheet");
            table.play("remove Scout");
            assertThat(ok(get(link))
                            + ok(get(link.resolve("story")))
                            + post(link.resolve("answer"), "shown", 3).body())
                    .contains("is not in the party")
                    .doesNotContain("Doc");
        }
    }
}
