package peril.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import peril.app.campaign.line.GameOptions;
import peril.app.campaign.line.Usages;
import peril.app.views.format.Columns;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.pack.OwnWords;
import peril.script.syntax.Usage;
import peril.script.verbs.Language;

/** Help for the program as a whole, and for the command language. */
final class Help {
    private Help() {}

    static List<String> names() {
        return Stream.concat(
                        Programs.ALL.stream().map(Programs.Entry::name),
                        Usages.ALL.stream().map(Usage::name))
                .distinct()
                .toList();
    }

    static List<String> overview() {
        List<String> lines = new ArrayList<>(List.of(
                "Peril keeps the clocks, rolls the dice and knows the odds of hazards, in " + Games.titles("and") + ".",
                "",
                "Usage: peril [-c CAMPAIGN] COMMAND ...",
                ""));
        lines.addAll(indented(Programs.ALL.stream()
                .map(entry -> List.of(entry.name(), entry.summary()))
                .toList()));
        lines.addAll(List.of("", "In a script, or after -c CAMPAIGN:"));
        lines.addAll(indented(Language.VERBS.stream()
                .map(verb -> List.of(verb.name(), verb.usage().summary()))
                .toList()));
        lines.addAll(List.of("", "After -c CAMPAIGN, or with the file named in PERIL_CAMPAIGN:"));
        lines.addAll(indented(Usages.OWN.stream()
                .map(usage -> List.of(usage.name(), usage.summary()))
                .toList()));
        lines.addAll(List.of("", "Every command takes --help. Example: peril run examples/trek.peril"));
        return lines;
    }

    /**
     * Help for a command, with the options that these games take. For {@code expose}, it adds those of a hazard
     * named in the words.
     */
    static List<String> of(Usage verb, List<String> words, Rulebook rulebook, List<GameSystem> games) {
        Stream<Option> hazards = words.stream()
                .skip(2)
                .filter(word -> verb.name().equals("expose"))
                .flatMap(word -> Stream.ofNullable(rulebook.hazards().get(Rulebook.id(word))))
                .limit(1)
                .flatMap(hazard -> hazard.options(games).stream());
        List<String> lines = new ArrayList<>(
                List.of("Usage: " + verb.synopsis() + (verb.options().isEmpty() ? "" : " [OPTIONS]"), verb.summary()));
        lines.addAll(indented(Stream.concat(
                        Stream.concat(hazards, GameOptions.of(verb, games).stream()),
                        Stream.of(Usages.ROLLS).filter(option -> verb.mayRoll()))
                .map(option -> List.of(option.usage(), option.explain()))
                .toList()));
        lines.addAll(List.of(
                "", "Example: peril -c pass.campaign " + verb.example(OwnWords.of(new Catalog(rulebook, games)))));
        return lines;
    }

    private static List<String> indented(List<List<String>> rows) {
        return Columns.left(rows).stream().map(line -> "  " + line).toList();
    }
}
