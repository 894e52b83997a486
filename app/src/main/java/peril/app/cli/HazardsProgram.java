package peril.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.cli.program.Program;
import peril.app.views.cards.HazardCard;
import peril.app.views.cards.HazardSearch;
import peril.app.views.cards.KitView;
import peril.app.views.format.Columns;
import peril.creature.GameSystem;
import peril.files.TextFile;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.world.World;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "peril hazards",
        description = "List the hazards, search them, or show one's card.",
        footer = "%nExamples: peril hazards fever%n          peril hazards cold")
final class HazardsProgram extends Program {
    @Parameters(
            paramLabel = "ID or WORDS",
            arity = "0..*",
            description = "A hazard's id for its card, a rule such as dying, or words to search for.")
    List<String> words = new ArrayList<>();

    @Option(names = "--pack", paramLabel = "FILE", description = "Include a homebrew pack.")
    List<String> packs = new ArrayList<>();

    @Option(
            names = "--kit",
            description = "List gear, traits, lights, items, climates, terrains, encounters and conditions instead.")
    boolean kit;

    @Option(
            names = "--system",
            paramLabel = "GAME",
            description =
                    "Another game's (${COMPLETION-CANDIDATES}), or all. Default: the campaign's, or else the first's.",
            completionCandidates = GameIds.class)
    String system = "";

    @Override
    public void run(Call call) {
        Path campaign = call.campaign();
        World world = campaign == null ? World.fresh(Packs.builtIn()) : Campaign.world(campaign);
        Set<GameSystem> games = new LinkedHashSet<>(world.games());
        for (String pack : packs) {
            Packs.Loaded loaded = Packs.load(
                    world.rulebook(),
                    pack,
                    TextFile.read(Path.of(pack), call.terminal().remarks()));
            world = world.with(loaded.rulebook());
            loaded.hazards().stream().map(Hazard::game).filter(Objects::nonNull).forEach(games::add);
        }
        Catalog catalog = new Catalog(world.rulebook(), List.copyOf(games)).choosing(system);
        String typed = String.join(" ", words);
        call.terminal().print(kit ? Columns.left(kit(catalog, typed)) : lookUp(catalog, typed));
    }

    /**
     * The card of this hazard in each game. If there is no such hazard, the rule of that name and the hazards and
     * kit that match.
     */
    private static List<String> lookUp(Catalog catalog, String typed) {
        Rulebook rulebook = catalog.rulebook();
        String id = Rulebook.id(typed);
        if (rulebook.hazards().containsKey(id) || rulebook.aliases().containsKey(id)) {
            return paragraphs(catalog.rows(rulebook.hazard(typed)).stream()
                    .map(row -> HazardCard.of(row, rulebook, catalog.games()).lines()));
        }
        Stream<List<String>> found = HazardSearch.find(catalog, typed).stream()
                .map(hazard -> List.of(
                        hazard.id(),
                        hazard.card().category() + marked(catalog.markOf(hazard)),
                        HazardCard.summary(hazard)));
        Stream<List<String>> rules = catalog.topics(id).stream()
                .map(topic -> Stream.concat(
                                Stream.of(topic.text()),
                                topic.rulings().stream().map(HazardCard::ruling))
                        .toList());
        List<String> rows =
                Columns.left(Stream.concat(found, typed.isEmpty() ? Stream.empty() : kit(catalog, typed).stream())
                        .toList());
        List<String> lines = paragraphs(Stream.concat(rules, Stream.of(rows)));
        if (lines.isEmpty()) {
            throw HazardSearch.find(catalog.choosing(Catalog.ALL), typed).isEmpty()
                    ? Spelling.unknown(
                            "hazard",
                            typed,
                            catalog.hazards().stream().map(Hazard::id).toList())
                    : new Refusal(
                            "Only another game's hazards match " + Refusal.quote(typed) + ".",
                            "Add --system all to see them.");
        }
        return lines;
    }

    private static String marked(String games) {
        return games.isEmpty() ? "" : " (" + games + ")";
    }

    private static List<String> paragraphs(Stream<List<String>> parts) {
        return parts.filter(part -> !part.isEmpty())
                .flatMap(part -> Stream.concat(Stream.of(""), part.stream()))
                .skip(1)
                .toList();
    }

    private static List<List<String>> kit(Catalog catalog, String typed) {
        return KitView.find(catalog, typed).stream().map(KitView::cells).toList();
    }
}
