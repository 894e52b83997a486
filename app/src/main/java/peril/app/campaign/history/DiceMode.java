package peril.app.campaign.history;

import peril.dice.Check;
import peril.dice.Question;
import peril.dice.Secrecy;

/** What a player rolls by hand. */
public enum DiceMode {
    AUTO,
    /** The player rolls the d20 that resists a hazard, any roll while they are down, and Hit Dice. */
    SAVES,
    ALL;

    /** Asking for a secret roll would give it away, so those are never asked for. */
    public boolean rolls(Question question) {
        Check check = question.check();
        boolean resists = check != null && check.role() != Check.Role.CHANCE && !question.isHelp();
        boolean theirs = resists
                || question.purpose().equals(Question.HIT_DIE)
                || question.purpose().equals(Question.OWN_CHANCE);
        return (question.secrecy() != Secrecy.HIDDEN || question.isBlind())
                && (this == ALL || (this == SAVES && theirs));
    }
}
