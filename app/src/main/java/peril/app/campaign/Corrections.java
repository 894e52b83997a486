package peril.app.campaign;

import java.util.List;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Roll;
import peril.app.campaign.history.Step;
import peril.app.campaign.line.OwnArguments;
import peril.app.campaign.line.OwnOptions;
import peril.app.campaign.line.ParsedLine;
import peril.app.campaign.store.Journal;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.script.syntax.Arguments;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.line.LineContext;
import peril.script.verbs.line.PackFile;
import peril.text.English;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.UserText;

/** The commands that change a past roll or command, and play what followed again. Each adds to {@code remarks}. */
record Corrections(Journal journal, Request request, StoredFiles files, List<String> remarks) {
    void boost(ParsedLine parsed) {
        Arguments arguments = parsed.arguments();
        int number = ParsedLine.number(arguments, OwnArguments.ROLL);
        Dice extra = arguments.read(OwnArguments.BOOST, Dice::parse);
        Replay replay = new Replay(journal);
        Roll roll = replay.change(
                number,
                (old, dice) -> {
                    Answer was = old.answer();
                    long boost = (long) was.boost() + dice.roll(extra).total();
                    if (Math.abs(boost) > UserText.LARGEST) {
                        throw new Refusal("A roll's boosts may come to at most 1,000,000.", "Give less.");
                    }
                    return new Answer(was.shown(), was.faces(), (int) boost, was.typed());
                },
                parsed.faces());
        remarks.add(
                name(roll) + " is boosted by " + English.signed(roll.answer().boost()) + " in all.");
        remarks.addAll(replay.play(null, List.of()));
    }

    void reroll(ParsedLine parsed) {
        Arguments arguments = parsed.arguments();
        int number = ParsedLine.number(arguments, OwnArguments.ROLL);
        arguments.done();
        Replay replay = new Replay(journal);
        Roll roll = replay.change(
                number,
                (old, dice) -> {
                    Answer fresh = dice.answer(old.question());
                    return new Answer(fresh.shown(), fresh.faces(), old.answer().boost(), fresh.typed());
                },
                parsed.faces());
        remarks.add(name(roll) + " now shows " + roll.answer().shown() + ".");
        remarks.addAll(replay.play(null, List.of()));
    }

    /** Says what a roll really showed, as when it was mistyped. Its boost stays. */
    void correct(ParsedLine parsed) {
        Arguments arguments = parsed.argumentsWithoutDice();
        int number = ParsedLine.number(arguments, OwnArguments.ROLL);
        String typed = arguments.read(OwnArguments.SHOWN);
        arguments.done();
        Replay replay = new Replay(journal);
        Roll roll = replay.change(
                number,
                (old, dice) -> new Answer(
                        CommandRunner.shown(old.question(), typed),
                        List.of(),
                        old.answer().boost(),
                        true),
                List.of());
        remarks.add(name(roll) + " now shows " + roll.answer().shown() + ".");
        remarks.addAll(replay.play(null, List.of()));
    }

    private static String name(Roll roll) {
        return "Roll " + roll.number() + " (" + roll.question().roller() + ": "
                + roll.question().request(true) + ")";
    }

    void amend(ParsedLine parsed) {
        List<Words.Word> words = parsed.words();
        if (words.size() < 3) {
            throw parsed.usage().refuse("amend needs a command's number and its new line.");
        }
        ParsedLine line = ParsedLine.read(
                words.size() == 3 ? Words.literal(words.get(2).text()) : Words.retype(words.subList(2, words.size())));
        boolean imports = line.verb().equals("import");
        if (!imports && !CommandRunner.isCommand(line)) {
            throw parsed.usage().refuse(line.verb() + " cannot stand in place of a command.");
        }
        Replay replay = new Replay(journal);
        Step old = replay.from(ParsedLine.number(words.get(1).text(), OwnArguments.COMMAND));
        files.reset();
        if (line.verb().equals("pack")) {
            // Reads the file now, as playing again reads only what is stored.
            Language.read(line.words(), journal.state(old.parent()).world(), new LineContext(files::read, true));
        }
        long text = imports ? imported(line, old) : files.lastId();
        remarks.add("Command " + old.command() + " is now: " + line.text());
        remarks.addAll(replay.play(
                old.with(line.text(), LogChunk.Mark.AMENDED, text),
                line.faces().isEmpty() ? parsed.faces() : line.faces()));
    }

    /** Reads an import's files as the campaign stood before that command, and gives the id of what they came to. */
    private long imported(ParsedLine line, Step old) {
        // Reuse what was stored, since an uploaded import has no file to read again.
        if (old.mark() == LogChunk.Mark.STRUCK && old.line().equals(line.text())) {
            return old.pack();
        }
        ImportLine read =
                ImportLine.of(line, request, journal.state(old.parent()).world());
        if (read.isPreview()) {
            throw new Refusal(
                    "A preview cannot stand in place of a command.",
                    Mend.advice("Leave out ", OwnOptions.PREVIEW, "."));
        }
        remarks.addAll(read.report());
        if (read.read().changesNothing()) {
            throw new Refusal(
                    "That import would have changed nothing.",
                    Mend.command("Strike the command instead", "strike " + old.command()));
        }
        PackFile unused = files.store(line.text(), ImportScript.write(read.read()));
        return files.lastId();
    }

    void strike(ParsedLine parsed) {
        Arguments arguments = parsed.argumentsWithoutDice();
        int number = ParsedLine.number(arguments, OwnArguments.COMMAND);
        arguments.done();
        Replay replay = new Replay(journal);
        Step old = replay.from(number);
        if (old.mark() == LogChunk.Mark.STRUCK) {
            throw new Refusal("Command " + number + " is struck already.", "To bring it back, amend it.");
        }
        remarks.add("Command " + number + " is struck: " + old.line());
        remarks.addAll(replay.play(old.with(old.line(), LogChunk.Mark.STRUCK, old.pack()), List.of()));
    }
}
