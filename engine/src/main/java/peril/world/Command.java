package peril.world;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.dice.Dice;
import peril.group.GroupCourse;
import peril.group.Tie;
import peril.group.Turns;
import peril.hazard.CreatureStep;
import peril.item.Dose;
import peril.play.PlayResult;
import peril.text.Fault;

/** One line of the command language, read and checked against a world. */
public sealed interface Command {
    /** The world after this command with no die rolled and nothing played: enough to check the next line against. */
    World rehearse(World world);

    /** What is left of this command once a {@link PlayResult} has stopped to wait for these characters. */
    default Command rest(List<String> waiting) {
        return this;
    }

    /**
     * Something done to each of several characters, in the order they were added.
     *
     * @param skipped those whom {@code all} passed over, with the reason
     * @param first what it changes for their groups, before anyone's own step
     */
    record Each(
            List<String> who,
            Map<String, Fault> skipped,
            Act act,
            @Nullable WorldEdit first) implements Command {
        public Each(List<String> who, Map<String, Fault> skipped, Act act) {
            this(who, skipped, act, null);
        }

        public Each after(WorldEdit edit) {
            return new Each(who, skipped, act, edit);
        }

        /** Whether it changes anything that later lines are checked against. */
        public boolean edits() {
            return first != null || act.edit() != null;
        }

        @Override
        public World rehearse(World start) {
            World world = first == null ? start : first.apply(start, Announcer.SILENT);
            UnaryOperator<Sheet> edit = act.edit();
            if (edit == null) {
                return world;
            }
            Set<String> names = Set.copyOf(who);
            return world.withSheets(sheet -> names.contains(sheet.name()) ? edit.apply(sheet) : sheet);
        }

        public Each with(Act next) {
            return new Each(who, skipped, next, first);
        }

        @Override
        public Command rest(List<String> waiting) {
            return act.isJoint() ? this : new Each(waiting, Map.of(), act);
        }
    }

    /**
     * A change to the party, lights, rules or calendar, in which no die has a part.
     *
     * @param everyone what then follows for each character and object, living or dead
     * @param editsOnly whether that only repeats, for the odds, what {@code worldEdit} has done to their sheet
     */
    record Change(WorldEdit worldEdit, @Nullable Consumer<CreatureStep> everyone, boolean editsOnly)
            implements Command {
        public Change(WorldEdit worldEdit, @Nullable Consumer<CreatureStep> everyone) {
            this(worldEdit, everyone, false);
        }

        public Change(WorldEdit worldEdit) {
            this(worldEdit, null);
        }

        /**
         * A change that also edits every sheet. The odds follow each character apart from the world, so the edit is
         * made to each as well; making it twice must be the same as once.
         */
        public static Change editing(WorldEdit worldEdit, UnaryOperator<Sheet> edit) {
            return new Change(
                    (world, announcer) -> worldEdit.apply(world, announcer).withSheets(edit),
                    step -> step.body().set(edit.apply(step.body().sheet())),
                    true);
        }

        @Override
        public World rehearse(World world) {
            return worldEdit.apply(world, Announcer.SILENT);
        }
    }

    /**
     * A change to the stores by amounts that are rolled. The rolls are nobody's, so no player is asked for them.
     *
     * @param whose for whom each is rolled, as the log says it
     * @param change from what they came to
     */
    record Rolled(String thing, Dice dice, List<String> whose, Function<List<Integer>, Change> change)
            implements Command {
        /** As it would be with the best dice. */
        public Change atMost() {
            return change.apply(Collections.nCopies(whose.size(), dice.most()));
        }

        @Override
        public World rehearse(World world) {
            return atMost().rehearse(world);
        }
    }

    /**
     * Time passing. With {@code through}, a campaign does not stop on the way.
     *
     * @param goal if there is one, it ends as soon as that is met, and at {@code until} at the latest
     */
    record Advance(long until, boolean through, @Nullable UntilArrival goal) implements Command {
        public Advance(long until, boolean through) {
            this(until, through, null);
        }

        /** What is left of an advance that runs to this instant at the latest. */
        public static Advance of(long until, boolean through, boolean toArrival) {
            return new Advance(until, through, toArrival ? new UntilArrival(until - UntilArrival.LONGEST) : null);
        }

        public boolean isOverIn(World world) {
            return world.now() >= until || (goal != null && goal.isMetIn(world));
        }

