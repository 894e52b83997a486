package peril.app.cli;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Stop;
import peril.app.campaign.line.ParsedLine;
import peril.app.campaign.line.Usages;
import peril.app.cli.program.Program;
import peril.files.TextFile;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.text.Mend;
import peril.text.Place;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Clock;

/** What the lines typed at a campaign's shell mean. At the prompt, a refused line is reported and the shell goes on. */
final class Shell {
    /** Those of the program's own verbs that make sense at the prompt. */
    static final List<String> PROGRAMS =
            List.of("odds", "simulate", "compare", "sweep", "tune", "roll", "hazards", "help");

    /** Thrown when piped lines stop partway. It is not a {@link Refusal}, since the earlier lines have taken effect. */
    static final class PartlyDone extends RuntimeException {
        private static final long serialVersionUID = 1;

        PartlyDone(int line) {
            super("Stopped at line " + line + ". The lines before it stand, and those after it were not played.");
        }
    }

    /** What the prompt says, and the roll that a bare number would answer. */
    record Prompting(String text, Optional<PendingRoll> asked) {}

    private final Campaign campaign;
    private final Program.Call call;
    private String noticeShown = "";

    Shell(Campaign campaign, Program.Call call) {
        this.campaign = campaign;
        this.call = new Program.Call(call.terminal(), call.campaign(), false);
        campaign.watch();
    }

    private Optional<PendingRoll> asking() {
        return campaign.snapshot().waiting().stream().findFirst();
    }

    static boolean isRoll(String line) {
        return UserText.key(line).matches("[+-]?\\d+");
    }

    static boolean isFarewell(String line) {
        return List.of("exit", "quit").contains(UserText.key(line));
    }

    /** Takes lines that are piped in. Nobody is there to react, so it ends at the first that fails. */
    void takeAll(InputStream in) {
        Consumer<String> remarks = call.terminal().remarks();
        // Read each byte as one character, so that each line can then be decoded as a file would be.
        Iterator<String> lines = new BufferedReader(new InputStreamReader(in, StandardCharsets.ISO_8859_1))
                .lines()
                .iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String raw = lines.next();
            if (isFarewell(raw.replaceFirst("\\s#.*", ""))) {
                return;
            }
            byte[] bytes = raw.getBytes(StandardCharsets.ISO_8859_1);
            if (!raw.isBlank()
                    && !attempt(() -> takePiped(TextFile.decode(bytes, "The input", remarks)), "line " + number)) {
                throw new PartlyDone(number);
            }
        }
    }

    private void takePiped(String piped) {
        String line = Words.withoutComment(piped);
        if (Words.split(line).isEmpty()) {
            return;
        }
        Optional<String> notice = campaign.fileNotice();
        if (notice.isPresent()) {
            throw new Refusal(notice.get());
        }
        play(expand(line, asking()), false);
    }

    /**
     * Takes a line from the prompt. False if it failed.
     *
     * @param asked the roll that the prompt showed, which another terminal may have answered since
     */
    boolean take(String line, Optional<PendingRoll> asked) {
        return attempt(() -> play(expand(line, asked), true), "");
    }

    /** The prompt for the next line, after any news of the file. An unreadable file is reported, and may yet come back. */
    Prompting prompting() {
        Prompting[] next = {new Prompting("", Optional.empty())};
        attempt(
                () -> {
                    Optional<PendingRoll> asked = asking();
                    next[0] = new Prompting(
                            asked.map(ask -> ask + " (Enter rolls)")
                                    .orElseGet(() -> Clock.say(
                                            campaign.snapshot().world().now())),
                            asked);
                    String notice = campaign.fileNotice().orElse("");
                    if (!notice.isEmpty() && !notice.equals(noticeShown)) {
                        call.terminal().say(notice);
                    }
                    noticeShown = notice;
                },
                "");
        return next[0];
    }

    private boolean attempt(Runnable work, String place) {
        return Main.DONE
                == Main.attempt(call.terminal(), () -> {
                    try {
                        work.run();
                    } catch (Refusal refusal) {
                        throw place.isEmpty() ? refusal : refusal.within(Place.of(place));
                    }
                });
    }

    /** A bare number, or nothing at all, answers the roll that was asked for. */
    private static String expand(String line, Optional<PendingRoll> asked) {
        if (isRoll(line)) {
            return "answer "
                    + asked.map(ask -> Words.quote(ask.who()) + " " + line + " --ask " + ask.ticket())
                            .orElse(line);
        }
        return line.isBlank() && asked.isPresent() ? "answer --rest" : line;
    }

    private void play(String line, boolean watched) {
        List<String> words =
                Words.split(Words.literal(line)).stream().map(Words.Word::text).toList();
        if (words.isEmpty()) {
            return;
        }
        String verb = UserText.key(words.get(0));
        if (PROGRAMS.contains(verb) || Main.asksForHelp(words) || Main.isPackTask(words)) {
            Main.dispatch(words, call);
        } else if (Usages.find(verb).isPresent()) {
            if (!watched) {
                refuseToDropTime(ParsedLine.read(line));
            }
            CampaignLine.run(campaign, line, call.terminal());
        } else if (Help.names().contains(verb)) {
            throw new Refusal(
                    verb + " does not run in the shell.", "Leave with exit, then write peril " + verb + " ...");
        } else {
            throw Spelling.unknown(
                    "command",
                    words.get(0),
                    Stream.concat(Usages.ALL.stream().map(Usage::name), PROGRAMS.stream())
                            .toList());
        }
    }

    /**
     * Refuses a piped {@code advance} that would discard stopped time. Its author could not know that time would
     * stop.
     */
    private void refuseToDropTime(ParsedLine parsed) {
        Stop stop = campaign.snapshot().stop();
        if (parsed.verb().equals("advance") && stop != null && stop.left() > 0) {
            throw new Refusal(
                    "Time stopped with " + stop.sayLeft() + " left to play, which this advance would drop.",
                    Mend.syntax(
                            "Play it with continue, give it up with continue --drop, or give each advance --through."));
        }
    }
}
