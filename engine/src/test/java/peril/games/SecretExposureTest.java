package peril.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.creature.GameSystem;
import peril.dice.Secrecy;
import peril.dice.SeededDice;
import peril.hazard.Hazard;
import peril.pack.Packs;
import peril.script.Script;

/** What a player is told of a hazard that the GM has hidden. */
class SecretExposureTest {

    @Test
    void nothingIsSeenUntilItIsFelt() {
        Table table = Table.with("add Lia --system 5e --hp 24");
        table.play("expose Lia cold --temp 0F --secret\nadvance 1h", 10).shows();
        table.play("expose Lia midnight-tears --secret\nend Lia midnight-tears").shows();
        table.play("advance 1h", 9).shows("Exhaustion 1.");
        table.play("reveal Lia cold\nexpose Lia cold --temp -5F --secret").play("advance 1h", 19);
        assertThat(table.events().get(0).seen()).contains("against cold");
    }

    @Test
    void aSecondSaveIsHiddenToo() {
        Table.with("add Scout --hp 24")
                .play("expose Scout arsenic --secret\nadvance 1min", 20, 20)
                .shows();
    }

    @Test
    void noHazardOfAnyGameIsNamedAndNoTypeOfDamageGivesItAway() {
        int felt = 0;
        for (GameSystem game : Games.played()) {
            for (Hazard hazard : Packs.builtIn().hazardsOf(List.of(game))) {
                String options = hazard.card().firstExample().entrySet().stream()
                        .map(option -> " --" + option.getKey() + " " + option.getValue())
                        .collect(Collectors.joining());
                String script = "add Ash --hp 40 --system %s%nexpose all %s%s --secret%nadvance 3d%nend Ash %2$s"
                        .formatted(game.id(), hazard.id(), options);
                List<String> seen = new ArrayList<>();
                Script.parse(script).play(new SeededDice(1), event -> seen.add(event.seen()));
                // A condition is plain to see, though it may share the hazard's name.
                String heard = String.join(" ", seen)
                        .replaceAll("Drowning\\.|No longer drowning\\.", "")
                        .toLowerCase(Locale.ROOT);
                assertThat(heard)
                        .as(script)
                        .doesNotContain(hazard.id().replace('-', ' '), "poison damage", "fire damage", "dose ");
                assertThat(heard.contains(Secrecy.UNNAMED)
                                && !hazard.card().category().equals("disease")
                                && !hazard.kind().equals("fallout"))
                        .as(script)
                        .isFalse();
                felt += heard.contains(Secrecy.UNNAMED) || heard.contains(Secrecy.UNKNOWN) ? 1 : 0;
            }
        }
        assertThat(felt).isGreaterThan(40);
    }
}
