package peril.play;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import peril.group.Census;
import peril.group.Group;
import peril.hazard.Creature;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Journey;
import peril.world.World;

/** A crowd stops time once for each sort of trouble, and not once for each member. */
final class Crowds {
    private Crowds() {}

    /** Drops from {@code stops} those that a crowd has stopped for before, and gives the journey that remembers the rest. */
    static Journey gather(List<StopReason> stops, World world) {
        Journey journey = world.journey();
        if (world.creatures().size() <= Group.LARGEST_PARTY) {
            return journey;
        }
        Map<String, String> crowds = new HashMap<>();
        journey.groups().stream()
                .map(group -> world.members(group.name()))
                .filter(members -> members.size() > Group.LARGEST_PARTY)
                .flatMap(List::stream)
                .forEach(member -> crowds.put(member.id(), member.sheet().group()));
        for (Iterator<StopReason> each = stops.iterator(); each.hasNext(); ) {
            StopReason reason = each.next();
            String crowd = crowds.get(reason.who());
            String trouble = (UserText.word(reason.kind()) + " " + reason.subject()).strip();
            if (crowd != null && journey.group(crowd).stoppedFor().contains(trouble)) {
                each.remove();
            } else if (crowd != null) {
                journey = journey.with(journey.group(crowd).havingStoppedFor(trouble));
            }
        }
        return journey;
    }

    static long nextCensus(PlayState state) {
        return state.size() > Group.LARGEST_PARTY && state.stepper.takesCensus()
                ? Clock.next(Clock.DAWN, state.now())
                : Clock.NEVER;
    }

    /** Counts each crowd, if it is dawn. */
    static void takeCensus(PlayState state) {
        if (state.now() % Durations.DAY != Clock.DAWN || nextCensus(state) == Clock.NEVER) {
            return;
        }
        World world = state.world();
        for (Group group : world.journey().groups()) {
            List<Creature> members = group.censusOf(world.creatures());
            if (members.size() > Group.LARGEST_PARTY) {
                state.set(state.journey().with(group.recording(Census.of(members, world.scene()))));
            }
        }
    }
}
