package peril.script;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;

/** A word that names harm starts it, or is refused with the way to. */
class HazardWordsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    d20     | burning              | expose WHO fire
    d20     | burning --for 3r     | expose WHO fire
    d20     | on fire              | expose WHO fire
    d20     | suffocating          | expose WHO suffocation
    d20     | drowning             | expose WHO drowning
    d20     | thirsty              | expose WHO thirst
    d20     | starving             | expose WHO hunger
    d20     | freezing             | expose WHO cold
    d20     | freezing             | expose WHO cold
    d20     | irradiated           | expose WHO radiation
    5e      | dehydrated           | expose WHO thirst
    d20     | bleeding             | damage WHO 1d6 bleed
    d20     | persistent bleed 1d6 | no rule for persistent damage
    special | strong pain          | expose WHO large-radscorpion
    5e      | burning              | expose WHO fire
    5e      | suffocating          | expose WHO suffocation
    5e      | drowning             | expose WHO drowning
    5e      | bleed                | damage WHO 1d6 bleed
    pf2e    | burning              | 1d6 persistent fire
    pf2e    | suffocating          | expose WHO suffocation
    pf2e    | bleed                | 1d6 persistent bleed
    pf2e    | persistent acid      | 1d6 persistent acid
    pf2e    | persistent damage    | 1d6 persistent bleed
    """)
    void oneThatWouldDoNothingIsRefused(String game, String words, String mend) {
        Table.with("add Ash --hp 30 --system " + game).refuses("condition Ash " + words, mend);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "persistent bleed 1d6",
                "persistent bleed damage 1d6",
                "persistent 1d6 bleed",
                "bleed 1d6",
                "1d6 bleed"
            })
    void persistentDamageStartsInAnyOrderOfWords(String words) {
        Table.with("add Kyra --hp 30 --system pf2e")
                .play("condition Kyra " + words + "\nadvance 1r", 4, 2)
                .leaves("Kyra", "up 26/30, persistent-bleed")
                .play("condition Kyra bleed --remove")
                .leaves("Kyra", "up 26/30");
    }

    @Test
    void aSavesEffectIsHeldToTheSame() {
        Table.with("add Ash --hp 30")
                .refuses("save Ash reflex 15 --fail 1d6 fire and burning", "expose WHO fire")
                .play("save Ash reflex 15 --fail expose fire", 2, 2, 3)
                .says("Burning");
    }

    @Test
    void theWordAloneCanStillBeGivenAndRemoved() {
        Table.with("add Ash --hp 30")
                .play("condition Ash burning --custom")
                .leaves("Ash", "up 30/30, burning")
                .play("condition Ash burning --remove")
                .leaves("Ash", "up 30/30");
    }

    @Test
    void aConditionThatHazardsAlsoBringIsNoHazard() {
        Table.with("add Ash --hp 30\nadd Lia --system 5e --hp 9")
                .homebrew("hazards: {stench: {kind: surroundings, interval: 1 round, damage: 1 and nauseated}}")
                .play("condition Ash nauseated\ncondition Ash choking\ncondition Lia blinded\ncondition Lia prone")
                .leaves("Ash", "up 30/30, nauseated, choking")
                .leaves("Lia", "up 9/9, blinded, prone");
    }
}
