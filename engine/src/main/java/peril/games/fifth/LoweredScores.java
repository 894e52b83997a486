package peril.games.fifth;

import peril.creature.Body;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.rules.Healing;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.games.common.AbilityScores;
import peril.text.UserText;

/** Scores that a monster has lowered. One at 0 is death, and a long rest restores them all. */
@SuppressWarnings("EnumOrdinal") // The arrays are never stored.
final class LoweredScores {
    // The book's scores stop at 30.
    private static final int MOST = 127;
    private static final int MOST_BRIEF = 31;

    private final Track[] damage = new Track[Ability.ALL.size()];
    private final Track[] brief = new Track[damage.length];

    LoweredScores(Track.Layout layout) {
        for (Ability ability : Ability.ALL) {
            damage[ability.ordinal()] = layout.add(ability, Track.Purpose.DAMAGE, MOST);
        }
        for (Ability ability : Ability.ALL) {
            brief[ability.ordinal()] = layout.add(
                    UserText.word(ability) + "-brief",
                    ability.label() + " damage that a short rest restores",
                    Track.Purpose.INTERNAL,
                    MOST_BRIEF);
        }
    }

    Track damage(Ability ability) {
        return damage[ability.ordinal()];
    }

    Track brief(Ability ability) {
        return brief[ability.ordinal()];
    }

    boolean any(Vitals vitals) {
        for (Track track : damage) {
            if (vitals.get(track) > 0) {
                return true;
            }
        }
        return false;
    }

    /** A total moves with its ability's modifier. */
    int total(Sheet sheet, Vitals vitals, Stat stat) {
        Ability ability = stat.ability();
        int lost = ability == null ? 0 : vitals.get(damage(ability));
        if (ability == null || lost == 0) {
            return sheet.get(stat);
        }
        int score = sheet.get(ability.stat()) - lost;
        return stat.isAdded() ? sheet.get(stat) + AbilityScores.change(sheet, ability, score) : score;
    }

    /** The sheet's hit points, which move by the level for each point of the Con modifier. */
    int hitPoints(Sheet sheet, Vitals vitals) {
        int lost = vitals.get(damage(Ability.CON));
        return lost == 0
                ? sheet.get(Stat.HP)
                : AbilityScores.hitPoints(
                        sheet,
                        AbilityScores.change(sheet, Ability.CON, sheet.get(Stat.CON) - lost),
                        sheet.get(Stat.LEVEL));
    }

    boolean kills(Sheet sheet, Vitals vitals) {
        return Ability.ALL.stream().anyMatch(ability -> vitals.score(sheet, ability) <= 0);
    }

    /** The vitals with at least so much of each score left. */
    Vitals leaving(Sheet sheet, Vitals vitals, int least) {
        Vitals next = vitals;
        for (Ability ability : Ability.ALL) {
            int lost = Math.min(vitals.get(damage(ability)), sheet.get(ability.stat()) - least);
            next = next.with(damage(ability), lost).with(brief(ability), Math.min(vitals.get(brief(ability)), lost));
        }
        return next;
    }

    /**
     * Restores the scores that no hazard holds. Unless {@code inFull}, it restores only the damage that a short
     * rest ends.
     */
    void restore(Body body, boolean inFull) {
        for (Ability ability : Ability.ALL) {
            int points = body.vitals().get(inFull ? damage(ability) : brief(ability));
            if (points > 0 && body.modifiers().limits().wasting().contains(ability)) {
                body.tell(voice -> ability.label() + " does not return" + voice.aside(" while its cause lasts") + ".");
            } else if (points > 0) {
                body.set(body.vitals().with(brief(ability), 0));
                Healing.ability(body, ability, points, "");
            }
        }
    }
}
