package peril.odds.party;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.group.Group;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Termination;
import peril.odds.walk.StepCache;
import peril.odds.walk.Trials;
import peril.odds.work.Spares;
import peril.play.Play;
import peril.route.Travel;
import peril.script.Script;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** The trials of creatures whose fates are tied. They are led by ordinary {@link Play}, which is right whatever ties them. */
public final class TiedTrials implements Trials {
    private static final int CHECK_EVERY = 1 << 16;

    enum Stage {
        LINES,
        /** Time passes until there is no more to follow of anyone. */
        REPORTS,
        /** The curves may run on after that. */
        CURVES,
        OVER
    }

    /**
     * How far a trial has got.
     *
     * @param lines the number that have been begun
     * @param lastCommand the seconds from the start to the last line that did not only pass time
     * @param leastEnd the instant until which harm that cannot end is followed
     */
    record Progress(Stage stage, int lines, long lastCommand, long leastEnd) {}

    private final Party party;
    private final ScriptSetup setup;
    private final Spares spares;
    final Walkers walkers;
    final RememberedPlay play;
    final ChainStepper stepper;

    /** Those in this trial whose report is yet to be taken. */
    private final List<TiedCreature> followed = new ArrayList<>();

    private int number;
    private Iterator<Script.Statement> rest = Collections.emptyIterator();
    private Script.@Nullable Statement line;
    private long nextCheck;
    private long waits;

    // As in Progress.
    private Stage stage = Stage.OVER;
    private int lines;
    private long lastCommand;
    private long leastEnd;

    public TiedTrials(Party party, ScriptSetup setup, long mostBytes, Spares spares) {
        this.spares = spares;
        this.party = party;
        this.setup = setup;
        this.walkers = new Walkers(
                party.jobs(),
                party.bystanders(),
                mostBytes * 2 / 3,
                spares.take(StepCache.class).orElse(null));
        this.stepper = new ChainStepper(walkers, setup.rest());
        this.play = new RememberedPlay(stepper, setup.world(), mostBytes / 3);
    }

    @Override
    public void play(int trial, long luck) {
        begin(trial, luck);
        while (stage != Stage.OVER) {
            step();
        }
    }

    void begin(int trial, long luck) {
        number = trial;
        stage = Stage.LINES;
        lines = 0;
        lastCommand = 0;
        leastEnd = 0;
        rest = setup.rest().iterator();
        play.beginTrial(luck, party.script().startingPoint());
    }

    Progress progress() {
        return new Progress(stage, lines, lastCommand, leastEnd);
    }

    /** Goes back to a point of a trial in which one creature is reported. {@code all} are the lines. */
    void resume(Progress progress, List<Script.Statement> all) {
        stage = progress.stage();
        lines = progress.lines();
        lastCommand = progress.lastCommand();
        leastEnd = progress.leastEnd();
        rest = all.listIterator(lines);
        line = lines == 0 ? null : all.get(lines - 1);
        if (stage == Stage.REPORTS) {
            followAll();
        }
    }

    /** Whether the next step would play an instant of an advance that is under way. */
    boolean isWaiting() {
        waits++;
        checkEndless();
        return play.isAdvancing()
                && switch (stage) {
                    case LINES -> true;
                    case REPORTS -> !isOver(followed.get(0), setting());
                    case CURVES, OVER -> isAdvancingTo(endOfCurves());
                };
    }

    /** Makes one move, or else goes on to the next stage. */
    void step() {
        switch (stage) {
            case LINES -> playLine();
            case REPORTS -> followOn();
            case CURVES, OVER -> finishCurves();
        }
    }

    private void playLine() {
        if (!play.isAdvancing() && !rest.hasNext()) {
            stage = Stage.REPORTS;
            leastEnd = setting().now() + party.outlook();
            nextCheck = stepper.work() + waits + CHECK_EVERY;
            followAll();
            return;
        }
        if (!play.isAdvancing()) {
            line = rest.next();
            lines++;
        }
        Script.Statement current = Objects.requireNonNull(line);
        play.goOn(lines, current);
        if (!(current.command() instanceof Command.Advance advance && advance.goal() == null)) {
            lastCommand = walkers.elapsed();
        }
    }

    private World setting() {
        return play.point().setting();
    }

