package peril.games.thirdedition;

import java.util.List;
import java.util.Map;
import peril.creature.HarmRules;
import peril.creature.HouseRule;
import peril.creature.RollRules;
import peril.creature.Timer;
import peril.games.common.AbilityHarm;
import peril.games.common.NaturalD20;

/** The revised third edition, 3.5, in which damage lowers a score, and death comes at -10. */
public final class Revised extends ThirdEdition {
    private final RevisedHarm harm = new RevisedHarm(abilityHarm, nonlethal, fatigue);
    private final RollRules rolls = new ThirdRolls(abilityHarm, ThirdRolls.standingForSave());
    private final List<Timer> timers = harm.timers().toList();

    public Revised() {
        super(AbilityHarm.Rule.LOWERS_SCORE);
    }

    @Override
    public String id() {
        return "3.5";
    }

    @Override
    public String title() {
        return "3.5";
    }

    @Override
    public List<String> packs() {
        return List.of("peril-third-edition", "peril-revised-third");
    }

    @Override
    public List<Timer> timers() {
        return timers;
    }

    @Override
    public RollRules rolls() {
        return rolls;
    }

    @Override
    public HarmRules harm() {
        return harm;
    }

    @Override
    public List<HouseRule> houseRules() {
        return List.of(NaturalD20.NATURAL_ROLLS, RevisedHarm.MASSIVE_DAMAGE);
    }

    @Override
    public Map<String, String> usualHazard() {
        return Map.of("kind", "poison");
    }
}
