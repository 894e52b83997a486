package peril.app.cli;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import peril.dice.SeededDice;
import picocli.CommandLine.Option;

/** {@code --seed} and {@code --rolls}. */
final class DiceOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same dice.")
    @Nullable
    Long seed;

    @Option(
            names = "--rolls",
            paramLabel = "12,3,4",
            description = "Die faces, in the order that the rules ask for them. The seed takes over when they run out.")
    @Nullable
    String rolls;

    private final long chosen = ThreadLocalRandom.current().nextInt(1_000_000_000);

    /** New dice, which roll as any others from here do. */
    SeededDice dice() {
        return new SeededDice(
                new SeededDice.State(seed == null ? chosen : seed, 0, 0),
                rolls == null ? List.of() : SeededDice.faces(rolls));
    }

    void tellSeed(Terminal terminal) {
        if (seed == null) {
            terminal.out().flush();
            terminal.err().println("Seed " + chosen + ". Add --seed " + chosen + " to play it the same again.");
        }
    }
}
