package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import peril.games.Games;

class BuiltInPacksTest {
    @Test
    void thePacksThatTheBuildStoresAreTheirYaml() throws IOException {
        List<Pack> parsed = BuiltInPacks.parse();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BuiltInPacks.write(parsed, new DataOutputStream(bytes));

        List<Pack> stored = BuiltInPacks.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));

        assertThat(contents(stored)).isEqualTo(contents(parsed));
        assertThat(contents(BuiltInPacks.load())).isEqualTo(contents(parsed));
    }

    @Test
    void everyFigureReadsUnderEveryChoiceOfOptions() {
        assertThatCode(Packs::checkBuiltIn).doesNotThrowAnyException();
    }

    @Test
    void everyHazardHasSymptomsThatGiveNoDiagnosisOrFuture() {
        // A trap or a blow is over at once, and leaves nothing to feel.
        assertThat(Packs.builtIn().hazards().values().stream()
                        .flatMap(hazard -> Games.played().stream().map(hazard::in))
                        .distinct()
                        .filter(row -> !List.of("action", "strike").contains(row.kind())))
                .hasSizeGreaterThan(100)
                .allSatisfy(hazard -> assertThat(hazard.card().symptoms())
                        .as(hazard.id())
                        .isNotEmpty()
                        .doesNotContainIgnoringCase(hazard.id().replace('-', ' '))
                        .doesNotContainPattern(
                                "(?i)poison|venom|disease|infect|\\b(later|then|until|in time|kills)\\b"));
    }

    /** As text, since the order of a pack's keys matters. */
    private static List<String> contents(List<Pack> packs) {
        return packs.stream().map(pack -> pack.text() + pack.root()).toList();
    }
}
