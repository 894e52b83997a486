package peril.script.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.text.Refusal;
import peril.text.UserText;

/** Splits a line into words, and joins words back into a line. */
public final class Words {
    /** No line may be longer than this many letters. */
    public static final int LONGEST_LINE = 100_000;

    /** Word processors turn the two hyphens of an option into one long dash. */
    private static final Pattern LONG_DASH = Pattern.compile("(?<=^|[\\s\\u00A0])[–—](?=[a-zA-Z]{2})");

    /** A word. One that began with a quote is never an option. */
    public record Word(String text, boolean quoted) {
        public boolean isOption() {
            return !quoted && text.startsWith("--") && text.length() > 2;
        }
    }

    private Words() {}

    /**
     * Splits a line as a script or a campaign's log has it. Quotes keep spaces in, a doubled quote is a quote, a comma
     * joins its neighbours, and {@code #} starts a comment. A line from anywhere else goes through {@link #literal} first.
     */
    public static List<Word> split(String line) {
        return split(line, true);
    }

    /** Converts a line in which {@code #} is ordinary text, as at a prompt, to the form that a script would have. */
    public static String literal(String typed) {
        return typed.indexOf('#') < 0 || split(typed, false).equals(split(typed)) ? typed : retype(split(typed, false));
    }

    /** A script's line without its comment. */
    public static String withoutComment(String line) {
        return line.indexOf('#') < 0 ? line : retype(split(line));
    }

    private static List<Word> split(String typed, boolean comments) {
        if (typed.length() > LONGEST_LINE) {
            throw new Refusal("The line is over 100,000 letters long.", "Split it.");
        }
        String line = UserText.plain(LONG_DASH.matcher(typed).replaceAll("--"));
        List<Word> words = new ArrayList<>();
        for (int at = skipSpaces(line, 0);
                at < line.length() && !(comments && line.charAt(at) == '#');
                at = skipSpaces(line, at)) {
            StringBuilder word = new StringBuilder();
            boolean quoted = opensQuote(line, at, true);
            at = readWord(line, at, word, comments);
            if (!word.toString().equals(UserText.printable(word.toString()))) {
                throw new Refusal(
                        Refusal.quote(word.toString()) + " holds a control character.",
                        "Remove it, or save the file as plain text.");
            }
            if (word.indexOf("\uFFFD") >= 0) {
                throw new Refusal(
                        Refusal.quote(word.toString()) + " holds a letter that could not be read.",
                        "Save the file as UTF-8.");
            }
            words.add(new Word(word.toString(), quoted));
        }
        return words;
    }

    private static int readWord(String line, int from, StringBuilder word, boolean comments) {
        int at = from;
        boolean fresh = true;
        while (at < line.length()) {
            char c = line.charAt(at);
            if (c == ' ') {
                int next = skipSpaces(line, at);
                boolean joined = next < line.length()
                        && (line.charAt(at - 1) == ',' || line.charAt(next) == ',')
                        && !line.startsWith("--", next)
                        && !(comments && line.charAt(next) == '#');
                if (!joined) {
                    break;
                }
                word.append(' ');
                at = next;
            } else if (opensQuote(line, at, fresh)) {
                at = readQuoted(line, at, word);
                fresh = false;
            } else {
                word.append(c);
                fresh = c == ',' || c == '=';
                at++;
            }
        }
        return at;
    }

    /** An apostrophe quotes only at the start of a word, and only if another closes it. */
    private static boolean opensQuote(String line, int at, boolean fresh) {
        return line.charAt(at) == '"' || (fresh && line.charAt(at) == '\'' && line.indexOf('\'', at + 1) > 0);
    }

    private static int readQuoted(String line, int from, StringBuilder word) {
        char quote = line.charAt(from);
        for (int at = from + 1; at < line.length(); at++) {
            boolean doubled = line.charAt(at) == quote && at + 1 < line.length() && line.charAt(at + 1) == quote;
            if (line.charAt(at) == quote && !doubled) {
                return at + 1;
            }
            word.append(line.charAt(at));
            at += doubled ? 1 : 0;
        }
        throw new Refusal("A quote is left open.", "Close it with " + quote + ".");
    }

    private static int skipSpaces(String line, int from) {
        int at = from;
        while (at < line.length() && line.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    /** The word as it must be typed to be read back whole. */
    public static String quote(String word) {
        String plain = UserText.plain(word);
        boolean bare = !plain.isEmpty()
                && plain.chars().noneMatch(c -> c == ' ' || c == '"')
                && "#'".indexOf(plain.charAt(0)) < 0;
        return bare ? word : '"' + plain.replace("\"", "\"\"") + '"';
    }

    /** The line for arguments that a shell has already split. */
    public static String join(List<String> arguments) {
        return arguments.stream().map(Words::quoteArgument).collect(Collectors.joining(" "));
    }

    private static String quoteArgument(String argument) {
        int equals = argument.indexOf('=');
        return argument.startsWith("--") && equals > 0
                ? argument.substring(0, equals + 1) + quote(argument.substring(equals + 1))
                : quote(argument);
    }

    /** A line that splits into these words. */
    public static String retype(List<Word> words) {
        return words.stream()
                .map(word -> word.quoted() && word.text().startsWith("--")
                        ? '"' + word.text().replace("\"", "\"\"") + '"'
                        : join(List.of(word.text())))
                .collect(Collectors.joining(" "));
    }
}
