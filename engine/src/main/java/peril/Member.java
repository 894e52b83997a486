package peril;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.creature.HitDice;
import peril.creature.stats.Ability;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Resting;
import peril.hazard.Rests;
import peril.hazard.Scene;
import peril.text.UserText;

/**
 * A character or object at one instant, as the GM knows them.
 *
 * @param name the character's or object's name
 * @param status whether they are up, dying, dead and so on
 * @param hp hit points now
 * @param maxHp hit points when unhurt, at the present Constitution
 * @param abilities scores after damage and drain, from {@code str} to {@code cha}; empty in a game that has none
 * @param conditions the names of their conditions, such as {@code fatigued}
 * @param hazards the ids of the hazards that are running, including hidden ones
 * @param values the value of each condition that has one, such as {@code exhaustion} or {@code dying}
 * @param temporaryHp hit points that are lost first
 * @param hitDice how many Hit Dice are left; 0 in a game that has none
 * @param resting {@code short} or {@code long} during a rest that the GM has called, and otherwise empty
 */
public record Member(
        String name,
        Status status,
        int hp,
        int maxHp,
        Map<String, Integer> abilities,
        List<String> conditions,
        List<String> hazards,
        Map<String, Integer> values,
        int temporaryHp,
        int hitDice,
        String resting) {
    /** Where someone stands between life and death. */
    public enum Status {
        /** A character on their feet, or an object that is not destroyed. */
        UP,
        /** At exactly 0 hit points. */
        DISABLED,
        /** Out of hit points, and rolling against death each round. */
        DYING,
        /** Out of hit points, but no longer dying. */
        STABLE,
        /** A percentile character at 0 hit points or fewer. */
        DOWN,
        /** Dead, or a destroyed object. */
        DEAD;

        static Status of(peril.creature.stats.Status status) {
            return valueOf(status.name());
        }
    }

    static Member of(Creature creature, Scene scene) {
        Map<String, Integer> abilities = new LinkedHashMap<>();
        for (Ability ability : creature.sheet().abilities()) {
            abilities.put(UserText.word(ability), creature.vitals().score(creature.sheet(), ability));
        }
        HitDice dice = creature.sheet().game().rests().hitDice();
        Entry called = Rests.called(creature.agenda());
        return new Member(
                creature.name(),
                Status.of(creature.vitals().status()),
                creature.hp(),
                creature.maxHp(),
                Collections.unmodifiableMap(abilities),
                List.copyOf(scene.conditions(creature)),
                List.copyOf(creature.agenda().hazards()),
                Collections.unmodifiableMap(scene.values(creature)),
                creature.vitals().temporaryHp(),
                dice == null ? 0 : dice.left(creature.sheet(), creature.vitals()),
                called != null && called.course() instanceof Resting own
                        ? UserText.word(own.rest().kind())
                        : "");
    }
}
