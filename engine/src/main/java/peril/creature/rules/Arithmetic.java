package peril.creature.rules;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Bonus;
import peril.creature.Narration;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grade;
import peril.dice.NamedTurn;
import peril.dice.Span;
import peril.text.English;
import peril.units.Durations;

/** The arithmetic of a roll, as the log shows it. */
public final class Arithmetic {
    private static final int MOST_FACES = 24;

    private Arithmetic() {}

    /** " (2d6+1: 3, 4)". One bare die, or none, is its own arithmetic. */
    public static String of(Dice dice, Answer answer) {
        return (dice.isFixed() || dice.isOneDie()) && answer.boost() == 0 ? "" : " (" + faces(dice, answer) + ")";
    }

    /** "12 +3 +4 cold gear = 19, DC 14, succeeds." A player is not told the DC. */
    static String of(Check check, Answer answer, int base, List<Bonus> bonuses, Narration.Voice voice) {
        Grade grade = check.grade(answer.shown(), answer.boost());
        StringBuilder line = new StringBuilder().append(answer.shown());
        if (!check.dice().isOneDie()) {
            Stream<String> edges =
                    bonuses.stream().filter(Bonus::isEdge).map(Bonus::type).distinct();
            Stream<String> faces = answer.faces().isEmpty()
                    ? Stream.of(check.dice().toString())
                    : answer.faces().stream().map(String::valueOf);
            line.append(Stream.concat(faces, edges).collect(Collectors.joining(", ", " (", ")")));
        }
        StringBuilder sum = new StringBuilder(English.signed(base));
        for (Bonus bonus : bonuses) {
            if (!bonus.isEdge()) {
                sum.append(' ').append(bonus.inSum());
            }
        }
        String boost = answer.boost() == 0 ? "" : " " + English.signed(answer.boost()) + " boost";
        if (check.grading().under()) {
            line.append(boost).append(voice.aside(", at most " + (check.dc() - check.modifier()) + " (" + sum + ")"));
        } else {
            line.append(' ').append(sum).append(boost).append(" = ").append(answer.total() + check.modifier());
            line.append(voice.aside(", DC " + check.dc()));
        }
        line.append(", ").append(grade.say(check.grading()));
        return line + (check.isNatural(answer.shown()) ? " on a natural " + answer.shown() + "." : ".");
    }

    /** " (half of 7; 2d6: 3, 4)". */
    public static String share(String words, Dice dice, Answer answer) {
        return " (" + words + " " + Math.max(0, answer.total()) + (dice.isFixed() ? "" : "; " + faces(dice, answer))
                + ")";
    }

    /** "3 days (1d4)". */
    public static String of(Span span, Answer answer) {
        return Durations.say(span.seconds(answer.total()))
                + (span.dice().isFixed() ? "" : " (" + faces(span.dice(), answer) + ")");
    }

    private static String faces(Dice dice, Answer answer) {
        List<Integer> faces = answer.faces();
        String shown = faces.isEmpty() || faces.size() > MOST_FACES
                ? " = " + answer.shown()
                : faces.stream().map(String::valueOf).collect(Collectors.joining(", ", ": ", ""));
        return dice + shown + (answer.boost() == 0 ? "" : ", " + English.signed(answer.boost()) + " boost");
    }

    /** "for 3 rounds (1d6: 3)", or "until the end of their next turn". */
    public static String howLong(Span span, Answer answer) {
        NamedTurn turn = span.turn();
        return turn != null ? turn.say() : "for " + of(span, answer);
    }
}
