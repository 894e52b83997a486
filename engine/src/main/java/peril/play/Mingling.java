package peril.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import peril.creature.Body;
import peril.dice.Dice;
import peril.dice.Secrecy;
import peril.group.Group;
import peril.hazard.Creature;
import peril.hazard.Exposure;
import peril.hazard.Exposures;

/** Each contagious member meets others of the group, drawn at random, and exposes them. Players see none of it. */
final class Mingling {
    private static final int LARGEST_DIE = 1000;
    private static final int MOST_TRIES = 5;

    private record Carrier(int place, List<Exposure> diseases) {}

    private Mingling() {}

    static void play(PlayState state, Group group) {
        if (group.meets() == 0) {
            return;
        }
        List<Integer> living = IntStream.of(state.living(group.name())).boxed().toList();
        // Found first, so that nobody passes on this dawn what they caught in it.
        List<Carrier> carriers = new ArrayList<>();
        for (int place : living) {
            List<Exposure> diseases = state.get(place).contagious();
            if (!diseases.isEmpty()) {
                carriers.add(new Carrier(place, diseases));
            }
        }
        int meets = Math.min(group.meets(), living.size() - 1);
        for (Carrier carrier : meets == 0 ? List.<Carrier>of() : carriers) {
            for (int place : draw(state, carrier, living, meets)) {
                carrier.diseases().forEach(disease -> expose(state, place, disease));
            }
        }
    }

    /** Each roll picks among those not yet met, in the order added. */
    private static List<Integer> draw(PlayState state, Carrier carrier, List<Integer> living, int meets) {
        List<Integer> met = new ArrayList<>();
        state.attempt(carrier.place(), null, step -> {
            Body body = step.body();
            body.about(carrier.diseases().get(0).id(), Secrecy.HIDDEN);
            List<Integer> unmet = new ArrayList<>(living);
            unmet.remove(Collections.binarySearch(living, carrier.place()));
            for (int i = 0; i < meets; i++) {
                met.add(unmet.remove(Math.max(1, Math.min(unmet.size(), pick(body, unmet.size()))) - 1));
            }
            body.aside(voice -> met.stream()
                    .map(place -> state.get(place).name())
                    .collect(Collectors.joining(", ", "Meets ", ".")));
        });
        return met;
    }

    /** One of so many, evenly. Where no die is large enough, a first roll picks one half of them. */
    private static int pick(Body body, int among) {
        if (among <= LARGEST_DIE) {
            return body.roll("contact", Dice.die(among)).total();
        }
        int half = (among + 1) / 2;
        int pick = among + 1;
        // An odd number leaves the second half one short, and that empty place is rolled again.
        for (int tries = 0; pick > among && tries < MOST_TRIES; tries++) {
            pick = (pick(body, 2) - 1) * half + pick(body, half);
        }
        return pick;
    }

    private static void expose(PlayState state, int place, Exposure carried) {
        Creature other = state.get(place);
        if (!other.vitals().isDead()
                && !other.recovered().contains(carried.id())
                && other.agenda().find(carried.id()) == null) {
            state.attempt(
                    place,
                    carried,
                    step -> Exposures.exposeIfAble(
                            step, carried.passedOn(other.sheet().game())));
        }
    }
}
