package peril.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import peril.app.cli.program.Terminal;
import peril.app.homebrew.Trial;
import peril.app.views.format.Columns;
import peril.app.views.odds.TrialView;
import peril.creature.GameSystem;
import peril.dice.TooLarge;
import peril.files.TextFile;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.odds.Precision;
import peril.pack.Packs;
import peril.pack.PastedPack;
import peril.text.English;
import peril.text.Refusal;

/** {@code peril pack check}: every fault, or else the odds of each hazard. */
final class PackCheck {
    private static final int MOST_SHOWN = 100;
    private static final int SHOWN_OF_MORE = 10;
    private static final long SECONDS_FOR_ALL = 60;
    private static final long SECONDS_FOR_ONE = 10;

    private final Terminal terminal;
    private final List<String> asked;
    private final boolean all;

    PackCheck(Terminal terminal, List<String> asked, boolean all) {
        this.terminal = terminal;
        this.asked = asked;
        this.all = all;
    }

    /** Each pack is read on top of those before it, as a campaign would. */
    void run(List<String> files) {
        Rulebook rulebook = Packs.builtIn();
        List<String> summary = new ArrayList<>();
        List<Hazard> rows = new ArrayList<>();
        for (String file : files) {
            String text = TextFile.read(Path.of(file), terminal.remarks());
            Packs.Loaded pack = Packs.load(rulebook, file, text);
            rulebook = pack.rulebook();
            rows.addAll(pack.hazards());
            StringJoiner counts = new StringJoiner(", ", " (", ")").setEmptyValue(", and nothing in it");
            pack.ids().forEach((section, defined) -> counts.add(section + ": " + defined.size()));
            summary.add("Pack " + pack.name() + " has no faults" + counts + ".");
            summary.addAll(PastedPack.remarksOn(file, text));
            List<String> changed = pack.hazards().stream()
                    .filter(row -> row.card().builtIn())
                    .map(Hazard::id)
                    .toList();
            if (!changed.isEmpty()) {
                summary.add("It changes these built-in hazards: " + String.join(", ", changed) + ".");
            }
            if (!pack.undeclared().isEmpty()) {
                summary.add("Not declared under conditions, so shown but changing no roll: "
                        + String.join(", ", pack.undeclared()) + ".");
            }
        }
        List<Hazard> hazards = tried(rows, rulebook);
        terminal.print(summary);
        if (!hazards.isEmpty()) {
            terminal.print(List.of("", "The odds are for:"));
            hazards.stream()
                    .map(Trial::game)
                    .map(Trial::characters)
                    .distinct()
                    .flatMap(List::stream)
                    .forEach(line -> terminal.out().println("  " + line));
            odds(rulebook, hazards);
        }
    }

    /** The hazards to try: the packs' own rows, or those that were asked for, with every pack's changes applied. */
    private List<Hazard> tried(List<Hazard> rows, Rulebook rulebook) {
        Stream<Hazard> wanted = asked.isEmpty()
                ? rows.stream()
                : asked.stream()
                        .map(rulebook::hazard)
                        .map(any -> rows.stream()
                                .filter(row -> row.id().equals(any.id()))
                                .findFirst()
                                .orElse(any));
        return wanted.map(row -> {
                    GameSystem game = row.game();
                    return game == null
                            ? rulebook.hazard(row.id())
                            : rulebook.hazard(row.id()).in(game);
                })
                .distinct()
                .toList();
    }

    private void odds(Rulebook rulebook, List<Hazard> hazards) {
        long start = System.nanoTime();
        for (int i = 0; i < hazards.size() && !terminal.out().checkError(); i++) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
            if (!all && (seconds >= SECONDS_FOR_ALL || (hazards.size() > MOST_SHOWN && i == SHOWN_OF_MORE))) {
                terminal.print(List.of(
                        "",
                        "The odds of " + English.counted(hazards.size() - i, "more hazard")
                                + " are left out for time. Ask with --hazard ID, or --all."));
                return;
            }
            Hazard hazard = hazards.get(i);
            for (Map<String, String> options : hazard.card().examples()) {
                terminal.out().println();
                if (!print(hazard, () -> Trial.of(rulebook, hazard, options, Trial.game(hazard), Precision.ROUGH))) {
                    break;
                }
            }
        }
    }

    /** Prints a trial. Returns whether its odds could be worked out. */
    private boolean print(Hazard hazard, Callable<Trial> work) {
        FutureTask<Trial> task = new FutureTask<>(work);
        Thread thread = new Thread(task, "trial");
        thread.setDaemon(true);
        thread.start();
        try {
            Trial trial = task.get(all ? Long.MAX_VALUE : SECONDS_FOR_ONE, TimeUnit.SECONDS);
            terminal.out().println(TrialView.title(trial));
            Columns.numbers(TrialView.table(trial))
                    .forEach(line -> terminal.out().println("  " + line));
            return true;
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof TooLarge || e.getCause() instanceof Refusal)) {
                throw new IllegalStateException(e);
            }
        } catch (TimeoutException e) {
            task.cancel(true);
        } catch (InterruptedException e) {
            task.cancel(true);
            Thread.currentThread().interrupt();
        }
        terminal.out().println(hazard.id() + " is too large to work out here. Try a short script with peril simulate.");
        return false;
    }
}
