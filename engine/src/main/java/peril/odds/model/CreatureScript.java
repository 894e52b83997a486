package peril.odds.model;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.dice.Chance;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.script.StartingPoint;
import peril.units.Clock;
import peril.world.Trigger;

/**
 * One character's part in a script. Nothing in it depends on a die, their own or another's.
 *
 * @param sheet as the script leaves it
 * @param treatments each time that someone in the party begins to treat this character
 * @param thrown see {@link StartingPoint#thrown}; such dice belong to the first step
 * @param endless hazards that playing has shown not to end
 * @param sought a test of which it is asked whether it ever holds
 */
public record CreatureScript(
        Creature start,
        List<Segment> segments,
        Sheet sheet,
        List<Treatment> treatments,
        UnaryOperator<Chance> thrown,
        Set<String> endless,
        Trigger.@Nullable OfCharacter sought) {

    /** A healer's id, and the number of the command with which their care begins. */
    public record Treatment(String healer, int command) {}

    public boolean isTreatedBy(String healer) {
        return treatments.stream().anyMatch(treatment -> treatment.healer().equals(healer));
    }

    public String id() {
        return sheet.id();
    }

    public String name() {
        return sheet.name();
    }

    private CreatureScript with(List<Segment> next) {
        return new CreatureScript(start, next, sheet, treatments, thrown, endless, sought);
    }

    public CreatureScript withEndless(String hazard) {
        Set<String> hazards = new HashSet<>(endless);
        hazards.add(hazard);
        return new CreatureScript(start, segments, sheet, treatments, thrown, hazards, sought);
    }

    public Segment last() {
        return segments.get(segments.size() - 1);
    }

    /** Equal for characters who differ only in name, and so have the same odds. */
    public Object likeness() {
        boolean alone = !treatments.isEmpty() || segments.stream().anyMatch(Segment::hasLamps);
        return alone
                ? id()
                : List.of(start.sheet().withId("").withName(""), start.vitals(), start.agenda(), segments, endless);
    }

    /** The seconds from the start to the script's end. */
    public long length() {
        return last().until() - last().origin();
    }

    /** Whether nothing can change the dead, so that nothing about them need be kept. */
    public boolean deathIsFinal() {
        return !sheet.isObject()
                && segments.stream()
                        .map(Segment::act)
                        .noneMatch(act -> act != null && act.reachesTheDead() && act.edit() != null);
    }

    /** Going on past the script's end until nothing that can end is left. Endless hazards get at least {@code seconds}. */
    public CreatureScript untilClear(long seconds) {
        List<Segment> next = new ArrayList<>(segments);
        long end = last().until();
        if (seconds > 0) {
            next.add(last().as(Segment.Activity.SETTLE, end, end + seconds));
        }
        next.add(last().as(Segment.Activity.SETTLE, end + seconds, Clock.NEVER));
        return with(next);
    }

    /**
     * Whether there is no more to follow of a character with this agenda, past the last command.
     *
     * @param longEnough whether harm that cannot end has had its time
     */
    public boolean isOver(Agenda agenda, boolean longEnough) {
        return last().kind() != Segment.Activity.SETTLE
                || (Termination.isSettled(agenda, sheet, endless)
                        && (longEnough || !Termination.isActive(agenda, endless)));
    }

    /** Whether all that is left is harm that cannot end, which counts only while other hazards last. */
    public boolean isCutShort(Agenda agenda) {
        return Termination.isActive(agenda, endless) && Termination.isSettled(agenda, sheet, endless);
    }

    /** Whether a character in this situation is followed no further in this segment. */
    public boolean stopsAt(Segment segment, Situation situation) {
        return switch (segment.kind()) {
            case CLEAR -> situation.isClear;
            case SETTLE ->
                situation.isClear
                        || isOver(
                                situation.agenda,
                                segment.scene().now() >= last().scene().now());
            case AFTERMATH -> isCutShort(situation.agenda);
            default -> false;
        };
    }

    /** Stopping as soon as the character is clear and no command for them is left. */
    public CreatureScript stoppingWhenClear() {
        List<Segment> next = new ArrayList<>(segments);
        for (int i = next.size() - 1; i >= 0 && next.get(i).kind() != Segment.Activity.ACT; i--) {
            Segment segment = next.get(i);
            if (segment.kind() == Segment.Activity.WAIT) {
                next.set(i, segment.as(Segment.Activity.CLEAR, segment.scene().now(), segment.until()));
            }
        }
        return with(next);
    }

    /** With a checkpoint at each of these rising times from the start, after all else at that instant. It ends with the last. */
    public CreatureScript withCheckpoints(List<Long> times) {
        List<Segment> next = new ArrayList<>();
        Deque<Long> left = new ArrayDeque<>(times);
        for (Segment segment : last().until() == Clock.NEVER ? segments : untilClear(0).segments) {
            Segment.Activity passing = segment.until() == Clock.NEVER && last().until() == Clock.NEVER
                    ? Segment.Activity.AFTERMATH
                    : Segment.Activity.WAIT;
            long from = segment.scene().now();
            while (segment.takesTime() && !left.isEmpty() && segment.origin() + left.getFirst() < segment.until()) {
                long at = segment.origin() + left.removeFirst();
                next.add(segment.as(passing, from, at));
                next.add(segment.as(Segment.Activity.CHECKPOINT, at, at));
                from = at;
            }
            if (left.isEmpty()) {
                break;
            }
            next.add(segment.takesTime() ? segment.as(Segment.Activity.WAIT, from, segment.until()) : segment);
        }
        return with(next);
    }
}
