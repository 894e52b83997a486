package peril.app.cli.program;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Campaign;
import peril.text.Refusal;

/** One of the program's own verbs, with its options as picocli fields. */
public abstract class Program {
    /**
     * How the program was called.
     *
     * @param campaign the file given by {@code -c} or PERIL_CAMPAIGN, if any
     * @param campaignIsImplied whether it was not named with {@code -c}
     */
    public record Call(Terminal terminal, @Nullable Path campaign, boolean campaignIsImplied) {
        /** Opens the campaign, which this verb cannot do without. */
        public Campaign open(String verb) {
            if (campaign == null) {
                throw new Refusal(
                        verb + " needs a campaign.",
                        "Start one with peril new FILE, then write peril -c FILE " + verb + " ...");
            }
            return Campaign.open(campaign);
        }

        /** The campaign that is to be made: the one given as an argument, or else this call's. */
        public Path fileToMake(@Nullable Path given, String example) {
            Path file = given != null ? given : campaign;
            if (file == null || file.toString().isEmpty() || (!campaignIsImplied && !file.equals(campaign))) {
                throw new Refusal("Name one file for the campaign.", "Write it like: " + example);
            }
            return file;
        }
    }

    @picocli.CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    public boolean help;

    /** Whether a word that starts with a dash, and is no option, is an argument. */
    public boolean takesDashedWords() {
        return false;
    }

    /** Does the work. Bad input is a {@link Refusal}. */
    public abstract void run(Call call);
}
