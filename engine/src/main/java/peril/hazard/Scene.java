package peril.hazard;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.HouseRules;
import peril.creature.Modifiers;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.dice.Chance;

/**
 * What a step can see besides its own character. No die changes it, so the odds can solve each character
 * separately.
 *
 * @param litAt the instant at which the lights are checked
 */
public record Scene(long now, HouseRules rules, Lights lights, long litAt) {
    /** The scene for a command, once everything due at this instant has been played. */
    public static Scene after(long now, HouseRules rules, Lights lights) {
        return new Scene(now, rules, lights, now + 1);
    }

    /** The scene for something due. A light still shines during its last instant. */
    public static Scene during(Due due, HouseRules rules, Lights lights) {
        return due.phase().compareTo(Due.Phase.RUN_OUT) > 0
                ? after(due.at(), rules, lights)
                : new Scene(due.at(), rules, lights, due.at());
    }

    /** How far from the party's lights this character can see, in feet; negative if nothing burns. */
    public double reach(Sheet sheet) {
        return lights.reachAt(litAt, sheet);
    }

    public Modifiers modifiers(Creature creature) {
        return creature.agenda().modifiers(creature.sheet(), reach(creature.sheet()));
    }

    public boolean isUpAndAble(Creature creature) {
        return modifiers(creature).isUpAndAble(creature.sheet(), creature.vitals());
    }

    public List<String> conditions(Creature creature) {
        return modifiers(creature).conditionNames(creature.sheet(), creature.vitals());
    }

    /** The value of each of their conditions that has one. */
    public Map<String, Integer> values(Creature creature) {
        return modifiers(creature).values(creature.sheet(), creature.vitals());
    }

    public Body body(Creature creature, Chance chance, @Nullable Narration narration) {
        return new Body(creature.sheet(), creature.vitals(), modifiers(creature), rules, now, chance, narration);
    }

    /** A body for reading only. It cannot roll dice. */
    public Body still(Creature creature) {
        return body(creature, Chance.NONE, null);
    }
}
