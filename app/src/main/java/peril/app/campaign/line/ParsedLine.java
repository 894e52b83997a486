package peril.app.campaign.line;

import java.util.List;
import peril.dice.SeededDice;
import peril.script.syntax.Argument;
import peril.script.syntax.Arguments;
import peril.script.syntax.OptionParser;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * A line as it was given.
 *
 * @param text the line without its {@code --rolls}
 * @param words the same in words, the command's name first
 */
public record ParsedLine(Usage usage, String text, List<Words.Word> words, List<Integer> faces) {
    public static ParsedLine read(String line) {
        List<Words.Word> typed = Words.split(line);
        Usage usage = Usages.named(typed.isEmpty() ? "" : typed.get(0).text());
        OptionParser.Parsed parsed = OptionParser.some(List.of(Usages.ROLLS), typed);
        List<Words.Word> words = parsed.rest();
        String rolls = parsed.options().get(Usages.ROLLS.name());
        List<Integer> faces = rolls == null ? List.of() : SeededDice.faces(rolls);
        boolean asTyped = faces.isEmpty() && UserText.printable(line).equals(line) && line.indexOf('\uFEFF') < 0;
        return new ParsedLine(usage, asTyped ? line.strip() : Words.retype(words), words, faces);
    }

    public String verb() {
        return usage.name();
    }

    public boolean passesTime() {
        return verb().equals("advance") || verb().equals("continue");
    }

    /** Whether it has this word after the command's name, in any letter case. */
    public boolean has(String word) {
        return words.stream().skip(1).anyMatch(each -> UserText.key(each.text()).equals(word));
    }

    /** Whether it is a line of the language that scripts share. */
    public boolean isScript() {
        return Language.verb(verb()).isPresent();
    }

    /** The words of one of the campaign's own commands. */
    public Arguments arguments() {
        return new Arguments(usage, words.subList(1, words.size()));
    }

    /** The same for a command that rolls nothing. */
    public Arguments argumentsWithoutDice() {
        if (!faces.isEmpty()) {
            throw new Refusal(verb() + " rolls no dice.", Mend.advice("Leave out ", Usages.ROLLS, "."));
        }
        return arguments();
    }

    /** The next argument, as a number from the log. */
    public static int number(Arguments arguments, Argument argument) {
        return number(arguments.read(argument), argument);
    }

    /** A number from the log, with or without the full stop or hash that it is printed with. */
    public static int number(String typed, Argument argument) {
        return argument.number(typed.replaceAll("^#|\\.$", ""));
    }
}
