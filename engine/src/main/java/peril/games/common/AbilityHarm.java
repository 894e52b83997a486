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

/** Damage and drain to each of the six abilities, in a game that has them. */
@SuppressWarnings("EnumOrdinal") // The arrays are never stored.
public final class AbilityHarm {
    public static final HouseRule WASTING = HouseRule.onOrOff(
            "wasting",
            true,
            "Wasting diseases",
            "While a wasting disease shows, the scores that it attacks do not heal. Off, they heal as usual.");

    // Indexed by ability. Arrays are used for speed, since nearly every rule reads a score.
    private final Track[] damage = new Track[Ability.ALL.size()];
    private final Track[] drain = new Track[damage.length];

    private final Rule rule;

    /** What damage does to a score. Drain always lowers it. */
    public enum Rule {
        LOWERS_SCORE,
        /** The score does not change. Each full 2 points of damage give -1 to whatever depends on it. */
        PENALIZES
    }

    /** Adds its twelve tracks to a game's layout. Each counts up to {@code most}. */
    public AbilityHarm(Track.Layout layout, Rule rule, int most) {
        this.rule = rule;
        for (Ability ability : Ability.ALL) {
            damage[ability.ordinal()] = layout.add(ability, Track.Purpose.DAMAGE, most);
            drain[ability.ordinal()] = layout.add(ability, Track.Purpose.DRAIN, most);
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
        int left = sheet.get(ability.stat()) - vitals.sum(damage(ability), drain(ability));
        return rule == Rule.PENALIZES ? Math.max(0, left) : left;
    }

    /** The score after drain alone. */
    public int undamaged(Sheet sheet, Vitals vitals, Ability ability) {
        return sheet.get(ability.stat()) - vitals.get(drain(ability));
    }

    /**
     * The change in the ability's modifier from the sheet's own, when damage and any penalty leave {@code left} of
     * the score.
     */
    public int change(Sheet sheet, Vitals vitals, Ability ability, int left) {
        if (rule == Rule.LOWERS_SCORE) {
            return AbilityScores.change(sheet, ability, left);
        }
        int score = undamaged(sheet, vitals, ability);
        return AbilityScores.change(sheet, ability, score) - (score - left) / 2;
    }

    /** A stat as harm has left it: a total moves with its ability's modifier. */
    public int total(Sheet sheet, Vitals vitals, Stat stat) {
        Ability ability = stat.ability();
        if (ability == null) {
            return sheet.get(stat);
        }
        int score = score(sheet, vitals, ability);
        return stat.isAdded() ? sheet.get(stat) + change(sheet, vitals, ability, score) : score;
    }

    /** Maximum hit points, which move by the level for each point of the Con modifier. */
    public int maxHp(Sheet sheet, Vitals vitals) {
        int change = change(sheet, vitals, Ability.CON, score(sheet, vitals, Ability.CON));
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

    /**
     * Whether this harm keeps adding up past the score. If so, they stay unconscious until it is less than the
     * score again.
     */
    boolean countsPastZero(Ability ability, Track.Purpose kind) {
        return rule == Rule.PENALIZES && ability != Ability.CON && kind == Track.Purpose.DAMAGE;
    }

    /** What a stat adds to a roll, after harm, conditions and this penalty have changed its ability's modifier. */
    public int rolled(Body body, Stat stat, int penalty) {
        Sheet sheet = body.sheet();
        Ability ability = stat.ability();
        if (ability == null) {
            return sheet.get(stat);
        }
        int score = body.modifiers().counted(ability, body.score(ability));
        return AbilityScores.moved(
                sheet, stat, change(sheet, body.vitals(), ability, Math.max(Math.min(score, 1), score - penalty)));
    }

    /** The vitals without any harm that goes past this sheet's scores. */
    public Vitals within(Sheet sheet, Vitals vitals) {
        Vitals next = vitals;
        for (Ability ability : Ability.ALL) {
            int score = sheet.get(ability.stat());
            int drained = Math.min(vitals.get(drain(ability)), score);
            int most = countsPastZero(ability, Track.Purpose.DAMAGE)
                    ? damage(ability).most()
                    : score - drained;
            next = next.with(drain(ability), drained)
                    .with(damage(ability), Math.min(vitals.get(damage(ability)), most));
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
            hurt = body.vitals().hasToMend(damage(Ability.ALL.get(i)));
        }
        return hurt;
    }

    /** Heals so many points of each damaged ability that no disease is wasting. */
    public void mend(Body body, int points) {
        for (Ability ability : Ability.ALL) {
            if (!body.vitals().hasToMend(damage(ability))) {
                continue;
            }
            if (body.modifiers().limits().wasting().contains(ability)
                    && (rule == Rule.PENALIZES || body.rules().has(WASTING))) {
                body.tell(voice -> ability.label() + " does not heal"
                        + voice.aside(
                                rule == Rule.PENALIZES
                                        ? " while the affliction lasts"
                                        : " while the wasting disease lasts")
                        + ".");
            } else {
                Healing.ability(body, ability, points, "");
            }
        }
    }
}
