package peril.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import peril.app.campaign.store.NewFile;
import peril.app.cli.program.Program;
import peril.app.homebrew.Conversion;
import peril.app.homebrew.PackSchema;
import peril.app.homebrew.PackText;
import peril.files.TextFile;
import peril.hazard.Rulebook;
import peril.pack.PackWriter;
import peril.pack.Packs;
import peril.pack.PasteStyles;
import peril.pack.PastedPack;
import peril.pack.PastedTable;
import peril.text.English;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "peril pack",
        customSynopsis = {
            "peril pack new [FILE]            Write a commented starter.",
            "       peril pack check FILE...         Report every fault, or else the odds.",
            "       peril pack convert FROM [FILE]   Make a pack from a spreadsheet, pasted afflictions or a numbered table.",
            "       peril pack schema [FILE]         Write the JSON Schema, for editors.",
            "       peril -c CAMPAIGN pack FILE      Use a pack, or update it."
        },
        description = "%nWith no FILE to write, the result is printed. No file is ever overwritten.",
        footer = "%nExample: peril pack check examples/glow-valley.yaml")
final class PackProgram extends Program {
    enum Task {
        NEW,
        CHECK,
        CONVERT,
        SCHEMA
    }

    @Parameters(hidden = true)
    List<String> words = new ArrayList<>();

    @Option(names = "--hazard", paramLabel = "ID", description = "For check: the odds of this hazard alone.")
    List<String> hazards = new ArrayList<>();

    @Option(names = "--all", description = "For check: the odds of every hazard, however long they take.")
    boolean all;

    /** Whether the words after {@code pack} are for this program, and not a file for a campaign to use. */
    static boolean takes(List<String> words) {
        return !words.isEmpty()
                && Stream.of(Task.values()).map(UserText::word).anyMatch(UserText.key(words.get(0))::equals);
    }

    @Override
    public void run(Call call) {
        if (!takes(words)) {
            Refusal refusal = words.isEmpty() || words.get(0).contains(".")
                    ? new Refusal("pack needs new, check, convert or schema.")
                    : Spelling.unknown(
                            "task",
                            words.get(0),
                            Stream.of(Task.values()).map(UserText::word).toList());
            throw refusal.plus(Mend.syntax("To use a pack in a campaign, write peril -c CAMPAIGN pack FILE."));
        }
        Task task = UserText.choice(words.get(0), "task", Task.values());
        List<String> files = words.subList(1, words.size());
        int read = task == Task.CHECK || task == Task.CONVERT ? 1 : 0;
        if (files.size() < read || (task != Task.CHECK && (files.size() > read + 1 || all || !hazards.isEmpty()))) {
            throw new Refusal(
                    "pack " + UserText.word(task) + (files.size() < read ? " needs a file." : " is given too much."),
                    "See peril pack --help.");
        }
        String target = files.size() > read ? files.get(read) : "";
        switch (task) {
            case NEW -> {
                String file = target.isEmpty() || target.matches(".*\\.\\w+") ? target : target + ".yaml";
                write(call, file, PackText.starter(PackWriter.nameFor(file.isEmpty() ? "my-pack" : file)), List.of());
            }
            case CHECK -> new PackCheck(call.terminal(), hazards, all).run(files);
            case CONVERT -> convert(call, files.get(0), target);
            case SCHEMA -> write(call, target, PackSchema.text(), List.of());
        }
    }

    private static void convert(Call call, String file, String target) {
        byte[] bytes = TextFile.bytes(Path.of(file));
        Consumer<String> remarks = call.terminal().remarks();
        String named = target.isEmpty() ? file : target;
        String text = file.matches("(?i).*\\.(?:[ct]sv|xls\\w?|ods)") ? "" : TextFile.textIfAny(bytes, file, remarks);
        if (PasteStyles.isNumberedTable(text)) {
            PastedTable table = PastedTable.of(file, PackWriter.nameFor(named), "", "", text);
            Rulebook unused = Packs.add(Packs.builtIn(), file, table.text());
            write(
                    call,
                    target,
                    table.text(),
                    List.of("Converted a table of "
                            + English.counted(table.table().rows().size(), "encounter") + "."));
            return;
        }
        if (!PasteStyles.recognise(text)) {
            Conversion conversion = Conversion.of(file, bytes, PackWriter.nameFor(named), remarks);
            write(call, target, conversion.text(), conversion.report());
            return;
        }
        PastedPack pack =
                PastedPack.of(Packs.builtIn(), PackWriter.nameFor(named) + ".yaml", PastedPack.read(file, text));
        if (!pack.ids().isEmpty()) {
            List<String> report = new ArrayList<>(
                    List.of("Converted " + English.counted(pack.ids().size(), "affliction") + "."));
            Rulebook rulebook = Packs.add(Packs.builtIn(), named, pack.text());
            pack.ids()
                    .forEach(id -> rulebook.hazard(id)
                            .in(pack.game())
                            .with(Map.of())
                            .unplayed()
                            .forEach(words -> report.add("Only a reminder in " + id + ", " + words)));
            report.addAll(pack.remarks());
            write(call, target, pack.text(), report);
        }
        if (!pack.unread().isEmpty()) {
            throw new Refusal(pack.faults(file));
        }
    }

    private static void write(Call call, String file, String text, List<String> report) {
        if (file.isEmpty()) {
            call.terminal().out().print(text);
            report.forEach(call.terminal().err()::println);
            return;
        }
        NewFile.write(Path.of(file), text.lines()::forEach);
        call.terminal().print(report);
        call.terminal().out().println("Wrote " + UserText.printable(file) + ".");
    }
}
