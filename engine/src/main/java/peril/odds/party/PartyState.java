package peril.odds.party;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.odds.walk.KeyedDice;
import peril.play.PlayPoint;
import peril.world.World;

/** All that play can see between two instants without asking the walkers. Two that are equal play alike. */
final class PartyState {
    final PlayPoint point;
    final long elapsed;

    /** The number of the latest line to be begun. Many lines change nothing else that is seen here. */
    final int line;

    private final long[] numbers;
    private final List<Object> members = new ArrayList<>();
    private final int hash;

    PartyState(PlayPoint point, int line, Walkers walkers) {
        this.line = line;
        World world = point.setting();
        this.point = new PlayPoint(
                world.with(world.journey().withoutHistory(world.now())), point.advance(), point.diverged());
        this.elapsed = walkers.elapsed();
        TiedCreature[] places = walkers.places();
        this.numbers = new long[places.length + 5];
        for (int i = 0; i < places.length; i++) {
            numbers[i] = places[i].walker.appearance();
            members.add(places[i]);
            members.add(places[i].recovered());
        }
        numbers[places.length] = world.now();
        numbers[places.length + 1] = walkers.elapsed();
        numbers[places.length + 2] = point.diverged() ? 1 : 0;
        numbers[places.length + 3] = point.advance() == null
                ? -1
                : point.advance().until() * 2 + (point.advance().goal() == null ? 0 : 1);
        numbers[places.length + 4] = line;
        long mixed = this.point.setting().journey().hashCode();
        for (long number : numbers) {
            mixed = KeyedDice.bits(mixed + number);
        }
        this.hash = (int) mixed;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Rulebooks are slow to compare.
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof PartyState that) || hash != that.hash) {
            return false;
        }
        World one = point.setting();
        World another = that.point.setting();
        return Arrays.equals(numbers, that.numbers)
                && members.equals(that.members)
                && one.rulebook() == another.rulebook()
                && Objects.equals(one.rules(), another.rules())
                && (one.lights() == another.lights() || one.lights().equals(another.lights()))
                && one.notes().equals(another.notes())
                && one.removed().equals(another.removed())
                && one.journey().equals(another.journey());
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
