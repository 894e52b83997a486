package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.jline.terminal.Size;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.Cli;
import peril.app.Manual;
import peril.app.campaign.Campaign;
import peril.app.campaign.line.Usages;
import peril.app.cli.program.Program;
import peril.app.cli.program.Terminal;
import peril.script.syntax.Usage;

class CampaignCliTest {
    @TempDir
    Path folder;

    Path file;

    @BeforeEach
    void start() {
        file = folder.resolve("pass.campaign");
        peril("new", file, "--seed", 1).done();
        peril("-c", file, "add", "Old Doc", "--hp", "20").done();
    }

    private int hp() {
        return Campaign.world(file).creature("Old Doc").hp();
    }

    @Test
    void theManualsExamplesPrintWhatIsShown() throws IOException {
        assertThat(Manual.run("docs/campaign.md", Files.createDirectory(folder.resolve("manual"))))
                .isGreaterThanOrEqualTo(10);
    }

    @Test
    void everyCommandHasHelpWithAnExampleAndAPlaceInTheManual() throws IOException {
        for (Usage usage : Usages.ALL) {
            assertThat(peril("--help").done()).contains("\n  " + usage.name() + " ");
            assertThat(peril(usage.name(), "--help").done()).contains("Example: peril ");
        }
        String manual = Files.readString(Path.of("../docs/campaign.md"));
        for (Usage usage : Usages.OWN) {
            assertThat(manual).contains("`" + usage.name());
            usage.options().forEach(option -> assertThat(manual).contains("--" + option.name()));
        }
    }

    @Test
    void theCampaignMayBeNamedAnywhereOrInTheEnvironment() {
        peril("damage", "Old Doc", "1", "-c", file).done();
        peril("--campaign=" + file, "DAMAGE \"old doc\" 1d4 --rolls 2").done();
        Cli.with(Map.of("PERIL_CAMPAIGN", file.toString()), false, "damage", "all", "1d6", "--rolls=4")
                .done();
        assertThat(hp()).isEqualTo(13);
        assertThat(peril("-c", file, "odds advance 1d --json").done()).contains("\"hp\":{\"14\":1");
        assertThat(peril("status").refused()).contains("needs a campaign");
        assertThat(peril("status", "-c").refused()).contains("needs one campaign file");
        assertThat(peril("-c", file, "stauts").refused()).contains("Did you mean status?");
        assertThat(peril("-c", file, "run", "../examples/trek.peril").refused()).contains("saves nothing");
    }

    @Test
    void statusHasTheJsonOfRun() throws IOException {
        Path script = Files.writeString(
                folder.resolve("a.peril"), "add \"Old Doc\" --hp 20\nexpose all cold --temp 0F\nadvance 3h\n");
        peril("-c", file, "expose", "all", "cold", "--temp", "0F").done();
        peril("-c", file, "advance", "3h").done();
        assertThat(peril("-c", file, "status", "--json").done())
                .startsWith(peril("run", script, "--seed", 1, "--json")
                        .done()
                        .strip()
                        .replaceFirst("}$", ","));
    }

