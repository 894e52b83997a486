package peril.app.cli.program;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.dice.SeededDice;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --seed} and {@code --rolls}. */
public final class DiceOptions {
    @Mixin
    public Seed seed = new Seed();

    @Option(
            names = "--rolls",
            paramLabel = "12,3,4",
            description = "Die faces, in the order that the rules ask for them. The seed takes over when they run out.")
    @Nullable
    String rolls;

    /** Fresh dice. Every call gives dice that roll the same. */
    public SeededDice dice() {
        return new SeededDice(
                new SeededDice.State(seed.value(), 0, 0), rolls == null ? List.of() : SeededDice.faces(rolls));
    }
}
