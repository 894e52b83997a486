package peril.hazard;

import peril.creature.Body;
import peril.creature.HitDice;
import peril.creature.RecoveryLimits;
import peril.creature.Rest;
import peril.creature.Sleep;
import peril.creature.rules.Healing;

/**
 * A rest under way, which falls due as it ends. The nightly rest is normally the game's dawn timer, and becomes one
 * of these only when it is delayed.
 *
 * @param dice the Hit Dice still to spend, or {@link #AS_NEEDED}
 * @param delays the hours by which it has been delayed
 * @param disturbed how many seconds before its end it was last interrupted; 0 once that no longer matters
 */
public record Resting(Rest rest, Stage stage, int dice, int delays, long disturbed) implements Course {
    public static final int AS_NEEDED = -1;

    /** How far it has got. */
    public enum Stage {
        UNDER_WAY,
        /**
         * A short rest is over, and its Hit Dice are being rolled. Each die is its own firing, so the odds need not
         * list every sum.
         */
        SPENDING,
        /** A called rest has replaced this night's rest, which gives nothing unless the called one is given up. */
        OVERTAKEN
    }

    static Resting fresh(Rest rest, int dice) {
        return new Resting(rest, Stage.UNDER_WAY, dice, 0, 0);
    }

    public boolean isCalled() {
        return rest.kind() != Rest.Kind.NIGHTLY;
    }

    Resting at(Stage next) {
        return new Resting(rest, next, dice, delays, disturbed);
    }

    Resting with(int nextDelays, long nextDisturbed) {
        return new Resting(rest, stage, dice, nextDelays, nextDisturbed);
    }

    /** What is left of a short rest after a firing that did not end it. */
    Resting after(NextFiring next) {
        return new Resting(rest, Stage.SPENDING, next.progress().count(), 0, 0);
    }

    NextFiring end(Body body) {
        switch (rest.kind()) {
            case NIGHTLY -> Sleep.endNight(body, this::ends);
            case LONG -> Sleep.end(body, this::ends);
            case SHORT -> {
                return spendOne(body);
            }
        }
        return NextFiring.OVER;
    }

    private String ends() {
        return "The " + rest.name() + " ends";
    }

    private NextFiring spendOne(Body body) {
        HitDice hitDice = body.sheet().game().rests().hitDice();
        if (body.modifiers().stop(RecoveryLimits.Limit.NO_SHORT_REST)) {
            body.tell(voice -> ends() + ", and does no good.");
            return NextFiring.OVER;
        }
        if (stage == Stage.UNDER_WAY) {
            body.tell(voice -> ends() + ".");
            body.sheet().game().rests().afterShortRest(body);
        }
        if (hitDice == null) {
            return NextFiring.OVER;
        }
        if (Healing.isStopped(body)) {
            body.tell(voice -> "Cannot regain hit points, so spends no Hit Dice.");
            return NextFiring.OVER;
        }
        if (body.modifiers().limits().has(RecoveryLimits.Limit.NO_HEALING)) {
            body.tell(voice -> "Worn down and still exposed, so spends no Hit Dice.");
            return NextFiring.OVER;
        }
        int toSpend = dice;
        if (wants(hitDice, toSpend, body) && hitDice.left(body.sheet(), body.vitals()) > 0 && body.hp() > 0) {
            hitDice.spend(body);
            toSpend = dice == AS_NEEDED ? dice : dice - 1;
            if (wants(hitDice, toSpend, body) && hitDice.left(body.sheet(), body.vitals()) > 0) {
                return new NextFiring(Progress.FRESH.withCount(toSpend), 0);
            }
        } else if (wants(hitDice, toSpend, body)) {
            body.tell(voice -> body.hp() > 0 ? "Has no Hit Dice left." : "Spends no Hit Dice at 0 hit points.");
        } else if (dice == AS_NEEDED && body.vitals().wounds() > 0) {
            body.tell(voice -> "Is too lightly hurt to spend a Hit Die.");
        }
        return NextFiring.OVER;
    }

    private static boolean wants(HitDice hitDice, int dice, Body body) {
        return dice == AS_NEEDED ? hitDice.isWorthSpending(body) : dice > 0;
    }

    @Override
    public String cause() {
        return rest.cause();
    }

    @Override
    public boolean isSelfContained() {
        return true;
    }

    @Override
    public Course asFired() {
        return with(0, 0);
    }

    @Override
    public boolean isListed() {
        return stage != Stage.OVERTAKEN;
    }

    @Override
    public String describe(Due.Phase phase) {
        return rest.title() + " ends";
    }
}
