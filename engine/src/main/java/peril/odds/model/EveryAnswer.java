package peril.odds.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Check;
import peril.dice.Question;
import peril.dice.Spread;

/** A chance that gives every answer in turn: the rules are run again and again, counting through their questions like an odometer. */
public final class EveryAnswer implements Chance {
    private static final int MOST_REMEMBERED = 4096;

    private final Map<Check, List<Check.Result>> results = new HashMap<>();

    private int[] chosen = new int[16];
    private int[] choices = new int[16];
    private int fixed;
    private int asked;
    private double weight = 1;
    private boolean askedHealer;

    @Override
    public Answer answer(Question question) {
        Check check = question.check();
        if (check == null) {
            Spread spread = question.dice().spread();
            int choice = choose(spread.size());
            weight *= spread.chance(choice);
            return Answer.of(spread.total(choice));
        }
        askedHealer |= question.isHealers();
        if (results.size() >= MOST_REMEMBERED) {
            results.clear();
        }
        List<Check.Result> grades = results.computeIfAbsent(check, Check::results);
        int choice = choose(grades.size());
        weight *= grades.get(choice).chance();
        return Answer.of(grades.get(choice).shown());
    }

    /** One of several outcomes that have these chances. */
    int choose(double[] chances) {
        int choice = choose(chances.length);
        weight *= chances[choice];
        return choice;
    }

    private int choose(int among) {
        if (asked == chosen.length) {
            chosen = Arrays.copyOf(chosen, asked * 2);
            choices = Arrays.copyOf(choices, asked * 2);
        }
        chosen[asked] = asked < fixed ? chosen[asked] : 0;
        choices[asked] = among;
        return chosen[asked++];
    }

    /** Readies the runs in which the first choice is this one. They are over when {@link #firstChoice} is another. */
    public void beginWith(int choice) {
        chosen[0] = choice;
        fixed = 1;
    }

    public int firstChoice() {
        return chosen[0];
    }

    /** Readies the first of all runs. */
    public void begin() {
        fixed = 0;
    }

    /** Begins this run again, to give the same answers. */
    public void restart() {
        asked = 0;
        weight = 1;
    }

    /** The chance of the answers given in this run. */
    public double weight() {
        return weight;
    }

    /** Readies the next run. False if every one has been made, and then the next begins afresh. */
    public boolean advance() {
        fixed = asked;
        while (fixed > 0 && ++chosen[fixed - 1] == choices[fixed - 1]) {
            fixed--;
        }
        asked = 0;
        weight = 1;
        return fixed > 0;
    }

    /** Whether a healer has rolled since this was last called. */
    boolean takeAskedHealer() {
        boolean was = askedHealer;
        askedHealer = false;
        return was;
    }
}
