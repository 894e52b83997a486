package peril.games.fifth.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.pack.PasteStyles;

/** Wounds, charms and immunities, and other publishers' wording. Every action here is invented. */
class LastingActionsTest {
    private static final String OLD_HOOK = """
            Hook. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 2 (1d4) piercing damage. If the target is a \
            creature other than a plant, it must succeed on a DC 13 Constitution saving throw or lose 3 (1d6) hit points at \
            the start of each of its turns due to a ragged wound. Each time the angler hits the wounded target with this \
            attack, the damage dealt by the wound increases by 3 (1d6). Any creature can take an action to staunch the wound \
            with a successful DC 11 Wisdom (Medicine) check.""";
    private static final String NEW_HOOK = """
            Hook. Melee Attack Roll: +4, reach 5 ft. Hit: 2 (1d4) Piercing damage. If the target is a creature and doesn't \
            already have a ragged wound, it is subjected to the following effect. Constitution Saving Throw: DC 13. Failure: \
            The target receives a ragged wound. While wounded, the target loses 1 Hit Points at the start of each of its turns. \
            The wound closes after 2 minutes, after a spell restores Hit Points to the target, or after the target or a \
            creature within 5 feet of it takes an action to staunch the wound, doing so by succeeding on a DC 11 Wisdom \
            (Medicine) check.""";
    private static final String HOWL = """
            Howl. The target must succeed on a DC 12 Wisdom saving throw or be frightened for 1 minute. A target that \
            succeeds on the saving throw is immune to %s for the next 8 hours.""";

    private static Table pasting(String text) {
        return new Table().file("paste.txt", text).play("rule system 5e\npack paste.txt\nadd Lia --level 3 --hp 30");
    }

    @Test
    void anOldWoundDeepensWithEachHitAndNoFurtherSave() {
        pasting(OLD_HOOK)
                .play("expose Lia hook\nadvance 1r", 1, 2, 3)
                .leaves("Lia", "up 26/30; hook")
                .play("expose Lia hook\nadvance 1r", 1, 4, 5)
                .leaves("Lia", "up 16/30; hook");
        pasting(OLD_HOOK).play("expose Lia hook --exempt\nadvance 1r", 1).leaves("Lia", "up 29/30");
    }

    @Test
    void aNewWoundClosesInTimeHoweverOftenTheyAreHit() {
        pasting(NEW_HOOK)
                .play("expose Lia hook\nadvance 1min", 1, 2)
                .leaves("Lia", "up 19/30; hook")
                .play("expose Lia hook\nadvance 5min", 1)
                .leaves("Lia", "up 8/30");
    }

    @Test
    void aWoundThatIsNotExplainedIsAReminder() {
        assertThat(keys("Hook. Dexterity Saving Throw: DC 13. Failure: The target receives a ragged wound."))
                .containsEntry("failure-reminder", "The target receives a ragged wound.");
    }

    @Test
    void aCharmWearsOffAfterItsTime() {
        pasting("""
                        Lull. The target must succeed on a DC 14 Wisdom saving throw or be charmed by the nixie. The charmed \
                        target hums along. Otherwise, the effect lasts 8 hours or until the nixie is slain.""")
                .play("expose Lia lull\nadvance 7h", 2)
                .leaves("Lia", "up 30/30, charmed")
                .play("advance 1h")
                .leaves("Lia", "up 30/30");
    }

    @Test
    void anImmunityToAllOfAKindHoldsAgainstAnother() {
        for (String all : List.of("the Howl of all fen hounds", "the Howl of all hounds and hound lords")) {
            Table table = pasting(HOWL.formatted(all)).play("expose Lia howl\nexpose Lia howl", 20);
            assertThat(table.log()).contains("Is immune since the last time.");
            assertThatThrownBy(() -> table.play("expose Lia howl --another", 20))
                    .hasMessageContaining("--another");
        }
        pasting(HOWL.formatted("this hound's Howl"))
                .play("expose Lia howl\nexpose Lia howl --another", 20, 1)
                .leaves("Lia", "up 30/30, frightened");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Each creature in the mud takes 7 (2d6) acid damage, or half damage with a successful DC 12 Dexterity saving throw. | effect 2d6 acid; success half
            Melee Weapon Attack: +4 to hit. Hit: 2 (1d4) piercing damage plus 7 (2d6) cold damage, or half as much cold damage with a successful DC 12 Constitution saving throw. | on-hit 1d4 piercing; effect 2d6 cold; success half
            Each target in the mud takes 7 (2d6) acid damage and is knocked prone; a successful DC 12 Strength saving throw halves the damage and prevents being knocked prone. | effect 2d6 acid and prone; success half
            Each target in the mud takes 7 (2d6) acid damage and is blinded; a successful DC 12 Strength saving throw halves the damage. | effect none
            Melee Weapon Attack: +4 to hit. Hit: 2 (1d4) piercing damage. The target must also make a successful DC 12 Strength saving throw or be knocked prone. | on-hit 1d4 piercing; effect prone
            """)
    void anotherPublishersWordsAreReadIfTheySayTheSame(String words, String played) {
        Map<String, Object> keys = keys("Splash. " + words);
        assertThat(Stream.of("on-hit", "effect", "success")
                        .filter(keys::containsKey)
                        .map(key -> key + " " + keys.get(key))
                        .collect(Collectors.joining("; ")))
                .isEqualTo(played);
        assertThat(keys.containsKey("reminder")).isEqualTo(played.equals("effect none"));
    }

    private static Map<String, Object> keys(String text) {
        return PasteStyles.read(text, "", List.of()).afflictions().get(0).keys();
    }
}
