package peril.games.thirdedition;

import peril.creature.Body;
import peril.creature.HouseRule;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.games.common.AbilityHarm;
import peril.text.UserText;

/** In 3.5, anyone who is dying or stable has a 10% chance to improve. */
final class RevisedHarm extends ThirdHarm {
    static final HouseRule MASSIVE_DAMAGE = HouseRule.onOrOff(
            "deadly-massive-damage",
            true,
            "Massive damage, in 3.5",
            "One hit for 50 or more calls for a Fortitude save against death. Off, no hit does.");

    private static final int DEAD_AT = -10;
    private static final int PERCENT = 10;

    RevisedHarm(AbilityHarm abilities, Nonlethal nonlethal, Fatigue fatigue) {
        super(abilities, nonlethal, fatigue);
    }

    @Override
    protected int deadAt(Sheet sheet, Vitals vitals) {
        return DEAD_AT;
    }

    @Override
    protected boolean stabilizes(Body body) {
        return chance(body, "stabilizing");
    }

    @Override
    protected boolean wakes(Body body) {
        return chance(body, "waking");
    }

    private static boolean chance(Body body, String what) {
        body.about(what, Secrecy.NAMED);
        Check check = Check.percent(PERCENT);
        Answer answer = body.roll(Question.OWN_CHANCE, check);
        boolean passes = check.passes(answer.shown(), answer.boost());
        body.tell(voice -> PERCENT + "% chance of " + what + ": d% shows " + answer.total()
                + (passes ? ", succeeds." : ", fails."));
        return passes;
    }

    @Override
    boolean isMassive(Body body, long damage) {
        return body.rules().has(MASSIVE_DAMAGE) && damage >= MASSIVE;
    }

    @Override
    int mostNonlethal(Body body) {
        return UserText.LARGEST;
    }
}
