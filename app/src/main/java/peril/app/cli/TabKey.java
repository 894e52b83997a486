package peril.app.cli;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.campaign.line.Completion;
import peril.app.cli.odds.OddsReport;
import peril.app.cli.odds.VaryingProgram;
import peril.app.cli.program.Program;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;
import picocli.CommandLine;

/** What the scripts in dist/completion offer for the last word of a call. With no offer, the shell offers files. */
final class TabKey {
    private TabKey() {}

    /** {@code campaign} is empty, or the one that is meant unless the words name another. */
    static List<String> offers(List<String> words, String campaign) {
        if (words.isEmpty()) {
            return offers(List.of(""), campaign);
        }
        List<String> before = words.subList(0, words.size() - 1);
        String begun = words.get(words.size() - 1);
        if (!before.isEmpty() && List.of("-c", "--campaign").contains(before.get(0))) {
            return before.size() == 1 ? List.of() : offers(words.subList(2, words.size()), words.get(1));
        }
        if (before.isEmpty() || before.equals(List.of("help"))) {
            return starting(
                    begun, Stream.concat(Help.names().stream(), Stream.of("--campaign", "--help", "--version")));
        }
        if (before.equals(List.of("pack")) && campaign.isEmpty() && !begun.startsWith("-")) {
            return starting(begun, Stream.of(PackProgram.Task.values()).map(UserText::word));
        }
        World world = world(campaign);
        return Programs.find(UserText.key(before.get(0)))
                .map(program -> starting(begun, ofProgram(program, before, begun, world)))
                .orElseGet(() -> ofLine(before, begun, world));
    }

    private static World world(String campaign) {
        try {
            return campaign.isEmpty() ? World.fresh(Packs.builtIn()) : Campaign.world(Path.of(campaign));
        } catch (Refusal | InvalidPathException notYetACampaign) {
            return world("");
        }
    }

    private static Stream<String> ofProgram(Program program, List<String> before, String begun, World world) {
        boolean aboutHazards = program instanceof OddsReport || program instanceof VaryingProgram;
        int hazard = before.indexOf("--hazard") + 1;
        if (hazard == before.size() || (program instanceof HazardsProgram && !begun.startsWith("-"))) {
            int named = before.indexOf("--system") + 1;
            String system = named > 0 && named < before.size() ? before.get(named) : "";
            return Catalog.of(world).choosing(Games.ids().contains(system) ? system : "").hazards().stream()
                    .map(Hazard::id);
        }
        Stream<String> exposing = Stream.of();
        if (aboutHazards && hazard > 0) {
            List<String> line = Stream.concat(
                            Stream.of("expose", "all"), before.stream().skip(hazard))
                    .toList();
            exposing = ofLine(line, begun, world).stream();
        } else if (aboutHazards && begun.startsWith("-")) {
            exposing = Stream.of("--hazard");
        }
        return begun.startsWith("-")
                ? Stream.concat(new CommandLine(program).getCommandSpec().optionsMap().keySet().stream(), exposing)
                : exposing;
    }

    /** Only the last of several names joined by commas is finished. */
    private static List<String> ofLine(List<String> before, String begun, World world) {
        String done = begun.substring(0, begun.lastIndexOf(',') + 1);
        String line = Words.join(before) + " \"" + begun.substring(done.length());
        return Completion.of(line, world).candidates().stream()
                .map(quoted -> done + Words.split(quoted).get(0).text())
                .toList();
    }

    private static List<String> starting(String begun, Stream<String> words) {
        return words.filter(word -> word.startsWith(UserText.key(begun)))
                .distinct()
                .toList();
    }
}
