package peril.app.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.History;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.history.DefaultHistory;
import org.jline.terminal.TerminalBuilder;
import peril.app.campaign.Campaign;
import peril.app.campaign.line.Completion;
import peril.app.cli.program.Terminal;
import peril.app.views.console.StatusText;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** The shell's line editor. Its history is kept in the campaign's file, as it holds that campaign's secrets. */
final class Prompt {
    private static final String HISTORY = "shell history";
    private static final int MOST_REMEMBERED = 200;

    private final Campaign campaign;
    private final LineReader reader;

    Prompt(Campaign campaign, org.jline.terminal.Terminal screen) {
        this.campaign = campaign;
        reader = LineReaderBuilder.builder()
                .terminal(screen)
                .parser((line, cursor, context) -> LineParser.of(line, cursor))
                .completer((editor, line, candidates) -> complete(line, candidates))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .variable(LineReader.HISTORY_SIZE, MOST_REMEMBERED)
                .history(new DefaultHistory() {
                    @Override
                    public void add(Instant time, String line) {
                        if (!Shell.isRoll(line) && !Shell.isFarewell(line)) {
                            super.add(time, line);
                        }
                    }
                })
                .build();
        reader.getHistory().attach(reader);
        campaign.setting(HISTORY).orElse("").lines().forEach(reader.getHistory()::add);
    }

    static void open(Campaign campaign, Shell shell, Terminal terminal) {
        try (org.jline.terminal.Terminal screen = TerminalBuilder.builder()
                .dumb(true)
                // Asking the terminal about this takes time, and swallows whatever is typed meanwhile.
                .graphemeCluster(false)
                .encoding(StandardCharsets.UTF_8)
                .build()) {
            terminal.say("Tab completes, help lists the commands, and exit leaves. Every command is saved at once.");
            StatusText.holdUp(campaign.snapshot()).forEach(terminal::say);
            terminal.out().flush();
            new Prompt(campaign, screen).run(shell);
        } catch (IOException e) {
            throw new UncheckedIOException("The terminal cannot be used: " + e.getMessage(), e);
        }
    }

    void run(Shell shell) {
        Thread player = Thread.currentThread();
        // While a line is being typed, the editor puts its own handler in place of this one.
        reader.getTerminal().handle(org.jline.terminal.Terminal.Signal.INT, signal -> player.interrupt());
        for (boolean open = true; open; ) {
            Shell.Prompting prompting = shell.prompting();
            boolean unused = Thread.interrupted(); // A Ctrl-C that came too late to stop anything.
            try {
                // JLine reads % in a prompt as a directive.
                open = take(
                        reader.readLine(UserText.printable(prompting.text()).replace("%", "%%") + "> "),
                        prompting,
                        shell);
                remember();
            } catch (UserInterruptException lineDropped) {
                open = true;
            } catch (EndOfFileException e) {
                open = false;
            }
        }
    }

    /**
     * Takes what was typed, which may be several pasted lines. Lines after one that fails are skipped. Returns
     * false to leave the shell.
     */
    private boolean take(String typed, Shell.Prompting shown, Shell shell) {
        List<String> lines = typed.isBlank()
                ? List.of("")
                : typed.lines().filter(line -> !line.isBlank()).toList();
        for (int i = 0; i < lines.size(); i++) {
            if (Shell.isFarewell(lines.get(i))) {
                return false;
            }
            if (!shell.take(lines.get(i), (i == 0 ? shown : shell.prompting()).asked()) && i + 1 < lines.size()) {
                reader.printAbove(
                        "Not played: " + English.counted(lines.size() - i - 1, "pasted line") + " after that one.");
                break;
            }
        }
        return true;
    }

    private void remember() {
        StringJoiner lines = new StringJoiner("\n");
        for (History.Entry entry : reader.getHistory()) {
            lines.add(entry.line());
        }
        try {
            campaign.setting(HISTORY, lines.toString());
        } catch (UncheckedIOException | Refusal unwritable) {
            // A campaign that cannot be written can still be read, and any command that fails says why.
        }
    }

    private void complete(ParsedLine line, List<Candidate> candidates) {
        String typed = line.line().substring(0, line.cursor());
        // A what-if is made of commands, with semicolons between.
        String command = typed.replaceFirst("(?i)^\\s*(odds|simulate) +(.*; *)?", "");
        Stream<String> programs = !typed.stripLeading().contains(" ")
                ? Stream.concat(Shell.PROGRAMS.stream(), Stream.of("exit"))
                : Stream.empty();
        Stream.concat(Completion.of(command, campaign.snapshot().world()).candidates().stream(), programs)
                // Remove the quotes, since the editor adds its own as it completes a word.
                .map(word -> Words.split(word).get(0).text())
                .forEach(word -> candidates.add(new Candidate(word)));
    }
}
