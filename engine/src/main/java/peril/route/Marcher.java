package peril.route;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import peril.creature.Body;
import peril.creature.HouseRules;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.rules.Speeds;
import peril.creature.stats.Status;
import peril.dice.Chance;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Rests;
import peril.hazard.Scene;
import peril.hazard.Watch;
import peril.journey.Sheltered;
import peril.units.Hours;

/**
 * All that a march reads of one member between its own firings, besides what only commands change. While this stays
 * the same for everyone, the group goes on as it is.
 *
 * @param speed in feet; 0 unless they are up
 * @param resting whether they are in a called rest
 * @param sheltered the hours of each of their shelters
 */
public record Marcher(Standing standing, int speed, boolean resting, List<Hours> sheltered) {
    public static final BiFunction<Creature, Scene, Marcher> VIEW = Marcher::of;

    private static final Marcher LEFT_BEHIND = new Marcher(Standing.DEAD, 0, false, List.of());

    /**
     * Changes whenever a {@link Marcher} may have changed, given that status is watched too. A watch cannot see the
     * house rules. So it takes Speed under the usual rules, together with the values of the conditions from which any
     * other rules would work Speed out.
     */
    static final Watch WATCH = new Watch() {
        @Override
        public Object inAgenda(Sheet sheet, Agenda agenda) {
            return List.of(Rests.called(agenda) != null, sheltered(agenda));
        }

        @Override
        public Object inBody(Sheet sheet, Vitals vitals, Modifiers modifiers) {
            return List.of(speed(sheet, vitals, modifiers, HouseRules.USUAL), modifiers.values(sheet, vitals));
        }
    };

    /** What they can do on the road. */
    public enum Standing {
        /** Up, and not helpless. */
        ABLE,
        UNABLE,
        DYING,
        DEAD
    }

    /** It depends on nothing else. The house rules matter since one of them says what exhaustion does to Speed. */
    public static Marcher of(Creature creature, Modifiers modifiers, HouseRules rules) {
        Status status = creature.vitals().status();
        if (status == Status.DEAD) {
            return LEFT_BEHIND;
        }
        List<Hours> sheltered = sheltered(creature.agenda());
        boolean resting = Rests.called(creature.agenda()) != null;
        if (status != Status.UP || modifiers.isHelpless(creature.sheet(), creature.vitals())) {
            return new Marcher(status == Status.DYING ? Standing.DYING : Standing.UNABLE, 0, resting, sheltered);
        }
        return new Marcher(
                Standing.ABLE, speed(creature.sheet(), creature.vitals(), modifiers, rules), resting, sheltered);
    }

    private static int speed(Sheet sheet, Vitals vitals, Modifiers modifiers, HouseRules rules) {
        return Speeds.of(new Body(sheet, vitals, modifiers, rules, 0, Chance.NONE, null));
    }

    private static List<Hours> sheltered(Agenda agenda) {
        List<Hours> sheltered = List.of();
        for (Entry entry : agenda.entries()) {
            if (entry.course() instanceof Sheltered own) {
                sheltered = sheltered.isEmpty() ? new ArrayList<>(2) : sheltered;
                sheltered.add(own.shelter().hours());
            }
        }
        return sheltered;
    }

    public static Marcher of(Creature creature, Scene scene) {
        return of(creature, scene.modifiers(creature), scene.rules());
    }

    boolean isAble() {
        return standing == Standing.ABLE;
    }

    boolean isSheltered(long now) {
        for (Hours hours : sheltered) {
            if (hours.contains(now)) {
                return true;
            }
        }
        return false;
    }
}