        /** An advance whose end depends on dice is rehearsed as one second, so that a later line may name any time. */
        @Override
        public World rehearse(World world) {
            long end = goal == null ? until : Math.min(until, world.now() + 1);
            Turns turns = world.journey().turns();
            Journey journey = world.journey().mapCourses(GroupCourse.Scheduled::rehearsed);
            return turns == null || end <= world.now()
                    ? world.after(end).with(journey)
                    : world.after(Math.max(end, turns.end())).with(journey.withTurns(null));
        }
    }

    /** The next turn of a fight; or with {@code stop}, the rest of its round and its end. */
    record Turn(boolean stop) implements Command {
        @Override
        public World rehearse(World world) {
            Turns turns = world.journey().turns();
            if (turns == null) {
                return world;
            }
            if (stop) {
                return world.after(turns.end()).with(world.journey().withTurns(null));
            }
            return toNextPause(world, turns.next());
        }
    }

    /** What followed from an earlier command, such as an order or a turn, and had to wait for a roll. */
    record FollowUp() implements Command {
        @Override
        public World rehearse(World world) {
            Turns turns = world.journey().turns();
            if (turns == null) {
                return world;
            }
            return turns.last()
                    ? new Turn(true).rehearse(world)
                    : toNextPause(world, turns.stage() == Turns.Stage.ENDING ? turns.next() : turns);
        }
    }

    private static World toNextPause(World world, Turns from) {
        Turns turns = from;
        while (turns.isRoundOver() || !world.pausesFor(turns)) {
            turns = turns.isRoundOver() ? turns.nextRound() : turns.next();
        }
        return world.after(turns.start()).with(world.journey().withTurns(turns.at(Turns.Stage.ACTING)));
    }

    /**
     * What a command does to one character.
     *
     * @param edit the change that {@code work} makes to the sheet, which later lines are checked against
     * @param reachesTheDead whether it applies to the dead too
     * @param dose the item that it uses, which comes from the group's stores if they count it
     * @param tie whose outcomes it makes depend on another's dice, which a rehearsal would not show
     * @param hauls the things that it may add to the stores, or take from them
     */
    record Act(
            Consumer<CreatureStep> work,
            @Nullable UnaryOperator<Sheet> edit,
            boolean reachesTheDead,
            @Nullable Dose dose,
            Tie tie,
            Set<String> hauls) {

        public Act(Consumer<CreatureStep> work, @Nullable UnaryOperator<Sheet> edit, boolean reachesTheDead) {
            this(work, edit, reachesTheDead, null, Tie.NONE, Set.of());
        }

        /** With more work after its own. */
        public Act andThen(Consumer<CreatureStep> more) {
            return new Act(work.andThen(more), edit, reachesTheDead, dose, tie, hauls);
        }

        public Act tying(Tie next) {
            return new Act(work, edit, reachesTheDead, dose, next, hauls);
        }

        public Act hauling(Set<String> things) {
            return new Act(work, edit, reachesTheDead, dose, tie, things);
        }

        public boolean skips(Vitals vitals) {
            return vitals.isDead() && !reachesTheDead;
        }

        /** Whether those whom it is done to wait for a roll together. */
        public boolean isJoint() {
            return dose != null && dose.isJoint();
        }

        public static Act using(Dose dose) {
            return new Act(dose::take, null, false, dose, Tie.NONE, Set.of());
        }

        public static Act of(Consumer<CreatureStep> work) {
            return new Act(work, null, false);
        }

        /** A change to the sheet alone. {@code said} gives the log's words from the sheet as it was. */
        public static Act editing(UnaryOperator<Sheet> edit, Function<Sheet, String> said) {
            return new Act(
                    step -> {
                        Sheet before = step.body().sheet();
                        step.body().set(edit.apply(before));
                        step.body().tell(voice -> said.apply(before));
                    },
                    edit,
                    false);
        }
    }

    /** The work of a {@link Change}. */
    @FunctionalInterface
    interface WorldEdit {
        World apply(World world, Announcer announcer);
    }

    /** Hears what a {@link Change} has to say. {@code who} is null for the party. */
    @FunctionalInterface
    interface Announcer {
        Announcer SILENT = (who, cause, sentence) -> {};

        /** The sentence is asked for in the GM's voice and in a player's, to whom an empty one is not shown. */
        void announce(@Nullable Sheet who, String cause, Narration.Sentence sentence);
    }
}
