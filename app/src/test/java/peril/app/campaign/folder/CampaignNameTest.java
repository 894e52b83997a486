package peril.app.campaign.folder;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CampaignNameTest {
    private static final Path FOLDER = Path.of("campaigns").toAbsolutePath();

    @Test
    void whatWindowsForbidsIsWrittenAnotherWay() {
        assertThat(CampaignName.in(FOLDER, "The Long Winter")).hasFileName("The Long Winter.campaign");
        assertThat(CampaignName.in(FOLDER, "100% Ash: 1/2")).hasFileName("100% Ash%3A 1%2F2.campaign");
        assertThat(CampaignName.in(FOLDER, "Con")).hasFileName("%43on.campaign");
        assertThat(CampaignName.in(FOLDER, "Conquest")).hasFileName("Conquest.campaign");
    }

    @Test
    void anyNameStaysInTheFolderAndReadsBackAsItWasTyped() {
        List<String> parts = List.of(
                "a", "..", ".", "/", "\\", "%", "2F", "3a", "nul", ":", "*", "?", "\"", "<", "|", "$1", ".campaign");
        Random random = new Random(1);
        for (int i = 0; i < 2000; i++) {
            String name = random.ints(1 + random.nextInt(5), 0, parts.size())
                    .mapToObj(parts::get)
                    .collect(Collectors.joining());
            Path file = CampaignName.in(FOLDER, name);
            assertThat(file.normalize().getParent()).isEqualTo(FOLDER);
            assertThat(file.getFileName().toString()).doesNotContainPattern("[<>:\"/\\\\|?*]|^\\.|^nul\\.");
            assertThat(CampaignName.of(file)).isEqualTo(name);
        }
    }
}
