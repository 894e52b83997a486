package peril;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Question;
import peril.dice.SeededDice;
import peril.text.Refusal;

/** The dice of one call: given faces first, then the caller's roller, then the seed. */
final class GameDice implements Chance {
    private final SeededDice.State before;
    private final List<Integer> faces;
    private final @Nullable Roller roller;
    private final SeededDice seeded;
    private final List<OptionalInt> supplied = new ArrayList<>();

    GameDice(SeededDice.State before, List<Integer> faces, @Nullable Roller roller) {
        this.before = before;
        this.faces = faces;
        this.roller = roller;
        this.seeded = new SeededDice(before, faces);
    }

    @Override
    public Answer answer(Question question) {
        if (roller == null || seeded.hasGiven()) {
            return seeded.answer(question);
        }
        OptionalInt total = roller.roll(RollRequest.of(question));
        supplied.add(total);
        if (total.isEmpty()) {
            return seeded.answer(question);
        }
        if (!question.dice().canShow(total.getAsInt())) {
            throw new Refusal(
                    question.dice() + " cannot show " + total.getAsInt() + " (" + question.roller() + ": "
                            + question.request(true) + ").",
                    "Give the total of the dice alone.");
        }
        return new Answer(total.getAsInt(), List.of(), 0, true);
    }

    /** Returns the new state of the seeded dice. Refuses if a given face was never used. */
    SeededDice.State finish() {
        seeded.checkAllUsed();
        return seeded.state();
    }

    /** Returns dice that repeat the same answers, without asking the roller again. */
    Chance again() {
        Iterator<OptionalInt> totals = supplied.iterator();
        return new GameDice(before, faces, roller == null ? null : request -> totals.next());
    }
}
