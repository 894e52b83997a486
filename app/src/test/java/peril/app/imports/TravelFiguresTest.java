package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Drafts.figures;
import static peril.app.imports.Drafts.json;
import static peril.app.imports.Drafts.one;
import static peril.app.imports.Samples.edited;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.imports.document.WalkingSpeed;
import peril.world.World;

/** Survival and Speed, from every format. */
class TravelFiguresTest {
    private static String travel(String text) {
        return figures(one(text), "survival", "speed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            30                                   | 30
            30 ft., fly 60 ft.                   | 30
            20 ft. in scale mail (4 squares)     | 20
            Walk 40 ft.                          | 40
            25 feet; earth glide                 | 25
            35'                                  | 35
            7,5 m                                | 25
            6 squares                            | 30
            Fly 60 ft. (perfect)                 | 0
            55 mph                               |
            quick                                |
            """)
    void aLineOfSpeedsGivesTheOneOnFoot(String printed, Integer feet) {
        assertThat(WalkingSpeed.in(printed)).isEqualTo(Optional.ofNullable(feet));
    }

    @Test
    void statBlocks() {
        assertThat(travel(edited("5e.txt", "Speed 30", "Speed 40"))).isEqualTo("survival 3, speed 40");
        assertThat(travel(edited("pf2e.txt", "Speed 25", "Speed 35", "Skills", "Skills Survival +11,")))
                .isEqualTo("survival 11, speed 35");
        assertThat(figures(one(Samples.text("d20.txt")), "speed")).isEqualTo("speed 20");
    }

    @Test
    void heroLabGivesTheSpeedInArmor() {
        String movement = "<movement><speed value='20'/><basespeed value='30'/></movement><skills>";
        assertThat(figures(
                        Drafts.all(edited("herolab.xml", "<skills>", movement)).get(0), "speed"))
                .isEqualTo("speed 20");
    }

    @Test
    void pathbuilderAddsItsBonus() {
        assertThat(travel(edited(
                        "pathbuilder.json",
                        "'bonushp': 0",
                        "'speed': 25, 'speedBonus': 5, 'bonushp': 0",
                        "'fortitude': 4",
                        "'survival': 4, 'fortitude': 4")))
                .isEqualTo("survival 14, speed 30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                          | ""                               | 50
            'armorTypeId': 1                            | ""                               | 40
            'armorTypeId': 3, 'strengthRequirement': 15 | ""                               | 20
            'armorTypeId': 3                            | {'movementId': 1, 'distance': 45} | 45
            """)
    void beyondCountsFeaturesByTheArmorWorn(String armor, String custom, int feet) {
        assertThat(travel(json("""
                {'name': 'Lia', 'baseHitPoints': 8, 'classes': [{'level': 1}], 'customSpeeds': [%s],
                 'stats': [{'id': 1, 'value': 10}, {'id': 2, 'value': 10}, {'id': 3, 'value': 10},
                           {'id': 4, 'value': 10}, {'id': 5, 'value': 14}, {'id': 6, 'value': 10}],
                 'race': {'weightSpeeds': {'normal': {'walk': 30}}},
                 'inventory': [{'equipped': true, 'definition': {%s}}],
                 'modifiers': {'class': [{'type': 'expertise', 'subType': 'survival'},
                   {'type': 'bonus', 'subType': 'unarmored-movement', 'value': 10},
                   {'type': 'bonus', 'subType': 'speed', 'value': 10, 'restriction': 'while not wearing heavy armor'}]}}
                """.formatted(custom, armor)))).isEqualTo("survival 6, speed " + feet);
    }

    @Test
    void aTableIsReadAndWrittenWithBoth() {
        World world = Importing.play(
                Importing.EMPTY,
                Importing.read("Name,System,HP,Survival,Walking Speed\nVal,5e,20,+7,\"35 ft., swim 20 ft.\"")
                        .lines());
        assertThat(PartyCsv.of(world)).containsPattern("Survival,Speed").contains(",7,35,");
    }

    @Test
    void foundrysFifthEditionTakesTheSpeciesSpeedUnlessTheSheetHasOne() {
        String[] ranger = {
            "'skills': {",
            "'skills': {'sur': {'value': 1}, ",
            "'system': {'senses'",
            "'system': {'movement': {'walk': 35}, 'senses'",
            "'system.traits.dr.value', 'mode': 2, 'value': 'fire'",
            "'system.attributes.movement.walk', 'mode': 2, 'value': '10'"
        };
        String text = edited("dnd5e.json", ranger);
        assertThat(travel(text)).isEqualTo("survival 4, speed 45");
        assertThat(travel(text.replace(
                        json("'exhaustion': 1"), json("'movement': {'speeds': {'walk': '6'}, 'units': 'm'}"))))
                .isEqualTo("survival 4, speed 30");
    }

    @ParameterizedTest
    @CsvSource({"2, 20", "5, 15"})
    void foundrysPathfinderCountsFeatsAndArmor(int strengthNeeded, int feet) {
        assertThat(travel(edited(
                        "pf2e.json",
                        "'hp': 10,",
                        "'hp': 10, 'speed': 20,",
                        "['medicine']",
                        "['survival']",
                        "'selector': 'hp', 'value': '@actor.level'",
                        "'selector': 'land-speed', 'value': 5",
                        "'runes':",
                        "'speedPenalty': -10, 'strength': " + strengthNeeded + ", 'runes':")))
                .isEqualTo("survival 12, speed " + feet);
    }

    @Test
    void foundrysThirdEditionStatesItsTotal() {
        assertThat(travel(edited("d35e.json", "'hd':", "'speed': {'land': {'base': 30, 'total': 20}}, 'hd':")))
                .isEqualTo("survival -1, speed 20");
    }
}
