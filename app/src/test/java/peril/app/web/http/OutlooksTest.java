package peril.app.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.web.Served;

class OutlooksTest {
    @Test
    void aPageThatLoadsAsTheTableClosesGetsNoFigures(@TempDir Path folder) throws IOException {
        try (Served table = new Served(folder, Served.SCOUT)) {
            Outlooks outlooks = new Outlooks(() -> {});
            outlooks.close();
            assertThat(outlooks.of(table.campaign.snapshot(), List.of("Scout"))).isEmpty();
        }
    }
}
