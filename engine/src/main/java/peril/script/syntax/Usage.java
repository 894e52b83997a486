package peril.script.syntax;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.hazard.Option;
import peril.pack.OwnWords;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.TableWords;

/** How a command is written, as data. Reading, help, completion and its web form all come from it. */
public final class Usage {
    private final String name;
    private final String summary;
    private final String example;
    private final List<Argument> arguments;
    private final Supplier<List<Option>> options;
    private final boolean mayRoll;

    private record WriteItLike(String example) implements TableWords.Wording {
        @Override
        public Message at(TableWords table) {
            return Message.syntax("Write it like: " + table.fill(example), "");
        }
    }

    private Usage(
            String name,
            String summary,
            String example,
            List<Argument> arguments,
            Supplier<List<Option>> options,
            boolean mayRoll) {
        this.name = name;
        this.summary = summary;
        this.example = example;
        this.arguments = arguments;
        this.options = options;
        this.mayRoll = mayRoll;
    }

    /** The example may have slots, as {@link TableWords#fill} takes them. */
    public static Usage of(String name, String summary, String example) {
        return new Usage(name, summary, example, List.of(), List::of, false);
    }

    public Usage taking(Argument... inOrder) {
        return new Usage(name, summary, example, List.of(inOrder), options, mayRoll);
    }

    public Usage with(Option... fixed) {
        List<Option> all = List.of(fixed);
        return with(() -> all);
    }

    /** For options that follow from the games in the registry. */
    public Usage with(Supplier<List<Option>> current) {
        return new Usage(name, summary, example, arguments, current, mayRoll);
    }

    /** A copy for a command that may roll dice, and so takes {@code --rolls}. */
    public Usage rolling() {
        return new Usage(name, summary, example, arguments, options, true);
    }

    public String name() {
        return name;
    }

    public String summary() {
        return summary;
    }

    /** The example, in the words of the default game. */
    public String example() {
        return example(OwnWords.usual());
    }

    public String example(TableWords table) {
        return table.fill(example);
    }

    public List<Argument> arguments() {
        return arguments;
    }

    public List<Option> options() {
        return options.get();
    }

    public boolean mayRoll() {
        return mayRoll;
    }

    /** Whether its first argument names the characters that it applies to. */
    public boolean isForPeople() {
        return !arguments.isEmpty() && arguments.get(0).type() == Argument.Type.WHO;
    }

    /** The name and the arguments, as help shows them: {@code expose WHO HAZARD}. */
    public String synopsis() {
        return Stream.concat(Stream.of(name), arguments.stream().map(Argument::usage))
                .collect(Collectors.joining(" "));
    }

    /** A refusal that also shows how the command is written. */
    public Refusal refuse(Message cause, Mend... mends) {
        WriteItLike advice = new WriteItLike(example);
        return new Refusal(cause, mends).plus(new Mend.Advice(advice.at(OwnWords.usual()), advice));
    }

    public Refusal refuse(String cause, Mend... mends) {
        return refuse(Message.of(cause), mends);
    }

    @Override
    public String toString() {
        return synopsis();
    }
}
