package peril.world;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.group.GroupCourse;
import peril.group.GroupScene;
import peril.group.Tie;
import peril.hazard.Creature;
import peril.hazard.Watch;
import peril.text.UserText;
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
    private static final long LONG_AGO = -Durations.LONGEST;

    /** Whom it is for: characters by id, groups by name, or everyone. */
    public record Cover(Set<String> ids, List<String> groups, boolean all) {
        public static final Cover ALL = new Cover(Set.of(), List.of(), true);

        public static Cover of(String group) {
            return new Cover(Set.of(), List.of(group), false);
        }

        boolean isEmpty() {
            return !all && ids.isEmpty() && groups.isEmpty();
        }

        Cover plus(String group) {
            return new Cover(
                    ids, Stream.concat(groups.stream(), Stream.of(group)).toList(), all);
        }

        /**
         * This cover without the characters and groups that the other names. A cover of everyone is removed only by
         * another.
         */
        Cover less(Cover other) {
            return new Cover(
                    ids.stream()
                            .filter(id -> !other.all && !other.ids.contains(id))
                            .collect(Collectors.toUnmodifiableSet()),
                    groups.stream()
                            .filter(group -> !other.all && !other.groups.contains(group))
                            .toList(),
                    all && !other.all);
        }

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
        String THEM = "them";

        /** {@code them} is the name of the character or group that met the test. */
        Command read(World world, String them);

        /** The line as it is played for them. */
        String say(World world, String them);

        /** Whether the command says {@code them}. */
        boolean isPersonal();

        /** The item that it uses, which is used again each round while the test holds; may be empty. */
        String uses();

        /** The groups of those who use that item when it is played for them. The world is asked for only if it names others. */
        List<String> groupsOfUsers(Supplier<World> world, Sheet them);

        /** The key of the one word that names whom it acts on, if it can touch nobody else and no store but its item's; or else empty. */
        String touchesOnly();

        /** Whether the command is a {@code move} of {@code them} alone. */
        boolean movesOnlyThem();

        /** Whether the command is a {@code move}. */
        boolean moves();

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

    /** The order after a firing that nobody could carry out. An order that fires only once is not used up by that. */
    public Order triedFor(String key, long now) {
        return new Order(number, cover, test, line, once, reader, firedFor(key, now).met, spent);
    }

    /** The order, made ready to fire again for any of these keys for which it has been used up. */
    Order rearmedFor(Set<String> keys) {
        Map<String, Long> next = new HashMap<>(met);
        next.keySet().removeIf(key -> keys.contains(key) && spent.contains(key));
        Set<String> done = new HashSet<>(spent);
        done.removeAll(keys);
        return new Order(number, cover, test, line, once, reader, next, done);
    }

    Order covering(Cover next) {
        return new Order(number, next, test, line, once, reader, met, spent);
    }

    /** Whether it is the same order, for whomever. */
    public boolean isLike(Order other) {
        return once == other.once
                && plain(test.text()).equals(plain(other.test.text()))
                && UserText.key(line).equals(UserText.key(other.line));
    }

    private static String plain(String test) {
        return test.replace(" below ", " under ").replace(" above ", " over ");
    }

    /** As if it had last fired this many seconds later for these characters or groups. */
    public Order shifted(Predicate<String> keys, long seconds) {
        Map<String, Long> next = new HashMap<>(met);
        next.replaceAll((key, fired) -> keys.test(key) ? fired + seconds : fired);
        return new Order(number, cover, test, line, once, reader, next, spent);
    }

    /** Once a round has passed, it no longer matters when it fired. */
    boolean hasHistory(long now) {
        for (long fired : met.values()) {
            if (fired != LONG_AGO && fired + Durations.ROUND <= now) {
                return true;
            }
        }
        return false;
    }

    Order withoutHistory(long now) {
        Map<String, Long> next = new HashMap<>(met);
        next.replaceAll((key, fired) -> fired + Durations.ROUND <= now ? LONG_AGO : fired);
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

    /** Whether it is tried again each round while its test holds, until it is spent. */
    public boolean repeats() {
        return !reader.uses().isEmpty() && test instanceof Trigger.OfCharacter;
    }

    /** The next instant at which it fires by the clock, or uses its item again. */
    long next(long now) {
        if (test instanceof Trigger.AtTime at) {
            return Clock.next(at.time(), now);
        }
        long next = Clock.NEVER;
        if (!met.isEmpty() && repeats()) {
            for (Map.Entry<String, Long> fired : met.entrySet()) {
                long again = fired.getValue() + Durations.ROUND;
                next = again > now && !spent.contains(fired.getKey()) ? Math.min(next, again) : next;
            }
        }
        return next;
    }

    @Override
    public Watch watch() {
        return test instanceof Watch watch ? watch : Watch.NONE;
    }

    @Override
    public Tie tie(GroupScene scene) {
        String whom = reader.touchesOnly();
        boolean own = whom.equals(Reader.THEM)
                || (cover.ids().size() == 1
                        && cover.groups().isEmpty()
                        && scene.members().stream()
                                .anyMatch(member ->
                                        cover.includes(member.sheet()) && UserText.hasKey(member.name(), whom)));
        boolean alone =
                own && !(test instanceof Trigger.OfStore) && reader.uses().isEmpty();
        boolean inGroup = own
                || (!cover.all()
                        && cover.ids().isEmpty()
                        && cover.groups().size() == 1
                        && UserText.hasKey(scene.group().name(), whom));
        return new Tie(
                alone ? Tie.Reach.EACH_ALONE : inGroup ? Tie.Reach.MEMBERS : Tie.Reach.EVERYONE,
                "they have standing orders");
    }
}
