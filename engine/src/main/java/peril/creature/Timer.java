package peril.creature;

import java.util.function.Consumer;
import java.util.function.Predicate;
import peril.creature.stats.Status;
import peril.units.Clock;
import peril.units.Durations;

/** A rule of a game that falls due each period, for as long as a creature's state calls for it. */
public final class Timer {
    /** Where it comes among the things due at one instant. */
    public enum Order {
        /** At the start of a turn, in a game whose hazards come at its end. The rest come after hazards. */
        FIRST,

        DAMAGE,
        RECOVERY,
        /** Each day as the nightly rest begins, unless they are in a long rest or have had one since dawn. */
        BEDTIME,
        DAWN
    }

    /** The id and the cause of the roll against dying. */
    public static final String DYING = "dying";

    /** The nightly rest, while there is anything for it to mend. */
    public static final Timer DAWN = new Timer(
            "dawn",
            "dawn",
            Order.DAWN,
            Durations.DAY,
            false,
            body -> body.sheet().game().rests().isNeeded(body),
            Sleep::dawn);

    private final String id;
    private final String cause;
    private final Order order;
    private final long period;
    private final boolean dangerous;
    private final Predicate<Body> wanted;
    private final Consumer<Body> rule;
    private final String description;

    private Timer(
            String id,
            String cause,
            Order order,
            long period,
            boolean dangerous,
            Predicate<Body> wanted,
            Consumer<Body> rule) {
        this(id, cause, order, period, dangerous, wanted, rule, "");
    }

    private Timer(
            String id,
            String cause,
            Order order,
            long period,
            boolean dangerous,
            Predicate<Body> wanted,
            Consumer<Body> rule,
            String description) {
        this.description = description;
        this.id = id;
        this.cause = cause;
        this.order = order;
        this.period = period;
        this.dangerous = dangerous;
        this.wanted = wanted;
        this.rule = rule;
    }

    /** Each round while dying. */
    public static Timer dying(Consumer<Body> rule) {
        return new Timer(
                DYING,
                DYING,
                Order.RECOVERY,
                Durations.ROUND,
                true,
                body -> body.vitals().status() == Status.DYING,
                rule);
    }

    /** Damage each round, after hazards. */
    public static Timer damage(String id, Predicate<Body> wanted, Consumer<Body> rule) {
        return new Timer(id, id, Order.DAMAGE, Durations.ROUND, true, wanted, rule);
    }

    /** Something that eases with time. {@code cause} is what the log calls it. */
    public static Timer recovery(String id, String cause, long period, Predicate<Body> wanted, Consumer<Body> rule) {
        return new Timer(id, cause, Order.RECOVERY, period, false, wanted, rule);
    }

    /** What befalls someone who is still up at bedtime. */
    public static Timer bedtime(String id, Predicate<Body> wanted, Consumer<Body> rule) {
        return new Timer(id, id, Order.BEDTIME, Durations.DAY, false, wanted, rule);
    }

    /** A copy that comes first in its owner's turn. */
    public Timer first() {
        return new Timer(id, cause, Order.FIRST, period, dangerous, wanted, rule, description);
    }

    /** A copy with its own description in the list of what is due. */
    public Timer listedAs(String words) {
        return new Timer(id, cause, order, period, dangerous, wanted, rule, words);
    }

    /** Empty if the list words it. */
    public String description() {
        return description;
    }

    /** As it is stored. */
    public String id() {
        return id;
    }

    public String cause() {
        return cause;
    }

    public Order order() {
        return order;
    }

    public boolean isDying() {
        return id.equals(DYING);
    }

    /** Whether a creature may yet die of it, and so is not clear while it runs. */
    public boolean isDangerous() {
        return dangerous;
    }

    public boolean isWanted(Body body) {
        return wanted.test(body);
    }

    /**
     * When it falls due if it starts now. {@code beforeDawn} is true if a dawn at this instant has not been played
     * yet.
     */
    public long due(long now, boolean beforeDawn) {
        return switch (order) {
            case DAWN -> Clock.next(Clock.DAWN, beforeDawn ? now - 1 : now);
            case BEDTIME -> Clock.next(Rest.BEDTIME, now);
            default -> now + period;
        };
    }

    public void fire(Body body) {
        rule.accept(body);
    }

    @Override
    public String toString() {
        return id;
    }
}
