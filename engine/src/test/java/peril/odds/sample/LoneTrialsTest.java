package peril.odds.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import peril.creature.Vitals;
import peril.odds.model.Batch;
import peril.odds.model.CreatureScript;
import peril.odds.model.PartyScript;
import peril.odds.model.Situation;
import peril.odds.model.VitalsIndex;
import peril.odds.walk.Job;
import peril.odds.walk.KeyedDice;
import peril.odds.walk.Recorder;
import peril.odds.walk.Trials;
import peril.script.Script;

class LoneTrialsTest {
    private static final CreatureScript SCOUT =
            PartyScript.of(Script.parse("""
            add Scout --level 3 --hp 22 --con 13 --fort 3
            expose Scout anthrax
            expose Scout cold --temp 0F --for 5h
            advance 9d
            """)).members().get(0);

    @Test
    void aWalkerThatRunsOutOfRoomAndStartsAfreshGetsTheSameResult() {
        assertThat(ends(20_000)).hasSizeGreaterThan(20).isEqualTo(ends(Long.MAX_VALUE));
    }

    private static Map<Vitals, Double> ends(long mostBytes) {
        Map<Vitals, Double> ends = new HashMap<>();
        Recorder count = new Recorder() {
            @Override
            public void ends(Situation situation, VitalsIndex vitals, Batch counts) {
                for (int i = 0; i < counts.size; i++) {
                    ends.merge(vitals.get(counts.ids[i]), counts.weights[i], Double::sum);
                }
            }
        };
        Trials trials = new LoneTrials(new Job(SCOUT, null, count), mostBytes);
        for (int trial = 0; trial < 2000; trial++) {
            trials.play(trial, KeyedDice.ofTrial(5, trial));
        }
        trials.close();
        return ends;
    }
}
