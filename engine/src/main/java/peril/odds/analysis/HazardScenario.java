package peril.odds.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.HouseRules;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.odds.Query;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.syntax.OptionParser;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.care.RestVerb;
import peril.script.verbs.care.TreatVerb;
import peril.script.verbs.line.LineContext;
import peril.text.Mend;
import peril.text.Range;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/** One character meets one hazard. The options become a few lines of a script, which are read like any others. */
final class HazardScenario implements Scenario {
    private static final String NAME = "Character";
    private static final String USUAL_HP = "20";

    private static final List<Option> OF_THE_SHEET = optionsOf("add");
    private static final Option HAZARD = Option.of("hazard", Option.Type.TEXT, "The hazard.");
    private static final Option TIMES = Option.number("times", new Range(1, 1000), "How many times they are exposed.");
    private static final List<Option> OWN = List.of(
            HAZARD,
            Option.of("after", Option.Type.DURATION, "How long to follow it."),
            Option.of("rest", Option.Type.TEXT, "How the character rests."),
            TIMES,
            Option.number("healer-skill", TreatVerb.SKILL.range(), "The total of a healer who treats them."),
            Option.number("healer-ranks", TreatVerb.RANKS.range(), "That healer's ranks."));

    /** The arguments of the lines that it writes, each with the option that stands for it. */
    private static final Map<String, String> OWN_NAMES = Map.of(
            TreatVerb.SKILL.typed(),
            "--healer-skill",
            TreatVerb.RANKS.typed(),
            "--healer-ranks",
            "HAZARD",
            HAZARD.typed(),
            "DURATION",
            "--after",
            RestVerb.HOW.name(),
            "--rest");

    private final Map<String, String> options;
    private final Rulebook rulebook;

    HazardScenario(List<String> typed, Rulebook rulebook) {
        this.rulebook = rulebook;
        List<Words.Word> words = Words.split(Words.join(typed));
        OptionParser.Parsed parsed = OptionParser.only(known(words, rulebook), words, "--hazard", Refusal::new);
        if (!parsed.rest().isEmpty()) {
            throw new Refusal(
                    Refusal.quote(parsed.rest().get(0).text()) + " belongs to no option.",
                    Mend.syntax("Give a script or --hazard, not both."));
        }
        this.options = parsed.options();
    }

    private static List<Option> optionsOf(String verb) {
        return Language.verb(verb).orElseThrow().usage().options();
    }

    /** A sweep may supply the hazard, so every hazard's options are known. Those of the one named come first. */
    private static List<Option> known(List<Words.Word> words, Rulebook rulebook) {
        String named =
                Rulebook.id(OptionParser.some(List.of(HAZARD), words).options().getOrDefault(HAZARD.name(), ""));
        Stream<Option> ofHazards = rulebook.hazards().values().stream()
                .sorted(Comparator.comparing(hazard -> !hazard.id().equals(named)))
                .flatMap(hazard -> hazard.options().stream());
        return Stream.of(OWN.stream(), OF_THE_SHEET.stream(), optionsOf("expose").stream(), ofHazards)
                .flatMap(Function.identity())
                .toList();
    }

    @Override
    public Query with(Map<String, String> values) {
        Map<String, String> given = new LinkedHashMap<>(options);
        given.putAll(values);
        given.putIfAbsent("hp", USUAL_HP);
        String hazard = given.remove(HAZARD.name());
        if (hazard == null) {
            throw new Refusal("No hazard is named.", Mend.syntax("Add --hazard ID, or give a script."));
        }
        String rest = given.remove("rest");
        String after = given.remove("after");
        String times = given.remove("times");
        List<Words.Word> add = line("add", NAME);
        List<Words.Word> treat = line("treat", NAME);
        List<Words.Word> expose = line("expose", NAME, hazard);
        given.forEach((name, value) -> {
            boolean ofSheet =
                    OF_THE_SHEET.stream().anyMatch(option -> option.name().equals(name));
            List<Words.Word> line = name.startsWith("healer-") ? treat : ofSheet ? add : expose;
            line.add(new Words.Word("--" + name.replaceFirst("^healer-", "") + "=" + value, false));
        });
        List<List<Words.Word>> lines = new ArrayList<>(List.of(add));
        if (rest != null) {
            lines.add(line("rest", NAME, rest));
        }
        if (given.keySet().stream().anyMatch(name -> name.startsWith("healer-"))) {
            lines.add(treat);
        }
        lines.addAll(Collections.nCopies(times == null ? 1 : TIMES.number(times), expose));
        if (after != null) {
            lines.add(line("advance", after));
        }
        refuseIgnored(given);
        try {
            return new Query(script(lines), after == null, false);
        } catch (Refusal refusal) {
            throw refusal.map(fault -> fault.renaming(name -> OWN_NAMES.getOrDefault(name, name)));
        }
    }

    /** There is no log here in which {@code add} could say that it has left a number out. */
    private static void refuseIgnored(Map<String, String> given) {
        GameSystem game =
                given.containsKey("system") ? Games.named(given.get("system")) : Games.usual(HouseRules.USUAL);
        for (Stat stat : game.ignoredStats()) {
            if (given.containsKey(stat.id())) {
                throw new Refusal(
                                "A " + game.title() + " character's " + stat.label()
                                        + " is worked out from the rest of the sheet.",
                                "Leave it out, or choose another game.")
                        .about("--" + stat.id());
            }
        }
    }

    private static List<Words.Word> line(String... words) {
        return Stream.of(words)
                .map(word -> new Words.Word(word, false))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** Read here, and not as a file, so that a refusal names no line that the user never wrote. */
    private Script script(List<List<Words.Word>> lines) {
        World start = World.fresh(rulebook);
        World world = start;
        List<Script.Statement> steps = new ArrayList<>();
        for (List<Words.Word> line : lines) {
            Command command = Language.read(line, world, LineContext.in(Path.of(""), false));
            world = command.rehearse(world);
            steps.add(new Script.Statement("--hazard", steps.size() + 1, world.now(), command, any -> command));
        }
        return new Script(StartingPoint.of(start), steps);
    }
}
