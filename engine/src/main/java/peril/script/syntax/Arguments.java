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
import peril.text.Refusal;
import peril.text.UserText;

/** The words after a command's name. Arguments are taken in order, and options by name. */
public class Arguments {
    private final String command;
    private final Function<String, Refusal> refuse;
    private final List<Option> known;
    private final List<Words.Word> words;
    private final List<Words.Word> fromFirstOption;
    private final Deque<String> unread = new ArrayDeque<>();
    private @Nullable Map<String, String> options;

    /** {@code refuse} adds to a cause how the command is written. */
    public Arguments(String command, List<Option> known, List<Words.Word> words, Function<String, Refusal> refuse) {
        this.command = command;
        this.refuse = refuse;
        this.known = known;
        this.words = words;
        words.stream().takeWhile(word -> !word.isOption()).forEach(word -> unread.add(word.text()));
        this.fromFirstOption = words.subList(unread.size(), words.size());
    }

    /** Reads the command's options, and these besides. It is done late because a hazard brings options of its own. */
    public Map<String, String> readOptions(List<Option> more) {
        // A pack may have had an option before the command had one of that name.
        Stream<Option> own = known.stream()
                .filter(option -> more.stream().noneMatch(other -> other.name().equals(option.name())));
        OptionParser.Parsed parsed =
                OptionParser.only(Stream.concat(own, more.stream()).toList(), fromFirstOption, command, refuse);
        parsed.rest().forEach(word -> unread.add(word.text()));
        for (Option option : known) {
            if (option.required() && !parsed.options().containsKey(option.name())) {
                throw refuse(command + " needs --" + option.name() + ".");
            }
        }
        options = Collections.unmodifiableMap(parsed.options());
        return options;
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

    public boolean flag(String name) {
        return option(name).map(value -> UserText.yesOrNo(value, "--" + name)).orElse(false);
    }

    public Optional<Integer> number(String name, int least, int most) {
        return option(name).map(value -> UserText.whole(value, "--" + name, least, most));
    }

    /** How many arguments are left. */
    public int count() {
        if (options == null) {
            readOptions(List.of());
        }
        return unread.size();
    }

    /** The next argument; {@code what} names it if it is missing. */
    public String next(String what) {
        return optional().orElseThrow(() -> refuse(command + " needs " + what + "."));
    }

    /** The next argument, if there is one. */
    public Optional<String> optional() {
        return unread.isEmpty() && count() == 0 ? Optional.empty() : Optional.of(unread.removeFirst());
    }

    /** The arguments before the first option, as one. */
    public String leading(String what) {
        return join(next(what), unread.size());
    }

    /** All the arguments that are left, as one. */
    public String rest(String what) {
        return join(next(what), count());
    }

    private String join(String first, int more) {
        StringJoiner words = new StringJoiner(" ").add(first);
        for (int i = 0; i < more; i++) {
            words.add(unread.removeFirst());
        }
        return words.toString();
    }

    public Refusal refuse(String cause) {
        return refuse.apply(cause);
    }

    /** Refuses any argument that has not been read, and any option that is wrong. */
    public Arguments done() {
        if (count() > 0) {
            throw refuse(Refusal.quote(unread.getFirst()) + " is one word too many for " + command
                    + "; a name with spaces needs quotes.");
        }
        return this;
    }
}
