package peril.odds.party;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;

/**
 * What one move of play has asked of the walkers and the dice, in order, and what they answered. Play is a function of
 * those answers, so it would do the same again for as long as they were the same.
 */
final class Trace {
    /** A move that asks more than this is not worth keeping. */
    private static final int LONGEST = 400;

    private final Walkers walkers;

    /** Each {@link Call}, and then its answer. */
    private final long[] calls = new long[2 * LONGEST];

    private int length;
    private boolean on;
    private final List<LongSupplier> others = new ArrayList<>();

    /**
     * What the move reports to the trial's record. That cannot be undone, so a repeat reports it only once it has
     * reached a known end.
     */
    private final List<Runnable> reports = new ArrayList<>();

    Trace(Walkers walkers) {
        this.walkers = walkers;
    }

    void begin() {
        length = 0;
        others.clear();
        reports.clear();
        on = true;
    }

    boolean isOn() {
        return on;
    }

    /** Play has done something that cannot be done again without it. */
    void giveUp() {
        on = false;
    }

    /** Stops noting, and says whether all was noted. */
    boolean end() {
        boolean whole = on;
        on = false;
        return whole;
    }

    long ask(long call) {
        long answer = walkers.answer(call);
        add(call, answer);
        return answer;
    }

    long ask(int place, LongSupplier question) {
        long answer = question.getAsLong();
        add(place, question, answer);
        return answer;
    }

    /** Notes a question that has been answered already. */
    void add(int place, LongSupplier question, long answer) {
        if (on) {
            add(Call.of(Call.Sort.OTHER, place, others.size()), answer);
            others.add(question);
        }
    }

    private void add(long call, long answer) {
        if (on) {
            calls[length++] = call;
            calls[length++] = answer;
            on = length < calls.length;
        }
    }

    void report(Runnable report) {
        report.run();
        if (on) {
            reports.add(report);
        }
    }

    /** Indexes count calls and answers alike. */
    int length() {
        return length;
    }

    long get(int index) {
        return calls[index];
    }

    long[] from(int index) {
        return Arrays.copyOfRange(calls, index, length);
    }

    List<LongSupplier> others() {
        return others;
    }

    List<Runnable> reports() {
        return reports;
    }
}
