package peril.paste;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.pack.PasteStyles;

/** What a monster leaves on its victim with no save. Every block here is invented. */
class UnsavedActionsTest {
    private static final String SECOND = """
            Thorn Cat Creature 4
            Str +4, Dex +2, Con +3, Int -1, Wis +1, Cha +0
            AC 21; Fort +12, Ref +10, Will +9
            HP 60
            Melee [one-action] tail +14 (agile), Damage 1d6+4 bludgeoning plus Grab
            Melee [one-action] claw +14 (deadly d8), Damage 1d8+2 slashing plus
            1d4 persistent bleed
            """;
    private static final String FIRST = """
            Mire Cat CR 5
            hp 52 (7d12+7)
            Fort +6, Ref +6, Will +6
            Melee bite +9 (1d6+4/19-20 plus bleed and poison), touch +9 (1d4 Wisdom drain)
            Special Attacks bleed (1d4), blood drain (1d2 Constitution), pale breath (4 Str)
            Str 19, Dex 12, Con 13, Int 7, Wis 12, Cha 9
            Base Atk +7; CMB —; CMD —
            SPECIAL ABILITIES
            """;
    private static final String REVISED = """
            Grey Shade
            Medium Undead
            Hit Dice: 5d12 (32 hp)
            Base Attack/Grapple: +2/-
            Attack: Chill touch +4 melee (1d4 plus 1d6 Dex) or composite shortbow (+2 Str bonus) +4 ranged (1d6+2/x3)
            Saves: Fort +1, Ref +3, Will +5
            Abilities: Str 14, Dex 14, Con -, Int 6, Wis 12, Cha 13
            """;

    private static List<Affliction> read(String text) {
        return PasteStyles.read(text, "", List.of()).afflictions();
    }

    private static List<String> played(String text) {
        return read(text).stream()
                .map(hazard -> hazard.name() + ": " + hazard.keys().getOrDefault("damage", "an affliction"))
                .toList();
    }

    private static Table withKyra() {
        return new Table().file("cat.txt", SECOND).play("add Kyra --system pf2e --hp 40\npack cat.txt");
    }

    @Test
    void aStrikeThatOpensAWoundDealsItsDamageAndBleeds() {
        withKyra()
                .says("thorn-cat-claw")
                .play("expose Kyra thorn-cat-claw", 3)
                .play("advance 1r", 2, 15)
                .leaves("Kyra", "up 33/40");
        assertThat(read(SECOND)).hasSize(1);
    }

    @Test
    void aCriticalHitDoublesBothAndSaysWhatItLeavesOut() {
        withKyra()
                .play("expose Kyra thorn-cat-claw --critical", 3)
                .says("Not counted: deadly d8")
                .play("advance 1r", 2, 15)
                .leaves("Kyra", "up 26/40");
    }

