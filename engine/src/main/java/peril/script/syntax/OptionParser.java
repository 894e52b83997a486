package peril.script.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import peril.hazard.Option;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/** Sorts a command's words into options and the rest. An option is {@code --name value} or {@code --name=value}. */
public final class OptionParser {
    /**
     * Words that have been sorted.
     *
     * @param options each value by its option's name, in the order typed
     * @param rest the words that belong to none of them
     */
    public record Parsed(Map<String, String> options, List<Words.Word> rest) {}

    private OptionParser() {}

    /** Reads these options and refuses any other. {@code refuse} adds to a cause how the command is written. */
    public static Parsed only(
            List<Option> known, List<Words.Word> words, String command, Function<String, Refusal> refuse) {
        return parse(
                words,
                true,
                typed -> Optional.of(find(known, typed)
                        .orElseThrow(() -> known.isEmpty()
                                ? refuse.apply(command + " takes no options, so not " + Refusal.quote(typed) + ".")
                                : Spelling.unknownOption(
                                        "option",
                                        typed.substring(2),
                                        known.stream().map(Option::name).toList()))));
    }

    /** Takes out these options, each with a value of one word, and leaves any other in the rest for a later reader. */
    public static Parsed some(List<Option> known, List<Words.Word> words) {
        return parse(words, false, typed -> find(known, typed));
    }

    private static Optional<Option> find(List<Option> known, String typed) {
        String name = UserText.key(typed.substring(2));
        return known.stream().filter(option -> option.name().equals(name)).findFirst();
    }

    private static Parsed parse(List<Words.Word> words, boolean longValues, Function<String, Optional<Option>> lookUp) {
        Deque<Words.Word> unread = new ArrayDeque<>(words);
        Map<String, String> options = new LinkedHashMap<>();
        List<Words.Word> rest = new ArrayList<>();
        while (!unread.isEmpty()) {
            Words.Word word = unread.removeFirst();
            String[] parts = word.text().split("=", 2);
            Option option = word.isOption() ? lookUp.apply(parts[0]).orElse(null) : null;
            if (option == null) {
                rest.add(word);
            } else if (options.put(option.name(), value(option, parts, unread, longValues)) != null) {
                throw new Refusal(Message.of(option, " is given twice."), Mend.advice("Keep one."))
                        .about(option.typed());
            }
        }
        return new Parsed(options, rest);
    }

    private static String value(Option option, String[] parts, Deque<Words.Word> unread, boolean longValues) {
        StringJoiner value = new StringJoiner(" ");
        if (parts.length > 1) {
            value.add(parts[1]);
        } else if (option.type() == Option.Type.FLAG) {
            value.add(Option.YES);
        }
        while (!unread.isEmpty()
                && !unread.getFirst().isOption()
                && (value.length() == 0 || (longValues && option.type().takesManyWords()))) {
            value.add(unread.removeFirst().text());
        }
        if (value.length() == 0) {
            throw new Refusal(Message.of(option, " needs a value."), Mend.syntax("Write " + option.usage() + "."))
                    .about(option.typed());
        }
        return value.toString();
    }
}
