package peril.app.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import peril.app.imports.Import;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.files.TextFile;
import peril.play.World;
import peril.script.Language;
import peril.script.Words;
import peril.text.Refusal;
import peril.text.Typed;
import peril.units.Durations;

/** Carries out one order, inside its transaction. */
final class Clerk {
    private static final int LONGEST_LABEL = 200;

    private final Journal journal;
    private final Settings settings;
    private final Order order;
    private final List<Passage> log = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();
    private long pack;

    Clerk(Journal journal, Settings settings, Order order) {
        this.journal = journal;
        this.settings = settings;
        this.order = order;
    }

    Outcome carryOut(Supplier<Snapshot> snapshot) {
        if (order.revision().isPresent() && order.revision().getAsLong() != journal.revision()) {
            throw new Refusal(
                    "The campaign has moved on since this was sent, so nothing was done. Look again, and repeat it if it is still wanted.");
        }
        List<Said> lines = order.lines().stream().map(Said::read).toList();
        if (lines.size() == 1 && List.of("undo", "redo").contains(lines.get(0).verb())) {
            walk(lines.get(0));
        } else {
            long head = journal.head().id();
            lines.forEach(this::carryOut);
            String label = Typed.printable(Typed.plain(order.label()).strip());
            if (journal.head().id() != head) {
                journal.record(label.length() > LONGEST_LABEL ? label.substring(0, LONGEST_LABEL) + "..." : label);
            }
        }
        return new Outcome(snapshot.get(), log, remarks);
    }

    private void carryOut(Said said) {
        switch (said.verb()) {
            case "boost" -> boost(said);
            case "reroll" -> reroll(said);
            case "amend" -> amend(said);
            case "strike" -> strike(said);
            case "recover" -> recover(said);
            case "import" -> bringIn(said);
            case "undo", "redo", "status", "log", "export" ->
                throw new Refusal(said.verb() + " cannot be played as part of a change. Give it alone.");
            default -> log.addAll(play(said, this::readPack));
        }
    }

    private List<Passage> play(Said said, Function<String, Language.PackFile> files) {
        Step head = journal.head();
        State state = journal.state(head.id());
        Sitting sitting = new Sitting(state, said.faces(), new Recorded(state.kept()));
        pack = 0;
        new Referee(sitting, files).play(said);
        boolean answer = said.verb().equals("answer");
        Step step = new Step(
                journal.nextStepId(),
                head.id(),
                head.command() + (answer ? 0 : 1),
                answer,
                answer ? head.line() : said.text(),
                answer ? head.mark() : Passage.Mark.PLAYED,
                pack,
                state.world().now());

        if (said.verb().equals("expose")) {
            settings.keepOptions(said, state.world().rulebook());
        }
        Stop stop = state.stop();
        if (said.verb().equals("advance") && stop != null && stop.left() > 0) {
            remarks.add("Dropped what was left of the last advance: " + Durations.say(stop.left()) + ".");
        }
        return journal.append(step, sitting.finish(), sitting.lines());
    }

    /** An import is one command, which keeps the lines that its files came to. */
    private void bringIn(Said said) {
        Arguments arguments = said.argumentsWithoutDice();
        State state = journal.state(journal.head().id());
        Referee.checkNotWaiting(state);
        World world = state.world();
        List<String> lines = new ArrayList<>();
        do {
            String file = arguments.next("a file");
            Import read = Import.read(file, order.files().apply(file), world);
            for (String line : read.lines()) {
                world = Language.read(Words.split(line), world, new Language.Context(this::readPack, false))
                        .rehearse(world);
            }
            lines.addAll(read.lines());
            remarks.addAll(read.report());
        } while (arguments.count() > 0);
        if (lines.isEmpty()) {
            remarks.add("Every sheet is up to date, so nothing was changed.");
        } else {
            play(said, name -> shelve(name, String.join("\n", lines)));
        }
    }

    private Language.PackFile readPack(String name) {
        return shelve(name, TextFile.decode(order.files().apply(name), name));
    }

    private Language.PackFile shelve(String name, String text) {
        pack = journal.shelf().store(text);
        return new Language.PackFile(name, text);
    }

