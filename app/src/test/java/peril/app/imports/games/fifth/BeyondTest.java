package peril.app.imports.games.fifth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.imports.Drafts.fault;
import static peril.app.imports.Drafts.figures;
import static peril.app.imports.Drafts.one;
import static peril.app.imports.Drafts.working;
import static peril.app.imports.Samples.edited;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import peril.app.imports.Drafts;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;

class BeyondTest {
    private static Draft brannoc(String... edits) {
        return one(edited("beyond.json", edits));
    }

    @Test
    void aFighterWhoTookUpRoguery() {
        Draft draft = brannoc();
        // The increase at fighter 4 has not been reached, and a second class gives no save.
        assertThat(figures(draft, "level", "con", "hp", "current-hp", "temp-hp", "con-save", "dex-save", "medicine"))
                .isEqualTo("level 5, con 15, hp 54, current-hp 45, temp-hp 4, con-save 6, dex-save 2, medicine 5");
        assertThat(working(draft, "hp")).isEqualTo("34 from Hit Dice + 5 levels x (2 Con) + 5 levels x (2 Tough)");
        assertThat(working(draft, "con-save")).isEqualTo("2 Con + 3 proficiency + 1 Cloak of Protection");
        assertThat(draft.conditions()).isEqualTo(Map.of("exhaustion", 2));
        assertThat(draft.defenses().entries()).containsEntry(Defense.RESIST, List.of("poison"));
        assertThat(draft.belongings()).containsEntry("darkvision", true).containsEntry("heavy-armor", true);
        assertThat(draft.uncounted()).containsExactly("species: advantage on saving throws (against poison)");
    }

    @Test
    void anAmuletCountsOnceAttuned() {
        assertThat(figures(brannoc("'isAttuned': false", "'isAttuned': true"), "con", "hp", "con-save"))
                .isEqualTo("con 19, hp 64, con-save 8");
    }

    @Test
    void thePlayersOverridesWin() {
        Draft draft = brannoc(
                "'overrideHitPoints': null", "'overrideHitPoints': 70",
                "'overrideStats': []", "'overrideStats': [{'id': 5, 'value': 18}]",
                "'characterValues': []",
                        "'characterValues': [{'typeId': 38, 'valueId': '3', 'value': 11}, {'typeId': 41, 'valueId': '2', 'value': 3}]");
        assertThat(figures(draft, "hp", "wis", "con-save", "dex-save"))
                .isEqualTo("hp 70, wis 18, con-save 11, dex-save 5");
    }

    @Test
    void anIdWrittenWithAPointIsTheSameId() {
        assertThat(brannoc("'armorTypeId': 3", "'armorTypeId': 3.0").belongings())
                .containsEntry("heavy-armor", true);
    }

    @Test
    void increasesStopAtTwenty() {
        assertThat(figures(brannoc("{'id': 3, 'value': 13}", "{'id': 3, 'value': 19}"), "con"))
                .isEqualTo("con 20");
    }

    @Test
    void aBackgroundsIncreasesReplaceThoseOfAnOlderSpecies() {
        assertThat(figures(
                        brannoc(
                                "'grantedFeats': []",
                                "'grantedFeats': [{'name': 'Soldier Ability Score Improvements'}]"),
                        "con"))
                .isEqualTo("con 13");
    }

    @Test
    void whatIsMissingIsNamed() {
        assertThat(fault(edited("beyond.json", "'baseHitPoints': 34", "'baseHitPoints': 'many'")))
                .contains("data.baseHitPoints \"many\"");
        assertThatThrownBy(() -> Drafts.all(Drafts.json("{'success': false, 'data': null}")))
                .hasMessageContaining("Make the character public");
    }

    @Test
    void fixedHitPointsComeFromTheClassesWhateverIsStored() {
        Draft draft = brannoc(
                "'baseHitPoints': 34", "'baseHitPoints': 41, 'preferences': {'hitPointType': 1}",
                "{'name': 'Fighter'}", "{'name': 'Fighter', 'hitDice': 10}",
                "{'name': 'Rogue'}", "{'name': 'Rogue', 'hitDice': 8}");
        // Fighter 10 + 6 + 6, and rogue 5 + 5.
        assertThat(working(draft, "hp")).startsWith("32 from Hit Dice");
    }

    @Test
    void defensesAddedByHandComeAlong() {
        Draft draft = brannoc(
                "'characterValues': []",
                "'customDefenseAdjustments': [{'type': 2, 'adjustmentId': 9}, {'type': 2, 'adjustmentId': 39},"
                        + " {'type': 1, 'adjustmentId': 4}, {'type': 2, 'adjustmentId': 57}]");
        assertThat(draft.defenses().entries())
                .containsEntry(Defense.RESIST, List.of("poison", "fire"))
                .containsEntry(Defense.WEAK, List.of("cold"))
                .containsEntry(Defense.IMMUNE, List.of("exhaustion"));
        assertThat(draft.uncounted()).contains("a resistance or immunity that the player added by hand");
    }
}
