package peril.games.fifth.paste;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import peril.pack.PasteStyles;
import peril.paste.Affliction;
import peril.paste.Paste;

/** Every monster here is invented. */
class MonstersTest {
    private static Paste read(String text) {
        Paste paste = PasteStyles.read(text, "", List.of());
        assertThat(paste.game().id()).isEqualTo("5e");
        assertThat(paste.leftOut()).isEmpty();
        return paste;
    }

    private static Map<String, Object> keys(Paste paste, int index) {
        return paste.afflictions().get(index).keys();
    }

    @Test
    void anOlderBlockFromAPage() {
        Paste paste = read("""
                Marsh Drake
                Large dragon, unaligned
                Armor Class 14
                Hit Points 45 (6d10 + 12)
                STR DEX CON INT WIS CHA
                16 (+3) 12 (+1) 14 (+2) 4 (-3) 10 (+0) 6 (-2)
                Challenge 2 (450 XP)
                Reek. Any creature that starts its turn within 5 ft.
                of the drake must succeed on a DC 11 Constitution
                saving throw or be poisoned until the start of its
                next turn.
                Amphibious. The drake can breathe air and water.
                Actions
                Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one
                target. Hit: 7 (1d8 + 3) piercing damage
                Sting. Melee Weapon Attack: +5 to hit, reach 10 ft., one
                target. Hit: 5 (1d4 + 3) piercing damage, and the target
                is grappled (escape DC 13).
                Breath Weapons (Recharge 5-6). The drake uses one of these:
                Mud Breath. Each creature in a 15-foot cone must succeed on a DC 12
                Strength saving throw or be knocked prone.
                Gas Breath. Each creature in a 15-foot cone must succeed on a DC 12
                Constitution saving throw or be blinded until the end of the drake's next turn.
                Legendary Actions
                The drake can take 1 legendary action.
                Glare. One creature must succeed on a DC 12 Wisdom saving throw or be
                frightened until the end of the drake's next turn.
                """);
        assertThat(paste.afflictions())
                .extracting(Affliction::name)
                .containsExactly(
                        "Marsh Drake Reek",
                        "Marsh Drake Sting",
                        "Marsh Drake Mud Breath",
                        "Marsh Drake Gas Breath",
                        "Marsh Drake Glare");
        assertThat(keys(paste, 3)).containsEntry("effect", "blinded until end of source's next turn");
        assertThat(keys(paste, 4)).containsEntry("effect", "frightened").containsKey("failure-reminder");
    }

    @Test
    void aNewerBlockInMarkdownWithATableOfScores() {
        Paste paste = read("""
                ### Barrow Moth

                _Small Undead, Neutral Evil_

                **AC** 12 <br>
                **HP** 14 (4d6) <br>

                <table>
                  <tr>
                    <td><strong>STR</strong></td>
                    <td>6</td>
                    <td>−2</td>
                    <td>−2</td>
                    <td><strong>DEX</strong></td>
                  </tr>
                </table>

                **CR** 1 (XP 200; PB +2)

                #### Traits

                <hr>

                **_Swarming._** The moth has Advantage on an attack roll against a creature if an ally doesn't have the Incapacitated condition.

                #### Actions

                **_Dust._** _Constitution Saving Throw:_ DC 11, one creature. _First Failure:_ The target has the Incapacitated condition until the end of its next turn, when it repeats the save. <br>
                &emsp;_Second Failure:_ The target has the Unconscious condition for 1 hour.
                """);
        assertThat(paste.afflictions()).extracting(Affliction::name).containsExactly("Barrow Moth Dust");
        assertThat(keys(paste, 0))
                .containsEntry("repeat", "next turn")
                .containsEntry("second-failure", "unconscious 1 hour")
                .doesNotContainKeys("reminder", "failure-reminder");
    }

    @Test
    void foundrysMarksAreFilledInAndOneThatCannotBeIsAReminder() {
        Paste paste = read("""
                {"name": "Reed Stalker", "type": "npc",
                 "system": {"abilities": {"str": {"value": 16}, "dex": {"value": 8}, "con": {"value": 14}},
                   "details": {"cr": 5}, "skills": {"ath": {"value": 1}}},
                 "items": [
                  {"name": "Claw", "type": "weapon", "system": {
                    "description": {"value": "<p>[[/attack extended]]. [[/damage average extended]], and the target has the &amp;Reference[Grappled apply=false] condition (escape DC [[lookup @skills.ath.passive]]).</p>"},
                    "damage": {"base": {"number": 2, "denomination": 6, "types": ["slashing"]}},
                    "activities": {"a": {"type": "attack", "damage": {"includeBase": true, "parts": []}}}}},
                  {"name": "Spit (Recharge 6)", "type": "feat", "system": {
                    "description": {"value": "<p>The [[lookup @name lowercase]]{monster} spits. The target must make a [[/save]] saving throw, taking [[/damage average]] damage on a failed save, or half as much damage on a successful one.</p>"},
                    "activities": {"b": {"type": "save", "save": {"ability": ["dex"], "dc": {"calculation": "con"}},
                      "damage": {"parts": [{"number": 3, "denomination": 8, "bonus": "@mod", "types": ["acid"]}]}}}}},
                  {"name": "Howl", "type": "feat", "system": {
                    "description": {"value": "<p>The target must succeed on a [[/save]] saving throw or be frightened.</p>"},
                    "activities": {"c": {"type": "save", "save": {"ability": ["wis"], "dc": {"formula": "@scale.howl"}}}}}},
                  {"name": "Hold", "type": "spell", "system": {"description": {"value": "It must succeed on a DC 9 Wisdom saving throw."}}}]}
                """);
        assertThat(paste.afflictions())
                .extracting(Affliction::name)
                .containsExactly("Reed Stalker Claw", "Reed Stalker Spit", "Reed Stalker Howl");
        assertThat(keys(paste, 0)).containsEntry("on-hit", "2d6+3 slashing").containsEntry("ends", "escape DC 16");
        assertThat(keys(paste, 1))
                .containsEntry("save", "dex-save")
                .containsEntry("dc", "13")
                .containsEntry("effect", "3d8+2 acid");
        assertThat(keys(paste, 2)).containsEntry("effect", "none").containsKey("reminder");
    }
}
