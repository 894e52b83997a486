package peril;

import peril.dice.Question;
import peril.dice.Secrecy;

/**
 * A roll that the rules ask for.
 *
 * @param who the character whose roll it is
 * @param label what it is for, in the GM's words: "Fortitude against cold"
 * @param dice what to roll, such as {@code 1d20} or {@code 2d6+1}; for a check, the bare die
 * @param secret whether even asking for it would tell a player something hidden
 */
public record RollRequest(String who, String label, String dice, boolean secret) {
    static RollRequest of(Question question) {
        return new RollRequest(
                question.roller(),
                question.request(true),
                question.dice().toString(),
                question.secrecy() == Secrecy.HIDDEN);
    }
}
