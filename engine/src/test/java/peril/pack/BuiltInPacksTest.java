package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import peril.hazard.Hazard;

class BuiltInPacksTest {
    @Test
    void everyFigureReadsUnderEveryChoiceOfOptions() {
        Packs.checkBuiltIn();

        assertThat(Packs.builtIn().hazards().values().stream()
                        .collect(Collectors.groupingBy(Hazard::kind, Collectors.counting())))
                .containsEntry("disease", 14L)
                .containsEntry("poison", 24L)
                .containsEntry("dosed-poison", 2L);
        assertThat(Packs.builtIn().lights()).hasSize(8);
    }
}
