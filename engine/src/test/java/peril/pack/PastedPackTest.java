package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.text.Refusal;

class PastedPackTest {
    private static String block(String name, int dc) {
        return name + " (injury, poison) Saving Throw DC " + dc + " Fortitude; Maximum Duration 4 rounds;"
                + " Stage 1 1d6 poison damage (1 round); Stage 2 2d6 poison damage and hums (1 round)\n\n";
    }

    private static Rulebook with(String file, String text) {
        return Packs.add(Packs.builtIn(), file, text);
    }

    private static List<String> homebrew(Rulebook rulebook) {
        return rulebook.packs().stream()
                .map(Rulebook.Source::name)
                .filter(name -> !Packs.isBuiltIn(name))
                .toList();
    }

    private static String figures(Rulebook rulebook, String id, String game) {
        return rulebook.hazard(id)
                .in(Games.named(game))
                .with(Map.of())
                .figures()
                .toString();
    }

    @Test
    void whatIsStoredIsAnOrdinaryPack() {
        Rulebook pasted = with("swamp.txt", block("Newt's Kiss", 19));
        Rulebook restored =
                Packs.restore(pasted.packs().stream().map(Rulebook.Source::text).toList());
        assertThat(homebrew(restored)).containsExactly("swamp");
        assertThat(restored.hazard("newts-kiss").with(Map.of()).unplayed()).containsExactly("stage 2: hums");
    }

    @Test
    void aBuiltInNameChangesNoOtherGame() {
        Rulebook pasted = with("book.txt", block("Arsenic", 31) + block("Wyvern Poison", 32));
        assertThat(figures(pasted, "arsenic", "pf2e")).contains("DC 31");
        assertThat(figures(pasted, "wyvern-poison", "pf2e")).contains("DC 32");
        assertThat(figures(pasted, "arsenic", "d20")).isEqualTo(figures(Packs.builtIn(), "arsenic", "d20"));
        assertThat(figures(pasted, "wyvern-poison", "5e")).isEqualTo(figures(Packs.builtIn(), "wyvern-poison", "5e"));
    }

    @Test
    void aSecondFileAddsOnlyWhatIsNewAndNeverReplaces() {
        Rulebook first = with("a/book.txt", block("Newt", 19) + block("Toad", 20));
        Rulebook second = Packs.add(first, "b/book.txt", block("Newt", 19) + block("Eel", 21));
        assertThat(homebrew(second)).containsExactly("book", "book-2");
        assertThat(second.hazards()).containsKeys("newt", "toad", "eel");
        assertThat(homebrew(Packs.add(second, "again.txt", block("Toad", 20)))).containsExactly("book", "book-2");
        assertThatThrownBy(() -> Packs.add(second, "other.txt", block("Toad", 25)))
                .hasMessageStartingWith("other.txt:1: \"Toad\"")
                .hasMessageContaining("The pack book has another affliction of this name");
    }

    @Test
    void aFileThatIsEditedUpdatesItsPack() {
        Rulebook updated =
                Packs.add(with("book.txt", block("Newt", 19)), "book.txt", block("Newt", 23) + block("Eel", 9));
        assertThat(homebrew(updated)).containsExactly("book");
        assertThat(figures(updated, "newt", "pf2e")).contains("DC 23");
    }

    @Test
    void aStageWithNoIntervalMayComeBeforeOthers() {
        String pox = "Pox (disease) Saving Throw DC 15 Fortitude; Stage 1 fatigued; Stage 2 drained 1; Stage 3 death";
        assertThat(with("pox.txt", pox).hazard("pox").with(Map.of()).mechanism().lastStage())
                .isEqualTo(3);
    }

    @Test
    void aDamagedBlockIsReadOrRefusedByItsPlace() {
        Random random = new Random(7);
        String[] words = block("Newt", 19).strip().split("(?<= )", -1);
        String[] noise = {
            "", "(", ")", "0 ", "999d999 ", "Stage 2 ", "* ", "<a ", "\n\n", "or ", "@Check[", "\u0007", "&#0;"
        };
        int read = 0;
        for (int i = 0; i < 300; i++) {
            String[] changed = words.clone();
            changed[random.nextInt(words.length)] = noise[random.nextInt(noise.length)];
            try {
                read += homebrew(with("x.txt", String.join("", changed))).size();
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).matches("(?s)x\\.txt:\\d: \".*\" cannot be read\\. .*");
            }
        }
        assertThat(read).isBetween(1, 299);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ash (poison) Saving Throw DC 14 Fortitude; Stage 1 1d6 poison damage (1 round)",
                "Ash\nType poison, injury; Save Fortitude DC 14\nFrequency 1/round for 6 rounds\nEffect 1d2 Con damage; Cure 1 save",
                "Ash (Ex): Injury, Fortitude DC 15, initial damage 1d4 Dex, secondary damage 1d6 Con.",
                "Ash. Constitution Saving Throw: DC 13, one creature. Failure: 7 (2d6) Fire damage.",
                "Ash. The target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute."
            })
    void anyKindOfSpaceReadsAsAPlainOne(String text) {
        for (char space : new char[] {'\u00A0', '\u2009', '\u202F'}) {
            assertThat(with("ash.txt", text.replace(' ', space)).packs().stream()
                            .map(Rulebook.Source::text)
                            .toList())
                    .isEqualTo(with("ash.txt", text).packs().stream()
                            .map(Rulebook.Source::text)
                            .toList());
        }
    }
}
