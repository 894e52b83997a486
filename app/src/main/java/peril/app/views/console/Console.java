package peril.app.views.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import peril.app.campaign.Campaign;
import peril.app.campaign.Request;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.AbandonedBranch;
import peril.app.campaign.line.OwnArguments;
import peril.app.campaign.line.OwnOptions;
import peril.app.campaign.line.ParsedLine;
import peril.app.imports.PartyCsv;
import peril.app.views.PlayerView;
import peril.app.views.format.Json;
import peril.app.views.json.StatusJson;
import peril.script.syntax.Arguments;
import peril.text.English;

/** Any line that a campaign takes, with what comes of it as text. The terminal and the web's command bar share it. */
public final class Console {
    private static final int MOST_LABELS = 8;

    private Console() {}

    /** Writes no file: an {@code export} comes out as text. */
    public static void run(Campaign campaign, Request request, Output out) {
        if (request.lines().size() != 1) {
            OutcomeText.write(campaign.execute(request), out);
            return;
        }
        ParsedLine parsed = ParsedLine.read(request.lines().get(0));
        switch (parsed.verb()) {
            case "status" -> status(campaign.snapshot(), parsed.argumentsWithoutDice(), out);
            case "log" -> LogQuery.answer(campaign, parsed.argumentsWithoutDice(), out);
            case "export" ->
                export(campaign, parsed.argumentsWithoutDice().done().flag(OwnOptions.CSV), out);
            default -> {
                if (parsed.verb().equals("recover") && parsed.words().size() == 1) {
                    abandoned(campaign).forEach(out);
                } else {
                    OutcomeText.write(campaign.execute(request), out);
                }
            }
        }
    }

    public static void export(Campaign campaign, boolean partyOnly, Consumer<String> out) {
        if (partyOnly) {
            PartyCsv.of(campaign.snapshot().world()).lines().forEach(out);
        } else {
            campaign.export(out);
        }
    }

    private static void status(Snapshot snapshot, Arguments arguments, Consumer<String> out) {
        Optional<String> player = arguments.read(OwnOptions.AS);
        if (arguments.flag(OwnOptions.JSON)) {
            arguments.done();
            out.accept(Json.write(
                    player.map(name -> StatusJson.of(snapshot, name)).orElseGet(() -> StatusJson.of(snapshot))));
        } else if (player.isPresent()) {
            arguments.done();
            StatusText.of(PlayerView.of(snapshot, player.get(), List.of())).forEach(out);
        } else {
            Optional<String> who = arguments.optional(OwnArguments.SOMEONE);
            arguments.done();
            who.map(name -> StatusText.of(snapshot, name))
                    .orElseGet(() -> StatusText.of(snapshot))
                    .forEach(out);
        }
    }

    private static List<String> abandoned(Campaign campaign) {
        List<String> lines = new ArrayList<>();
        for (AbandonedBranch branch : campaign.abandoned()) {
            List<String> labels = branch.labels();
            int skipped = Math.max(0, labels.size() - MOST_LABELS);
            lines.add("recover " + branch.number() + " brings back, "
                    + (branch.after().isEmpty() ? "from the start" : "after " + branch.after()) + ":");
            if (skipped > 0) {
                lines.add("  " + English.counted(skipped, "command") + ", then");
            }
            labels.stream().skip(skipped).forEach(label -> lines.add("  " + label));
        }
        return lines.isEmpty() ? List.of("Nothing has been undone and then written over.") : lines;
    }
}
