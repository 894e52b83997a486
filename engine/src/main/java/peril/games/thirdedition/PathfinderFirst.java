package peril.games.thirdedition;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.creature.HarmRules;
import peril.creature.HouseRule;
import peril.creature.RollRules;
import peril.creature.Sheet;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.games.common.AbilityHarm;
import peril.games.common.NaturalD20;
import peril.games.common.PersistentDamage;

/** Pathfinder 1e, in which damage to an ability is a penalty, and death comes at minus the Con score. */
public final class PathfinderFirst extends ThirdEdition {
    private static final int TREATMENT_BONUS = 4;

    private final FirstHarm harm = new FirstHarm(abilityHarm, nonlethal, fatigue);
    private final RollRules rolls = new ThirdRolls(abilityHarm, ThirdRolls.earning(TREATMENT_BONUS));
    private final List<Timer> timers = Stream.concat(Stream.of(PersistentDamage.timer(body -> false)), harm.timers())
            .toList();

    public PathfinderFirst() {
        super(AbilityHarm.Rule.PENALIZES);
    }

    @Override
    public String id() {
        return "pf1e";
    }

    @Override
    public String title() {
        return "Pathfinder 1e";
    }

    @Override
    public List<String> packs() {
        return List.of("peril-third-edition", "peril-pf1e");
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
        return List.of(NaturalD20.NATURAL_ROLLS, FirstHarm.MASSIVE_DAMAGE);
    }

    @Override
    public Map<String, String> usualHazard() {
        return Map.of("kind", "affliction", "frequency", "1/round for 6 rounds", "cure", "1 save");
    }

    @Override
    public boolean isKnockedOut(Sheet sheet, Vitals vitals) {
        return super.isKnockedOut(sheet, vitals) || abilityHarm.isAnyAtZero(sheet, vitals, Ability.ALL);
    }
}
