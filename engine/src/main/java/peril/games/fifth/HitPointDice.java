package peril.games.fifth;

import peril.creature.Body;
import peril.creature.HitDice;
import peril.creature.RecoveryLimits;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.rules.Healing;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Question;
import peril.text.English;

/** One die for each level. Each heals its roll plus the Con modifier, and at least 1. */
final class HitPointDice implements HitDice {

    @Override
    public int sides(Sheet sheet) {
        return sheet.get(Stat.HIT_DIE);
    }

    @Override
    public int most(Sheet sheet) {
        return sheet.get(Stat.LEVEL);
    }

    @Override
    public int left(Sheet sheet, Vitals vitals) {
        return Math.max(0, most(sheet) - vitals.get(FifthEdition.DICE_SPENT));
    }

    @Override
    public Vitals withLeft(Sheet sheet, Vitals vitals, int left) {
        return vitals.with(FifthEdition.DICE_SPENT, most(sheet) - left);
    }

    /**
     * True while they are missing at least what a die heals on average. Hit points that cannot heal are not
     * counted.
     */
    @Override
    public boolean isWorthSpending(Body body) {
        RecoveryLimits limits = body.modifiers().limits();
        int lacking = body.vitals().wounds() - limits.held(RecoveryLimits.DAMAGE);
        return lacking > 0 && lacking >= (sides(body.sheet()) + 1) / 2.0 + conModifier(body);
    }

    @Override
    public void spend(Body body) {
        Dice die = Dice.die(sides(body.sheet()));
        Answer answer = body.roll(Question.HIT_DIE, die);
        int whole = Math.max(1, answer.total() + conModifier(body));
        boolean halved = body.modifiers().limits().has(RecoveryLimits.Limit.HALF_HIT_DICE);
        body.set(body.vitals().plus(FifthEdition.DICE_SPENT, 1));
        body.tell(voice -> "Hit Die, d" + die.most() + ": " + answer.total() + " " + English.signed(conModifier(body))
                + (whole == answer.total() + conModifier(body) ? " = " : ", which counts as ") + whole
                + (halved ? ", halved." : "."));
        Healing.hitPoints(body, halved ? whole / 2 : whole, "");
        body.tell(voice -> HitDice.count(left(body.sheet(), body.vitals())) + " left.");
    }

    private static int conModifier(Body body) {
        return Ability.modifier(body.score(Ability.CON));
    }
}
