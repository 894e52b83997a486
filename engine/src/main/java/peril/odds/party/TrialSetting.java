package peril.odds.party;

import java.util.Set;
import peril.hazard.Creature;
import peril.odds.model.Store;
import peril.odds.walk.TrialLog;

/**
 * Everything about a trial except where the character stands in their chain. Nobody else changes, so the others are
 * part of the node.
 */
final class TrialSetting {
    final RememberedPlay.Node node;
    final TiedTrials.Progress progress;
    final TiedCreature[] places;
    final Creature creature;
    final TrialLog.Place log;
    final Set<Store> ranOut;
    final long elapsed;
    final long clearSince;
    final boolean joined;

    TrialSetting(TiedTrials trials, RememberedPlay.Node node, TiedCreature member) {
        this.node = node;
        this.progress = trials.progress();
        this.places = trials.walkers.places();
        this.creature = member.standing().creature();
        this.log = member.log.place();
        this.ranOut = Set.copyOf(trials.stepper.events().ranOut.keySet());
        this.elapsed = trials.walkers.elapsed();
        this.clearSince = member.log.awaitsEnding() ? member.clearSince : -1;
        this.joined = member.joined;
    }

    boolean isLike(TrialSetting that) {
        return node.equals(that.node)
                && clearSince == that.clearSince
                && log.marks() == that.log.marks()
                && log.checkpoint() == that.log.checkpoint()
                && log.ended() == that.log.ended()
                && progress.stage() == that.progress.stage()
                && progress.lines() == that.progress.lines()
                && progress.lastCommand() == that.progress.lastCommand()
                && progress.leastEnd() == that.progress.leastEnd()
                && ranOut.equals(that.ranOut);
    }
}