    @Test
    void aWhatIfStartsFromTheCampaignAndChangesNothing() throws IOException {
        peril("-c", file, "damage", "all", "9").done();
        byte[] before = Files.readAllBytes(file);
        assertThat(peril("-c", file, "odds", "rest all bed", "advance 2d", "--json")
                        .done())
                .contains("\"hp\":{\"15\":1");
        assertThat(Cli.piped("simulate advance 2d --trials 10 --seed 1 --json\n", "-c", file, "shell")
                        .done())
                .contains("\"hp\":{\"13\":1");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void hazardsSeesTheCampaignsPacks() {
        peril("-c", file, "pack", "../examples/glow-valley.yaml").done();
        assertThat(peril("-c", file, "hazards", "glow-rot").done()).contains("Glow Rot");
    }

    @Test
    void aPipedShellTakesRollsInLineAndStopsAtTheFirstRefusal() {
        Cli shell = Cli.piped(
                "# A comment\ndice all all\n\ndamage all 1d6\n5\nexpose all colt\ndamage all 1\n", "-c", file, "shell");
        assertThat(shell.status()).isEqualTo(1);
        assertThat(shell.out()).contains("Old Doc: Damage, 1d6");
        assertThat(shell.err())
                .startsWith("line 6:")
                .contains("Stopped at line 6")
                .hasLineCount(2);
        assertThat(hp()).isEqualTo(15);
    }

    @Test
    void aPipedShellDropsTimeOnlyWhenAsked() {
        Cli shell = Cli.piped("note Wake up --in 1h\nadvance 1d\nadvance 1d\n", "-c", file, "shell");
        assertThat(shell.status()).isEqualTo(1);
        assertThat(shell.err()).startsWith("line 3:").contains("23 hours left");
        assertThat(Cli.piped("continue --drop\nadvance 1d\n", "-c", file, "shell")
                        .done())
                .contains("It is now Day 2 09:00");
    }

    @Test
    void anOpenShellTellsOnceThatTheFileWasReplaced() throws IOException {
        Path other = Files.copy(file, folder.resolve("laptop"));
        peril("-c", other, "advance", "1h").done();
        StringWriter said = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(said), new PrintWriter(said), Map.of(), false, false);
        try (Campaign campaign = Campaign.open(file)) {
            Shell shell = new Shell(campaign, new Program.Call(terminal, file, false));
            Files.write(file, Files.readAllBytes(other));
            assertThat(shell.prompting().text()).isEqualTo("Day 1 09:00");
            assertThat(shell.prompting().text()).isEqualTo("Day 1 09:00");
        }
        assertThat(said.toString()).containsOnlyOnce("replaced by another version");
    }

    @Test
    void ctrlCStopsASimulationAndLeavesTheShellOpen() throws IOException {
        StringWriter said = new StringWriter();
        DumbTerminal screen = screen(
                "simulate expose all anthrax; advance 30d --trials 1000000\rdamage all 1\r",
                new ByteArrayOutputStream());
        Thread player = Thread.currentThread();
        Thread keyboard = new Thread(() -> {
            while (Stream.of(player.getStackTrace())
                    .noneMatch(frame -> frame.getMethodName().equals("simulate"))) {
                Thread.onSpinWait();
            }
            screen.raise(org.jline.terminal.Terminal.Signal.INT);
        });
        keyboard.setDaemon(true);
        keyboard.start();
        type(screen, said);
        assertThat(said.toString().strip()).isEqualTo("Stopped.");
        assertThat(hp()).isEqualTo(19);
    }

    @Test
    void thePromptCompletesAsksForRollsAndRemembersAcrossSessions() throws IOException {
        assertThat(type("dic\tall al\t\rdam\tol\t1d%\r3\r"))
                .contains("Day 1 08:00> ", "Old Doc: Damage, 1d100 (Enter rolls)> ");
        assertThat(hp()).isEqualTo(17);
        String previousLine = "\u0010";
        type(previousLine + "\r2\r");
        assertThat(hp()).isEqualTo(15);
    }

    /** What the line editor shows while these keys are pressed. */
    private String type(String keys) throws IOException {
        ByteArrayOutputStream shown = new ByteArrayOutputStream();
        StringWriter said = new StringWriter();
        type(screen(keys, shown), said);
        assertThat(said.toString()).as(shown::toString).isEmpty();
        return shown.toString(StandardCharsets.UTF_8);
    }

    private static DumbTerminal screen(String keys, ByteArrayOutputStream shown) throws IOException {
        DumbTerminal screen = new DumbTerminal(
                "test",
                "xterm",
                new ByteArrayInputStream((keys + "exit\r").getBytes(StandardCharsets.UTF_8)),
                shown,
                StandardCharsets.UTF_8);
        screen.setSize(new Size(120, 40));
        return screen;
    }

    private void type(DumbTerminal screen, StringWriter said) throws IOException {
        Terminal terminal =
                new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(said), Map.of(), false, false);
        try (Campaign campaign = Campaign.open(file);
                screen) {
            new Prompt(campaign, screen).run(new Shell(campaign, new Program.Call(terminal, file, false)));
        }
    }
}
