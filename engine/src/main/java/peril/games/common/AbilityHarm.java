package peril.games.common;

import java.util.List;
import peril.creature.Body;
import peril.creature.HouseRule;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.rules.Healing;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;

/** Damage and drain to each of the six abilities, which lower the score itself. */
@SuppressWarnings("EnumOrdinal") // The arrays are never stored.
public final class AbilityHarm {
    public static final HouseRule WASTING = HouseRule.onOrOff(
            "wasting",
            true,
            "Wasting diseases",
            "While a wasting disease shows, the scores that it attacks do not heal. Off, they heal as usual.");

    // By ability. They are arrays, since nearly every rule reads a score.
    private final Track[] damage = new Track[Ability.ALL.size()];
    private final Track[] drain = new Track[damage.length];

    /** Adds its twelve tracks to a game's layout. */
    public AbilityHarm(Track.Layout layout) {
        for (Ability ability : Ability.ALL) {
            damage[ability.ordinal()] = layout.add(ability, Track.Purpose.DAMAGE);
            drain[ability.ordinal()] = layout.add(ability, Track.Purpose.DRAIN);
        }
    }

    public Track track(Ability ability, Track.Purpose kind) {
        return kind == Track.Purpose.DRAIN ? drain(ability) : damage(ability);
    }

    private Track damage(Ability ability) {
        return damage[ability.ordinal()];
    }

    private Track drain(Ability ability) {
        return drain[ability.ordinal()];
    }

    /** The score after damage and drain, before conditions. */
    public int score(Sheet sheet, Vitals vitals, Ability ability) {
        return sheet.get(ability.stat()) - vitals.get(damage(ability)) - vitals.get(drain(ability));
    }

    /** A stat as harm has left it: a total moves with its ability's modifier. */
    public int total(Sheet sheet, Vitals vitals, Stat stat) {
        Ability ability = stat.ability();
        if (ability == null) {
            return sheet.get(stat);
        }
        int score = score(sheet, vitals, ability);
        return stat.isAdded() ? sheet.get(stat) + AbilityScores.change(sheet, ability, score) : score;
    }

    /** Maximum hit points, which move by the level for each point of the Con modifier. */
    public int maxHp(Sheet sheet, Vitals vitals) {
        int change = AbilityScores.change(sheet, Ability.CON, score(sheet, vitals, Ability.CON));
        return AbilityScores.hitPoints(sheet, change, sheet.get(Stat.LEVEL));
    }

    public boolean isAnyAtZero(Sheet sheet, Vitals vitals, List<Ability> abilities) {
        for (int i = 0; i < abilities.size(); i++) {
            if (score(sheet, vitals, abilities.get(i)) == 0) {
                return true;
            }
        }
        return false;
    }

    /** The vitals without any harm that goes past this sheet's scores. */
    public Vitals within(Sheet sheet, Vitals vitals) {
        Vitals next = vitals;
        for (Ability ability : Ability.ALL) {
            int score = sheet.get(ability.stat());
            int drained = Math.min(vitals.get(drain(ability)), score);
            next = next.with(drain(ability), drained)
                    .with(damage(ability), Math.min(vitals.get(damage(ability)), score - drained));
        }
        return next;
    }

    /** The vitals with one point of Con given back, if none is left. */
    public Vitals withSomeCon(Sheet sheet, Vitals vitals) {
        Track harm = vitals.get(damage(Ability.CON)) > 0 ? damage(Ability.CON) : drain(Ability.CON);
        return score(sheet, vitals, Ability.CON) == 0 ? vitals.plus(harm, -1) : vitals;
    }

    /** Whether a night's rest has any hit point or score to mend. */
    public boolean needsRest(Body body) {
        boolean hurt = body.vitals().wounds() > 0;
        for (int i = 0; !hurt && i < Ability.ALL.size(); i++) {
            hurt = body.vitals().toMend(damage(Ability.ALL.get(i))) > 0;
        }
        return hurt;
    }

    /** Heals so many points of each damaged ability that no disease is wasting. */
    public void mend(Body body, int points) {
        for (Ability ability : Ability.ALL) {
            if (body.vitals().toMend(damage(ability)) == 0) {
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
