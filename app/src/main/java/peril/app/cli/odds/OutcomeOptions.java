package peril.app.cli.odds;

import picocli.CommandLine.Option;

/** The one figure by which values or plans are judged. */
final class OutcomeOptions {
    @Option(
            names = "--outcome",
            paramLabel = "WHAT",
            description =
                    "dead, out (dead, down or helpless), ever.dying, ever.helpless, drained, afflicted, mean-hp, a status, a condition, or an order's test such as \"ever hp under 25%%\"."
                            + " The dead count as having met every bad one, and as 0 hit points. Default: dead, or out for those who go down instead of dying.")
    String outcome = "";

    @Option(names = "--who", paramLabel = "NAME", description = "Whose outcome. Default: anyone's.")
    String who = "";
}
