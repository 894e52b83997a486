package peril.group;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import peril.dice.Dice;
import peril.dice.Secrecy;
import peril.hazard.Creature;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.units.Clock;

/** At dawn each contagious member meets so many others of the group, drawn at random, and exposes them. Players see none of it. */
public record Mingling(int meets) implements GroupCourse.Scheduled {

    private record Carrier(int place, List<Exposure> diseases) {}

    @Override
    public Slot slot() {
        return Slot.MINGLING;
    }

    @Override
    public long next(long now) {
        return Clock.next(Clock.DAWN, now);
    }

    @Override
    public Tie tie(GroupScene scene) {
        return Tie.members("they mingle");
    }

    @Override
    public void fire(GroupStep step) {
        int[] living = step.living();
        // Found first, so that nobody passes on this dawn what they caught in it.
        List<Carrier> carriers = new ArrayList<>();
        for (int place : living) {
            if (step.isContagious(place)) {
                carriers.add(new Carrier(place, step.get(place).contagious()));
            }
        }
        int contacts = Math.min(meets, living.length - 1);
        for (Carrier carrier : contacts == 0 ? List.<Carrier>of() : carriers) {
            for (int place : draw(step, carrier, living, contacts)) {
                carrier.diseases().forEach(disease -> expose(step, place, disease));
            }
        }
    }

    /** Each roll picks among those not yet met, in the order added. */
    private static List<Integer> draw(GroupStep step, Carrier carrier, int[] living, int contacts) {
        List<Integer> met = new ArrayList<>();
        step.roll(carrier.place(), body -> {
            body.about(carrier.diseases().get(0).id(), Secrecy.HIDDEN);
            // In rising order.
            int[] taken = new int[contacts + 1];
            taken[0] = Arrays.binarySearch(living, carrier.place());
            for (int known = 1; known <= contacts; known++) {
                int index = Dice.pick(
                                living.length - known,
                                die -> body.roll("contact", die).total())
                        - 1;
                int below = 0;
                for (; below < known && taken[below] <= index; below++) {
                    index++;
                }
                for (int i = known; i > below; i--) {
                    taken[i] = taken[i - 1];
                }
                taken[below] = index;
                met.add(living[index]);
            }
            body.aside(voice -> met.stream()
                    .map(place -> step.sheet(place).name())
                    .collect(Collectors.joining(", ", "Meets ", ".")));
        });
        return met;
    }

    private static void expose(GroupStep step, int place, Exposure carried) {
        Creature other = step.get(place);
        if (!other.vitals().isDead()
                && !other.recovered().contains(carried.id())
                && other.agenda().find(carried.id()) == null) {
            step.attempt(
                    place,
                    carried,
                    each -> Exposures.exposeIfAble(
                            each, carried.passedOn(other.sheet().game())));
        }
    }
}
