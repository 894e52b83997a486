package peril.odds.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import peril.group.Group;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Termination;
import peril.odds.work.Spares;
import peril.play.Play;
import peril.route.Travel;
import peril.script.Script;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** The trials of creatures whose fates are tied. They are led by ordinary {@link Play}, which is right whatever ties them. */
final class TiedTrials implements Trials {
    private static final int CHECK_EVERY = 1 << 16;

    private final Sampler.Party party;
    private final ScriptSetup setup;
    private final Spares spares;
    private final Walkers walkers;
    private final RememberedPlay play;
    private final ChainStepper stepper;

    /** Those in this trial whose report is yet to be taken. */
    private final List<TiedCreature> followed = new ArrayList<>();

    private int number;

    /** The seconds from the start to the last line that did not only pass time. */
    private long lastCommand;

    /** The instant until which harm that cannot end is followed. */
    private long leastEnd;

    TiedTrials(Sampler.Party party, ScriptSetup setup, long mostBytes, Spares spares) {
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
        number = trial;
        lastCommand = 0;
        play.beginTrial(luck, party.script().startingPoint());
        int line = 0;
        for (Script.Statement statement : setup.rest()) {
            play.play(line++, statement);
            lastCommand = statement.command() instanceof Command.Advance advance && advance.goal() == null
                    ? lastCommand
                    : walkers.elapsed();
        }
        followOn();
        if (!stepper.events().arrivals.isEmpty()) {
            for (Group group : setting().journey().groups()) {
                if (!Travel.of(group).route().hasArrived()) {
                    stepper.events().arrivals.remove(group.name());
                }
            }
        }
        party.events().accept(stepper.events());
        finishCurves();
    }

    private World setting() {
        return play.point().setting();
    }

    /** Lets time pass until there is no more to follow of anyone. */
    private void followOn() {
        for (TiedCreature member : walkers.members()) {
            if (member.script != null) {
                followed.add(member);
            }
        }
        leastEnd = setting().now() + party.outlook();
        for (long check = stepper.work() + CHECK_EVERY; !takeReports(setting()); ) {
            long now = setting().now();
            if (play.isAdvancing()) {
                play.playNextInstant();
            } else {
                play.beginAdvance(now < leastEnd ? leastEnd : now + Durations.LONGEST);
            }
            if (stepper.work() > check) {
                check = stepper.work() + CHECK_EVERY;
                followed.forEach(member -> Termination.check(
                        member.get(), setting().scene(), scriptOf(member).endless()));
            }
        }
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

    private void finishCurves() {
        long last = 0;
        for (TiedCreature member : walkers.members()) {
            long own = member.log.lastCheckpoint(0);
            last = own == Clock.NEVER ? last : Math.max(last, own);
        }
        if (last > walkers.elapsed()) {
            play.beginAdvance(setting().now() + last - walkers.elapsed());
            play.finishAdvance();
        }
        for (TiedCreature member : walkers.members()) {
            member.log.finishCurves(member.walker);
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
