package peril.app.views.console;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.PlayerLogLine;
import peril.app.campaign.history.Roll;
import peril.text.UserText;
import peril.units.Clock;

/** Sets out the log, line by line, as plain text or Markdown. Call {@link #flush} after the last. */
final class LogText {
    /** What Markdown would read as a mark-up, a link or HTML. */
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>&|~#$@]|:(?=//)|(?<=www)\\.");

    private final Output out;
    private final boolean markdown;
    private final @Nullable Digest digest;
    private int command;
    private long day;

    LogText(Output out, boolean markdown, boolean digested, Map<String, String> crowdOf) {
        this.out = out;
        this.markdown = markdown;
        this.digest = digested ? new Digest(crowdOf, this::add) : null;
    }

    /** "3. advance 6h". */
    static String heading(LogChunk chunk) {
        return chunk.command() + ". " + chunk.line()
                + (chunk.player().isEmpty() ? "" : "  (" + chunk.byline() + ")")
                + (chunk.mark() == LogChunk.Mark.PLAYED ? "" : "  (" + UserText.word(chunk.mark()) + ")");
    }

    static String plain(LogChunk.Line line) {
        return "  " + line.event() + numbers(line.rolls());
    }

    /** "  [roll 4]", or "  [rolls 4 Fortitude typed, 5 damage]". */
    private static String numbers(List<Roll> rolls) {
        boolean one = rolls.size() == 1;
        return rolls.isEmpty()
                ? ""
                : rolls.stream()
                        .map(roll -> roll.number()
                                + (one ? "" : " " + roll.question().purpose())
                                + (roll.answer().typed() ? " typed" : ""))
                        .collect(Collectors.joining(", ", one ? "  [roll " : "  [rolls ", "]"));
    }

    void title(String title) {
        if (markdown) {
            out.accept("# " + escape(title));
        }
    }

    void add(LogChunk chunk, List<LogChunk.Line> lines) {
        if (digest != null) {
            lines.forEach(line -> digest.hear(line.event()));
            return;
        }
        if (chunk.command() != command) {
            command = chunk.command();
            if (markdown) {
                section(heading(chunk));
            } else {
                out.accept(heading(chunk));
            }
        }
        for (LogChunk.Line line : lines) {
            out.accept(markdown ? "- " + escape(plain(line).strip()) : plain(line), Tone.of(line.event()));
        }
    }

    void add(PlayerLogLine told) {
        String text = told.text() + (told.typed() ? "  [typed]" : "");
        if (markdown) {
            dated(Clock.day(told.at()), Clock.time(told.at()) + "  " + text);
        } else {
            out.accept(Clock.say(told.at()) + "  " + text);
        }
    }

    private void add(Digest.Day summary) {
        if (markdown) {
            dated(summary.day(), (summary.who().isEmpty() ? "Party" : summary.who()) + ": " + summary.text());
        } else {
            out.accept(summary.toString());
        }
    }

    private void dated(long on, String text) {
        if (on != day) {
            day = on;
            section("Day " + on);
        }
        out.accept("- " + escape(text));
    }

    private void section(String heading) {
        List.of("", "## " + escape(heading), "").forEach(out);
    }

    private static String escape(String text) {
        return MARKUP.matcher(text).replaceAll("\\\\$0");
    }

    void flush() {
        if (digest != null) {
            digest.flush();
        }
    }
}
