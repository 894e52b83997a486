package peril.games.pathfinder;

import java.util.Set;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.Defenses;
import peril.creature.HarmRules;
import peril.creature.Hit;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Conditions;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.dice.Grade;
import peril.text.Refusal;
import peril.units.Durations;

/** Hit points stop at 0, where the dying value takes over. Wounded starts it higher, and doomed ends it sooner. */
final class Dying implements HarmRules {
    static final String SUFFOCATING = "suffocating";
    static final Timer RECOVERY_CHECK = Timer.dying(Dying::roll).first();
    static final Timer WAKING = Timer.recovery(
                    "stable",
                    "unconsciousness",
                    10 * Durations.MINUTE,
                    body -> body.vitals().status() == Status.STABLE,
                    Statuses::wake)
            .first();

    static final int DEATH = 4;

    private static final String DIEHARD = "diehard";
    private static final int RECOVERY_DC = 10;

    @Override
    public void lose(Body body, int amount, String type, Hit hit) {
        if (hit.taken() == 0) {
            return;
        }
        Vitals next = body.vitals().withHp(body.sheet(), Math.max(0, body.hp() - amount));
        if (hit.taken() >= 2L * body.maxHp() || (amount > 0 && amount >= body.hp() && diesAtZero(body.sheet()))) {
            body.set(next.with(Status.DEAD));
        } else if (amount > 0 && next.hp(body.sheet()) == 0 && !hit.hasFelled()) {
            Statuses.change(body, worse(next, hit.isCritical() ? 2 : 1));
        } else {
            Statuses.change(body, next);
            rouse(body);
        }
    }

    private static Vitals worse(Vitals vitals, int by) {
        int wounded = vitals.status() == Status.DYING ? 0 : vitals.get(Pathfinder.WOUNDED);
        return vitals.plus(Pathfinder.DYING, by + wounded).with(Status.DYING);
    }

    @Override
    public String sayLoss(Body body, Vitals before, int amount, String type) {
        if (!body.isDead() || diesAtZero(body.sheet())) {
            return "";
        }
        return isFatal(body.sheet(), body.vitals())
                ? ", which brings dying " + body.vitals().get(Pathfinder.DYING)
                : ", which is massive damage";
    }

    @Override
    public void afterHealing(Body body, int amount) {
        if (body.vitals().wounds() == 0) {
            body.lift(Condition.BLEEDING);
        }
        rouse(body);
    }

    private static void rouse(Body body) {
        if (body.hp() > 0 && Conditions.value(body, SUFFOCATING) == 0) {
            body.lift(Condition.UNCONSCIOUS);
        }
    }

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        Vitals vitals = within(body.sheet(), next, Set.of());
        boolean dying = vitals.get(Pathfinder.DYING) > 0;
        if (vitals.hp(body.sheet()) > 0) {
            vitals = recovered(vitals, Status.UP);
        } else if (!dying && vitals.status() == Status.UP && diesAtZero(body.sheet())) {
            return vitals.with(Status.DEAD);
        } else if (dying || vitals.status() == Status.UP) {
            vitals = dying ? vitals.with(Status.DYING) : worse(vitals, 1);
        } else {
            vitals = recovered(vitals, Status.STABLE);
        }
        return isFatal(body.sheet(), vitals)
                ? vitals.with(Pathfinder.DYING, Math.min(vitals.get(Pathfinder.DYING), death(body.sheet())))
                        .with(Status.DEAD)
                : vitals;
    }

    /** Losing dying in any way adds 1 to wounded. */
    private static Vitals recovered(Vitals vitals, Status status) {
        return vitals.status() == Status.DYING
                ? vitals.with(Pathfinder.DYING, 0).plus(Pathfinder.WOUNDED, 1).with(status)
                : vitals.with(status);
    }

    private static boolean isFatal(Sheet sheet, Vitals vitals) {
        int near = vitals.get(Pathfinder.DYING) + vitals.get(Pathfinder.DOOMED);
        return near >= DEATH && near >= death(sheet);
    }

    /** The dying value at which they die, before doomed. */
    static int death(Sheet sheet) {
        return sheet.protection(DIEHARD).isEmpty() ? DEATH : DEATH + 1;
    }

    @Override
    public Vitals declared(Body body, Status status) {
        Vitals vitals = body.vitals();
        int least = status == Status.DYING ? 1 : 0;
        int doomed = Math.min(vitals.get(Pathfinder.DOOMED), death(body.sheet()) - 1 - least);
        int dying =
                least == 0 ? 0 : Math.max(1, Math.min(vitals.get(Pathfinder.DYING), death(body.sheet()) - 1 - doomed));
        return (least == 0 ? recovered(vitals, status) : vitals.with(status))
                .with(Pathfinder.DOOMED, doomed)
                .with(Pathfinder.DYING, dying)
                .withHp(body.sheet(), status == Status.UP ? Math.max(1, body.hp()) : 0);
    }

    @Override
    public void stabilize(Body body) {
        body.set(recovered(body.vitals(), Status.STABLE));
    }

    /** Gaining a point of drained also takes the level off current hit points. Losing one restores only the maximum. */
    @Override
    public Vitals withLevel(Body body, Track track, int level) {
        Sheet sheet = body.sheet();
        Vitals next = body.vitals().with(track, level);
        if (track.equals(Pathfinder.DRAINED)) {
            int gained = Math.max(0, level - body.vitals().get(track));
            return next.withHp(sheet, Math.max(0, body.hp() - gained * Pathfinder.multiplyingLevel(sheet)));
        }
        return track.equals(Pathfinder.DYING) && level > 0 ? next.withHp(sheet, 0) : next;
    }

    @Override
    public Vitals within(Sheet sheet, Vitals vitals, Set<Stat> retyped) {
        return vitals.hp(sheet) < 0 ? vitals.withHp(sheet, 0) : vitals;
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
        return condition.damage() == null
                && Stream.of(Pathfinder.DYING, Pathfinder.WOUNDED, Pathfinder.DOOMED, Pathfinder.DRAINED)
                        .noneMatch(track -> track.id().equals(condition.id()));
    }

    /** Only sickened can be, by retching. */
    @Override
    public boolean canBeShakenOff(String condition) {
        return condition.equals("sickened");
    }

    @Override
    public void check(Defenses defenses) {
        if (defenses.hasAny(false)) {
            throw new Refusal("In Pathfinder a resistance or weakness has an amount.", "Write it like poison:5.");
        }
    }

    @Override
    public boolean resistsByAmount() {
        return true;
    }

    @Override
    public boolean hasPersistentDamage() {
        return true;
    }

    private static void roll(Body body) {
        Grade grade = Degrees.flat(body, "recovery", RECOVERY_DC + body.vitals().get(Pathfinder.DYING));
        int moved = body.vitals().get(Pathfinder.DYING) + (grade.passes() ? -grade.degrees() : grade.degrees());
        Conditions.setLevel(body, Pathfinder.DYING, moved);
    }
}
