package peril.app.web.ports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.web.Served;
import peril.app.web.http.Address;

class SharingTest {
    @TempDir
    Path folder;

    private Served table;

    @BeforeEach
    void serve() throws IOException {
        table = new Served(folder, Served.SCOUT);
        ok(post(table.gm("share"), "shared", "no"));
        table.stop();
        table.start();
    }

    @AfterEach
    void close() {
        table.close();
    }

    @Test
    void sharingIsTurnedOnAndOffWhileTheGmsPageStaysInTouch() throws InterruptedException {
        Served.Listening gm = Served.Listening.to(table.gm("live?page=party"));
        assertThat(gm.next()).contains("this computer alone").doesNotContain("QR code");
        for (int i = 0; i < 3; i++) {
            ok(post(table.gm("share"), "shared", "yes"));
            assertThat(gm.next()).contains("Stop sharing", "QR code of Scout");
            assertThat(table.ports.sharing().address().host()).isEqualTo(Address.EVERY);
            assertThat(new SavedSharing(table.folder.settings())
                            .onNetwork(1)
                            .address()
                            .shared())
                    .isTrue();
            ok(post(table.gm("share"), "shared", "no"));
            assertThat(gm.next()).contains("this computer alone");
        }
    }

    @Test
    void thisMachinesOwnAddressOnItsNetworkIsListenedOnOnlyWhileShared() throws IOException {
        ok(post(table.gm("share"), "shared", "yes"));
        URI link = table.player("Scout", "sheet");
        assumeFalse(link.getHost().equals(Address.LOOPBACK), "This machine is on no network.");
        assertThat(ok(get(link))).contains("Scout");
        ok(post(table.gm("share"), "shared", "no"));
        assertThatThrownBy(() -> Wire.connect(link.getHost(), link.getPort()).close())
                .isInstanceOf(ConnectException.class);
    }

    @Test
    void onlyThisMachinesAddressesMayGoInTheLinks() {
        assertThat(post(table.gm("share-address"), "address", "192.0.2.1").statusCode())
                .isEqualTo(400);
    }
}
