package peril.app.web.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;
import static peril.app.Cli.piped;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import peril.app.web.AtTheServer;
import peril.app.web.Served;

/** A hash starts a comment in a script or a pipe, and is text anywhere else. */
class HashSignTest extends AtTheServer {
    private static final String NOTE = "note Room #3 is trapped";

    private String told() {
        return peril("-c", table.file, "log")
                .done()
                .lines()
                .filter(line -> line.startsWith("  "))
                .toList()
                .toString();
    }

    private HttpResponse<String> api(String path, String json) {
        return Served.send(HttpRequest.newBuilder(table.gm("/api/" + path))
                .header("Authorization", "Bearer " + Served.token(table.gm("")))
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    @Test
    void aNoteIsWholeHoweverItIsGivenAndAfterACorrection() {
        ok(post(table.gm("do"), "line", NOTE + " by the bar"));
        ok(api("command", "{\"line\": \"" + NOTE + " by a bot\"}"));
        peril("-c", table.file, NOTE + " as one argument").done();
        peril("-c", table.file, "note", "Room", "#3", "is trapped in words").done();
        table.play("note typo", "amend 7 \"" + NOTE + " in quotes\"", "note typo", "amend 8 " + NOTE + " amended");
        table.play("when Doc hp below 5 then " + NOTE + " by order", "damage Doc 16", "amend 1 add Scout --hp 9");

        for (String how : "by the bar,by a bot,as one argument,in words,in quotes,amended,by order".split(",", -1)) {
            assertThat(told()).contains("Room #3 is trapped " + how);
        }
    }

    @Test
    void aPipeHasCommentsAndOneAloneRollsNothing() {
        String lines = "note Room #3\ndice Doc all\ndamage Doc 1d6 # a dart\n# Doc rolls.\n5 # ouch\n";
        piped(lines, "-c", table.file, "shell").done();
        assertThat(told()).contains("Room").doesNotContain("#3");
        assertThat(table.creature("Doc").hp()).isEqualTo(14);
    }

    @Test
    void whatFollowsAHashInAWhatIfIsUsedOrRefused() {
        table.play("add #2 --hp 1");
        assertThat(peril("-c", table.file, "odds", "note Room #3; damage #2 30").done())
                .contains("100%");
        assertThat(peril("-c", table.file, "odds", "damage Doc 3 # or 30").refused())
                .contains("#");
        assertThat(ok(api("odds", "{\"lines\": [\"damage #2 30\"]}"))).contains("\"anyoneDies\":1");
    }

    @Test
    void aRollMayBeNumberedWithOne() {
        table.play("damage Doc 1d6 --rolls 2", "correct #1 5");
        assertThat(table.creature("Doc").hp()).isEqualTo(14);
    }
}
