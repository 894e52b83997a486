package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Game;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.text.Refusal;

/** Homebrew that takes an id on which the built-in rules rest. */
class ReusedIdsTest {
    private static String pack(String rest) {
        return "pack: mine\n" + rest;
    }

    private static List<String> freezing(String... packs) {
        List<String> log = new ArrayList<>();
        Game game = new Game(7);
        Stream.of(packs).forEach(game::addPack);
        game.listen(line -> log.add(line.toString()));
        game.play("add Al --system 5e --hp 9\nexpose Al cold --temp -10F\nadvance 20h");
        return log;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "conditions: {exhaustion: {text: x}}",
                "system: 5e\nconditions: {exhaustion: {text: x}}",
                "conditions: {weary: {aliases: exhaustion}}"
            })
    void theColdStillExhausts(String rest) {
        assertThat(freezing(pack(rest))).isEqualTo(freezing()).anyMatch(line -> line.contains("xhaustion"));
    }

    @Test
    void aD20SickenedLeavesPathfindersAlone() {
        Rulebook rulebook = Packs.add(
                Packs.builtIn(), "mine.yaml", pack("conditions: {sickened: {text: Mine., bonuses: {fort: -2}}}"));

        assertThat(rulebook.condition("sickened").in(Games.named("d20")).text()).isEqualTo("Mine.");
        assertThat(rulebook.condition("sickened").in(Games.named("pf2e")))
                .isEqualTo(Packs.builtIn().condition("sickened").in(Games.named("pf2e")));
    }

    @Test
    void oneWithAValueStillTakesTheGamesPlace() {
        Rulebook rulebook =
                Packs.add(Packs.builtIn(), "mine.yaml", pack("conditions: {sickened: {text: Mine., value: adds}}"));

        assertThat(rulebook.condition("sickened").in(Games.named("pf2e")).text())
                .isEqualTo("Mine.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"exhaustion: {value: none}", "weary: {aliases: exhaustion}"})
    void whatWouldBreakAGameIsRefusedAtItsOwnLine(String row) {
        assertThatThrownBy(() -> Packs.add(Packs.builtIn(), "mine.yaml", pack("system: 5e\nconditions:\n  " + row)))
                .satisfies(refusal -> assertThat(refusal.getMessage().lines())
                        .singleElement()
                        .asString()
                        .startsWith("mine.yaml:4: This breaks a built-in rule that uses \"exhaustion\"."));
    }

    @Test
    void anyBuiltInIdIsRefusedInThePackOrLeavesEveryHazardWorking() {
        Rulebook builtIn = Packs.builtIn();
        Map<String, Stream<String>> rows = Map.of(
                "conditions: {%s: {text: x}}", builtIn.conditions().keySet().stream(),
                "hazards: {%s: {kind: strike, damage: 1}}", builtIn.hazards().keySet().stream());
        List<String> texts = rows.entrySet().stream()
                .flatMap(row -> row.getValue().map(id -> pack(row.getKey().formatted(id))))
                .toList();
        int taken = 0;
        for (String text : texts) {
            Rulebook rulebook;
            try {
                rulebook = Packs.add(builtIn, "mine.yaml", text);
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage().lines()).as(text).allMatch(line -> line.startsWith("mine.yaml:2: "));
                continue;
            }
            taken++;
            rulebook.hazards().values().stream()
                    .flatMap(any -> Games.played().stream().map(any::in))
                    .distinct()
                    .forEach(row -> assertThat(
                                    row.with(row.card().firstExample()).hazard())
                            .as(text)
                            .isEqualTo(row));
        }
        assertThat(taken).isBetween(20, texts.size() - 20);
    }
}
