package peril.odds.sample;

import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.hazard.Due;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Situation;
import peril.odds.model.Termination;
import peril.odds.model.VitalsFlags;
import peril.odds.work.Workers;
import peril.play.Play;
import peril.text.Refusal;
import peril.units.Clock;

/** One thread's trials of one character. It walks the solver's chain, taking one answer to each roll. */
final class Walker {
    private static final int CHECK_EVERY = 1 << 10;
    private static final int LONG_TRIAL = 1 << 14;
    private static final int LITTLE_BYTES = 1 << 20;

    private final CreatureScript script;
    private final Segment[] segments;
    private final int lastCommand;
    private final HealerOrder.Role role;
    private final Cursor cursor;
    private final TrialLog log;
    private final long mostBytes;
    private long steps;
    private long stepsBefore;
    private long forgotAt;
    private long now;

    /** When this trial's healer falls. */
    private Moment careEnds = Moment.NEVER;

    private Moment fell = Moment.NEVER;

    /** {@link VitalsFlags#OUT} while it matters to a patient whether this character falls. */
    private int alarm;

    private @Nullable LongConsumer onChange;

    Walker(CreatureScript script, HealerOrder.Role role, TrialLog log, long mostBytes) {
        this.script = script;
        this.segments = script.segments().toArray(Segment[]::new);
        this.lastCommand = IntStream.range(0, segments.length)
                .filter(i -> !segments[i].takesTime())
                .max()
                .orElse(-1);
        this.role = role;
        this.cursor = new Cursor(script);
        this.log = log;
        this.mostBytes = mostBytes;
    }

    void use(SplittableRandom random) {
        cursor.dice.use(random);
    }

    /** Tells this listener the seconds from the start whenever the vitals change. */
    void trace(LongConsumer listener) {
        onChange = listener;
    }

    long steps() {
        return steps;
    }

    /** Plays one trial, and gives the moment at which the character fell, if they are a healer. */
    Moment trial(int number, Moment healerFalls) {
        cursor.restart();
        log.begin(cursor.situation.marks.of(cursor.vitals));
        careEnds = healerFalls;
        fell = Moment.NEVER;
        alarm = 0;
        stepsBefore = steps;
        int index = 0;
        while (play(index) && index + 1 < segments.length) {
            index++;
        }
        Segment last = segments[index];
        cursor.enter(last.after(now));
        boolean dead = cursor.isFinallyDead();
        if (dead) {
            log.ending(now - last.origin(), true);
        }
        boolean wentOn =
                last.kind() == Segment.Activity.SETTLE && now > last.scene().now();
        log.end(number, cursor.situation, cursor.chain().vitals, cursor.vitals, wentOn);
        if (dead && role.watchedFrom() > index) {
            fell = new Moment(role.careBegins(), Long.MIN_VALUE, 0);
        }
        goOn(last);
        return fell;
    }

    /** The curves may run on after the report has been taken. */
    private void goOn(Segment last) {
        long lastCheckpoint = log.lastCheckpoint(last.origin());
        boolean cutShort = last.kind() == Segment.Activity.SETTLE && script.isCutShort(cursor.situation.agenda);
        if (lastCheckpoint != Clock.NEVER && !cutShort) {
            boolean unused = cursor.isFinallyDead() || wait(last.as(Segment.Activity.WAIT, now, lastCheckpoint), false);
            checkpoints(last, lastCheckpoint + 1);
        }
        log.finishCurves(cursor.situation, cursor.chain().vitals, cursor.vitals);
    }

    /** False if the character is followed no further. */
    private boolean play(int index) {
        Segment segment = segments[index];
        now = segment.scene().now();
        cursor.enter(segment.scene());
        if (index == role.watchedFrom()) {
            alarm = VitalsFlags.OUT;
            mark(new Moment(role.careBegins(), Long.MIN_VALUE, 0));
        }
        if (cursor.isFinallyDead()) {
            return false;
        }
        if (segment.command() > careEnds.command()) {
            dropCare();
        }
        if (segment.takesTime()) {
            return wait(segment, index > lastCommand);
        }
        int before = cursor.vitals;
        cursor.act(segment);
        mark(Moment.after(segment));
        count(segment, before);
        return !cursor.isFinallyDead();
    }