    private void walk(Said said) {
        boolean whole = said.argumentsWithoutDice().done().flag("whole");
        Journal.Move move = journal.present();
        if (said.verb().equals("redo")) {
            if (move.next() == 0) {
                throw new Refusal("There is nothing to redo. For what was undone and then written over, see recover.");
            }
            move = journal.move(move.next());
            remarks.add("Redone: " + move.label());
        } else {
            if (move.parent() == 0) {
                throw new Refusal("There is nothing to undo: this is the campaign's start.");
            }

            do {
                remarks.add("Undone: " + move.label());
                move = journal.move(move.parent());
            } while (whole && move.parent() != 0 && journal.state(move.step()).waiting() != null);
        }
        journal.stand(move);
    }

    private void recover(Said said) {
        Arguments arguments = said.argumentsWithoutDice();
        int number = arguments.number("a number from its list");
        arguments.done();
        Abandoned wanted = Abandoned.in(journal).stream()
                .filter(each -> each.number() == number)
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "Nothing numbered " + number + " was written over. Give recover alone for the list."));
        World before = journal.state(journal.head().id()).world();
        journal.goTo(journal.move(number).step());
        remarks.add("Back to just after: " + wanted.labels().get(wanted.labels().size() - 1));
        remarks.addAll(new Differences()
                .tell(before, journal.state(journal.head().id()).world()));
    }

    private void boost(Said said) {
        Arguments arguments = said.arguments();
        int number = arguments.number("a roll's number");
        Dice extra = Dice.parse(arguments.rest("dice or a number"));
        Replay replay = new Replay(journal);
        Roll roll = replay.change(
                number,
                (old, dice) -> {
                    Answer was = old.answer();
                    long boost = (long) was.boost() + dice.roll(extra).total();
                    if (Math.abs(boost) > Typed.LARGEST) {
                        throw new Refusal("A roll's boosts may come to at most 1,000,000. Give less.");
                    }
                    return new Answer(was.shown(), was.faces(), (int) boost, was.typed());
                },
                said.faces());
        remarks.add(name(roll) + " is boosted by " + Typed.signed(roll.answer().boost()) + " in all.");
        remarks.addAll(replay.play(null, List.of()));
    }

    private void reroll(Said said) {
        Arguments arguments = said.arguments();
        int number = arguments.number("a roll's number");
        arguments.done();
        Replay replay = new Replay(journal);
        Roll roll = replay.change(
                number,
                (old, dice) -> {
                    Answer fresh = dice.answer(old.question());
                    return new Answer(fresh.shown(), fresh.faces(), old.answer().boost(), fresh.typed());
                },
                said.faces());
        remarks.add(name(roll) + " now shows " + roll.answer().shown() + ".");
        remarks.addAll(replay.play(null, List.of()));
    }

    private static String name(Roll roll) {
        return "Roll " + roll.number() + " (" + roll.question().who() + ": "
                + roll.question().label(true) + ")";
    }

    private void amend(Said said) {
        List<Words.Word> words = said.words();
        if (words.size() < 3) {
            throw said.usage().refuse("amend needs a command's number and its new line.");
        }
        Said line = Said.read(words.size() == 3 ? words.get(2).text() : Said.join(words.subList(2, words.size())));
        if (!Referee.isCommand(line)) {
            throw said.usage().refuse(line.verb() + " cannot stand in place of a command.");
        }
        Replay replay = new Replay(journal);
        Step old = replay.from(Arguments.number(words.get(1).text(), "a command's number"));
        pack = 0;
        if (line.verb().equals("pack")) {
            // Reads the file now, as playing again reads only what is stored.
            Language.read(
                    line.words(), journal.state(old.parent()).world(), new Language.Context(this::readPack, true));
        }
        remarks.add("Command " + old.command() + " is now: " + line.text());
        remarks.addAll(replay.play(
                old.with(line.text(), Passage.Mark.AMENDED, pack),
                line.faces().isEmpty() ? said.faces() : line.faces()));
    }

    private void strike(Said said) {
        Arguments arguments = said.argumentsWithoutDice();
        int number = arguments.number("a command's number");
        arguments.done();
        Replay replay = new Replay(journal);
        Step old = replay.from(number);
        if (old.mark() == Passage.Mark.STRUCK) {
            throw new Refusal("Command " + number + " is struck already. To bring it back, amend it.");
        }
        remarks.add("Command " + number + " is struck: " + old.line());
        remarks.addAll(replay.play(old.with(old.line(), Passage.Mark.STRUCK, old.pack()), List.of()));
    }
}
