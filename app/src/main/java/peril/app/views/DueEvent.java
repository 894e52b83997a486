package peril.app.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.dice.Waiting;
import peril.group.Group;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Lights;
import peril.hazard.Scene;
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
 * @param who empty for the party
 * @param needs the face that passes as things stand, before any help yet to be rolled; empty if there is no save
 * @param criticals the faces that are critical, in a game that has such degrees
 */
public record DueEvent(long at, long in, String who, String cause, String what, String needs, String criticals) {
    /** Each thing's next event, soonest first. */
    public static List<DueEvent> in(World world) {
        return in(world, world.creatures(), world.journey().groups());
    }

    /** The same, with the events of only these creatures and groups. */
    public static List<DueEvent> in(World world, List<Creature> creatures, List<Group> groups) {
        List<DueEvent> all = new ArrayList<>();
        creatures.forEach(creature -> of(creature, world).forEach(all::add));
        groups.forEach(group -> all.addAll(GroupDue.of(group, world)));
        for (Order order : world.journey().orders()) {
            if (order.test() instanceof Trigger.AtTime daily) {
                long at = Clock.next(daily.time(), world.now());
                all.add(new DueEvent(
                        at, at - world.now(), "", "orders", "Order " + order.number() + ": " + order.line(), "", ""));
            }
        }
        for (Lights.Lamp lamp : world.lights().lamps()) {
            if (lamp.burning()) {
                all.add(new DueEvent(
                        lamp.time(),
                        lamp.left(world.now()),
                        "",
                        "light",
                        lamp.bearer() + "'s " + lamp.light().name() + " burns out",
                        "",
                        ""));
            }
        }
        world.notes()
                .forEach(note -> all.add(new DueEvent(
                        note.at(), note.at() - world.now(), "", "note", "Reminder: " + note.text(), "", "")));
        all.sort(Comparator.comparingLong(DueEvent::at));
        return all;
    }

    /** What one creature faces, soonest first: its own events, and a living character's group's. */
    public static Stream<DueEvent> facing(Creature creature, World world) {
        List<DueEvent> shared = creature.isObject() || creature.vitals().isDead()
                ? List.of()
                : GroupDue.of(world.journey().group(creature.sheet().group()), world);
        return Stream.concat(of(creature, world), shared.stream()).sorted(Comparator.comparingLong(DueEvent::at));
    }

    public static Stream<DueEvent> of(Creature creature, World world) {
        return creature.agenda().upcoming().stream()
                .filter(due -> due.entry().course().isListed())
                .map(due -> of(creature, due, world));
    }

    private static DueEvent of(Creature creature, Due due, World world) {
        Course course = due.entry().course();
        Question roll = due.phase() == Due.Phase.FIRE && due.isSelfContained() ? firstRoll(creature, due, world) : null;
        Check check = roll == null ? null : roll.check();
        Secrecy secrecy = course instanceof Course.Running running ? running.secrecy() : Secrecy.NAMED;
        String what = roll == null || (secrecy == Secrecy.HIDDEN && check == null)
                ? happening(due, secrecy, creature.sheet().game())
                : roll.label(true)
                        + (check == null ? " (" + roll.dice() + ")" : ", " + check.sayTarget() + edge(check));
        return new DueEvent(
                due.at(),
                due.at() - world.now(),
                creature.name(),
                course.cause(),
                what,
                check == null ? "" : check.needs(),
                check == null ? "" : check.criticals());
    }

    private static String edge(Check check) {
        return check.keeps().isEmpty() ? "" : ", the " + check.keeps() + " of two";
    }

    /** Plays the firing as far as its first roll that is not a helper's, with any help failing. */
    private static @Nullable Question firstRoll(Creature creature, Due due, World world) {
        try {
            CreatureStep.play(
                    creature,
                    due,
                    Scene.during(due, world.rules(), world.lights()),
                    question -> {
                        if (question.isHelp()) {
                            Check check = Objects.requireNonNull(question.check());
                            return Answer.of(
                                    check.passes(1, 0) ? question.dice().most() : 1);
                        }
                        throw new Waiting(question);
                    },
                    null);
            return null;
        } catch (Waiting wait) {
            return wait.question();
        }
    }

    private static String happening(Due due, Secrecy secrecy, GameSystem game) {
        Course course = due.entry().course();
        String name = course.cause().replace('-', ' ');
        if (!course.describe(due.phase()).isEmpty()) {
            return course.describe(due.phase());
        }
        if (due.phase() == Due.Phase.RUN_OUT) {
            if (course instanceof Course.Running running && !running.mechanism().isSurroundings()) {
                return English.capital(name) + " clears";
            }
            boolean memory = course instanceof Course.Running && due.entry().running() == null;
            return course instanceof Course.TimedBonus timed
                    ? timed.bonus() + " runs out"
                    : (course instanceof Course.Daily
                                    ? "Daily " + name
                                    : memory ? "Earlier " + name : English.capital(name))
                            + (memory ? " stops counting" : " ends");
        }
        if (due.entry().isDawn()) {
            return game.playsSharedRules() ? "Dawn's healing" : "A night's rest";
        }
        if (!(course instanceof Course.Running) && game.conditionTrack(course.cause()) != null) {
            return English.capital(name) + " eases";
        }
        if (course.cause().equals("unconsciousness")) {
            return "Comes round";
        }
        return secrecy == Secrecy.HIDDEN
                ? "First symptoms of " + name
                : English.capital(name) + (course instanceof Course.Daily ? " begins" : " falls due");
    }

    /** "Scout: Fortitude against drowning, DC 20, in 2 rounds, needs 17". */
    @Override
    public String toString() {
        return (who.isEmpty() ? "" : who + ": ")
                + what
                + (in == 0 ? ", now" : ", in " + Durations.say(in))
                + (needs.isEmpty() ? "" : ", " + needs)
                + (criticals.isEmpty() ? "" : " (" + criticals + ")");
    }
}
