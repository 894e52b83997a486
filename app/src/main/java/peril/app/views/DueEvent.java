package peril.app.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.dice.Secrecy;
import peril.group.Coming;
import peril.group.Group;
import peril.group.When;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Lights;
import peril.hazard.Resting;
import peril.hazard.TimedBonus;
import peril.play.Foresight;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Order;
import peril.world.Trigger;
import peril.world.World;

/**
 * Something that falls due, for the GM.
 *
 * @param in the seconds until then
 * @param turn the moment of a fight at which it comes; null if it is told by the clock
 * @param who empty for the party
 * @param brief {@code what}, for the narrow column of a page
 * @param needs the face that will pass, or a range if earlier dice decide; empty if there is no save
 * @param criticals the faces that are critical, in a game that has such degrees
 */
public record DueEvent(
        When when,
        long in,
        @Nullable TurnView turn,
        String who,
        String cause,
        String what,
        String brief,
        String needs,
        String criticals) {
    /** Only this many of the soonest events are played ahead. The rest are described from the present state. */
    private static final int MOST_FORESEEN = 200;

    /** A creature's event, and whether another of its own may come before it. */
    private record Own(Creature creature, Coming coming, boolean later) {}

    static DueEvent forParty(long at, World world, String cause, String what) {
        When when = When.byTheClock(at, world.journey().turns());
        return new DueEvent(when, at - world.now(), TurnView.of(when, "", world), "", cause, what, what, "", "");
    }

    public long at() {
        return when.at();
    }

    /** Each thing's next event, soonest first. */
    public static List<DueEvent> in(World world) {
        return in(world, world.creatures(), world.journey().groups());
    }

    /** The same, with the events of only these creatures and groups. */
    public static List<DueEvent> in(World world, List<Creature> creatures, List<Group> groups) {
        List<DueEvent> all = new ArrayList<>(of(creatures, world));
        groups.forEach(group -> all.addAll(GroupDue.of(group, world)));
        for (Order order : world.journey().orders()) {
            if (order.test() instanceof Trigger.AtTime daily) {
                long at = Clock.next(daily.time(), world.now());
                all.add(forParty(at, world, "orders", "Order " + order.number() + ": " + order.line()));
            }
        }
        for (Lights.Lamp lamp : world.lights().lamps()) {
            if (lamp.burning()) {
                all.add(forParty(
                        lamp.time(),
                        world,
                        "light",
                        lamp.bearer() + "'s " + lamp.light().name() + " burns out"));
            }
        }
        world.notes().forEach(note -> all.add(forParty(note.at(), world, "note", "Reminder: " + note.text())));
        all.sort(Comparator.comparing(DueEvent::when));
        return all;
    }

    /** What one creature faces, soonest first: its own events, and a living character's group's. */
    public static Stream<DueEvent> facing(Creature creature, World world) {
        List<DueEvent> shared = creature.isObject() || creature.vitals().isDead()
                ? List.of()
                : GroupDue.of(world.journey().group(creature.sheet().group()), world);
        return Stream.concat(of(creature, world), shared.stream()).sorted(Comparator.comparing(DueEvent::when));
    }

    public static Stream<DueEvent> of(Creature creature, World world) {
        return of(List.of(creature), world).stream();
    }

    private static List<DueEvent> of(List<Creature> creatures, World world) {
        List<Own> all = new ArrayList<>();
        for (Creature creature : creatures) {
            List<Coming> own = Coming.of(creature, world.journey().turns());
            for (int i = 0; i < own.size(); i++) {
                if (own.get(i).due().entry().course().isListed()) {
                    boolean later = i > 0
                            || (own.size() > 1
                                    && own.get(1).when().equals(own.get(0).when()));
                    all.add(new Own(creature, own.get(i), later));
                }
            }
        }
        all.sort(Comparator.comparing(own -> own.coming.when()));
        return IntStream.range(0, all.size())
                .mapToObj(i -> of(all.get(i), i < MOST_FORESEEN, world))
                .toList();
    }

    private static DueEvent of(Own own, boolean foreseen, World world) {
        Creature creature = own.creature;
        Due due = own.coming.due();
        When when = own.coming.when();
        Course course = due.entry().course();
        ComingRoll roll = ComingRoll.of(
                creature, own.coming, foreseen && (own.later || Foresight.mayBeHelped(world, creature)), world);
        Secrecy secrecy = course instanceof Course.Running running ? running.secrecy() : Secrecy.NAMED;
        ComingRoll shown = roll == null
                        || course instanceof Resting
                        || (secrecy == Secrecy.HIDDEN && roll.needs().isEmpty())
                ? null
                : roll;
        String what = shown == null ? happening(due, secrecy, creature.sheet().game()) : shown.what();
        return new DueEvent(
                when,
                when.at() - world.now(),
                TurnView.of(when, creature.id(), world),
                creature.name(),
                course.cause(),
                what,
                shown == null ? what : shown.brief(),
                roll == null ? "" : roll.needs(),
                roll == null ? "" : roll.criticals());
    }

    private static String happening(Due due, Secrecy secrecy, GameSystem game) {
        Course course = due.entry().course();
        String name = course.cause().replace('-', ' ');
        if (!course.describe(due.phase()).isEmpty()) {
            return course.describe(due.phase());
        }
        if (due.phase() == Due.Phase.RUN_OUT) {
            if (due.entry().outlastsFirings()) {
                return "The dose of " + name + " wears off";
            }
            if (course instanceof Course.Running running && !running.mechanism().isSurroundings()) {
                return English.capital(name) + " clears";
            }
            boolean memory = course instanceof Course.Running && due.entry().running() == null;
            return course instanceof TimedBonus timed
                    ? timed.bonus() + " runs out"
                    : (course instanceof Course.Daily
                                    ? "Daily " + name
                                    : memory ? "Earlier " + name : English.capital(name))
                            + (memory ? " stops counting" : " ends");
        }
        if (due.entry().isDawn()) {
            return game.nightTitle();
        }
        if (!(course instanceof Course.Running) && game.conditionTrack(course.cause()) != null) {
            return English.capital(name) + " eases";
        }
        if (course.cause().equals("unconsciousness")) {
            return "Comes round";
        }
        if (secrecy == Secrecy.HIDDEN && course instanceof Course.Running running) {
            if (running.mechanism().showsNext(running.progress())) {
                return "First symptoms of " + name;
            }
            if (running.mechanism().isDormant(running.progress())) {
                return English.capital(name) + " takes hold, unfelt";
            }
        }
        return English.capital(name) + (course instanceof Course.Daily ? " begins" : " falls due");
    }

    /** "Scout: Fortitude against drowning, DC 20, in 2 rounds, needs 17". */
    @Override
    public String toString() {
        return (who.isEmpty() ? "" : who + ": ")
                + what
                + (turn != null ? ", " + turn : in == 0 ? ", now" : ", in " + Durations.say(in))
                + (needs.isEmpty() ? "" : ", " + needs)
                + (criticals.isEmpty() ? "" : " (" + criticals + ")");
    }
}
