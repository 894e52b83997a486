package peril.app.campaign.history;

import peril.dice.Check;
import peril.dice.Question;
import peril.text.UserText;

/**
 * A roll that time waits for.
 *
 * @param ticket tells this roll from the character's others, and holds nothing that their player may not know
 */
public record PendingRoll(Question question, String ticket) {
    static PendingRoll of(Question question, int answered) {
        // Whoever takes a name that has been used gets other tickets.
        String who = question.whoId().equals(UserText.key(question.who())) ? question.who() : question.whoId();
        String known = who + question.at() + question.label(false) + question.dice();
        return new PendingRoll(question, (answered + 1) + "-" + Integer.toUnsignedString(known.hashCode(), 36));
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
        return question.who() + ": " + question.label(true) + ", " + terms
                + (check == null
                        ? ""
                        : ", " + check.needs() + (check.criticals().isEmpty() ? "" : " (" + check.criticals() + ")"))
                + (twoDice().isEmpty() ? "" : "; " + twoDice());
    }
}
