package peril.app.views.cards;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.pack.PasteStyles;
import peril.pack.PastedPack;

class HazardSummaryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Eel Spit (poison) Saving Throw DC 19 Fortitude; Stage 1 1d8 poison damage (1 round) | DC 19 | 1d8 poison
            Eel Spit (Ex) Bite—injury; save Fort DC 13; frequency 1/round for 4 rounds; effect 1d3 Str; cure 1 save. | DC 13 | 1d3 Str
            Eel Spit (Ex): Injury, Fortitude DC 15, initial damage 1d4 Dex, secondary damage 1d6 Con. | DC 15 | 1d4 Dex
            """)
    void aPastedAfflictionIsListedByWhatItDoes(String block, String save, String harm) {
        Rulebook builtIn = Packs.builtIn();
        PastedPack pack = PastedPack.of(builtIn, "", PasteStyles.read(block, "", Games.played()));
        Rulebook rulebook = Packs.add(builtIn, pack.name(), pack.text());
        assertThat(HazardCard.summary(rulebook.hazard(pack.ids().get(0)).in(pack.game())))
                .contains(save, harm);
    }
}
