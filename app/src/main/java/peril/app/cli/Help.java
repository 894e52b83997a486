package peril.app.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import peril.app.views.Columns;
import peril.script.Language;
import peril.script.Verb;

/** Help for the program as a whole, and for the command language. */
final class Help {
    private Help() {}

    static List<String> names() {
        return Stream.concat(
                        Programs.ALL.stream().map(Programs.Entry::name),
                        Language.VERBS.stream().map(Verb::name))
                .toList();
    }

    static List<String> overview() {
        List<String> lines = new ArrayList<>(List.of(
                "Peril keeps the clocks, rolls the dice and knows the odds of wasteland hazards.",
                "",
                "Usage: peril [-c CAMPAIGN] COMMAND ...",
                ""));
        lines.addAll(indented(Programs.ALL.stream()
                .map(entry -> List.of(entry.name(), entry.summary()))
                .toList()));
        lines.addAll(List.of("", "In a script, or after -c CAMPAIGN:"));
        lines.addAll(indented(Language.VERBS.stream()
                .map(verb -> List.of(verb.name(), verb.summary()))
                .toList()));
        lines.addAll(List.of("", "Every command takes --help. Example: peril run examples/trek.peril"));
        return lines;
    }

    static List<String> of(Verb verb) {
        List<String> lines = new ArrayList<>(List.of(
                ("Usage: " + verb.name() + " " + verb.usage()).strip()
                        + (verb.options().isEmpty() ? "" : " [OPTIONS]"),
                verb.summary()));
        lines.addAll(indented(verb.options().stream()
                .map(option -> List.of(option.usage(), option.explain()))
                .toList()));
        lines.addAll(List.of("", "Example: " + verb.example()));
        return lines;
    }

    private static List<String> indented(List<List<String>> rows) {
        return Columns.left(rows).stream().map(line -> "  " + line).toList();
    }
}
