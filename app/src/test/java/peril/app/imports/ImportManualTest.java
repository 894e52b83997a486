package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ImportManualTest {
    @Test
    void theExampleGivesTheReportShown() throws IOException {
        String[] parts = Files.readString(Path.of("../docs/import.md")).split("```\\w*\\R", -1);
        assertThat(Importing.read(parts[1]).report()).isEqualTo(parts[3].lines().toList());
    }
}
