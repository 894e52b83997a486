package peril.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.play.World;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.Typed;
import peril.units.Clock;
import peril.units.Durations;

/** The words after a verb, sorted into arguments and options, with the world that they are read against. */
final class Line {
    static final Option FOR = Option.of("for", Option.Type.DURATION, "How long it lasts.");

    private final Verb verb;
    private final World world;
    private final Language.Context context;
    private final Deque<Words.Word> unread;
    private final Deque<String> arguments = new ArrayDeque<>();
    private final Map<String, String> options = new LinkedHashMap<>();
    private boolean optionsRead;

    Line(Verb verb, List<Words.Word> words, World world, Language.Context context) {
        this.verb = verb;
        this.world = world;
        this.context = context;
        this.unread = new ArrayDeque<>(words);
        while (!unread.isEmpty() && !unread.getFirst().isOption()) {
            arguments.add(unread.removeFirst().text());
        }
    }

    World world() {
        return world;
    }

    Rulebook rulebook() {
        return world.rulebook();
    }

    Language.Context context() {
        return context;
    }

    /** Reads the verb's options, and these besides. It is done late because a hazard brings options of its own. */
    void readOptions(List<Option> more) {
        optionsRead = true;
        List<Option> known =
                Stream.concat(verb.options().stream(), more.stream()).toList();
        while (!unread.isEmpty()) {
            Words.Word word = unread.removeFirst();
            if (word.isOption()) {
                readOption(word.text(), known);
            } else {
                arguments.add(word.text());
            }
        }
        for (Option option : verb.options()) {
            if (option.required() && !options.containsKey(option.name())) {
                throw new Refusal(verb.name() + " needs --" + option.name() + ". " + example());
            }
        }
    }

    private void readOption(String typed, List<Option> known) {
        String[] parts = typed.split("=", 2);
        String name = Typed.key(parts[0].substring(2));
        Option option = known.stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> known.isEmpty()
                        ? new Refusal(
                                verb.name() + " takes no options, so not " + Refusal.quote(parts[0]) + ". " + example())
                        : Spelling.unknown(
                                "option",
                                parts[0],
                                known.stream().map(each -> "--" + each.name()).toList()));
        StringJoiner value = new StringJoiner(" ");
        if (parts.length > 1) {
            value.add(parts[1]);
        } else if (option.type() == Option.Type.FLAG) {
            value.add(Option.YES);
        }
        while (!unread.isEmpty()
                && !unread.getFirst().isOption()
                && (value.length() == 0 || option.type().takesManyWords())) {
            value.add(unread.removeFirst().text());
        }
        if (value.length() == 0) {
            throw new Refusal("--" + name + " needs a value. Write " + option.usage() + ".");
        }
        if (options.put(name, value.toString()) != null) {
            throw new Refusal("--" + name + " is given twice. Keep one.");
        }
    }

    private void ready() {
        if (!optionsRead) {
            readOptions(List.of());
        }
    }

    boolean hasArgument() {
        ready();
        return !arguments.isEmpty();
    }

    /** The next argument; {@code what} names it if it is missing. */
    String next(String what) {
        if (arguments.isEmpty() && !hasArgument()) {
            throw new Refusal(verb.name() + " needs " + what + ". " + example());
        }
        return arguments.removeFirst();
    }

    /** The arguments before the first option, as one. */
    String leading(String what) {
        StringJoiner words = new StringJoiner(" ").add(next(what));
        while (!arguments.isEmpty()) {
            words.add(arguments.removeFirst());
        }
        return words.toString();
    }

    /** All the arguments that are left, as one. */
    String rest(String what) {
        ready();
        return leading(what);
    }

    Who who() {
        return Who.read(next("a name"), world);
    }

    Optional<String> option(String name) {
        ready();
        return Optional.ofNullable(options.get(name));
    }

    boolean flag(String name) {
        return option(name).map(value -> Typed.yesOrNo(value, "--" + name)).orElse(false);
    }

    Optional<Integer> number(String name, int least, int most) {
        return option(name).map(value -> Typed.whole(value, "--" + name, least, most));
    }

    Optional<Long> duration(String name) {
        return option(name).map(Durations::parse);
    }

    /** The instant at which {@code --for} runs out, or {@link Clock#NEVER}. */
    long until() {
        return duration(FOR.name()).map(length -> world.now() + length).orElse(Clock.NEVER);
    }

    boolean hasOptions() {
        ready();
        return !options.isEmpty();
    }

    Refusal refuse(String cause) {
        return new Refusal(cause + " " + example());
    }

    void checkAllRead() {
        if (hasArgument()) {
            throw refuse(Refusal.quote(arguments.getFirst()) + " is one word too many for " + verb.name()
                    + "; a name with spaces needs quotes.");
        }
    }

    private String example() {
        return "Write it like: " + verb.example();
    }
}
