package peril.script.verbs.line;

import java.util.function.Function;
import peril.script.syntax.Usage;
import peril.world.Command;

/** A command of the language: how it is written, and what reads a line of it. */
public record Verb(Usage usage, Function<CommandLine, Command> reader) {
    public String name() {
        return usage.name();
    }

    public Command read(CommandLine line) {
        Command command = reader.apply(line);
        line.done();
        return command;
    }
}
