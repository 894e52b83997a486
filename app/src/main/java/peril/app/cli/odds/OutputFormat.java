package peril.app.cli.odds;

import java.util.List;
import java.util.function.Supplier;
import peril.app.cli.program.Terminal;
import peril.app.views.format.Json;
import peril.text.Refusal;
import picocli.CommandLine.Option;

/** Text, JSON or CSV. */
final class OutputFormat {
    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--csv", description = "Print CSV.")
    boolean csv;

    void print(Terminal terminal, Supplier<List<String>> asText, Supplier<Object> asJson, Supplier<String> asCsv) {
        if (json && csv) {
            throw new Refusal("--json and --csv cannot both be printed.", "Give one.");
        }
        if (csv) {
            terminal.out().print(asCsv.get());
        } else {
            terminal.print(json ? List.of(Json.write(asJson.get())) : asText.get());
        }
    }
}
