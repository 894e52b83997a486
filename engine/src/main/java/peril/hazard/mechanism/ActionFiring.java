package peril.hazard.mechanism;

import static peril.hazard.mechanism.Aftermath.BESIDE;
import static peril.hazard.mechanism.Aftermath.FIRST;
import static peril.hazard.mechanism.Aftermath.SECOND;

import java.util.List;
import peril.creature.Body;
import peril.creature.Condition;
import peril.effect.Delivery;
import peril.effect.Landing;
import peril.hazard.NextFiring;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.units.Clock;

/** One of the times that a running {@link Action} comes due: its save, what lands, and whether it is over. */
record ActionFiring(Action action, Aftermath aftermath, GivenHarm hold) {
    NextFiring fire(Progress before, Body body) {
        Repeats now = aftermath.repeats(before);
        if (now == null) {
            return before.stage() == Immunity.STAGE ? NextFiring.OVER : new NextFiring(before, Clock.NEVER);
        }
        if (aftermath.followsRest(before) && body.vitals().status().isUnconscious()) {
            return new NextFiring(before, now.delay());
        }
        Progress progress = now.limit() == 0 ? before : before.withCount(before.count() + 1);
        Save save = now.save();
        boolean saved = save != null && save.passes(body);
        if (saved && now.cures()) {
            Symptoms.pass(body);
            return over(progress, body, Immunity.Earned.ANY_SAVE);
        }
        if (!saved
                && save != null
                && before.stage() == FIRST
                && !aftermath.second().isNothing()) {
            return worsen(progress.withStage(SECOND).withCount(0), body);
        }
        if (!saved) {
            int measured = hold.measure(body);
            aftermath.eachTime(now, progress).landAlone(body, Delivery.GRADUAL);
            progress = hold.counted(now.effect(), body, measured, progress);
        }
        if (body.isDead()) {
            return NextFiring.OVER;
        }
        if (now.limit() > 0 && progress.count() >= now.limit()) {
            Symptoms.runOut(body);
            return over(progress, body, Immunity.Earned.ENDING);
        }
        return new NextFiring(progress, now.delay());
    }

    private NextFiring worsen(Progress progress, Body body) {
        Landing landing = new Landing(Delivery.GRADUAL);
        action.impact().landHeld(aftermath.second(), body, landing);
        landing.finish(body);
        return body.isDead() || !action.goesOn(progress, body.sheet())
                ? NextFiring.OVER
                : new NextFiring(progress, aftermath.delay(progress));
    }

    private NextFiring over(Progress progress, Body body, Immunity.Earned event) {
        List<String> gone = action.held(progress, body.sheet().game()).stream()
                .map(condition -> condition.in(body.sheet().game()))
                .filter(condition -> !condition.definition().stops().isEmpty())
                .map(Condition::id)
                .toList();
        if (!gone.isEmpty()) {
            // Drop these conditions now, so that the timers they blocked, such as waking, start in this same step.
            body.set(body.modifiers()
                    .withConditions(body.modifiers().conditions().stream()
                            .filter(condition -> !gone.contains(condition.id()))
                            .toList()));
        }
        hold.release(body, progress);
        if (aftermath.beside() != null && progress.stage() != BESIDE) {
            body.defer(new Aftermath.EndBeside());
        }
        return action.immunity().after(event, body);
    }
}
