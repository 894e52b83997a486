package peril.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

class HelpingEffectsTest {
    private static final String VAL = "add Val --system 5e --hp 60\n";

    private static String lands(String who, String effect) {
        return "check " + who + " con 0 --pass \"" + effect + "\"";
    }

    @Test
    void resistanceHalvesForItsTimeAndKeepsOutTheWeather() {
        Table.with(VAL)
                .play(lands("Val", "resist poison for 1 hour and resistance to cold for 90 minutes"), 10)
                .play("damage Val 9 poison\ndamage Val 9 fire")
                .leaves("Val", "up 47/60")
                .play("expose Val cold --temp -10F\nadvance 1h\ndamage Val 9 poison")
                .says("resistance to cold keeps out cold", "resistance to poison runs out")
                .leaves("Val", "up 38/60; cold");
    }

    @Test
    void inPathfinderResistanceHasAnAmount() {
        Table.with("add Ez --system pf2e --hp 40 --resist fire:2")
                .refuses(lands("Ez", "resist fire for 1 minute"), "has an amount")
                .play(lands("Ez", "resist fire 5 for 1 minute"), 10)
                .play("damage Ez 8 fire")
                .leaves("Ez", "up 37/40");
    }

    @Test
    void diceAndAdvantageLastForATimeOrOneRoll() {
        Table.with(VAL)
                .play(
                        lands(
                                "Val",
                                "+1d4 saves for 1 minute and advantage con-save:poison for 1 hour and +2 dex-save once"),
                        10)
                .play("save Val dex 10", 2, 5)
                .says("= 9")
                .play("advance 1min\nsave Val fort:poison 10\nsave Val dex 10", 4, 15, 5)
                .says("15 (4, 15, advantage)", "5 +0 = 5")
                .refuses(lands("Val", "+1d4 con for 1 hour"), "not by dice");
    }

    @ParameterizedTest
    @CsvSource({
        "pale-tincture --no-save, 1",
        "crawler-mucus --no-save,",
        "malice --no-save,",
        "oil-of-taggit --no-save,"
    })
    void removingPoisonedEndsAllThatRestsOnIt(String poison, Integer damage) {
        Table table = Table.with(VAL + "condition Val deafened --for 5min")
                .play("expose Val " + poison, Stream.ofNullable(damage).toArray(Integer[]::new))
                .play(lands("Val", "remove poisoned"), 10, 10);
        assertThat(table.conditions("Val")).containsExactly("deafened");
        assertThat(table.hazards("Val")).isEmpty();
    }

    @Test
    void ofSeveralTheFirstThatTheyHaveIsRemoved() {
        Table.with(VAL + "condition Val blinded --for 1h\ncondition Val deafened --for 1h")
                .play(lands("Val", "remove paralyzed or blinded or deafened"), 10)
                .leaves("Val", "up 60/60, deafened");
    }

    @Test
    void aValueAndPersistentDamageCanBeRemoved() {
        Table.with("add Ez --system pf2e --hp 40\ncondition Ez wounded 2\ncondition Ez 1d6 persistent bleed")
                .play(lands("Ez", "remove wounded and remove persistent bleed"), 10)
                .leaves("Ez", "up 40/40");
    }

    @Test
    void aHazardIsEndedAndNotRemoved() {
        Table.with(VAL)
                .refuses(lands("Val", "remove poison"), "end poison")
                .refuses(lands("Val", "remove sewer plague"), "end sewer-plague")
                .refuses(lands("Val", "remove poisned"), "poisoned");
    }
}
