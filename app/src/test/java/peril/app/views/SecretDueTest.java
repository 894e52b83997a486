package peril.app.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.web.AtTheServer;

/** What "Due next" promises of a hazard that nobody has felt yet. */
class SecretDueTest extends AtTheServer {
    private List<String> due() {
        return DueEvent.in(table.campaign.snapshot().world()).stream()
                .map(DueEvent::toString)
                .toList();
    }

    @Test
    void anIncubationEndsInFirstSymptoms() {
        table.play("expose Doc anthrax --no-save --incubation 1h");
        assertThat(due()).containsExactly("Doc: First symptoms of anthrax, in 1 hour");
    }

    @Test
    void radiationHasNoSymptomsOfItsOwn() {
        table.play("expose Doc radiation --source area --intensity light");
        assertThat(due()).containsExactly("Doc: Radiation falls due, in 1 day");
    }

    @Test
    void aCarrierFeelsNothing(@TempDir Path folder) throws IOException {
        Path pack = Files.writeString(folder.resolve("pox.yaml"), """
                pack: pox
                hazards:
                  quiet-pox:
                    kind: staged
                    dc: 14
                    onset: 2 hours
                    stages: [{effect: none, interval: 1 day}, {effect: fatigued, interval: 1 day}]
                """);
        table.play("pack " + pack, "expose Doc quiet-pox --rolls 2");
        assertThat(due()).containsExactly("Doc: Quiet pox takes hold, unfelt, in 2 hours");
    }
}
