package peril.odds;

import org.jspecify.annotations.Nullable;
import peril.creature.Vitals;
import peril.odds.model.Batch;
import peril.odds.model.CreatureScript;
import peril.odds.model.CurveSums;
import peril.odds.model.Situation;
import peril.odds.model.VitalsIndex;
import peril.odds.walk.Recorder;

/** Gathers the trials of one character, from any thread. */
final class SampledCreature implements Recorder {
    final CreatureSums findings;
    final CurveSums curves = new CurveSums();
    private final PartyTrials party;
    private final boolean atRisk;
    private final @Nullable Outcome measure;

    /** {@code measure} is null unless it is taken of this character. */
    SampledCreature(CreatureScript followed, boolean report, @Nullable Outcome measure, PartyTrials party) {
        this.findings = new CreatureSums(followed, report, measure);
        this.party = party;
        this.atRisk = Problem.isAtRisk(followed);
        this.measure = measure != null && measure.isChance() ? measure : null;
    }

    @Override
    public void trial(int number, Situation end, Vitals vitals, int marks, double weight) {
        if (atRisk && vitals.isDead()) {
            party.died(number);
        }
        if (measure != null && measure.befalls(end, vitals, marks)) {
            party.befell(number);
        }
    }

    @Override
    public synchronized void ends(Situation situation, VitalsIndex vitals, Batch counts) {
        findings.end(situation, vitals, counts);
    }

    @Override
    public synchronized void totals(Totals totals) {
        findings.add(totals);
        curves.add(totals.curves);
    }
}
