package peril.hazard;

import java.util.List;
import java.util.function.UnaryOperator;
import peril.creature.Sheet;
import peril.text.Refusal;

/** The lights that have been lit, burning or doused. Each shines for one group. */
public record Lights(List<Lamp> lamps) {
    public static final Lights NONE = new Lights(List.of());
    public static final int MOST_LAMPS = 1000;

    /** One light. {@code time} is the instant it goes out if it is burning, or else the seconds it has left. */
    public record Lamp(String bearer, String group, Light light, boolean burning, long time) {
        public long left(long now) {
            return burning ? time - now : time;
        }

        /** The instant at which the last tenth of its burning time begins. */
        public long dims() {
            return time - light.burns() / 10;
        }

        public boolean is(String who, Light kind) {
            return bearer.equals(who) && light.id().equals(kind.id());
        }

        public Lamp in(String next) {
            return new Lamp(bearer, next, light, burning, time);
        }

        public Lamp with(boolean nowBurning, long nextTime) {
            return new Lamp(bearer, group, light, nowBurning, nextTime);
        }
    }

    public Lights {
        if (lamps.size() > MOST_LAMPS) {
            throw new Refusal("The party would have more than 1,000 lights.", "Let some burn out first.");
        }
        lamps = List.copyOf(lamps);
    }

    /**
     * How far this character's light reaches, in feet. It is infinite if they carry one, and negative if their
     * group has none.
     */
    double reachAt(long instant, Sheet who) {
        double reach = -1;
        for (Lamp lamp : lamps) {
            if (lamp.burning && lamp.time >= instant && lamp.group.equals(who.group())) {
                reach = Math.max(
                        reach, lamp.bearer.equals(who.name()) ? Double.POSITIVE_INFINITY : lamp.light.radius());
            }
        }
        return reach;
    }

    /** With all that one character carries under their new name. */
    public Lights renamed(String from, String to) {
        return map(lamp ->
                lamp.bearer.equals(from) ? new Lamp(to, lamp.group, lamp.light, lamp.burning, lamp.time) : lamp);
    }

    public Lights map(UnaryOperator<Lamp> change) {
        return new Lights(lamps.stream().map(change).toList());
    }

    boolean hasFlame(String bearer) {
        return lamps.stream()
                .anyMatch(lamp ->
                        lamp.burning() && lamp.light().flame() && lamp.bearer().equals(bearer));
    }

    /** Without those that have burnt out by this instant. */
    public Lights after(long instant) {
        return lamps.isEmpty()
                ? this
                : new Lights(lamps.stream()
                        .filter(lamp -> !lamp.burning() || lamp.time() > instant)
                        .toList());
    }
}
