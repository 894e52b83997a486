package peril.odds;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Adds up the characters' trials for the whole party. It holds one round of trials, each reported by one thread at
 * a time.
 */
final class PartyTrials {
    static final int ROUND = 1 << 20;

    private final short[] deaths;
    private final boolean[] befallen;
    private final long[] byDeaths;
    private long hits;

    PartyTrials(int trials, int members) {
        this.deaths = new short[Math.min(trials, ROUND)];
        this.befallen = new boolean[deaths.length];
        this.byDeaths = new long[members + 1];
    }

    void died(int trial) {
        deaths[trial]++;
    }

    /** Notes that the measured outcome happened to someone in this trial. */
    void befell(int trial) {
        befallen[trial] = true;
    }

    void endRound(int trials) {
        for (int trial = 0; trial < trials; trial++) {
            byDeaths[deaths[trial]]++;
            hits += befallen[trial] ? 1 : 0;
        }
        Arrays.fill(deaths, (short) 0);
        Arrays.fill(befallen, false);
    }

    List<Double> deaths(int trials) {
        return LongStream.of(byDeaths).mapToObj(seen -> (double) seen / trials).toList();
    }

    /** The higher of the chances that anyone dies, and that what is measured befalls anyone. */
    double mainChance(int trials) {
        return (double) Math.max(trials - byDeaths[0], hits) / trials;
    }

    long hits() {
        return hits;
    }
}
