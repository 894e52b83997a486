package peril.games.fifth;

import java.util.Set;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Defenses;
import peril.creature.HarmRules;
import peril.creature.Hit;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Vitals;
import peril.creature.rules.Maximum;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.text.Refusal;

/** Hit points stop at 0. What is left over kills if it is at least the maximum. */
final class FifthHarm implements HarmRules {
    @Override
    public void lose(Body body, int amount, String type, Hit hit) {
        if (amount == 0) {
            return;
        }
        Vitals next = body.vitals().withHp(body.sheet(), Math.max(0, body.hp() - amount));
        if (hit.pastZero() >= body.maxHp() || (amount >= body.hp() && diesAtZero(body.sheet()))) {
            body.set(next.with(Status.DEAD));
        } else if (body.hp() == 0 && !hit.hasFelled()) {
            Statuses.change(
                    body,
                    next.with(Status.DYING)
                            .with(FifthEdition.HOURS, 0)
                            .plus(FifthEdition.FAILURES, hit.isSudden() && hit.isCritical() ? 2 : 1));
        } else {
            Statuses.change(body, next);
        }
    }

    @Override
    public String sayLoss(Body body, Vitals before, int amount, String type) {
        int failed = body.vitals().get(FifthEdition.FAILURES) - before.get(FifthEdition.FAILURES);
        if (failed > 0) {
            return (failed == 1 ? ", which is a failed death save (" : ", which is two failed death saves (")
                    + DeathSaves.say(body.vitals()) + ")";
        }
        return body.isDead() && !diesAtZero(body.sheet()) ? ", which is massive damage" : "";
    }

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        Sheet sheet = body.sheet();
        Vitals vitals = Exhaustion.withMaximum(body, within(sheet, next, Set.of()));
        if (Exhaustion.kills(vitals)
                || vitals.maxHp(sheet) == 0
                || (FifthEdition.SCORES.any(vitals) && FifthEdition.SCORES.kills(sheet, vitals))) {
            return vitals.with(Status.DEAD);
        }
        if (vitals.hp(sheet) > 0) {
            return vitals.status() == Status.UP
                            && vitals.get(FifthEdition.FAILURES) + vitals.get(FifthEdition.SUCCESSES) == 0
                    ? vitals
                    : DeathSaves.cleared(vitals).with(Status.UP);
        }
        if (vitals.status() == Status.UP && diesAtZero(sheet)) {
            return vitals.with(Status.DEAD);
        }
        return DeathSaves.settled(body, vitals.status() == Status.UP ? vitals.with(Status.DYING) : vitals);
    }

    @Override
    public Vitals declared(Body body, Status status) {
        if (status == body.vitals().status()) {
            return body.vitals();
        }
        Vitals living = DeathSaves.cleared(body.vitals()).with(status);
        living = Exhaustion.kills(living) ? living.plus(FifthEdition.EXHAUSTION, -1) : living;
        living = Exhaustion.withMaximum(body, leaving(body.sheet(), living, 1))
                .withHp(body.sheet(), status == Status.UP ? Math.max(1, body.hp()) : 0);
        return status == Status.STABLE ? DeathSaves.stable(body, living) : living;
    }

    @Override
    public void stabilize(Body body) {
        body.set(DeathSaves.stable(body, body.vitals()));
    }

    @Override
    public Vitals within(Sheet sheet, Vitals vitals, Set<Stat> retyped) {
        Vitals next = leaving(sheet, vitals, 0);
        return next.hp(sheet) < 0 ? next.withHp(sheet, 0) : next;
    }

    /**
     * The vitals with harm reduced so that at least {@code least} is left of each score and of the hit point
     * maximum.
     */
    private static Vitals leaving(Sheet sheet, Vitals vitals, int least) {
        Vitals next = FifthEdition.SCORES.any(vitals) ? FifthEdition.SCORES.leaving(sheet, vitals, least) : vitals;
        int lost = next.get(FifthEdition.MAXIMUM_LOST);
        return lost == 0
                ? next
                : next.with(
                        FifthEdition.MAXIMUM_LOST, Math.min(lost, FifthEdition.SCORES.hitPoints(sheet, next) - least));
    }

    @Override
    public Vitals withTrack(Sheet sheet, Vitals vitals, Track track, int value) {
        return track.equals(FifthEdition.MAXIMUM_LOST)
                ? Maximum.withLost(sheet, vitals, value)
                : vitals.with(track, value);
    }

    @Override
    public int half(int amount) {
        return amount / 2;
    }

    @Override
    public boolean mindsCriticalHits() {
        return true;
    }

    @Override
    public boolean killsMonstersAtZero() {
        return true;
    }

    @Override
    public int leastHp() {
        return 0;
    }

    @Override
    public boolean canBeTimed(Condition condition) {
        return !condition.id().equals(FifthEdition.EXHAUSTION.id());
    }

    @Override
    public void check(Defenses defenses) {
        if (defenses.hasAny(true)) {
            throw new Refusal(
                    "In 5e a resistance halves damage and a weakness doubles it.", "Give the type alone, like fire.");
        }
    }

    /** Immunity to a type of damage leaves a poison's conditions; those have immunities of their own. */
    @Override
    public boolean immunityKeepsOut(String harm) {
        return !DamageTypes.ALL.contains(harm);
    }
}
