package peril.script.syntax;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.hazard.Option;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;

/** The words after a command's name. Arguments are taken in order, and options by name. */
public class Arguments {
    private final Usage usage;
    private final List<Words.Word> words;
    private final List<Words.Word> fromFirstOption;
    private final Deque<String> unread = new ArrayDeque<>();
    private @Nullable Map<String, String> options;

    public Arguments(Usage usage, List<Words.Word> words) {
        this.usage = usage;
        this.words = words;
        while (unread.size() < words.size() && !words.get(unread.size()).isOption()) {
            unread.add(words.get(unread.size()).text());
        }
        this.fromFirstOption = words.subList(unread.size(), words.size());
    }

    /** Reads the command's options, and these besides. It is done late because a hazard brings options of its own. */
    public Map<String, String> readOptions(List<Option> more) {
        List<Option> known = usage.options();
        OptionParser.Parsed parsed = OptionParser.only(
                more.isEmpty() ? known : joined(known, more), fromFirstOption, usage.name(), usage::refuse);
        parsed.rest().forEach(word -> unread.add(word.text()));
        for (Option option : known) {
            if (option.required() && !parsed.options().containsKey(option.name())) {
                throw refuse(Message.of(usage.name() + " needs ", option, ".")).about(option.typed());
            }
        }
        options = Collections.unmodifiableMap(parsed.options());
        return options;
    }

    /** A hazard's option wins over the command's own of the same name, since the pack may have used the name first. */
    private static List<Option> joined(List<Option> own, List<Option> more) {
        return Stream.concat(
                        own.stream()
                                .filter(option -> more.stream()
                                        .noneMatch(other -> other.name().equals(option.name()))),
                        more.stream())
                .toList();
    }

    /** Every word as it was typed, for a command that holds another. None is then left to read. */
    public List<Words.Word> takeWords() {
        options = Map.of();
        unread.clear();
        return words;
    }

    /** The options given, by name. */
    public Map<String, String> options() {
        return options == null ? readOptions(List.of()) : options;
    }

    public Optional<String> option(String name) {
        return Optional.ofNullable(options().get(name));
    }

    public boolean has(Option option) {
        return options().containsKey(option.name());
    }

    /** An option's value as {@code reader} has it. Any refusal is about that option. */
    public <T> Optional<T> read(Option option, Function<String, T> reader) {
        return option(option.name()).map(typed -> Refusal.about(option.typed(), () -> reader.apply(typed)));
    }

    public Optional<String> read(Option option) {
        return option(option.name());
    }

    public boolean flag(Option option) {
        return read(option, value -> UserText.yesOrNo(value, Message.of(option)))
                .orElse(false);
    }

    public Optional<Integer> number(Option option) {
        return read(option, option::number);
    }

    /** How many words are left for arguments. */
    public int count() {
        if (options == null) {
            readOptions(List.of());
        }
        return unread.size();
    }

    /** The next argument, which must be there. */
    public String read(Argument argument) {
        return optional(argument)
                .orElseThrow(() ->
                        refuse(usage.name() + " needs " + argument.what() + ".").about(argument.name()));
    }

    /** The next argument as {@code reader} has it. Any refusal is about that argument. */
    public <T> T read(Argument argument, Function<String, T> reader) {
        String typed = read(argument);
        return Refusal.about(argument.name(), () -> reader.apply(typed));
    }

    public int number(Argument argument) {
        return argument.number(read(argument));
    }

    /** The next argument, if there is one. */
    public Optional<String> optional(Argument argument) {
        if (unread.isEmpty() && count() == 0) {
            return Optional.empty();
        }
        String first = unread.removeFirst();
        return Optional.of(
                switch (argument.extent()) {
                    case WORD, EACH -> first;
                    case REST -> join(first, count());
                    case UP_TO_OPTIONS -> join(first, unread.size());
                });
    }

    public <T> Optional<T> optional(Argument argument, Function<String, T> reader) {
        return optional(argument).map(typed -> Refusal.about(argument.name(), () -> reader.apply(typed)));
    }

    private String join(String first, int more) {
        StringJoiner words = new StringJoiner(" ").add(first);
        for (int i = 0; i < more; i++) {
            words.add(unread.removeFirst());
        }
        return words.toString();
    }

    /** A refusal that also shows how the command is written. */
    public Refusal refuse(String cause, Mend... mends) {
        return usage.refuse(cause, mends);
    }

    public Refusal refuse(Message cause, Mend... mends) {
        return usage.refuse(cause, mends);
    }

    /** Refuses any argument that has not been read, and any option that is wrong. */
    public Arguments done() {
        if (count() > 0) {
            throw refuse(Refusal.quote(unread.getFirst()) + " is one word too many for " + usage.name()
                    + "; a name with spaces needs quotes.");
        }
        return this;
    }
}
