package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.campaign.history.Roll;
import peril.app.views.DueEvent;
import peril.app.views.cards.HazardCard;
import peril.hazard.Rulebook;
import peril.pack.HouseRuleList;
import peril.pack.Packs;
import peril.units.Clock;

/**
 * Files as each format wrote them, which every later Peril must open whole. Never write them again: a new format adds
 * its own. In format-1, Scout has failed a save against cold, and time waits for the damage. The quirks are lines and a pack that are now read differently, with a second Tom, and Kit stabilised at a stop.
 */
class FrozenCampaignTest {
    @TempDir
    Path folder;

    private Path copy(String name) throws IOException {
        Path file = folder.resolve(name);
        try (InputStream in = getClass().getResourceAsStream(name)) {
            Files.copy(in, file);
        }
        return file;
    }

    private Gm thaw(String name) throws IOException {
        Path file = copy(name);
        Path restored = folder.resolve("restored");
        return name.endsWith(".json") ? new Gm(Campaign.restore(file, restored), restored) : Gm.at(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1.campaign", "format-1.json"})
    void itStandsAsItWasLeftAndPlaysOn(String name) throws IOException {
        try (Gm gm = thaw(name)) {
            assertThat(gm.clock()).isEqualTo("Day 1 08:30");
            assertThat(Stream.of("Scout", "Doc", "Drifter", "Door").map(gm::hp)).containsExactly(40, 25, 41, 8);
            assertThat(gm.says("status"))
                    .contains(
                            "Str 8 of 10, Dex 9 of 10 (1 drained), Con 14, Fortitude +5",
                            "cold gear, ghoul",
                            "treated by Doc",
                            "shaking",
                            "doses 1 of 4",
                            "Hardness 0 of 4",
                            "torch x2",
                            "doused, 4 hours left");
            assertThat(DueEvent.in(gm.world()).stream().map(due -> due.cause() + " " + Clock.say(due.at())))
                    .contains(
                            "light Day 1 09:00",
                            "large-radscorpion Day 1 09:00",
                            "glass-lung Day 1 10:00",
                            "shaking Day 1 11:00",
                            "anthrax Day 3 08:00",
                            "note Day 4 08:00");
            assertThat(gm.world().rules().has(HouseRuleList.named("massive-damage")))
                    .isFalse();
            assertThat(gm.seenBy("Scout")).contains("1d4").doesNotContain("anthrax");

            gm.says("answer Scout 3");
            assertThat(gm.hp("Scout")).isEqualTo(37);
            assertThat(gm.clock()).isEqualTo("Day 1 08:40");
            assertThat(gm.says("end Scout cold\ndice all auto\nadvance 2d --through\nlog --last 9 --who Scout"))
                    .contains("First symptoms of anthrax");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1.campaign", "format-1.json"})
    void itsPastAndItsPacksAreWhole(String name) throws IOException {
        try (Gm gm = thaw(name)) {
            String present = gm.everything();
            assertThat(present).contains("21. damage Drifter 4  (amended)", "+3 boost");
            assertThat(gm.says("recover")).contains("damage Doc 9");
            int undone = 0;
            for (; gm.tries("undo"); undone++) {
                assertThat(gm.says("status")).startsWith("Day 1 08:");
            }
            assertThat(undone).isEqualTo(28);
            gm.says("redo\n".repeat(undone));
            assertThat(gm.everything()).isEqualTo(present);

            gm.says("amend 4 object Door --hardness 4 --hp 20");
            assertThat(gm.hp("Door")).isEqualTo(18);
            assertThat(gm.waiting()).hasSize(1);

            Rulebook packs = gm.world().rulebook();
            assertThat(packs.hazards().values())
                    .hasSizeGreaterThan(50)
                    .allSatisfy(hazard ->
                            assertThat(HazardCard.of(hazard, packs).lines()).isNotEmpty());
            gm.says("undo --whole\npack --built-in");
            assertThat(gm.world().rulebook().packs())
                    .containsAll(Packs.builtIn().packs());
            assertThat(gm.world().creature("Scout").agenda().hazards()).contains("anthrax");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1-quirks.campaign", "format-1-quirks.json"})
    void playingAllOfItAgainChangesNothing(String name) throws IOException {
        try (Gm gm = thaw(name)) {
            List<Roll> rolls = gm.rolls();
            String state = gm.says("status --json");
            assertThat(rolls).hasSizeGreaterThan(25);
            gm.says("amend 1 add Ash --hp 60 --level 6 --con 14 --fort 4 --survival 3");
            assertThat(gm.says("status --json")).isEqualTo(state);
            // The first was for heal Ash 1d4-10, which is now heal Ash 0.
            // That release did not note which healer made a roll.
            assertThat(gm.rolls())
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("question.by")
                    .isEqualTo(rolls.subList(1, rolls.size()));
            assertThat(gm.says("log"))
                    .contains("damage Ash 0", "Day 2 08:00:36  Ash  No longer nauseated", "Dinner takes 1d6 rounds");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1-quirks.campaign", "format-1-quirks.json"})
    void itsCharactersGetIdsAndItsStopIsChecked(String name) throws IOException {
        try (Gm gm = thaw(name)) {
            assertThat(gm.says("log Tom")).contains("50 hit points").doesNotContain("30 hit points");
            assertThat(gm.says("status")).contains("Left to play: 1 hour").doesNotContain("Kit is dying");
            assertThat(gm.says("undo\nstatus")).contains("Kit is dying");
            assertThat(gm.world().rulebook().packs())
                    .extracting(Rulebook.Source::name)
                    .containsAll(Packs.builtIn().packs().stream()
                            .map(Rulebook.Source::name)
                            .toList());
        }
    }

    @Test
    void anUpgradeLeavesOneBackupInTheOldFormat() throws Exception {
        thaw("format-1.campaign").close();
        Path file = folder.resolve("format-1.campaign");
        String status = peril("-c", file, "status").done();
        Path backup = Path.of(file + ".format-1.backup");
        assertThat(folder.toFile().list()).hasSize(2);
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + backup);
                Statement statement = connection.createStatement()) {
            assertThat(statement.executeQuery("PRAGMA user_version").getInt(1)).isEqualTo(1);
        }
        assertThat(peril("-c", backup, "status").done()).isEqualTo(status);
    }

    @Test
    void anUpgradeThatFailsChangesNothing() throws Exception {
        Path file = copy("format-1.campaign");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate("UPDATE state SET record = x'' WHERE step = 20");
        }
        byte[] before = Files.readAllBytes(file);
        assertThat(peril("-c", file, "status").refused()).contains("damaged");
        assertThat(file).hasBinaryContent(before);
        assertThat(folder.toFile().list()).hasSize(1);
    }
}
