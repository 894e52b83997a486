package peril.odds.party;

import java.util.List;
import java.util.stream.Stream;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.hazard.Watch;
import peril.odds.walk.StepCache;
import peril.odds.work.Workers;
import peril.play.Watches;
import peril.world.Journey;
import peril.world.World;

/** Says when a party's cache must be begun again: when it is full, or play has come to watch something that it does not. */
final class CacheKeeper {
    private static final int CHECK_EVERY = 1 << 12;

    private final long mostBytes;
    private long nextCheck;

    // What the watches were last checked against.
    private List<Group> groupsSeen = List.of();
    private int lastOrderSeen = -1;

    CacheKeeper(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** This cache, or else a new one. {@code steps} are all that have been taken. */
    @SuppressWarnings("ReferenceEquality") // Groups that have not changed are the same list.
    StepCache forPlay(StepCache cache, World setting, long steps) {
        Journey journey = setting.journey();
        StepCache next = cache;
        if (journey.lastOrder() != lastOrderSeen || (journey.groups() != groupsSeen && hasNewWatch(journey, cache))) {
            lastOrderSeen = journey.lastOrder();
            List<Watch> watches = Stream.concat(cache.watches.stream(), Watches.in(journey).stream())
                    .distinct()
                    .toList();
            next = cache.watches.containsAll(watches) ? cache : new StepCache(false, watches, cache.chain.sought);
        }
        groupsSeen = journey.groups();
        next = withRoom(next, steps);
        next.use(setting.rulebook());
        return next;
    }

    /** The same, only if it is full. */
    StepCache withRoom(StepCache cache, long steps) {
        if (steps < nextCheck) {
            return cache;
        }
        nextCheck = steps + CHECK_EVERY;
        Workers.stopIfCancelled();
        return cache.bytes() > mostBytes ? new StepCache(false, cache.watches, cache.chain.sought) : cache;
    }

    @SuppressWarnings("ReferenceEquality") // Most courses watch nothing.
    private static boolean hasNewWatch(Journey journey, StepCache cache) {
        for (int i = 0; i < journey.groups().size(); i++) {
            List<GroupCourse.Scheduled> courses =
                    journey.groups().get(i).agenda().courses();
            for (int j = 0; j < courses.size(); j++) {
                Watch watch = courses.get(j).watch();
                if (watch != Watch.NONE && !cache.watches.contains(watch)) {
                    return true;
                }
            }
        }
        return false;
    }
}
