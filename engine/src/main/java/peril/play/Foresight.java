package peril.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.creature.stats.Status;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Check;
import peril.dice.Question;
import peril.group.Coming;
import peril.group.Group;
import peril.group.Turns;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.Scene;
import peril.text.Refusal;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Command;
import peril.world.Journey;
import peril.world.World;

/**
 * How a creature will stand when something falls due for it, found by playing it up to then, alone but for those who
 * may help. So a save is foretold without the bonus that will have run out, and with the bleeding, the first aid and the
 * standing order that come first.
 */
public final class Foresight {
    /**
     * If the awaited event is further off than this, too many dice come before it to try them all. Only what needs no
     * dice is then played.
     */
    private static final long NEAR = Durations.MINUTE;

    private static final int MOST_PLAYS = 48;

    /** A creature as something is about to fire for it. */
    public record Arrival(Creature creature, Due due, Scene scene) {}

    private final World small;
    private final String who;
    private final Coming awaited;
    private final boolean near;
    private final List<Arrival> arrivals = new ArrayList<>();

    /**
     * The plays that are still to be tried. Each lists the index of the answer to give to each roll in turn. Any roll
     * past the end of the list gets its first answer.
     */
    private final Deque<List<Integer>> untried = new ArrayDeque<>(List.of(List.of()));

    private Foresight(World world, Creature creature, Coming awaited) {
        this.awaited = awaited;
        this.near = awaited.when().at() - world.now() <= NEAR;
        this.who = creature.id();
        boolean helped = near && mayBeHelped(world, creature);
        List<Creature> cast = helped
                ? world.members(creature.sheet().group()).stream()
                        .map(each -> each.id().equals(who) ? creature : stilled(each))
                        .toList()
                : List.of(near ? creature : creature.with(creature.agenda().map(this::quieted)));
        Turns turns = world.journey().turns();
        Journey journey = helped ? helpOf(world.journey(), creature.sheet().group()) : Journey.NONE;
        this.small = new World(
                world.now(),
                cast,
                world.lights(),
                world.rules(),
                List.of(),
                world.rulebook(),
                Set.of(),
                journey.withTurns(turns == null ? null : turns.seenBy(cast)));
    }

    /**
     * How the creature stands as the awaited event comes, once for each tried fall of the dice in which it does come.
     * Empty if that cannot be foreseen.
     */
    public static List<Arrival> of(World world, Creature creature, Coming awaited) {
        Foresight foresight = new Foresight(world, creature, awaited);
        for (int plays = 0; plays < MOST_PLAYS && !foresight.untried.isEmpty(); plays++) {
            foresight.play(foresight.untried.remove());
        }
        return foresight.arrivals;
    }

    /** Whether first aid or an order may come first. A crowd is too many to play ahead for each of its members. */
    public static boolean mayBeHelped(World world, Creature creature) {
        Sheet sheet = creature.sheet();
        boolean aided = sheet.routine().aid() != null && creature.vitals().status() == Status.DYING;
        return (aided
                        || world.journey().orders().stream()
                                .anyMatch(order -> order.cover().includes(sheet)))
                && !creature.isObject()
                && world.members(sheet.group()).size() <= Group.LARGEST_PARTY;
    }

    /** A copy of a companion with nothing due. They are there only to help, so nothing of their own is rolled. */
    private static Creature stilled(Creature companion) {
        return companion.with(companion.agenda().map(entry -> entry.dueAt(Clock.NEVER)));
    }

    /** The orders, the first aid and one group's stores, without its weather or its road. */
    private static Journey helpOf(Journey journey, String name) {
        Group group = journey.group(name);
        Group still = Group.named(name)
                .counting(group.counted().stream().filter(group::counts).toList())
                .with(group.ways());
        return Journey.NONE
                .with(still)
                .with(journey.stores())
                .withOrders(journey.orders())
                .withFirstAid(journey.firstAid());
    }

    private Entry quieted(Entry entry) {
        boolean eases =
                entry.course() instanceof Course.Timed timed && !timed.timer().isDangerous();
        return eases || entry.equals(awaited.due().entry()) ? entry : entry.dueAt(Clock.NEVER);
    }

    private void play(List<Integer> choices) {

        List<Integer> made = new ArrayList<>();
        Play play = new Play(small, question -> answer(question, choices, made), null, new Watch());
        long at = awaited.when().at();
        try {
            if (near && small.journey().turns() != null) {
                play.run(new Command.FollowUp());
                while (play.now() <= at && play.world().journey().turns() != null) {
                    play.run(new Command.Turn(false));
                }
            }
            play.run(new Command.Advance(at, true));
        } catch (Enough enough) {
            arrivals.addAll(enough.found);
        } catch (Refusal endless) {
            // Play itself will say what is wrong when it gets there.
            untried.clear();
        }
    }

    private Answer answer(Question question, List<Integer> choices, List<Integer> made) {
        if (!near) {
            throw new Enough(List.of());
        }
        Check check = question.check();
        List<Integer> faces = check == null
                ? List.of(question.dice().least(), question.dice().most())
                : check.results().stream().map(Check.Result::shown).toList();
        boolean fresh = made.size() >= choices.size();
        for (int other = 1; fresh && other < faces.size() && untried.size() < MOST_PLAYS; other++) {
            List<Integer> path = new ArrayList<>(made);
            path.add(other);
            untried.add(path);
        }
        made.add(fresh ? 0 : choices.get(made.size()));
        return Answer.of(faces.get(made.get(made.size() - 1)));
    }

    /** Ends the play at the awaited firing. */
    private final class Watch implements Stepper {
        @Override
        public Creature fire(Creature creature, Due due, Scene scene, Chance chance, @Nullable Narration narration) {
            Entry entry = awaited.due().entry();
            if (due.phase() == Due.Phase.FIRE
                    && creature.id().equals(who)
                    && due.entry().course().cause().equals(entry.course().cause())
                    && due.entry().progress().equals(entry.progress())) {
                throw new Enough(List.of(new Arrival(creature, due, scene)));
            }
            return CreatureStep.play(creature, due, scene, chance, narration);
        }
    }

    /** Thrown to leave a play from which no more can be learned. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient List<Arrival> found;

        Enough(List<Arrival> found) {
            super(null, null, false, false);
            this.found = found;
        }
    }
}
