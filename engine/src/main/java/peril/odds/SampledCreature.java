package peril.odds;

import org.jspecify.annotations.Nullable;
import peril.creature.Vitals;
import peril.odds.model.Batch;
import peril.odds.model.CreatureScript;
import peril.odds.model.CurveSums;
import peril.odds.model.Situation;
import peril.odds.model.VitalsIndex;
import peril.odds.sample.Recorder;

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
    public void trial(int number, Situation end, Vitals vitals, int marks) {
        if (atRisk && vitals.isDead()) {
            party.died(number);
        }
        if (measure != null && ((marks & measure.flags()) != 0 || measure.of(end, vitals) == 1)) {
            party.befell(number);
        }
    }

    @Override
    public synchronized void ends(Situation situation, VitalsIndex vitals, Batch counts) {
        findings.end(situation, vitals, counts);
    }

    @Override
    public synchronized void totals(Totals totals) {
        findings.everDying += totals.everDying;
        findings.everHelpless += totals.everHelpless;
        findings.wentOn |= totals.wentOn;
        findings.unplayed.putAll(totals.unplayed);
        curves.add(totals.curves);
    }
}
