package peril.creature.rules;

import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.RecoveryLimits;
import peril.creature.Statuses;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Question;

/** Hit points and ability damage coming back, in any game. */
public final class Healing {
    private Healing() {}

    public static void heal(Body body, Dice dice, @Nullable Ability ability) {
        Answer answer = body.roll(Question.HEALING, dice);
        int amount = Math.max(0, answer.total());
        String arithmetic = Arithmetic.of(dice, answer);
        if (ability == null) {
            if (body.vitals().wounds() > 0 || body.vitals().nonlethal(body.sheet()) == 0) {
                hitPoints(body, amount, arithmetic);
            } else {
                body.feel();
                body.tell(voice -> "Is given " + amount + " healing" + arithmetic + ".");
            }
            body.sheet().game().harm().afterHealing(body, amount);
        } else {
            ability(body, ability, amount, arithmetic);
        }
    }

    /** Heals up to this much, but no damage that a running hazard holds. */
    public static void hitPoints(Body body, int amount, String arithmetic) {
        int wounds = body.vitals().wounds();
        int held = Math.min(wounds, body.modifiers().limits().held(RecoveryLimits.DAMAGE));
        if (wounds == 0) {
            body.tell(voice -> "Has no wounds, so nothing heals.");
            return;
        }
        if (isStopped(body)) {
            body.tell(voice -> "Cannot regain hit points.");
            return;
        }
        body.feel();
        int healed = Math.min(amount, wounds - held);
        Statuses.change(body, body.vitals().withWounds((long) wounds - healed));
        body.tell(voice -> "Heals " + Stat.HP.say(healed) + arithmetic + ", now " + body.hp() + " of " + body.maxHp()
                + (held > 0 && healed < amount
                        ? "; the last " + held + " will not heal" + voice.aside(" while their cause lasts")
                        : "")
                + ".");
    }

    /** Whether a condition keeps them from regaining any hit point. */
    public static boolean isStopped(Body body) {
        return body.modifiers().stop(RecoveryLimits.Limit.NO_HIT_POINTS);
    }

    public static void ability(Body body, Ability ability, int amount, String arithmetic) {
        Vitals before = body.vitals();
        Track damage = Harm.track(body, ability, Track.Purpose.DAMAGE);
        if (before.get(damage) == 0) {
            boolean drained = before.harm(body.sheet(), ability, Track.Purpose.DRAIN) > 0;
            body.tell(voice ->
                    "Has no " + damage.label() + (drained ? ", and drain does not heal." : ", so nothing heals."));
            return;
        }
        body.feel();
        int healed = Math.min(amount, before.get(damage));
        Statuses.change(body, before.plus(damage, -healed));
        body.tell(voice ->
                "Heals " + healed + " " + ability.label() + arithmetic + ", " + Harm.now(body, ability, before) + ".");
    }
}
