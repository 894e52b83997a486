package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.campaign.Campaign;
import peril.app.campaign.line.Completion;
import peril.world.World;

/** The terminal at a 5e or a Pathfinder table. */
class GamesCliTest {
    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("test.campaign");
    }

    private void start(String game) {
        peril("new", file(), "--system", game, "--seed", 1).done();
    }

    /** What the last line prints. */
    private String play(String... lines) {
        return Stream.of(lines)
                .map(line -> peril(Stream.concat(Stream.of("-c", file()), Stream.of(line.split(" ")))
                                .toArray())
                        .done())
                .reduce("", (earlier, later) -> later);
    }

    @Test
    void anUnknownGameStartsNoCampaign() {
        assertThat(peril("new", file(), "--system", "6e").refused()).contains("6e");
        assertThat(file()).doesNotExist();
    }

    @Test
    void hazardsAndRulesAreTheCampaignsGames() {
        start("5e");
        assertThat(play("hazards diseases")).contains("sewer-plague").doesNotContain("anthrax", "wyvern");
        assertThat(play("hazards cold")).contains("Con save DC 10").doesNotContain("Survival");
        assertThat(play("hazards dying")).contains("three successes").doesNotContain("DC 20");
        assertThat(play("hazards --kit")).contains("exhaustion", "heavy-armor").doesNotContain("doomed", "nauseated");
        assertThat(play("hazards cold --system all")).containsSubsequence("Survival", "5e", "Pathfinder 2e");
        assertThat(peril("hazards", "wyvern").refused()).contains("--system all");
    }

    @Test
    void helpCompletionAndOddsFollowTheCampaign() {
        start("5e");
        assertThat(play("add --help")).contains("--con-save").doesNotContain("--reflex", "--endurance");
        play("add Lia --hp 20");
        World world = Campaign.world(file());
        assertThat(Completion.of("bonus Lia con-save adv", world).candidates()).containsExactly("advantage");
        assertThat(Completion.of("condition Lia ", world).candidates())
                .contains("blinded", "exhaustion")
                .allSatisfy(word -> play("condition Lia " + word));
        assertThat(Completion.of("add Kyra --system pf2e --con", world).candidates())
                .containsExactly("--con", "--con-mod");
        assertThat(play("sweep --vary hazard=diseases --after 1d"))
                .contains("sewer-plague")
                .doesNotContain("anthrax");
    }

    @Test
    void statusShowsDeathSavesAndAWaitingRollItsAdvantage() {
        start("5e");
        play(
                "add Lia --hp 24 --resist fire",
                "add Pip --hp 9",
                "set Lia --temp-hp 5",
                "condition Lia exhaustion 2",
                "damage Pip 9",
                "advance 1r --rolls 5");
        assertThat(play("status"))
                .contains("and 5 temporary", "exhaustion 2 (-4 to all)", "resists fire", "failures 1 of 3");
        assertThat(play("bonus Lia saves disadvantage", "dice Lia saves", "save Lia con 12"))
                .contains("needs 16; roll two d20 and give the lower");
        assertThat(play("status --as Lia --json")).contains("\"values\":{\"exhaustion\":2}");
    }

    @Test
    void aWaitingRollHasFourDegrees() {
        start("pf2e");
        assertThat(play("add Kyra --hp 38 --fort 9", "dice Kyra all", "save Kyra fort 22 --fail 2d6"))
                .contains("needs 13 (critical success on 20, critical failure up to 3)");
        assertThat(play("answer Kyra 3")).contains("so far: Fortitude 3 critical failure");
    }

    @Test
    void aGamesPackIsTriedOnItsOwnCharacters() throws IOException {
        Path pack = Files.writeString(folder.resolve("chill.yaml"), """
    pack: chill
    system: 5e
    hazards:
      chill: {kind: ongoing, dc: 12, initial: 1 exhaustion}
    """);
        assertThat(peril("pack", "check", pack).done()).contains("add Weak --system 5e", "Exhaustion", "50");
    }
}
