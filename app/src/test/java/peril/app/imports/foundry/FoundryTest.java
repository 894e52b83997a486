package peril.app.imports.foundry;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Drafts.fault;
import static peril.app.imports.Drafts.figures;
import static peril.app.imports.Drafts.one;
import static peril.app.imports.Drafts.working;
import static peril.app.imports.Samples.edited;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import peril.app.imports.Drafts;
import peril.app.imports.Samples;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;

class FoundryTest {
    @Test
    void aSorcerersHitPointsComeFromHerLevels() {
        Draft draft = one(Samples.text("dnd5e.json"));
        assertThat(figures(draft, "hp", "current-hp", "temp-hp", "level", "con", "con-save", "str-save", "medicine"))
                .isEqualTo("hp 37, current-hp 20, temp-hp 3, level 5, con 14, con-save 6, str-save 0, medicine 7");
        assertThat(working(draft, "hp")).isEqualTo("22 from Sorcerer Hit Dice + 5 levels x (2 Con + 1 bonus)");
        assertThat(draft.defenses().entries()).containsEntry(Defense.RESIST, List.of("cold", "fire"));
        assertThat(draft.belongings()).containsEntry("darkvision", true);
        assertThat(draft.conditions()).isEqualTo(Map.of("exhaustion", 1));
        assertThat(draft.uncounted()).isEmpty();
    }

    @Test
    void anItemCountsOnlyWhileInUse() {
        assertThat(figures(
                        one(edited(
                                "dnd5e.json",
                                "'equipped': false",
                                "'equipped': true",
                                "'attuned': true",
                                "'attuned': false")),
                        "con",
                        "hp",
                        "con-save"))
                .isEqualTo("con 19, hp 47, con-save 7");
    }

    @Test
    void anOldActorHasAStoredMaximumAndACopyOfEachEffect() {
        String old = edited(
                        "dnd5e.json",
                        "'max': null",
                        "'max': 41",
                        "'_stats': {'systemId': 'dnd5e'},",
                        "",
                        "'effects': [],",
                        "'effects': [{'label': 'Protection', 'origin': 'Actor.x.Item.c', 'changes': [{'key': 'data.bonuses.abilities.save', 'mode': 2, 'value': 1}]}],")
                .replace("\"system", "\"data");
        assertThat(figures(one(old), "hp", "con-save")).isEqualTo("hp 41, con-save 6");
    }

    @Test
    void diceAndPassingEffectsAreNamedAndNotCounted() {
        Draft draft = one(
                edited(
                        "dnd5e.json",
                        "'save': ''",
                        "'save': '1d4'",
                        "'effects': [],",
                        "'effects': [{'name': 'Warding Bond', 'duration': {'seconds': 3600}, 'changes': [{'key': 'system.bonuses.abilities.save', 'mode': 2, 'value': '1'}]}],"));
        assertThat(figures(draft, "con-save")).isEqualTo("con-save 6");
        assertThat(draft.uncounted()).containsExactly("1d4 in bonuses.abilities.save", "Warding Bond (temporary)");
    }

    @Test
    void aLevelWithNoHitPointsIsRefused() {
        assertThat(fault(edited("dnd5e.json", ", '5': 6", ""))).contains("Lia", "advancement.0.value.5 is missing");
    }

    @Test
    void aBarbariansFiguresComeFromBoostsAndFeats() {
        Draft draft = one(Samples.text("pf2e.json"));
        assertThat(figures(draft, "hp", "con-mod", "fort", "reflex", "will", "medicine"))
                .isEqualTo("hp 129, con-mod 4, fort 18, reflex 14, will 16, medicine 12");
        assertThat(working(draft, "hp")).isEqualTo("10 ancestry + 7 levels x (12 class + 4 Con) + 7 Toughness");
        assertThat(working(draft, "will")).isEqualTo("3 Wis + 7 level + 4 expert + 2 Lucky Charm");
        assertThat(draft.defenses().entries()).containsEntry(Defense.RESIST, List.of("poison:3"));
        assertThat(draft.conditions()).isEqualTo(Map.of("drained", 1));
        assertThat(draft.uncounted()).containsExactly("Breath Control (only at times)");
    }

    @Test
    void aBoostPastFourIsHalfAPoint() {
        assertThat(figures(one(edited("pf2e.json", "'level': {'value': 7}", "'level': {'value': 10}")), "con-mod"))
                .isEqualTo("con-mod 4");
        assertThat(figures(
                        one(edited(
                                "pf2e.json",
                                "'level': {'value': 7}",
                                "'level': {'value': 15}",
                                "'10':",
                                "'15': ['con'], '10':")),
                        "con-mod"))
                .isEqualTo("con-mod 5");
    }

