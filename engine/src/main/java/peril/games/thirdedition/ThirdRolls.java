package peril.games.thirdedition;

import java.util.List;
import java.util.Set;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.Treatment;
import peril.creature.rules.Saves;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;
import peril.dice.Question;
import peril.games.common.AbilityHarm;
import peril.games.common.AbilityScores;
import peril.games.common.NaturalD20;

/** d20 + total against a DC. The helpless roll Reflex as if their Dex were 0. */
final class ThirdRolls extends NaturalD20 {
    private static final Grading TWENTY_SUCCEEDS = new Grading(false, Grading.Naturals.BEST_SUCCEEDS, 0, 0);
    private static final Set<String> ADDING = Set.of(Bonus.UNTYPED, "circumstance", "dodge", "synergy");

    private final AbilityHarm abilities;
    private final Treatment treatment;

    ThirdRolls(AbilityHarm abilities, Treatment treatment) {
        this.abilities = abilities;
        this.treatment = treatment;
    }

    /** A Heal check against the hazard's own DC, which earns this bonus. */
    static Treatment earning(int bonus) {
        return new Treatment(ThirdEdition.HEAL, null, healing(bonus));
    }

    /** A Heal check against the hazard's own DC, which stands for the save. */
    static Treatment standingForSave() {
        return new Treatment(ThirdEdition.HEAL, null, healing(0), true);
    }

    private static Treatment.Rule healing(int bonus) {
        return (patient, care, save, dc) -> {
            Check check = new Check(Check.Role.HELP, Dice.D20, care.total(), dc, Grading.PLAIN);
            return Saves.roll(patient, Question.HEALER, check).passes()
                    ? new Bonus(save, bonus, "competence", "treatment")
                    : null;
        };
    }

    @Override
    public Check check(Body body, Attempt attempt, Check.Role role, int modifier, List<Bonus> bonuses) {
        return attempt.target().equals(FirstHarm.FALLEN)
                ? new Check(role, Dice.D20, modifier, attempt.dc(), TWENTY_SUCCEEDS)
                : super.check(body, attempt, role, modifier, bonuses);
    }

    @Override
    public int base(Body body, Stat stat) {
        Ability ability = stat.ability();
        if (ability == Ability.DEX && body.isHelpless()) {
            return AbilityScores.moved(body.sheet(), stat, AbilityScores.change(body.sheet(), ability, 0));
        }
        return abilities.rolled(
                body, stat, ability == Ability.STR || ability == Ability.DEX ? Fatigue.penalty(body) : 0);
    }

    @Override
    public String failsUnrolled(Body body, Stat stat) {
        return "";
    }

    /** Of penalties of one type, such as fear's, only the worst counts. */
    @Override
    public List<Bonus> counting(List<Bonus> bonuses) {
        return Bonus.strongest(bonuses, bonus -> ADDING.contains(bonus.type()));
    }

    @Override
    public boolean reads(Condition condition) {
        return condition.id().equals(Condition.FATIGUED) || condition.id().equals(Fatigue.EXHAUSTED);
    }

    @Override
    public Treatment treatment() {
        return treatment;
    }
}
