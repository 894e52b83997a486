package peril.app.campaign.history;

import peril.dice.Check;
import peril.dice.Question;
import peril.text.UserText;

/**
 * A roll that time waits for.
 *
 * @param ticket tells this roll from the character's others, and holds nothing that their player may not know. A
 *     healer's is counted among the patient's rolls, so answering for one patient leaves the next one's ticket good.
 */
public record PendingRoll(Question question, String ticket) {
    static PendingRoll of(Question question, int answered) {
        // Use the id of a character who reuses a name, so that their tickets differ.
        String who = question.whoId().equals(UserText.key(question.who())) ? question.who() : question.whoId();
        String known = who + question.at() + question.request(false) + question.dice();
        return new PendingRoll(question, (answered + 1) + "-" + Integer.toUnsignedString(known.hashCode(), 36));
    }

    /** The name of the one who is asked. */
    public String who() {
        return question.roller();
    }

    /** Whether an earlier roll, made in a step that is waiting, leads up to this one. */
    public boolean follows(Roll earlier) {
        Question before = earlier.question();
        return before.who().equals(question.who())
                || (!question.isHealers() && before.who().equals(question.by()));
    }

    /**
     * False for the chance that a hazard strikes at all, since a player never hears of a miss, and for the check of
     * a healer from outside the party. The GM rolls those.
     */
    public boolean isAskedOfPlayer() {
        if (question.isHealers()) {
            return !question.by().isEmpty();
        }
        Check check = question.check();
        return check == null
                || check.role() != Check.Role.CHANCE
                || question.purpose().equals(Question.OWN_CHANCE);
    }

    /** What to do with advantage or disadvantage; empty with neither. */
    public String twoDice() {
        Check check = question.check();
        return check == null || check.keeps().isEmpty() ? "" : "roll two d20 and give the " + check.keeps();
    }

    /** In the GM's words: "Scout: Fortitude against cold, DC 14, +7, needs 7". */
    @Override
    public String toString() {
        Check check = question.check();
        String terms = check == null ? question.dice().toString() : check.terms();
        return who() + ": " + question.request(true) + ", " + terms
                + (check == null
                        ? ""
                        : ", " + check.needs() + (check.criticals().isEmpty() ? "" : " (" + check.criticals() + ")"))
                + (twoDice().isEmpty() ? "" : "; " + twoDice());
    }
}
