package peril.group;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import peril.creature.Moment;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.TurnPoint;
import peril.units.Durations;

/**
 * A fight's round. The clock stays at its {@code start} until everyone has had their turn.
 *
 * @param current the index of the seat whose turn it is; one past the last while the round's time passes
 * @param last whether this round is the last, and is played to its end with no pause
 */
public record Turns(List<Seat> seats, int current, Stage stage, long start, int round, boolean last)
        implements GroupCourse {
    /** What the log calls its lines about the order of turns. */
    public static final String CAUSE = "turns";

    /** How far a turn has got. Between commands it is {@code ACTING}, unless a roll waits. */
    public enum Stage {
        NEXT,
        /** The conditions and bonuses that last until its start are ending. */
        OPENING,
        STARTING,
        ACTING,
        ENDING
    }

    public Turns {
        seats = List.copyOf(seats);
    }

    public static Turns first(List<String> order, long now) {
        List<Seat> seats = IntStream.range(0, order.size())
                .mapToObj(i -> new Seat(i, order.get(i)))
                .toList();
        return new Turns(seats, 0, Stage.NEXT, now, 1, false);
    }

    public long end() {
        return start + Durations.ROUND;
    }

    public boolean isRoundOver() {
        return current >= seats.size();
    }

    public Seat seat() {
        return seats.get(current);
    }

    /** The id of the one whose turn it is; empty between rounds. */
    public String whose() {
        return isRoundOver() ? "" : seat().who();
    }

    /** The ids in the order, of whom some may have died or left. */
    public List<String> order() {
        return seats.stream().map(Seat::who).filter(id -> !id.isEmpty()).toList();
    }

    /** The ids of those whose turns are still to come in this round. */
    public List<String> later() {
        return seats.stream()
                .skip(current + 1L)
                .map(Seat::who)
                .filter(id -> !id.isEmpty())
                .toList();
    }

    /** The index of this one's seat; negative if they have none. */
    public int indexOf(String id) {
        for (int i = 0; i < seats.size(); i++) {
            if (seats.get(i).who().equals(id)) {
                return i;
            }
        }
        return -1;
    }

    /** The index of this point's seat; negative if it has none in this fight. */
    int indexOf(TurnPoint point) {
        for (int i = 0; i < seats.size(); i++) {
            if (seats.get(i).number() == point.seat()) {
                return i;
            }
        }
        return -1;
    }

    /** Whether this round has reached that moment of the turn at this index. */
    boolean hasPassed(int index, Moment moment) {
        Stage reaching = moment == Moment.START ? Stage.STARTING : Stage.ENDING;
        return index < current || (index == current && stage.compareTo(reaching) >= 0);
    }

    /** The point at which what begins now will end. */
    public TurnPoint here() {
        if (isRoundOver() || (current == 0 && stage == Stage.NEXT)) {
            return TurnPoint.ROUND_END;
        }
        return seat().point(stage == Stage.ENDING ? Moment.END : Moment.START);
    }

    /** With only the present seat and those at which something can befall these creatures. */
    public Turns seenBy(List<Creature> creatures) {
        Set<String> ids = creatures.stream().map(Creature::id).collect(Collectors.toSet());
        Set<Integer> points = creatures.stream()
                .flatMap(creature -> creature.agenda().entries().stream())
                .map(Entry::point)
                .filter(Objects::nonNull)
                .map(point -> point.seated().seat())
                .collect(Collectors.toSet());
        List<Seat> kept = new ArrayList<>();
        int before = 0;
        for (int i = 0; i < seats.size(); i++) {
            Seat seat = seats.get(i);
            if (i == current || ids.contains(seat.who()) || points.contains(seat.number())) {
                kept.add(seat);
                before += i < current ? 1 : 0;
            }
        }
        return new Turns(
                kept.isEmpty() ? seats.subList(0, 1) : kept, kept.isEmpty() ? 1 : before, stage, start, round, last);
    }

    public Turns at(Stage next) {
        return new Turns(seats, current, next, start, round, last);
    }

    public Turns next() {
        return new Turns(seats, current + 1, Stage.NEXT, start, round, last);
    }

    public Turns nextRound() {
        List<Seat> fresh =
                seats.stream().map(seat -> new Seat(seat.number(), seat.who())).toList();
        return new Turns(fresh, 0, Stage.NEXT, end(), round + 1, false);
    }

    public Turns asLast() {
        return new Turns(seats, current, stage, start, round, true);
    }

    public Turns startingAt(long instant) {
        return new Turns(seats, current, stage, instant, round, last);
    }

    /** With this one in a new seat at this index, and out of any that they had. It is still the same turn. */
    public Turns seating(String id, int index) {
        List<Seat> next = new ArrayList<>(seats);
        next.replaceAll(seat -> seat.who().equals(id) ? new Seat(seat.number(), "") : seat);
        next.add(index, new Seat(freeNumber(), id));
        return new Turns(next, index <= current ? current + 1 : current, stage, start, round, last);
    }

    /** A first round in a new order. Those who stay keep their seats' numbers, so what they began still ends with them. */
    public Turns reordered(List<String> order, long now) {
        Map<String, Integer> numbers = new HashMap<>();
        seats.forEach(seat -> numbers.put(seat.who(), seat.number()));
        int free = freeNumber();
        List<Seat> next = IntStream.range(0, order.size())
                .mapToObj(i -> new Seat(numbers.getOrDefault(order.get(i), free + i), order.get(i)))
                .toList();
        return new Turns(next, 0, Stage.NEXT, now, 1, false);
    }

    private int freeNumber() {
        return seats.stream().mapToInt(Seat::number).max().orElse(-1) + 1;
    }

    /** A fight ties everyone, since it holds back the one clock. */
    @Override
    public Tie tie(GroupScene scene) {
        return Tie.everyone("they take turns");
    }
}
