package peril.odds;

/** Adds up an {@link Outcome} for one character. Weights are chances, or counts of trials. */
final class OutcomeSum {
    private double weight;
    private double sum;
    private double squares;
    private boolean always = true;

    void add(double value, double more) {
        always &= value == 1;

        weight += more;
        sum += more * value;
        squares += more * value * value;
    }

    /** Exactly 1 only if it is certain. */
    double chance(double unresolved) {
        return always && unresolved == 0 ? 1 : Math.min(sum, Math.nextDown(1.0));
    }

    double mean() {
        return weight == 0 ? 0 : sum / weight;
    }

    /** The standard error of the mean, if the weights are counts. */
    double error() {
        return weight == 0 ? 0 : Math.sqrt(Math.max(0, squares / weight - mean() * mean()) / weight);
    }
}
