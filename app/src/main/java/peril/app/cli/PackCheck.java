package peril.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import peril.app.homebrew.Trial;
import peril.app.views.Columns;
import peril.app.views.TrialView;
import peril.dice.TooLarge;
import peril.files.TextFile;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.text.Refusal;
import peril.text.Typed;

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
        Set<String> ids = new LinkedHashSet<>();
        for (String file : files) {
            Packs.Loaded pack = Packs.load(rulebook, file, TextFile.read(Path.of(file)));
            rulebook = pack.rulebook();
            ids.addAll(pack.ids().getOrDefault("hazards", List.of()));
            StringJoiner counts = new StringJoiner(", ", " (", ")").setEmptyValue(", and nothing in it");
            pack.ids().forEach((section, defined) -> counts.add(section + ": " + defined.size()));
            summary.add("Pack " + pack.name() + " has no faults" + counts + ".");
            List<String> changed = pack.ids().getOrDefault("hazards", List.of()).stream()
                    .filter(id ->
                            Packs.isBuiltIn(pack.rulebook().hazard(id).card().pack()))
                    .toList();
            if (!changed.isEmpty()) {
                summary.add("It changes these built-in hazards: " + String.join(", ", changed) + ".");
            }
            if (!pack.undeclared().isEmpty()) {
                summary.add("Not declared under conditions, so shown but changing no roll: "
                        + String.join(", ", pack.undeclared()) + ".");
            }
        }
        List<Hazard> hazards =
                (asked.isEmpty() ? ids : asked).stream().map(rulebook::hazard).toList();
        terminal.print(summary);
        if (!hazards.isEmpty()) {
            terminal.print(List.of("", "The odds are for:"));
            Trial.CHARACTERS.forEach(line -> terminal.out().println("  " + line));
            odds(rulebook, hazards);
        }
    }

    private void odds(Rulebook rulebook, List<Hazard> hazards) {
        long start = System.nanoTime();
        for (int i = 0; i < hazards.size() && !terminal.out().checkError(); i++) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
            if (!all && (seconds >= SECONDS_FOR_ALL || (hazards.size() > MOST_SHOWN && i == SHOWN_OF_MORE))) {
                terminal.print(List.of(
                        "",
                        "The odds of " + Typed.counted(hazards.size() - i, "more hazard")
                                + " are left out for time. Ask with --hazard ID, or --all."));
                return;
            }
            Hazard hazard = hazards.get(i);
            for (Map<String, String> options : hazard.card().examples()) {
                terminal.out().println();
                if (!print(hazard, () -> Trial.of(rulebook, hazard, options))) {
                    break;
                }
            }
        }
    }

    /** Whether the odds could be had. */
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
