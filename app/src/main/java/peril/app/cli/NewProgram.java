package peril.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Campaign;
import peril.app.cli.program.Program;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.script.syntax.Words;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "peril new",
        description = "Start a campaign, in a file that does not exist yet.",
        footer = "%nExample: peril new pass.campaign")
final class NewProgram extends Program {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "The campaign's file.")
    @Nullable
    Path file;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed and commands give the same dice.")
    @Nullable
    Long seed;

    @Option(
            names = "--system",
            paramLabel = "GAME",
            description = "The game that is played: ${COMPLETION-CANDIDATES}. Default: the first.",
            completionCandidates = GameIds.class)
    @Nullable
    String system;

    @Override
    public void run(Call call) {
        Path target = call.fileToMake(file, "peril new pass.campaign");
        GameSystem game = system == null ? null : Games.named(system);
        try (Campaign campaign = seed == null ? Campaign.create(target) : Campaign.create(target, seed)) {
            if (game != null) {
                campaign.execute("rule " + Games.systemRule().id() + " " + game.id());
            }
        }
        String named = "peril -c " + Words.quote(target.toString());
        call.terminal().say("Started " + target + ". Bring the party in with one of:");
        call.terminal().say("  " + named + " add Scout --hp 22");
        call.terminal().say("  " + named + " import party.csv");
    }
}
