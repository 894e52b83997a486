package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import peril.hazard.Rulebook;

class PackUpgradeTest {
    @Test
    void anOldConditionMayBeALetterOrTwoFromOneThatAGameHasSince() {
        List<Rulebook.Source> builtIn = Packs.builtIn().packs();
        String mine = "pack: mine\nhazards:\n  nettle: {kind: poison, dc: 15, initial: poison, secondary: dazed}";
        List<String> texts = List.of(builtIn.get(0).text(), builtIn.get(1).text(), mine);

        assertThat(PackUpgrade.of(mine, texts)).isEqualTo(mine);
        assertThat(Packs.restore(PackUpgrade.withLaterBuiltIns(texts)).hazards())
                .containsKey("nettle");
        assertThat(Packs.add(Packs.builtIn(), "mine.yaml", mine).hazards()).containsKey("nettle");
    }

    @Test
    void oldHomebrewMayHaveTheNameAndAnIdOfALaterBuiltInPack() {
        List<Rulebook.Source> builtIn = Packs.builtIn().packs();
        String name = builtIn.get(PackUpgrade.FIRST_BUILT_IN.size()).name();
        String id = Packs.builtIn().hazards().values().stream()
                .filter(hazard -> Packs.yieldsToHomebrew(hazard.card().pack()))
                .findFirst()
                .orElseThrow()
                .id();
        String mine = "pack: %s\nhazards:\n  %s: {kind: poison, dc: 15, initial: 1 Dex, secondary: 1 Dex}"
                .formatted(name, id);
        List<String> texts =
                new ArrayList<>(List.of(builtIn.get(0).text(), builtIn.get(1).text(), mine));

        texts.set(2, PackUpgrade.of(mine, texts));
        Rulebook upgraded = Packs.restore(PackUpgrade.withLaterBuiltIns(texts));

        assertThat(upgraded.hazard(id).card().pack()).isEqualTo(name + "-homebrew");
        assertThat(upgraded.hazards().keySet())
                .containsAll(Packs.builtIn().hazards().keySet());
        assertThat(Packs.add(Packs.builtIn(), "mine.yaml", texts.get(2))
                        .hazard(id)
                        .card()
                        .pack())
                .isEqualTo(name + "-homebrew");
    }
}
