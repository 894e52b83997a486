package peril.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Campaign;
import peril.app.cli.program.Program;
import peril.text.English;
import peril.units.Clock;
import peril.world.World;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "peril restore",
        description = "Make a campaign, with its whole history, from a backup or the JSON that export wrote.",
        footer = "%nExample: peril restore backup.json pass.campaign")
final class RestoreProgram extends Program {
    @Parameters(index = "0", paramLabel = "EXPORT", description = "The JSON, or a backup.")
    String export = "";

    @Parameters(
            index = "1",
            paramLabel = "FILE",
            arity = "0..1",
            description = "The campaign to make, unless -c names it. It must not exist yet.")
    @Nullable
    Path file;

    @Override
    public void run(Call call) {
        Path target = call.fileToMake(file, "peril restore backup.json pass.campaign");
        try (Campaign campaign = Campaign.restore(Path.of(export), target)) {
            World world = campaign.snapshot().world();
            call.terminal()
                    .say("Restored " + target + " at " + Clock.say(world.now()) + ", with "
                            + English.counted(world.characters().size(), "character") + ".");
        }
    }
}