    @Test
    void aFoundryStrikeIsReadFromItsRolls() {
        assertThat(played("""
                {"name": "Thorn Cat", "type": "npc", "system": {"saves": {"fortitude": {"value": 12}}}, "items": [
                 {"name": "Claw", "type": "melee", "system": {"description": {"value": ""}, "damageRolls": {
                  "a": {"damage": "1d8+2", "damageType": "slashing"},
                  "b": {"damage": "1d4", "damageType": "fire", "category": "persistent"}}}}]}""")).containsExactly("Thorn Cat Claw: 1d8+2 slashing and 1d4 persistent fire");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            The cat makes a claw Strike. On a hit, the target is slowed 1 for 1 round. | slowed 1 for 1 round |
            Requirements It holds a creature; Effect It rakes, dealing 1d6 persistent bleed damage. | 1d6 persistent bleed |
            The victim becomes drained 1 and the cat regains 5 HP. | drained 1 | the cat regains 5 HP
            If the target is prone, the cat deals 1d6 persistent bleed damage. | none | If the target is prone
            The cat deals 1d6 persistent bleed damage if its prey is asleep. | none | if its prey is asleep
            The target is drained 1 until it has eaten. | none | until it has eaten
            On a hit, the target takes 2d6 fire damage. On a critical hit, the target is also slowed 1 for 1 round. | none | 2d6 fire damage
            """)
    void onlyWhatIsSureIsPlayed(String words, String effect, String reminder) {
        Affliction rake = read(SECOND + "Rake [one-action] " + words).get(0);
        assertThat(rake.keys()).containsEntry("name", "Thorn Cat Rake").containsEntry("damage", effect);
        String told = String.valueOf(rake.keys().get("reminder"));
        assertThat(reminder == null ? told.isEmpty() : told.contains(reminder))
                .as(told)
                .isTrue();
    }

    @Test
    void whatBefallsTheMonsterIsNoHazard() {
        assertThat(read(SECOND + """
                Fear of Bells A thorn cat that hears a bell is frightened 2.
                Salt Vulnerability Salt deals 2d6 persistent acid damage.
                Frenzy [reaction] Trigger The cat deals 1d4 persistent bleed damage; Effect The cat Strides.
                """)).hasSize(1);
    }

    @Test
    void theChoicesOfAnActionWithASaveDoNotLandWithoutIt() {
        assertThat(played(SECOND + """
                Yowl [two-actions] The yowl has one of the effects below, unless they succeed at a DC 20 Will save.
                Dread Each creature within 30 feet becomes frightened 2.
                """)).contains("Thorn Cat Dread: none");
    }

    @Test
    void aFirstEditionBiteBleedsUntilItIsHealed() {
        assertThat(played(FIRST))
                .containsExactly(
                        "Mire Cat Bite: 1d6+4 and 1d4 persistent bleed",
                        "Mire Cat Touch: 1d4 Wis drain",
                        "Mire Cat Blood Drain: 1d2 Con");
        new Table()
                .file("cat.txt", FIRST)
                .play("add Val --system pf1e --hp 20 --con 14\npack cat.txt")
                .play("expose Val mire-cat-bite", 1)
                .says("Also poison")
                .play("advance 1r", 3)
                .play("heal Val 1\nadvance 1r")
                .leaves("Val", "up 13/20");
    }

    @Test
    void aVenomKeepsTheNameOfItsAttack() {
        assertThat(
                        played(
                                FIRST
                                        + "Poison (Ex) Bite—injury; save Fort DC 14; frequency 1/round for 6 rounds; effect 1d2 Con; cure 1 save."))
                .contains("Mire Cat Bite: an affliction", "Mire Cat Bite Hit: 1d6+4 and 1d4 persistent bleed");
    }

    @Test
    void aDrainThatAllowsASaveDoesNotAlsoLandWithout() {
        assertThat(read(
                                FIRST
                                        + "Wisdom Drain (Su) Those it touches must succeed at a DC 14 Will save or take 1d4 Wisdom drain.")
                        .stream()
                        .filter(hazard -> hazard.keys().containsValue("1d4 Wis drain")))
                .singleElement()
                .satisfies(drain -> assertThat(drain.keys()).containsEntry("dc", 14));
    }

    @Test
    void aRevisedTouchHarmsAScoreAndABowIsNoHazard() {
        assertThat(played(REVISED)).containsExactly("Grey Shade Chill Touch: 1d4 and 1d6 Dex");
        assertThat(played(REVISED
                        + "Dexterity Damage (Su): Its touch deals 1d6 points of Dexterity damage to a living foe."))
                .containsExactly("Grey Shade Dexterity Damage: 1d6 Dex");
    }

    @Test
    void aNegativeLevelIsAReminder() {
        assertThat(read(REVISED + "Wither (Su): Anyone hit by its fist gains one negative level."
                                + " It takes a DC 14 Fortitude save to remove a negative level.")
                        .stream()
                        .limit(1)
                        .map(hazard -> hazard.keys().get("damage") + " "
                                + hazard.keys().containsKey("dc") + " "
                                + hazard.keys().get("reminder"))
                        .collect(Collectors.joining()))
                .startsWith("none false Anyone hit by its fist gains one negative level");
    }

    @Test
    void aColumnMayBreakInsideAnAttacksBrackets() {
        assertThat(played(FIRST.replace(" Constitution", "\nConstitution").replace(" Wisdom", "\nWisdom")))
                .isEqualTo(played(FIRST));
    }
}