    private boolean wait(Segment segment, boolean mayEnd) {
        boolean lit = segment.hasLamps();
        boolean watchEnd = segment.kind() == Segment.Activity.SETTLE || (mayEnd && log.awaitsEnding());
        long pause = Long.MIN_VALUE;
        while (true) {
            Situation situation = cursor.situation;
            long at = situation.dueAt(cursor.offset);
            if (watchEnd && at > now && hasEnded(segment, situation)) {
                return false;
            }
            if (at >= pause) {
                checkpoints(segment, Math.min(at, segment.until()));
                if (situation.due == null || at > segment.until()) {
                    now = segment.until();
                    return true;
                }
                pause = beforeFiring(segment, situation.due, at);
            }
            now = at;
            int before = cursor.vitals;
            cursor.fire(segment, lit);
            int marks = cursor.situation.marks.of(cursor.vitals);
            log.marks |= marks;
            if ((marks & alarm) != 0) {
                mark(new Moment(
                        segment.command(), at, Moment.turn(Objects.requireNonNull(situation.due), role.member())));
            }
            count(segment, before);
            if (cursor.isFinallyDead()) {
                return false;
            }
        }
    }

    private boolean hasEnded(Segment segment, Situation situation) {
        boolean stops = script.stopsAt(segment, situation);
        if (stops || situation.isClear) {
            log.ending(now - segment.origin(), cursor.vitals().isDead());
        }
        return stops;
    }

    /** Ends their care if that comes first, and gives the next instant at which anything but a firing may be due. */
    private long beforeFiring(Segment segment, Due due, long at) {
        boolean here = careEnds.command() == segment.command();
        if (here
                && (at > careEnds.at() || (at == careEnds.at() && Moment.turn(due, role.member()) > careEnds.turn()))) {
            dropCare();
            here = false;
        }
        return Math.min(
                Math.min(segment.until(), log.nextCheckpoint(segment.origin())), here ? careEnds.at() : Clock.NEVER);
    }

    private void checkpoints(Segment segment, long before) {
        for (long at = log.nextCheckpoint(segment.origin()); at < before; at = log.nextCheckpoint(segment.origin())) {
            Situation seen =
                    segment.hasLamps() ? cursor.chain().under(cursor.situation, segment.after(at)) : cursor.situation;
            log.checkpoint(seen, cursor.chain().vitals, cursor.vitals);
        }
    }

    private void dropCare() {
        cursor.dropCare();
        careEnds = Moment.NEVER;
    }

    private void mark(Moment moment) {
        int marks = cursor.situation.marks.of(cursor.vitals);
        log.marks |= marks;
        if ((marks & alarm) != 0) {
            alarm = 0;
            fell = moment;
            if (role.treatsSelf()) {
                dropCare();
            }
        }
    }

    private void count(Segment segment, int vitalsBefore) {
        if (onChange != null && cursor.vitals != vitalsBefore) {
            onChange.accept(now - segment.origin());
        }
        if (++steps % CHECK_EVERY == 0) {
            checkLimits(segment, steps - stepsBefore);
        }
    }

    private void checkLimits(Segment segment, long inThisTrial) {
        Workers.stopIfCancelled();
        if (inThisTrial > LONG_TRIAL && steps % LONG_TRIAL == 0 && segment.until() == Clock.NEVER) {
            Termination.check(
                    cursor.situation.creature(cursor.vitals(), cursor.offset), segment.scene(), script.endless());
        }
        if (inThisTrial > Play.MOST_STEPS) {
            throw new Refusal(
                    "More than 5,000,000 things would fall due for " + script.name() + ".",
                    "End their hazards sooner, or advance less.");
        }
        // A long trial that fills the memory will not meet it again, and a small one is far cheaper to drop.
        boolean thrashing = inThisTrial > LONG_TRIAL && forgotAt > stepsBefore;
        if (cursor.bytes() > (thrashing ? Math.min(mostBytes, LITTLE_BYTES) : mostBytes)) {
            log.flush(cursor.chain());
            cursor.forget(segment.after(now));
            forgotAt = steps;
        }
    }

    void close() {
        log.close(cursor.chain());
    }
}
