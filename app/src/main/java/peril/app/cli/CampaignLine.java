package peril.app.cli;

import java.nio.file.Path;
import peril.app.campaign.Campaign;
import peril.app.campaign.Request;
import peril.app.campaign.line.OwnArguments;
import peril.app.campaign.line.OwnOptions;
import peril.app.campaign.line.ParsedLine;
import peril.app.campaign.store.NewFile;
import peril.app.cli.program.Terminal;
import peril.app.views.console.Console;
import peril.script.syntax.Arguments;
import peril.text.UserText;

/** One line for a campaign, from the command line or the shell. It loads no option parser, and so starts quickly. */
final class CampaignLine {
    private CampaignLine() {}

    static void run(Campaign campaign, String line, Terminal terminal) {
        Request request = Request.of(line);
        ParsedLine parsed = ParsedLine.read(request.lines().get(0));
        if (parsed.verb().equals("export")) {
            export(campaign, parsed.argumentsWithoutDice(), terminal);
        } else {
            boolean forPeople = parsed.words().stream()
                    .noneMatch(
                            word -> word.isOption() && UserText.key(word.text()).matches("--(json|markdown).*"));
            Console.run(campaign, request, forPeople ? terminal.inColour() : terminal::say);
        }
    }

    private static void export(Campaign campaign, Arguments arguments, Terminal terminal) {
        String file = arguments.optional(OwnArguments.TARGET_FILE).orElse("");
        boolean partyOnly =
                arguments.done().flag(OwnOptions.CSV) || UserText.key(file).endsWith(".csv");
        if (file.isEmpty()) {
            Console.export(campaign, partyOnly, terminal.out()::println);
        } else {
            NewFile.write(Path.of(file), campaign.file(), out -> Console.export(campaign, partyOnly, out));
            terminal.say(
                    partyOnly
                            ? "Wrote the party's sheets to " + file + "."
                            : "Wrote the whole campaign, secrets too, to " + file + ".");
        }
    }
}
