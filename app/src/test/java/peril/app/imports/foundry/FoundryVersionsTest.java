package peril.app.imports.foundry;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Drafts.figures;
import static peril.app.imports.Drafts.one;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.imports.Drafts;
import peril.app.imports.Samples;
import peril.app.imports.draft.Draft;

/** Foundry's dnd5e actors as modules and later versions leave them. Lia's Con save is +6, and her Medicine +7. */
class FoundryVersionsTest {
    private static final String AURA = """
            {'_id': 'aura', 'name': 'Aura of Protection', 'type': 'feat', 'system': {}, 'effects': [{'_id': 'own',
              'name': 'Protected', 'transfer': true,
              'changes': [{'key': 'system.bonuses.abilities.save', 'mode': 2, 'value': '@abilities.cha.mod'}]}]},""";
    private static final String PLUS_3 =
            "'changes': [{'key': 'system.bonuses.abilities.save', 'mode': 2, 'value': '3'}]";

    private static Draft paladin(String effects) {
        return one(Samples.edited(
                "dnd5e.json", "'effects': [],", "'effects': [" + effects + "],", "'items': [", "'items': [" + AURA));
    }

    private static Draft changed(String change) {
        return paladin("{'name': 'Boon', 'system': {'changes': [" + change + "]}}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'name': 'Protected'",
                "'name': 'Protected (Lia)'",
                "'name': 'Aura of Protection (In Aura)', 'origin': 'Actor.lia'",
                "'name': 'Warded', 'origin': 'Actor.lia.Item.aura'",
                "'name': 'Warded', 'origin': 'Actor.lia.Item.aura.ActiveEffect.own'",
                "'name': 'Protected (Lia)', 'duration': {'seconds': 6}"
            })
    void anAuraCountsOnceHoweverItWasCopied(String copy) {
        String effect = "{" + copy + ", " + PLUS_3 + "}";

        assertThat(figures(paladin(effect), "con-save")).isEqualTo("con-save 9");
        assertThat(figures(paladin(effect + "," + effect), "con-save")).isEqualTo("con-save 9");
    }

    @Test
    void anotherBonusOfTheSameSizeAddsToIt() {
        assertThat(figures(paladin("{'name': 'Blessing', " + PLUS_3 + "}"), "con-save"))
                .isEqualTo("con-save 12");
    }

    @Test
    void version6StoresBonusesUnderRolls() {
        Draft lia = one(Samples.edited(
                "dnd5e.json",
                "'bonuses': {'abilities': {'save': ''}}",
                "'rolls': {'ability': {'save': {'bonus': '2', 'proficiency': 1}, 'check': {'bonus': '1'}, 'skill': {'bonus': '10'}}}",
                "'con': {'value': 14,",
                "'con': {'save': {'roll': {'bonus': '20'}}, 'value': 14,",
                "'wis': {'value': 12,",
                "'wis': {'check': {'roll': {'bonus': '20'}}, 'value': 12,",
                "'ability': 'wis'",
                "'ability': 'wis', 'roll': {'bonus': '4'}",
                "'senses': {'darkvision': null}",
                "'movement': {'speeds': {'swim': '30'}}"));

        assertThat(figures(lia, "con-save", "dex-save", "medicine")).isEqualTo("con-save 28, dex-save 8, medicine 42");
        assertThat(lia.belongings()).containsEntry("swim-speed", true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'key': 'system.rolls.ability.save.bonus', 'type': 'add', 'value': '2', 'conditions': '{}'}",
                "{'key': 'system.abilities.con.save.roll.bonus', 'type': 'add', 'value': 2}",
                "{'key': 'system.abilities.con.save.roll.bonus', 'type': 'subtract', 'value': '-2'}",
                "{'key': 'save', 'type': 'dnd5e.bonus', 'value': '2'}"
            })
    void version6EffectsAreCounted(String change) {
        assertThat(figures(changed(change), "con-save")).isEqualTo("con-save 11");
    }

    @Test
    void oneThatAppliesOnlyAtTimesIsNamed() {
        Draft lia = changed(
                "{'key': 'save', 'type': 'dnd5e.bonus', 'value': '2', 'conditions': [{'k': 'roll.ability', 'v': 'dex'}]}");

        assertThat(figures(lia, "con-save")).isEqualTo("con-save 9");
        assertThat(lia.uncounted()).containsExactly("Boon (conditional)");
    }

    @Test
    void aVersionNewerThanThoseKnownIsNamed() {
        String known = "'systemId': 'dnd5e'";

        assertThat(one(Samples.edited("dnd5e.json", known, known + ", 'systemVersion': '6.0.6'"))
                        .remarks())
                .isEmpty();
        assertThat(one(Samples.edited("dnd5e.json", known, known + ", 'systemVersion': '10.1.0'"))
                        .remarks())
                .singleElement()
                .asString()
                .contains("dnd5e \"10.1.0\"", "up to 6");
        assertThat(Drafts.fault(Samples.edited(
                        "dnd5e.json",
                        known,
                        known + ", 'systemVersion': '7.0.0'",
                        "'abilities': {'str'",
                        "'scores': {'str'")))
                .contains("is missing", "\"7.0.0\"");
    }
}
