package peril.group;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Bonus;
import peril.dice.Secrecy;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.TimedBonus;

/** The bonuses that count only while their giver is up, not helpless and in the same group. */
public record Auras() implements GroupCourse {
    /** A giver may be in any group. */
    public static final Tie TIE = Tie.everyone("one has another's aura");

    @Override
    public Tie tie(GroupScene scene) {
        for (Creature member : scene.members()) {
            if (member.agenda().concernsGroup()
                    && member.agenda().entries().stream().anyMatch(entry -> of(entry) != null)) {
                return TIE;
            }
        }
        return Tie.NONE;
    }

    /** The aura in this entry, if that is what it holds. */
    public static @Nullable TimedBonus of(Entry entry) {
        return entry.course() instanceof TimedBonus held && held.concernsGroup() ? held : null;
    }

    /** What has become of an aura's giver. */
    public enum Giver {
        ABLE,
        UNABLE,
        GONE
    }

    /** Updates one creature's auras from one giver. It does not name the creature, so the odds can reuse its result. */
    public record Change(String giver, Giver now) {
        public void play(CreatureStep step) {
            List<Bonus> before = step.body().modifiers().bonuses();
            step.body().about("bonus", Secrecy.NAMED);
            for (Entry entry : step.agenda().entries()) {
                TimedBonus aura = of(entry);
                if (aura != null && aura.giver().equals(giver)) {
                    TimedBonus next = new TimedBonus(aura.bonus(), giver, now != Giver.ABLE);
                    step.set(step.agenda().replace(entry, now == Giver.GONE ? List.of() : List.of(entry.with(next))));
                    if (next.dormant() != aura.dormant()) {
                        step.body()
                                .tell(voice -> "The " + aura.bonus()
                                        + (next.dormant() ? " stops counting." : " counts again."));
                    }
                }
            }
            step.bonusesChangedFrom(before);
        }
    }
}
