package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.Cli;
import peril.app.Manual;

class PasteCliTest {
    private static final String EEL = "Eel Spit (injury, poison) It smells of tin. Saving Throw DC 40 Fortitude;"
            + " Maximum Duration 2 rounds; Stage 1 1d4 poison damage and can't whistle (1 round)\n\n";
    private static final String BROKEN = "Half a Pox (disease) Saving Throw DC 12 Fortitude; Onset 1 day\n";

    @TempDir
    Path folder;

    private Path campaign;

    @BeforeEach
    void start() {
        campaign = folder.resolve("test.campaign");
        peril("new", campaign, "--system", "pf2e", "--seed", 1).done();
        peril("-c", campaign, "add", "Kyra", "--hp", 38).done();
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("book.txt"), text);
    }

    @Test
    void theManualsBlockIsPlayedAfterItsFileIsGone() throws IOException {
        String manual = Files.readString(Path.of("../docs/pathfinder.md"));
        Path book = file(manual.split("```(?:text)?", -1)[1]);
        assertThat(Manual.run("docs/pathfinder.md", folder)).isPositive();
        peril("-c", campaign, "pack", book).done();
        Files.delete(book);
        assertThat(peril("-c", campaign, "expose", "Kyra", "marsh-adder-venom").done())
                .contains("DC 19");
    }

    @Test
    void theCardAndTheLogSayWhatIsOnlyAReminder() throws IOException {
        peril("-c", campaign, "pack", file(EEL)).done();
        assertThat(peril("-c", campaign, "hazards", "eel-spit").done()).contains("It smells of tin.", "can't whistle");
        assertThat(peril("-c", campaign, "expose", "Kyra", "eel-spit").done())
                .contains("It smells of tin.", "can't whistle");
    }

    @Test
    void theOddsSayWhatTheyLeaveOut() throws IOException {
        String leftOut = "not in these odds, from eel-spit: on exposure: It smells of tin.; stage 1: can't whistle";
        peril("-c", campaign, "pack", file(EEL)).done();
        assertThat(peril("-c", campaign, "odds", "expose", "Kyra", "eel-spit").done())
                .contains(leftOut);
        peril("-c", campaign, "expose", "Kyra", "eel-spit").done();
        assertThat(peril("-c", campaign, "odds").done()).contains(leftOut);
    }

    @Test
    void anUnreadableBlockStopsPackButNotTheRestOfConvert() throws IOException {
        Path book = file(EEL + BROKEN);
        String fault = "book.txt:3: \"Half a Pox\" cannot be read. It has no stages.";
        assertThat(peril("-c", campaign, "pack", book).refused()).contains(fault);
        assertThat(peril("-c", campaign, "expose", "Kyra", "eel-spit").refused())
                .contains("eel-spit");

        Path pack = folder.resolve("book.yaml");
        Cli converted = peril("pack", "convert", book, pack);
        assertThat(converted.status()).isEqualTo(2);
        assertThat(converted.err()).contains(fault);
        assertThat(peril("-c", campaign, "pack", pack).done()).contains("1 new hazard");
    }

    @Test
    void theListSaysWhatAPastedActionDoesAndNotItsAttackRoll() throws IOException {
        Path sting = file(
                "Eel Sting. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 2 (1d4) piercing damage,"
                        + " and the target must succeed on a DC 12 Constitution saving throw or be poisoned for 1 hour.");
        assertThat(peril("hazards", "--pack", sting, "eel", "piercing").done())
                .contains("On a hit: 1d4 piercing. Save: Con save DC 12. Failure: poisoned 1 hour.")
                .doesNotContain("to hit");
    }
}
