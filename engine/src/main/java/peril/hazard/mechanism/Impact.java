package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.creature.rules.Arithmetic;
import peril.creature.rules.Conditions;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Grade;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.effect.Landing;
import peril.effect.LastingCondition;
import peril.effect.Part;
import peril.effect.TimedCondition;
import peril.hazard.Mechanism.Figure;
import peril.hazard.Save;
import peril.text.English;
import peril.units.Clock;

/**
 * What an {@link Action} does at once. It is all one blow, for massive damage and for the dying.
 *
 * @param hit what the attack deals before any save
 * @param critical whether that attack is a critical hit
 * @param effect what lands on a failed save, or always if there is none
 * @param times how many times over its damage is rolled
 * @param badly what lands in its place if the save fails badly
 * @param ifLow what lands in its place on someone with {@code low} hit points or fewer; nothing goes on after it
 * @param either what lands last, whatever the save showed
 * @param atZero what lands if the damage of the effect, or failing that of the hit, takes them to 0 hit points
 * @param restsOn a condition without which the others do not land; may be empty
 */
public record Impact(
        Effect hit,
        boolean critical,
        @Nullable Save save,
        Effect effect,
        Dice times,
        Effect badly,
        int low,
        Effect ifLow,
        boolean half,
        Effect success,
        Effect either,
        Effect atZero,
        String restsOn) {
    /** Whether a save is to be rolled. */
    enum Roll {
        AS_USUAL,
        RULED_OUT,
        IMMUNE
    }

    /** How it went. */
    enum Result {
        /** Nothing more happens, but no save was passed, so no immunity is earned. */
        SPARED,
        SAVED,
        FAILED,
        FAILED_BADLY
    }

    Stream<Need> needs() {
        return Stream.concat(
                Stream.of(hit, effect, badly, ifLow, success, either, atZero).flatMap(Effect::needs),
                save == null ? Stream.empty() : save.needs());
    }

    Effect effect(boolean failedBadly) {
        return failedBadly ? badly : effect;
    }

    /** {@code roll} is asked only once the hit has landed. */
    Result land(Body body, Supplier<Roll> roll) {
        Landing landing = new Landing(critical ? Delivery.CRITICAL_HIT : Delivery.HIT);
        boolean wasUp = body.hp() > 0;
        landAlone(critical ? hit.withDiceDoubled() : hit, body, landing);
        wasUp &= body.hp() > 0 || effect.parts().stream().noneMatch(Part::isDamage);
        Result result = body.isDead() ? Result.SPARED : save(body, roll.get());
        if (result == Result.SAVED && half) {
            landing.add(rolled(effect, body), body, Delivery.Share.HALF);
        }
        if (result == Result.SAVED) {
            landAlone(success, body, landing);
        } else if (result != Result.SPARED && !ifLow.isNothing() && body.hp() <= low) {
            landAlone(ifLow, body, landing);
            result = Result.SPARED;
        } else if (result != Result.SPARED) {
            landHeld(rolled(effect(result == Result.FAILED_BADLY), body), body, landing);
        }
        landAlone(either, body, landing);
        if (wasUp && body.hp() == 0) {
            landAlone(unlessImmune(atZero, body), body, landing);
        }
        landing.finish(body);
        return result;
    }

    private Effect rolled(Effect once, Body body) {
        Answer answer = body.roll("hits", times);
        if (!times.isFixed()) {
            body.tell(voice ->
                    "Is struck " + English.counted(answer.total(), "time") + Arithmetic.of(times, answer) + ".");
        }
        return once.times(answer.total());
    }

    private Result save(Body body, Roll roll) {
        if (roll == Roll.IMMUNE) {
            return Result.SPARED;
        }
        Grade grade = save == null || roll == Roll.RULED_OUT ? Grade.FAILURE : save.roll(body);
        if (grade.passes()) {
            return Result.SAVED;
        }
        return grade == Grade.CRITICAL_FAILURE && !badly.isNothing() ? Result.FAILED_BADLY : Result.FAILED;
    }

    /** Lands an effect whose untimed conditions the hazard goes on to hold. */
    void landHeld(Effect held, Body body, Landing landing) {
        landing.add(unlessImmune(held, body), body, Delivery.Share.FULL);
        for (Condition condition : held.lasting()) {
            if (condition.id().equals(Condition.PRONE) && !body.isDead()) {
                Conditions.inflict(body, condition, Clock.NEVER);
            }
        }
    }

    private static void landAlone(Effect alone, Body body, Landing landing) {
        landing.add(alone, body, Delivery.Share.FULL);
        for (Condition condition : alone.lasting(body.sheet().game())) {
            if (!body.isDead()) {
                Conditions.inflict(body, condition, Clock.NEVER);
            }
        }
    }

    /** Whoever is knocked prone stays so until they get up, whatever becomes of the hazard. */
    static List<Condition> held(Effect effect, GameSystem game) {
        return effect.lasting(game).stream()
                .filter(condition -> !condition.id().equals(Condition.PRONE))
                .toList();
    }

    boolean cannotTakeHold(Body body) {
        return !restsOn.isEmpty() && body.sheet().defenses().isImmune(restsOn);
    }

    private Effect unlessImmune(Effect whole, Body body) {
        if (!cannotTakeHold(body)) {
            return whole;
        }
        List<Part> left = whole.parts().stream()
                .filter(part -> !(part instanceof LastingCondition || part instanceof TimedCondition))
                .toList();
        if (left.size() < whole.parts().size() && !body.isDead()) {
            body.tell(voice -> "Cannot be " + restsOn + ".");
        }
        return new Effect(left);
    }

    List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>();
        add(figures, "On a hit", hit);
        if (save != null) {
            figures.add(new Figure("Save", save.say(game)));
        }
        add(figures, save == null ? "Effect" : "Failure", effect);
        if (times.most() > 1) {
            figures.add(new Figure("Times over", times.toString()));
        }
        add(
                figures,
                save == null || save.badlyBy() == 0 ? "Critical failure" : "Failure by " + save.badlyBy() + " or more",
                badly);
        add(figures, "Instead, at " + low + " hit points or fewer", ifLow);
        if (half) {
            figures.add(new Figure("Success", "half the damage"));
        }
        add(figures, "Success", success);
        add(figures, "Either way", either);
        add(figures, "If it drops them to 0", atZero);
        return figures;
    }

    static void add(List<Figure> figures, String label, Effect effect) {
        if (!effect.isNothing()) {
            figures.add(new Figure(label, effect.toString()));
        }
    }
}
