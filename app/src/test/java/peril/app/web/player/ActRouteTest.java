package peril.app.web.player;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.web.AtTheServer;
import peril.app.web.Served;

class ActRouteTest extends AtTheServer {
    private static final String KEY = "0123456789abcdef";

    @BeforeEach
    void allow() {
        ok(post(table.gm("hit-points"), "keeper", "players"));
    }

    private HttpResponse<String> act(String key, Object... fields) {
        return post(
                table.player("Scout", "act"),
                Stream.concat(Stream.of("key", key), Stream.of(fields)).toArray());
    }

    @Test
    void aPhoneTouchesItsOwnCharacterAlone() {
        assertThat(ok(act(KEY, "act", "damage", "amount", 5, "who", "Doc", "line", "damage Doc 9")))
                .isEqualTo("5 damage, 17 of 22 left.");
        assertThat(table.creature("Doc").hp()).isEqualTo(19);
    }

    @Test
    void whatIsNotABoundedNumberIsRefused() {
        long revision = table.campaign.revision();
        for (String amount : List.of("", "0", "-4", "1000", "2d6", "5 Con", "1.5", "99999999999999999999")) {
            assertThat(act(KEY, "act", "damage", "amount", amount).statusCode())
                    .as(amount)
                    .isEqualTo(400);
        }
        assertThat(act("", "act", "heal", "amount", 1).statusCode()).isEqualTo(400);
        assertThat(act(KEY, "act", "advance", "amount", 1).statusCode()).isEqualTo(400);
        assertThat(table.campaign.revision()).isEqualTo(revision);
    }

    @Test
    void retriesThatCrossCountOnce() {
        Stream.of(1, 2, 3, 4).parallel().forEach(each -> ok(act(KEY, "act", "damage", "amount", 5)));
        assertThat(table.creature("Scout").hp()).isEqualTo(17);
    }

    @Test
    void theKeypadIsThereOnlyWhileTheGmAllowsIt() {
        assertThat(ok(get(table.player("Scout", "sheet")))).contains("id=\"pad\"");
        ok(post(table.gm("hit-points"), "keeper", "gm"));
        assertThat(ok(get(table.player("Scout", "sheet")))).doesNotContain("id=\"pad\"");
        assertThat(act(KEY, "act", "heal", "amount", 1).statusCode()).isEqualTo(400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"secrets=shown", "secrets=hidden"})
    void aFormFromBeforeAnActGoesThroughOnceAndUndoDoesNot(String cookie) {
        String shown = Jsoup.parse(
                        Served.send(HttpRequest.newBuilder(table.gm("table")).header("Cookie", cookie))
                                .body())
                .select("#history")
                .attr("data-revision");
        ok(act(KEY, "act", "damage", "amount", 5));
        HttpResponse<String> undo = send(cookie, shown, "undo");
        assertThat(undo.body()).contains("Scout's player: damage Scout 5");
        assertThat(send(cookie, shown, "damage Nobody 2").statusCode()).isEqualTo(400);
        ok(send(cookie, shown, "damage Doc 2"));
        ok(act(KEY + "0", "act", "damage", "amount", 1));
        assertThat(send(cookie, shown, "damage Doc 2").statusCode()).isEqualTo(409);
        assertThat(table.creature("Doc").hp()).isEqualTo(17);
        assertThat(table.creature("Scout").hp()).isEqualTo(16);
    }

    private HttpResponse<String> send(String cookie, String revision, String line) {
        return Served.send(
                Served.form(table.gm("do"), "line", line, "revision", revision).header("Cookie", cookie));
    }
}
