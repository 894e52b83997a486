package peril.games.d20;

import peril.creature.Body;
import peril.creature.HouseRule;
import peril.creature.Timer;
import peril.creature.rules.Healing;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.games.common.NightsRest;

/** A night heals 1 hit point for each level and 1 point of each damaged ability; twice that in bed. */
final class D20Rest {
    static final HouseRule WASTING = HouseRule.onOrOff(
            "wasting",
            true,
            "Wasting diseases",
            "While a wasting disease shows, the scores that it attacks do not heal. Off, they heal as usual.");
    static final Timer DAWN = Timer.dawn(D20Rest::isHurt, D20Rest::dawn);

    private D20Rest() {}

    private static boolean isHurt(Body body) {
        boolean hurt = body.vitals().wounds() > 0;
        for (int i = 0; !hurt && i < Ability.ALL.size(); i++) {
            hurt = body.vitals().toMend(AbilityHarm.damage(Ability.ALL.get(i))) > 0;
        }
        return hurt;
    }

    private static void dawn(Body body) {
        if (!NightsRest.begin(body, body.vitals().status() == Status.DYING ? "the dying do not heal" : "")) {
            return;
        }
        int points = NightsRest.multiplier(body);
        NightsRest.heal(body, points * body.sheet().get(Stat.LEVEL));
        for (Ability ability : Ability.ALL) {
            if (body.vitals().toMend(AbilityHarm.damage(ability)) == 0) {
                continue;
            }
            if (body.modifiers().limits().wasting().contains(ability)
                    && body.rules().has(WASTING)) {
                body.tell(voice ->
                        ability.label() + " does not heal" + voice.aside(" while the wasting disease lasts") + ".");
            } else {
                Healing.ability(body, ability, points, "");
            }
        }
    }
}
