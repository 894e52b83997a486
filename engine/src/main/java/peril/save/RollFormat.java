package peril.save;

import java.util.List;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.dice.SeededDice;

/** Questions, their answers and the seeded dice, as they are stored. */
public final class RollFormat {
    private RollFormat() {}

    public static JsonObject write(Question question, Answer answer) {
        return writeQuestion(question)
                .put("shown", answer.shown())
                .put("faces", answer.faces())
                .put("boost", answer.boost())
                .put("typed", answer.typed());
    }

    public static Answer readAnswer(JsonObject tree) {
        List<Integer> faces =
                tree.list("faces", Long.class).stream().map(Math::toIntExact).toList();
        return new Answer(tree.whole("shown"), faces, tree.whole("boost"), tree.flag("typed"));
    }

    public static JsonObject writeQuestion(Question question) {
        JsonObject tree = new JsonObject()
                .put("at", question.at())
                .put("who", question.who())
                .put("whoId", question.whoId())
                .put("by", question.by())
                .put("patient", question.patient())
                .put("cause", question.cause())
                .put("purpose", question.purpose())
                .put("secrecy", question.secrecy());
        Check check = question.check();
        tree.put("dice", question.dice().toString());
        if (check == null) {
            return tree.put("amount", question.amount() == Question.Amount.OTHER ? null : question.amount());
        }
        Grading grading = check.grading();
        return tree.put("check", check.role())
                .put("modifier", check.modifier())
                .put("dc", check.dc())
                .put("under", grading.under())
                .put("naturals", grading.naturals())
                .put("criticalSuccess", grading.criticalSuccess())
                .put("criticalFailure", grading.criticalFailure());
    }

    public static Question readQuestion(JsonObject tree) {
        Dice dice = Dice.parse(tree.text("dice"));
        Check check = tree.has("check")
                ? new Check(
                        tree.choice("check", Check.Role.values()),
                        dice,
                        tree.whole("modifier"),
                        tree.whole("dc"),
                        new Grading(
                                tree.flag("under"),
                                tree.choice("naturals", Grading.Naturals.values()),
                                tree.whole("criticalSuccess"),
                                tree.whole("criticalFailure")))
                : null;
        return new Question(
                tree.text("who"),
                tree.text("whoId"),
                tree.number("at"),
                tree.text("cause"),
                tree.text("purpose"),
                tree.choice("secrecy", Secrecy.values()),
                dice,
                check,
                tree.has("amount") ? tree.choice("amount", Question.Amount.values()) : Question.Amount.OTHER,
                tree.text("by"),
                tree.text("patient"));
    }

    /** Adds the dice to a record. The seed is text, which a reader that holds numbers as doubles cannot round. */
    public static JsonObject writeDice(SeededDice.State dice, JsonObject tree) {
        return tree.put("seed", Long.toString(dice.seed()))
                .put("open", dice.open())
                .put("hidden", dice.hidden());
    }

    public static SeededDice.State readDice(JsonObject tree) {
        return new SeededDice.State(Long.parseLong(tree.text("seed")), tree.number("open"), tree.number("hidden"));
    }
}
