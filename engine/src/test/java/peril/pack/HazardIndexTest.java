package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.yaml.Faults;

class HazardIndexTest {
    private static List<String> cards(Iterable<Hazard> hazards) {
        List<String> cards = new ArrayList<>();
        hazards.forEach(hazard -> cards.add(hazard.id() + hazard.card()));
        return cards;
    }

    @Test
    void rowsThatAreReadWhenWantedAreThoseThatAreReadAtOnce() {
        Rulebook eager = new RulebookBuilder(BuiltInPacks.load(), new Faults()).rulebook();
        Rulebook lazy = RulebookBuilder.ofSound(BuiltInPacks.load());

        assertThat(lazy.hazard("falling").card())
                .isEqualTo(eager.hazard("falling").card());
        assertThat(lazy.saves()).containsExactlyElementsOf(eager.saves()).contains("poison");
        assertThat(cards(lazy.hazards().values()))
                .isEqualTo(cards(eager.hazards().values()));
        assertThat(lazy.hazards().values().stream().map(Hazard::id))
                .containsExactlyElementsOf(lazy.hazards().keySet());
        assertThat(lazy.withRoles().stream().map(Hazard::id))
                .containsAll(eager.hazards().values().stream()
                        .filter(hazard -> hazard.role().isAny())
                        .map(Hazard::id)
                        .toList())
                .contains("cold", "thirst");
    }
}
