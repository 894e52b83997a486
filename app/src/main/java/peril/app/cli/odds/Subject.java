package peril.app.cli.odds;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import peril.app.campaign.Campaign;
import peril.app.cli.program.Program;
import peril.creature.HouseRules;
import peril.files.TextFile;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.odds.Query;
import peril.odds.analysis.Comparison;
import peril.odds.analysis.Scenario;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.script.StartingPoint;
import peril.script.WhatIf;
import peril.script.verbs.Language;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.world.World;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What odds are about: a script, one hazard on one character, or a campaign as it stands and what might come next. */
final class Subject {
    private static final String SYSTEM = "--system";
    static final String HELP =
            "%nIn place of FILE, --hazard ID asks about one character, followed until clear. It takes the options of add"
                    + " (--hp is 20 unless given) and of expose, the hazard's own, and --after DURATION, --rest bed and --times N."
                    + "%nAfter -c CAMPAIGN, give further commands as a what-if, each in quotes; the campaign is not changed.%n";

    @Parameters(paramLabel = "FILE", arity = "0..*", description = "A script.")
    List<String> words = new ArrayList<>();

    @Option(names = "--until-clear", description = "Follow each character until no hazard runs and they are not dying.")
    boolean untilClear;

    @Option(names = "--pack", paramLabel = "FILE", description = "Use a homebrew pack.")
    List<String> packs = new ArrayList<>();

    /** What a refusal calls the commands of a what-if. */
    private String whatIfName = "what-if";

    /** A scenario, and the rulebook and games that it starts with. */
    record Read(Scenario scenario, Catalog catalog) {
        Rulebook rulebook() {
            return catalog.rulebook();
        }
    }

    /** {@code hazardVaries}: a sweep supplies the hazard. */
    Read read(Program.Call call, boolean hazardVaries) {
        return read(call, hazardVaries, call.terminal().remarks());
    }

    private Read read(Program.Call call, boolean hazardVaries, Consumer<String> remarks) {
        boolean byOptions = words.isEmpty() ? hazardVaries : words.get(0).startsWith("--") && !namesScript();
        // PERIL_CAMPAIGN is often set for a whole evening, and should not change what a script's odds are.
        Path campaign = byOptions || areCommands() || !call.campaignIsImplied() ? call.campaign() : null;
        StartingPoint start = campaign == null
                ? StartingPoint.of(World.fresh(Packs.builtIn()))
                : Campaign.snapshot(campaign).startingPoint();
        for (String pack : packs) {
            World world = start.world();
            start = start.with(world.with(Packs.add(world.rulebook(), pack, TextFile.read(Path.of(pack), remarks))));
        }
        Catalog catalog = Catalog.of(start.world()).choosing(system());
        Scenario scenario = byOptions
                ? encounter(catalog)
                : campaign != null && (areCommands() || isMistypedCommand())
                        ? whatIf(start, remarks)
                        : script(start, remarks);
        return new Read(scenario, catalog);
    }

    /** Each word as a plan of its own. */
    List<Comparison.Plan> plans(Program.Call call) {
        Consumer<String> remarks = call.terminal().remarks();
        return words.stream()
                .map(word -> {
                    Subject one = new Subject();
                    one.words = word.isBlank() ? List.of() : List.of(word);
                    one.untilClear = untilClear;
                    one.packs = packs;
                    one.whatIfName = "plan " + (words.indexOf(word) + 1);
                    Query query = one.read(call, false, remarks).scenario().with(Map.of());
                    return new Comparison.Plan(
                            word.isBlank() ? "nothing" : word, new Query(query.script(), untilClear, false));
                })
                .toList();
    }

    /** The game that the options name; empty if they name none. */
    private String system() {
        List<String> parts =
                words.stream().flatMap(word -> Stream.of(word.split("=", 2))).toList();
        int named = parts.indexOf(SYSTEM) + 1;
        return named > 0 && named < parts.size() ? parts.get(named) : "";
    }

    /** In a campaign, the character is of its game unless the options say otherwise. */
    private Scenario encounter(Catalog catalog) {
        List<String> options = new ArrayList<>(words);
        if (system().isEmpty() && !catalog.games().contains(Games.usual(HouseRules.USUAL))) {
            options.addAll(List.of(SYSTEM, catalog.games().get(0).id()));
        }
        Scenario scenario = Scenario.ofOptions(options, catalog.rulebook());
        return untilClear ? values -> new Query(scenario.with(values).script(), true, false) : scenario;
    }

    private boolean namesScript() {
        return words.stream().noneMatch(word -> word.startsWith("--hazard"))
                && words.stream().anyMatch(word -> word.toLowerCase(Locale.ROOT).endsWith(".peril"));
    }

    private boolean areCommands() {
        return words.isEmpty()
                || Language.verb(words.get(0).strip().split("\\s", 2)[0]).isPresent();
    }

    /** Words in quotes that name no file. */
    private boolean isMistypedCommand() {
        String first = words.get(0).strip();
        return first.contains(" ") && !first.matches(".*[./\\\\].*") && !new File(first).exists();
    }

    private Scenario whatIf(StartingPoint start, Consumer<String> remarks) {
        return Scenario.ofLines(
                whatIfName,
                WhatIf.lines(words),
                start,
                LineContext.in(Path.of(""), false, remarks),
                untilClear || words.isEmpty());
    }

    private Scenario script(StartingPoint start, Consumer<String> remarks) {
        words.stream().filter(word -> word.startsWith("--")).findFirst().ifPresent(word -> {
            throw Spelling.unknown(
                    "option",
                    word,
                    List.of("--until-clear", "--json", "--csv", "--curves", "--exact", "--pack", "--hazard"));
        });
        if (words.size() != 1) {
            throw new Refusal(
                    (words.isEmpty() ? "There is nothing to work on." : "Only one script can be given."),
                    "Name one file, or ask with --hazard ID.");
        }
        Path file = Path.of(words.get(0));
        return Scenario.ofLines(
                file.toString(), TextFile.read(file, remarks), start, LineContext.beside(file, remarks), untilClear);
    }
}
