package peril.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One of the program's own verbs, with its options as picocli fields. */
abstract class Program {
    /**
     * How the program was called.
     *
     * @param campaign the file given by {@code -c} or PERIL_CAMPAIGN, if any
     * @param campaignIsImplied whether it was not named with {@code -c}
     */
    record Call(Terminal terminal, @Nullable Path campaign, boolean campaignIsImplied) {}

    @picocli.CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** Whether a word that starts with a dash, and is no option, is an argument. */
    boolean takesDashedWords() {
        return false;
    }

    /** Does the work. Bad input is a {@link Refusal}. */
    abstract void run(Call call);
}
