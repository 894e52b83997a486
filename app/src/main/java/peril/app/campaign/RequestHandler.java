package peril.app.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import peril.app.campaign.history.AbandonedBranch;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Step;
import peril.app.campaign.history.Stop;
import peril.app.campaign.line.OwnArguments;
import peril.app.campaign.line.OwnOptions;
import peril.app.campaign.line.ParsedLine;
import peril.app.campaign.store.Journal;
import peril.app.imports.Import;
import peril.script.syntax.Arguments;
import peril.script.verbs.line.PackFile;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Durations;
import peril.world.World;

/** Carries out one request, inside its transaction. */
final class RequestHandler {
    private static final int LONGEST_LABEL = 200;

    private final Journal journal;

    private final Request request;
    private final List<LogChunk> log = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private final StoredFiles files;

    private final String player;

    RequestHandler(Journal journal, Request request) {
        this(journal, request, "");
    }

    /** {@code player} is the name of the character whose player sent it. */
    RequestHandler(Journal journal, Request request, String player) {
        this.player = player;
        this.journal = journal;

        this.request = request;
        this.files = new StoredFiles(journal.textStore(), request, remarks::add);
    }

    CommandResult carryOut(Supplier<Snapshot> snapshot) {
        List<ParsedLine> lines = request.lines().stream().map(ParsedLine::read).toList();
        if (lines.size() == 1 && List.of("undo", "redo").contains(lines.get(0).verb())) {
            undoOrRedo(lines.get(0));
        } else {
            long head = journal.head().id();
            long first = journal.nextStepId();
            lines.forEach(this::carryOut);
            String label = UserText.printable(UserText.plain(request.label()).strip());
            if (journal.head().id() != head) {
                new OwnSteps(journal).added(first);
                journal.record(label.length() > LONGEST_LABEL ? label.substring(0, LONGEST_LABEL) + "..." : label);
            }
        }
        return new CommandResult(snapshot.get(), log, remarks, Optional.empty());
    }

    private void carryOut(ParsedLine parsed) {
        switch (parsed.verb()) {
            case "boost" -> corrections().boost(parsed);
            case "reroll" -> corrections().reroll(parsed);
            case "correct" -> corrections().correct(parsed);
            case "amend" -> corrections().amend(parsed);
            case "strike" -> corrections().strike(parsed);
            case "recover" -> recover(parsed);
            case "import" -> importFiles(parsed);
            case "undo", "redo", "status", "log", "export" ->
                throw new Refusal(parsed.verb() + " cannot be played as part of a change.", "Give it alone.");
            default -> log.addAll(play(parsed, files::read));
        }
    }

    /** Plays one line, and leaves the undo step open. */
    List<LogChunk> play(String line) {
        return play(ParsedLine.read(line), files::read);
    }

    private Corrections corrections() {
        return new Corrections(journal, request, files, remarks);
    }

    private List<LogChunk> play(ParsedLine parsed, Function<String, PackFile> reader) {
        remarks.addAll(BuiltInUpdate.before(parsed, journal));
        Step head = journal.head();
        State state = journal.state(head.id());
        StepRecorder recorder = new StepRecorder(state, parsed.faces(), new RecordedRolls(state.kept()));
        files.reset();
        new CommandRunner(recorder, reader).play(parsed);
        boolean answer = parsed.verb().equals("answer");
        Step step = new Step(
                journal.nextStepId(),
                head.id(),
                head.command() + (answer ? 0 : 1),
                answer,
                answer ? head.line() : parsed.text(),
                answer ? head.mark() : LogChunk.Mark.PLAYED,
                files.lastId(),
                state.world().now(),
                answer ? head.player() : player);

        Stop stop = state.stop();
        // A day's march takes up where the last one stopped.
        boolean goesOn = parsed.has("march") && stop != null && stop.left() <= Durations.DAY;
        if (parsed.verb().equals("advance") && stop != null && stop.left() > 0 && !goesOn) {
            remarks.add("Dropped what was left of the last advance: " + stop.sayLeft() + ".");
        }
        State after = recorder.finish();
        if (!player.isEmpty() && stop != null) {
            after = after.stillStoppedBy(stop);
        }
        Newcomers.of(journal, step, state.world(), after.world()).tag();
        return journal.append(step, after, recorder.lines());
    }

    /** An import is one command, which stores the lines that its files produced. */
    private void importFiles(ParsedLine parsed) {
        State state = journal.state(journal.head().id());
        CommandRunner.checkNotWaiting(state);
        ImportLine line = ImportLine.of(parsed, request, state.world());
        Import read = line.read();
        remarks.addAll(line.report());
        if (line.isPreview()) {
            remarks.add("This was a preview, so nothing was changed.");
        } else if (read.changesNothing()) {
            remarks.add((line.take() == Import.Take.HAZARDS ? "Every hazard" : "Every sheet")
                    + " is up to date, so nothing was changed.");
        } else {
            play(parsed, name -> files.store(name, ImportScript.write(read)));
        }
    }

    private void undoOrRedo(ParsedLine parsed) {
        Arguments arguments = parsed.argumentsWithoutDice().done();
        boolean whole = arguments.flag(OwnOptions.WHOLE);
        Journal.Move move = journal.present();
        if (parsed.verb().equals("redo")) {
            if (move.next() == 0) {
                throw new Refusal(
                        "There is nothing to redo.",
                        Mend.syntax(
                                "For what was undone and then written over, see recover.",
                                "For what was undone and then written over, see the Log page."));
            }
            move = journal.move(move.next());
            remarks.add("Redone: " + move.label());
        } else {
            if (move.parent() == 0) {
                throw new Refusal("There is nothing to undo: this is the campaign's start.");
            }

            UndoGuard guard = new UndoGuard(journal, arguments.read(OwnOptions.ACT), whole);
            guard.checkNamed(move);
            do {
                guard.check(move);
                remarks.add("Undone: " + move.label());
                move = journal.move(move.parent());
            } while (whole && move.parent() != 0 && journal.state(move.step()).waiting() != null);
        }
        journal.makePresent(move);
    }

    private void recover(ParsedLine parsed) {
        Arguments arguments = parsed.argumentsWithoutDice();
        int number = ParsedLine.number(arguments, OwnArguments.BRANCH);
        arguments.done();
        AbandonedBranch wanted = journal.abandoned().stream()
                .filter(each -> each.number() == number)
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "Nothing numbered " + number + " was written over.",
                        Mend.syntax("Give recover alone for the list.")));
        World before = journal.state(journal.head().id()).world();
        journal.goTo(journal.move(number).step());
        remarks.add("Back to just after: " + wanted.labels().get(wanted.labels().size() - 1));
        remarks.addAll(new Differences()
                .tell(before, journal.state(journal.head().id()).world()));
    }
}
