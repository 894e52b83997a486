package peril.app.cli;

import java.nio.file.Path;
import java.util.List;
import peril.app.cli.program.DiceOptions;
import peril.app.cli.program.Program;
import peril.app.cli.program.Terminal;
import peril.app.views.console.Digest;
import peril.app.views.console.PartyText;
import peril.app.views.format.Json;
import peril.app.views.json.WorldJson;
import peril.dice.SeededDice;
import peril.script.Script;
import peril.text.Refusal;
import peril.units.Clock;
import peril.world.World;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "peril run",
        description = "Play a script: a log with the arithmetic of every roll, then the party.",
        footer = "%nExample: peril run examples/trek.peril --seed 7")
final class RunProgram extends Program {
    @Parameters(paramLabel = "FILE", description = "The script.")
    String file = "";

    @Mixin
    DiceOptions dice = new DiceOptions();

    @Option(names = "--json", description = "Print only the party, as JSON.")
    boolean json;

    @Option(names = "--digest", description = "Print one line for each character and day.")
    boolean digest;

    @Override
    public void run(Call call) {
        if (!call.campaignIsImplied()) {
            throw new Refusal(
                    "run plays a script by itself, and saves nothing.",
                    "Leave out -c, or play it into the campaign with: peril -c CAMPAIGN shell < SCRIPT");
        }
        Terminal terminal = call.terminal();
        Script script = Script.read(Path.of(file), terminal.remarks());
        // Play once without a log first, so that a refused script prints none of it and the log need not be held in
        // memory.
        SeededDice silent = dice.dice();
        World world = script.play(silent, null);
        try {
            silent.checkAllUsed();
        } catch (Refusal refusal) {
            throw refusal.at(file);
        }
        if (json) {
            terminal.out().println(Json.write(WorldJson.of(world)));
        } else {
            Digest days = new Digest(world, terminal.out()::println);
            script.play(dice.dice(), digest ? days : terminal::print);
            days.flush();
            terminal.print(List.of("", Clock.say(world.now())));
            terminal.print(PartyText.of(world));
        }
        dice.seed.tell(terminal);
    }
}
