package peril.world;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.group.GroupCourse;
import peril.group.GroupScene;
import peril.group.Tie;
import peril.hazard.Creature;
import peril.hazard.Watch;
import peril.units.Clock;
import peril.units.Durations;

/**
 * A standing order: a command that is played whenever a test becomes true. It is on the agenda of every group in which
 * it covers someone.
 *
 * @param line the command, with {@code them} still in it
 * @param met for each character or group that meets the test now, the instant at which it last fired for them
 * @param spent those for whom an order that fires once has fired
 */
public record Order(
        int number,
        Cover cover,
        Trigger test,
        String line,
        boolean once,
        Reader reader,
        Map<String, Long> met,
        Set<String> spent)
        implements GroupCourse {
    /** Whom it is for: characters by id, groups by name, or everyone. */
    public record Cover(Set<String> ids, List<String> groups, boolean all) {
        public boolean includes(Sheet sheet) {
            return (all || groups.contains(sheet.group()) || ids.contains(sheet.id())) && !sheet.isObject();
        }

        /** As it would be typed now. */
        public String say(World world) {
            Stream<String> names = world.creatures().stream()
                    .filter(each -> ids.contains(each.id()))
                    .map(Creature::name);
            return all ? "all" : Stream.concat(groups.stream(), names).collect(Collectors.joining(","));
        }
    }

    /** Reads the order's command, which only the command language can. */
    public interface Reader {
        /** {@code them} is the name of the character or group that met the test. */
        Command read(World world, String them);

        /** The line as it is played for them. */
        String say(World world, String them);

        /** Whether the command says {@code them}. */
        boolean isPersonal();

        /** The item that it uses, which is used again each round while the test holds; may be empty. */
        String uses();

        String line();

        /** With another name wherever a word, or an item of a list, is this one. */
        Reader replacing(String from, String to);
    }

    /** The collections are handed over. {@code Map.copyOf} is very slow on a crowd's ids, whose hashes lie together. */
    public Order {
        met = Collections.unmodifiableMap(met);
        spent = Collections.unmodifiableSet(spent);
    }

    /** "when party hp under 50% then use them stimpak". */
    public String say(World world) {
        return "when " + (once ? "--once " : "") + cover.say(world) + " " + test.text() + " then " + line;
    }

    /** Whether it fires for this character or group once they meet its test. */
    public boolean isArmedFor(String key) {
        return !met.containsKey(key) && !spent.contains(key);
    }

    public Order firedFor(String key, long now) {
        Map<String, Long> next = new HashMap<>(met);
        next.put(key, now);
        Set<String> done = once ? Stream.concat(spent.stream(), Stream.of(key)).collect(Collectors.toSet()) : spent;
        return new Order(number, cover, test, line, once, reader, next, done);
    }

    /** As if it had last fired this many seconds later for these characters or groups. */
    public Order shifted(Predicate<String> keys, long seconds) {
        Map<String, Long> next = new HashMap<>(met);
        next.replaceAll((key, fired) -> keys.test(key) ? fired + seconds : fired);
        return new Order(number, cover, test, line, once, reader, next, spent);
    }

    /** With a character's new name in its command. */
    public Order renamed(String from, String to) {
        Reader next = reader.replacing(from, to);
        return new Order(number, cover, test, next.line(), once, next, met, spent);
    }

    public Order unmetBy(String key) {
        Map<String, Long> next = new HashMap<>(met);
        next.remove(key);
        return new Order(number, cover, test, line, once, reader, next, spent);
    }

    /** Whether it is played again each round while its test holds. */
    public boolean repeats() {
        return !once && !reader.uses().isEmpty() && test instanceof Trigger.OfCharacter;
    }

    /** The next instant at which it fires by the clock, or uses its item again. */
    long next(long now) {
        if (test instanceof Trigger.AtTime at) {
            return Clock.next(at.time(), now);
        }
        long next = Clock.NEVER;
        if (!met.isEmpty() && repeats()) {
            for (long fired : met.values()) {
                next = fired + Durations.ROUND > now ? Math.min(next, fired + Durations.ROUND) : next;
            }
        }
        return next;
    }

    @Override
    public Watch watch() {
        return test instanceof Watch watch ? watch : Watch.NONE;
    }

    /** Its command may name anyone. */
    @Override
    public Tie tie(GroupScene scene) {
        return Tie.everyone("they have standing orders");
    }
}
