package peril.creature.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.BonusTerms;
import peril.creature.HouseRules;
import peril.creature.Modifiers;
import peril.creature.RollRules;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.Target;
import peril.creature.Treatment;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Check;
import peril.dice.Grade;
import peril.dice.Question;

/** Saves and checks in any game: adds up the modifiers, asks for the dice, and tells the arithmetic. */
public final class Saves {

    /** Picks out the bonuses that apply to a roll. The odds make millions of rolls, so it copies no others. */
    private record Roll(Stat stat, String against, boolean hasAdvantage) {
        boolean takes(Bonus bonus) {
            return bonus.target().covers(stat, against) && (hasAdvantage || !bonus.isEdge());
        }

        void take(List<Bonus> bonuses, List<Bonus> held) {
            for (int i = 0; i < bonuses.size(); i++) {
                if (takes(bonuses.get(i))) {
                    held.add(bonuses.get(i));
                }
            }
        }
    }

    private Saves() {}

    public static boolean pass(Body body, Target target, int dc) {
        return roll(body, new Attempt(target, dc)).passes();
    }

    public static Grade roll(Body body, Attempt attempt) {
        return roll(body, attempt, attempt.target().stat(body.sheet().game()));
    }

    /** A roll of this very stat, which need not be one on the sheet. */
    public static Grade roll(Body body, Attempt attempt, Stat stat) {
        String unrolled = body.sheet().game().rolls().failsUnrolled(body, stat);
        if (!unrolled.isEmpty()) {
            body.tell(voice ->
                    stat.label() + " against " + voice.cause() + ": " + unrolled + ", so fails without a roll.");
            return Grade.FAILURE;
        }
        Check.Role role = stat.kind() == Stat.Category.SAVE
                ? Check.Role.SAVE
                : stat.equals(Stat.SURVIVAL) ? Check.Role.HELP : Check.Role.CHECK;
        return roll(body, attempt, stat, role).grade();
    }

    static Checks.Result roll(Body body, Attempt attempt, Stat stat, Check.Role role) {
        RollRules rules = body.sheet().game().rolls();
        String purpose = attempt.purpose().isEmpty() ? stat.label() : attempt.purpose();
        body.countOn(stat);
        Body saver = body.takeSaver();
        int base = rules.base(saver, stat);
        List<Bonus> held = bearing(saver, stat, attempt.target().against(), attempt.help());
        if (!held.isEmpty()) {
            BonusesInPlay.resolve(body, held);
        }
        List<Bonus> bonuses = held.size() < 2 ? held : rules.counting(held);
        return roll(body, purpose, rules.check(body, attempt, role, base + sum(bonuses), bonuses), base, bonuses);
    }

    /** A check that nothing about this creature modifies, such as a healer's or a flat one. */
    public static Grade roll(Body body, String purpose, Check check) {
        return roll(body, purpose, check, check.modifier(), List.of()).grade();
    }

    /** The sum that a plain roll of this stat would add now. */
    public static int modifier(Body body, Stat stat) {
        return body.sheet().game().rolls().base(body, stat) + sum(bonuses(body, stat, "", null));
    }

    /** Rolls a save, after the check of any healer who is in attendance. */
    public static Grade rollTreated(Body body, Attempt save) {
        Routine.Care care = body.sheet().routine().care();
        Treatment treatment = body.sheet().game().rolls().treatment();
        Bonus help =
                care == null || treatment == null ? null : treatment.rule().roll(body, care, save.target(), save.dc());
        if (help == null || treatment == null) {
            return roll(body, save);
        }
        if (!treatment.standsForSave()) {
            return roll(body, new Attempt(save.target(), save.dc(), help, save.purpose(), save.badlyBy()));
        }
        // The higher of the two counts, so the patient's own roll could change nothing.
        body.tell(voice -> "The healer's check stands for the save.");
        return Grade.SUCCESS;
    }

    /** The bonuses that are sure to count on a roll, from gear, conditions, the GM's word and pain. */
    public static List<Bonus> bonuses(Body body, Stat stat, String against, @Nullable Bonus help) {
        List<Bonus> held = bearing(body, stat, against, help);
        if (!held.isEmpty()) {
            BonusesInPlay.keepCertain(body, held);
        }
        return held.size() < 2 ? held : body.sheet().game().rolls().counting(held);
    }

    private static List<Bonus> bearing(Body body, Stat stat, String against, @Nullable Bonus help) {
        Sheet sheet = body.sheet();
        Modifiers modifiers = body.modifiers();
        RollRules rules = sheet.game().rolls();
        List<Bonus> ofTheGame = rules.fromConditions(body);
        if (help == null
                && sheet.gear().isEmpty()
                && sheet.bonuses().isEmpty()
                && modifiers.leavesRollsAlone()
                && ofTheGame.isEmpty()) {
            return List.of();
        }
        List<Bonus> held = new ArrayList<>(4);
        Roll roll = new Roll(stat, against, rules.hasAdvantage());
        for (int i = 0; i < sheet.gear().size(); i++) {
            roll.take(sheet.gear().get(i).in(sheet.game()).bonuses(), held);
        }
        for (int i = 0; i < modifiers.conditions().size(); i++) {
            roll.take(modifiers.conditions().get(i).bonusesAtValue(), held);
        }
        roll.take(ofTheGame, held);
        roll.take(sheet.bonuses(), held);
        roll.take(modifiers.bonuses(), held);
        if (help != null && roll.takes(help)) {
            held.add(help);
        }
        roll.take(rules.fromHandicap(modifiers.handicap()), held);
        return held;
    }

    public static int sum(List<Bonus> bonuses) {
        int sum = 0;
        for (int i = 0; i < bonuses.size(); i++) {
            sum += bonuses.get(i).value();
        }
        return sum;
    }

    private static Checks.Result roll(Body body, String purpose, Check check, int base, List<Bonus> bonuses) {
        Answer answer = body.roll(purpose, check);
        body.tell(voice -> Question.label(purpose, check, voice.cause()) + ": "
                + Arithmetic.of(check, answer, base, bonuses, voice));
        return new Checks.Result(
                check.grade(answer.shown(), answer.boost()), answer.total() + check.modifier() - check.dc());
    }

    /**
     * How far a healer's checks now stand from the skill on their sheet. A bonus that counts only once is left out,
     * since standing care would never use it up.
     */
    public static int healersShift(Sheet sheet, Vitals vitals, Modifiers modifiers) {
        Treatment treatment = sheet.game().rolls().treatment();
        if (treatment == null || vitals.isDead()) {
            return 0;
        }
        Stat skill = treatment.skill();
        Body body = new Body(sheet, vitals, modifiers, HouseRules.USUAL, 0, Chance.NONE, null);
        List<Bonus> held = new ArrayList<>(bearing(body, skill, "", null));
        held.removeIf(bonus -> bonus.terms().use() != BonusTerms.Use.ALWAYS);
        BonusesInPlay.keepCertain(body, held);
        RollRules rules = sheet.game().rolls();
        return rules.base(body, skill) + sum(held.size() < 2 ? held : rules.counting(held)) - sheet.get(skill);
    }
}