    private void followAll() {
        followed.clear();
        for (TiedCreature member : walkers.members()) {
            if (member.script != null) {
                followed.add(member);
            }
        }
    }

    private void followOn() {
        long now = setting().now();
        if (takeReports(setting())) {
            reportGroups();
            stage = Stage.CURVES;
        } else if (play.isAdvancing()) {
            play.playNextInstant();
        } else {
            play.beginAdvance(now < leastEnd ? leastEnd : now + Durations.LONGEST);
        }
        checkEndless();
    }

    private void checkEndless() {
        if (stage == Stage.REPORTS && stepper.work() + waits > nextCheck) {
            nextCheck = stepper.work() + waits + CHECK_EVERY;
            followed.forEach(member -> Termination.check(
                    member.get(), setting().scene(), scriptOf(member).endless()));
        }
    }

    private void reportGroups() {
        if (!stepper.events().arrivals.isEmpty()) {
            for (Group group : setting().journey().groups()) {
                if (!Travel.of(group).route().hasArrived()) {
                    stepper.events().arrivals.remove(group.name());
                }
            }
        }
        party.events().accept(stepper.events());
    }

    /** Takes the report of each of whom there is no more to follow. True once all are taken. */
    private boolean takeReports(World setting) {
        // Whoever is well may yet catch what the others have.
        if (mingles(setting) && !followed.stream().allMatch(member -> isOver(member, setting))) {
            return false;
        }
        followed.removeIf(member -> {
            boolean over = isOver(member, setting);
            if (over) {
                member.end(number, lastCommand, walkers.elapsed(), setting.now() > leastEnd, party.endsByDice());
                if (member.log.hasCheckpoints() && (party.endsByDice() || mayYetBeHarmed(member, setting))) {
                    member.log.finishCurves(member.walker);
                }
            }
            return over;
        });
        return followed.isEmpty();
    }

    private static boolean mingles(World setting) {
        for (Group group : setting.journey().groups()) {
            if (group.meets() > 0) {
                return true;
            }
        }
        return false;
    }

    private boolean isOver(TiedCreature member, World setting) {
        CreatureScript script = scriptOf(member);
        if (script.last().kind() != Segment.Activity.SETTLE
                || member.walker.vitals().isDead()
                || setting.removed().contains(script.id())) {
            return true;
        }
        // Stores that may run out are harm that cannot end, though nothing on an agenda says so yet.
        boolean longEnough = setting.now() >= leastEnd;
        return (longEnough || !setting.mayGoWithout(member.sheet()))
                && script.isOver(member.walker.situation.agenda, longEnough);
    }

    /** Harm that comes after their report is taken is left out of their curves too, so that the two agree. */
    private static boolean mayYetBeHarmed(TiedCreature member, World setting) {
        return !setting.journey().orders().isEmpty()
                || (!member.walker.situation.isClear && scriptOf(member).isCutShort(member.walker.situation.agenda))
                || setting.mayGoWithout(member.sheet());
    }

    private static CreatureScript scriptOf(TiedCreature member) {
        return Objects.requireNonNull(member.script);
    }

    /** The instant of the last point of any curve. */
    private long endOfCurves() {
        long last = 0;
        for (TiedCreature member : walkers.members()) {
            long own = member.log.lastCheckpoint(0);
            last = own == Clock.NEVER ? last : Math.max(last, own);
        }
        return setting().now() + last - walkers.elapsed();
    }

    private boolean isAdvancingTo(long instant) {
        Command.Advance advance = play.point().advance();
        return advance != null && advance.until() == instant;
    }

    private void finishCurves() {
        long until = endOfCurves();
        if (until <= setting().now()) {
            for (TiedCreature member : walkers.members()) {
                member.log.finishCurves(member.walker);
            }
            stage = Stage.OVER;
        } else if (isAdvancingTo(until)) {
            play.playNextInstant();
        } else {
            play.beginAdvance(until);
        }
    }

    @Override
    public long work() {
        return stepper.work();
    }

    @Override
    public void close() {
        walkers.close();
        // The next question's caveats must not name a hazard that only this one met.
        if (walkers.cache().chain.unplayed().values().stream().allMatch(List::isEmpty)) {
            spares.putBack(walkers.cache());
        }
    }
}
