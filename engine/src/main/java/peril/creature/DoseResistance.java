package peril.creature;

import peril.creature.stats.Stat;
import peril.text.UserText;

/** A game's rule for meeting a dosed poison: so many points of resistance for each point of a stat. */
public record DoseResistance(Stat stat, int perPoint) {
    /** The stat that bonuses to poison resistance apply to. No sheet has it. */
    public static final Stat TOTAL = Stat.number(Target.POISON_RESISTANCE, "poison resistance", 0, UserText.LARGEST);

    /** Before any bonus. */
    public int of(Sheet sheet) {
        return sheet.get(stat) * perPoint;
    }

    /** "5 x 4". */
    public String say(Sheet sheet) {
        return sheet.get(stat) + " x " + perPoint;
    }
}
