package peril.odds.party;

import org.jspecify.annotations.Nullable;
import peril.odds.model.Batch;
import peril.odds.model.Situation;
import peril.odds.model.Weights;

/** The trials that differ only in the character's vitals, with the chance of each. */
final class TrialState implements Comparable<TrialState> {
    final TrialSetting setting;
    final Situation situation;
    final long offset;
    final Weights weights;

    TrialState(TrialSetting setting, Situation situation, long offset, Batch batch) {
        this.weights = new Weights(batch);
        this.setting = setting;
        this.situation = situation;
        this.offset = situation.due == null ? 0 : offset;
    }

    /** In the order of play, so that nearly all that leads to a state comes before it. */
    @Override
    public int compareTo(TrialState other) {
        int order = setting.progress.stage().compareTo(other.setting.progress.stage());
        order = order != 0 ? order : Integer.compare(setting.progress.lines(), other.setting.progress.lines());
        order = order != 0 ? order : Long.compare(setting.elapsed, other.setting.elapsed);
        order = order != 0 ? order : Long.compare(situation.dueTick(offset), other.situation.dueTick(other.offset));
        return order != 0 ? order : Integer.compare(other.situation.dueTogether, situation.dueTogether);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TrialState that
                && offset == that.offset
                && situation.equals(that.situation)
                && setting.isLike(that.setting);
    }

    @Override
    public int hashCode() {
        return (setting.node.hashCode() * 31 + situation.hashCode()) * 31 + (int) offset + setting.log.marks();
    }
}
