package peril.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import peril.app.campaign.Campaign;
import peril.app.views.Columns;
import peril.app.views.HazardCard;
import peril.files.TextFile;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.units.Durations;
import peril.units.Measure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "peril hazards",
        description = "List the hazards, search them, or show one's card.",
        footer = "%nExamples: peril hazards fever%n          peril hazards anthrax")
final class HazardsProgram extends Program {
    @Parameters(
            paramLabel = "ID or WORDS",
            arity = "0..*",
            description = "A hazard's id for its card, or words to search for.")
    List<String> words = new ArrayList<>();

    @Option(names = "--pack", paramLabel = "FILE", description = "Include a homebrew pack.")
    List<String> packs = new ArrayList<>();

    @Option(names = "--kit", description = "List gear, traits, lights and conditions instead.")
    boolean kit;

    @Override
    void run(Call call) {
        Path campaign = call.campaign();
        Rulebook rulebook =
                campaign == null ? Packs.builtIn() : Campaign.world(campaign).rulebook();
        for (String pack : packs) {
            rulebook = Packs.add(rulebook, pack, TextFile.read(Path.of(pack)));
        }
        call.terminal().print(kit ? kit(rulebook) : hazards(rulebook, String.join(" ", words)));
    }

    private static List<String> hazards(Rulebook rulebook, String typed) {
        List<Hazard> found = HazardCard.search(rulebook, typed);
        String id = Rulebook.id(typed);
        if (found.isEmpty()
                || rulebook.hazards().containsKey(id)
                || rulebook.aliases().containsKey(id)) {
            return HazardCard.of(rulebook.hazard(typed), rulebook).lines();
        }
        return Columns.left(found.stream()
                .map(hazard ->
                        List.of(hazard.id(), hazard.kind(), hazard.card().text().replaceFirst("\\. .*", ".")))
                .toList());
    }

    private static List<String> kit(Rulebook rulebook) {
        List<List<String>> rows = new ArrayList<>();
        rulebook.gear()
                .values()
                .forEach(gear -> rows.add(List.of(gear.id(), gear.trait() ? "trait" : "gear", gear.text())));
        rulebook.lights()
                .values()
                .forEach(light -> rows.add(List.of(
                        light.id(),
                        "light",
                        Measure.DISTANCE.say(light.radius()) + " for " + Durations.say(light.burns())
                                + (light.relights() ? ". " : "; cannot be put out. ") + light.text())));
        rulebook.conditions()
                .values()
                .forEach(condition -> rows.add(List.of(condition.id(), "condition", condition.text())));
        return Columns.left(rows);
    }
}
