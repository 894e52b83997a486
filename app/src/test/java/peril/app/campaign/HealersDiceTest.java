package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.campaign.history.PendingRoll;
import peril.app.views.PlayerView;

/** With real dice, a healer's roll is the healer's to make. */
class HealersDiceTest {
    private static final String VENOM = """
            pack: venoms
            system: pf2e
            hazards:
              venom: {kind: staged, save: 'fort:poison', dc: 12, stages: [{effect: '1', interval: 1 round}]}
            """;

    private Gm gm;

    @BeforeEach
    void open(@TempDir Path folder) {
        gm = Gm.in(folder, 1);
    }

    @AfterEach
    void close() {
        gm.close();
    }

    private void seat(String game) {
        gm.says("rule system " + game + "\nadd Val --hp 40\nadd Bob --hp 40\nadd Doc --hp 15");
    }

    private List<String> askedOf(String name) {
        return PlayerView.of(gm.campaign(), name).waiting().stream()
                .map(PlayerView.Roll::label)
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"pf1e, greenblood-oil", "3.5, greenblood-oil", "d20, arsenic --secret=no", "pf2e, venom"})
    void theHealerIsAskedAndThenThePatient(String game, String poison) throws IOException {
        seat(game);
        if (game.equals("pf2e")) {
            gm.says("pack " + Files.writeString(gm.file().resolveSibling("venom.yaml"), VENOM));
        }
        gm.says("treat Val --by Doc --skill 7\nexpose Val " + poison
                + " --rolls 2\ndice all all\nadvance 1h --through");
        assertThat(askedOf("Doc"))
                .singleElement()
                .asString()
                .contains("check against")
                .endsWith(", for Val");
        assertThat(askedOf("Val")).isEmpty();
        assertThat(gm.isRefused("answer Val 12")).contains("No such roll is waiting for Val");
        try (Gm later = Gm.at(gm.file())) {
            assertThat(later.says("answer Doc 4")).contains("Val: Fortitude against", " 4 ");
        }
        assertThat(askedOf("Doc")).isEmpty();
        assertThat(askedOf("Val")).singleElement().asString().startsWith("Fortitude");
    }

    @Test
    void itIsTheHealersWayOfRollingThatCounts() {
        seat("pf1e");
        gm.says("treat Val --by Doc\nexpose Val greenblood-oil --rolls 2\ndice Val all\nadvance 1r");
        assertThat(gm.waiting()).singleElement().asString().startsWith("Val: Fortitude");
        gm.says("undo\ndice Val auto\ndice Doc all\nrename Doc Sawbones\nadvance 1r");
        assertThat(gm.waiting())
                .singleElement()
                .hasToString("Sawbones: Healer's check against greenblood oil, for Val, DC 13, +0, needs 13");
        assertThat(gm.says("answer Sawbones 13")).contains("+4 treatment");
    }

    @Test
    void aHealerAnswersForTwoPatientsInEitherOrder() {
        seat("pf1e");
        gm.says("treat Val,Bob --by Doc\nexpose Val,Bob greenblood-oil --rolls 2,2\ndice Doc all\nadvance 1r");
        List<PendingRoll> asks = gm.waiting();
        assertThat(gm.says("answer Doc 19 --ask " + asks.get(1).ticket()))
                .contains("Bob  Healer's check against greenblood oil: 19");
        assertThat(gm.says("answer Doc 3 --ask " + asks.get(0).ticket()))
                .contains("Val  Healer's check against greenblood oil: 3");
    }

    @Test
    void aCasterRollsEachHealingForItsOwnPatient() {
        seat("5e");
        gm.says("damage Val,Bob 20\ndice Doc all\nuse Val,Bob cure-wounds --by Doc --plus 2");
        assertThat(askedOf("Doc"))
                .containsExactly("Healing of cure wounds, for Val", "Healing of cure wounds, for Bob");
        List<PendingRoll> asks = gm.waiting();
        gm.says("answer Doc 15 --ask " + asks.get(1).ticket());
        gm.says("answer Doc 4 --ask " + asks.get(0).ticket());
        assertThat(List.of(gm.hp("Val"), gm.hp("Bob"))).containsExactly(24, 35);
    }

    @Test
    void aHealerFromOutsideThePartyIsTheGmsToRoll() {
        seat("pf1e");
        gm.says("treat Val --skill 7\nexpose Val greenblood-oil --rolls 2\ndice Val all\nadvance 1r");
        assertThat(askedOf("Val")).isEmpty();
        assertThat(gm.says("answer Val 6")).contains("healer's 6 succeeds");
    }

    @Test
    void aHealerIsNotAskedAboutWhatIsStillASecret() {
        seat("pf1e");
        gm.says("treat Val --by Doc\nexpose Val filth-fever --rolls 2,1\ndice Doc all");
        assertThat(gm.says("advance 1d")).contains("Healer's check against filth fever");
        assertThat(gm.waiting()).isEmpty();
    }
}