    @Test
    void scoresTypedByHandAndAlternateBoostsReplaceTheUsualOnes() {
        assertThat(figures(
                        one(edited("pf2e.json", "'abilities': null", "'abilities': {'con': {'value': 14}}")),
                        "con-mod"))
                .isEqualTo("con-mod 2");
        assertThat(figures(
                        one(edited("pf2e.json", "'hp': 10,", "'hp': 10, 'alternateAncestryBoosts': ['str', 'dex'],")),
                        "con-mod"))
                .isEqualTo("con-mod 3");
    }

    @Test
    void aRuleForAnotherClassOrLevelDoesNothing() {
        String never = "[{'or': ['class:wizard', {'gte': ['self:level', 8]}]}]";
        assertThat(figures(one(edited("pf2e.json", "['inhaled']", never)), "fort"))
                .isEqualTo("fort 18");
        assertThat(figures(one(edited("pf2e.json", "['inhaled']", never.replace("8", "7"))), "fort"))
                .isEqualTo("fort 19");
    }

    @Test
    void anEliteNpc() {
        Draft draft = one(Drafts.json("""
                {'name': 'Eel', 'type': 'npc', 'system': {'abilities': {'con': {'mod': 2}}, 'details': {'level': {'value': 3}},
                 'attributes': {'adjustment': 'elite', 'hp': {'max': 40}, 'weaknesses': [{'type': 'cold', 'value': 5}]},
                 'saves': {'fortitude': {'value': 9}, 'reflex': {'value': 8}, 'will': {'value': 5}}}}"""));
        assertThat(figures(draft, "hp", "level", "fort")).isEqualTo("hp 55, level 4, fort 11");
        assertThat(draft.defenses().entries()).containsEntry(Defense.WEAK, List.of("cold:5"));
    }

    @Test
    void d35eStatesItsTotals() {
        assertThat(figures(
                        one(Samples.text("d35e.json")),
                        "hp",
                        "current-hp",
                        "level",
                        "str",
                        "fort",
                        "reflex",
                        "will",
                        "medicine"))
                .isEqualTo("hp 16, current-hp 11, level 2, str 15, fort 4, reflex 1, will -1, medicine 3");
    }

    @Test
    void aCompendiumKeepsTheLastLineForEachActor() {
        String line = edited("d35e.json", "'type'", "'_id': 'a', 'type'").replace("\n", "") + "\n";
        assertThat(figures(one(line + line.replace("16", "20")), "hp")).isEqualTo("hp 20");
        assertThat(Drafts.all(line + line.replace("\"a\"", "\"b\""))).hasSize(2);
    }

    @Test
    void otherSystemsAreRefusedByName() {
        assertThat(fault(edited("d35e.json", "'items'", "'flags': {'pf1': {}}, 'items'")))
                .contains("pf1 actors hold no totals", "stat block");
        assertThat(fault(edited("dnd5e.json", "'dnd5e'", "'sw5e'"))).contains("\"sw5e\"");
        assertThat(fault(edited("pf2e.json", "'character'", "'familiar'"))).contains("\"familiar\"");
    }

    @Test
    void resiliencyGivesThreeHitPointsForEachFeatOfItsArchetype() {
        String count = "{'key': 'ActiveEffectLike', 'mode': 'add', 'path': 'flags.pf2e.monkFeats', 'value': 1}";
        Draft monk = one(edited(
                "pf2e.json",
                "{'name': 'Juggernaut'",
                "{'name': 'Monk Dedication', 'type': 'feat', 'system': {'rules': [" + count + "]}},"
                        + " {'name': 'Monk Resiliency', 'type': 'feat', 'system': {'rules': [" + count
                        + ", {'key': 'FlatModifier', 'selector': 'hp', 'value': '3*@actor.flags.pf2e.monkFeats'}]}},"
                        + " {'name': 'Juggernaut'"));
        assertThat(working(monk, "hp")).contains("6 Monk Resiliency");
    }

    @Test
    void aResistanceThatGrowsWithLevelStopsAtItsCap() {
        Draft dwarf = one(edited("pf2e.json", "max(1,floor(@actor.level/2))", "clamp(@actor.level,2,4)"));
        assertThat(dwarf.defenses().entries()).containsEntry(Defense.RESIST, List.of("poison:4"));
    }
}
