package peril.app.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.web.Served;

class DoubleClickTest {
    private final BlockingQueue<String> opened = new LinkedBlockingQueue<>();

    @TempDir
    Path home;

    /** Holds the usual port, as some other program might. */
    private ServerSocket usual;

    private CompletableFuture<Boolean> running;

    @BeforeEach
    void takeThePort() throws IOException {
        usual = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    @AfterEach
    void freeThePort() throws IOException {
        usual.close();
    }

    private CompletableFuture<Boolean> click() {
        DoubleClick click = new DoubleClick(Map.of("APPDATA", home.toString()), usual.getLocalPort(), opened::add);
        return CompletableFuture.supplyAsync(click::run, work -> new Thread(work).start());
    }

    private URI next() throws InterruptedException {
        return URI.create(opened.poll(60, TimeUnit.SECONDS));
    }

    private URI start() throws InterruptedException {
        running = click();
        return next();
    }

    private void quit(URI link) {
        ok(post(link.resolve("quit")));
        assertThat(running.orTimeout(60, TimeUnit.SECONDS).join()).isTrue();
    }

    private static URI startCampaign(URI link, String name) {
        return link.resolve(post(link.resolve("new-campaign"), "name", name)
                .headers()
                .firstValue("Peril-Next")
                .orElseThrow());
    }

    @Test
    void aSecondClickOpensTheTableThatIsRunningWhicheverCampaignItHas() throws InterruptedException {
        URI link = start();
        assertThat(ok(get(link))).contains("Load the example");
        assertThat(click().join()).isTrue();
        assertThat(next()).isEqualTo(link);

        URI winter = startCampaign(link, "Winter");
        assertThat(click().join()).isTrue();
        assertThat(next()).isEqualTo(winter);
        quit(winter);
    }

    @Test
    void twoClicksAtOnceStartOneTable() throws InterruptedException {
        CompletableFuture<Boolean> one = click();
        CompletableFuture<Boolean> other = click();
        URI link = next();
        assertThat(next()).isEqualTo(link);
        running = one.thenCombine(other, Boolean::logicalAnd);
        quit(link);
    }

    @Test
    void nextTimeItHasTheSameCampaignAndTheSameSharing() throws InterruptedException {
        URI winter = startCampaign(start(), "Winter");
        ok(post(winter.resolve("do"), "line", Served.SCOUT));
        ok(post(winter.resolve("share-elsewhere"), "url", "https://table.example.org", "port", 0));
        quit(winter);

        URI again = start();
        assertThat(again.getPath()).isEqualTo(winter.getPath());
        assertThat(ok(get(again.resolve("party")))).contains("Scout", "https://table.example.org/player/");
        quit(again);
    }

    @Test
    void aCampaignThatWillNotOpenIsLeftAloneAndItsBackupIsOffered() throws InterruptedException, IOException {
        URI link = start();
        ok(post(link.resolve("do"), "line", Served.SCOUT));
        quit(link);
        Path file = Files.writeString(home.resolve("peril/table.campaign"), "Ruined.");

        URI again = start();
        assertThat(ok(get(again))).contains("Your last campaign could not be opened", "damaged", "Restore");
        quit(again);
        assertThat(file).hasContent("Ruined.");
    }

    @Test
    void aFailureToStartIsToldInTheBrowser() throws IOException, InterruptedException {
        Files.writeString(home.resolve("peril"), "In the way.");
        assertThat(click().join()).isFalse();
        Path page = Path.of(next());
        assertThat(Files.readString(page))
                .contains("Peril could not start", "peril cannot be made")
                .doesNotContain("Exception");
        Files.delete(page);
    }
}
