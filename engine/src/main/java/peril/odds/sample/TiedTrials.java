package peril.odds.sample;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import peril.group.Group;
import peril.odds.model.CreatureScript;
import peril.odds.model.Segment;
import peril.odds.model.Termination;
import peril.play.Play;
import peril.route.Travel;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.Command;
import peril.world.World;

/** The trials of creatures whose fates are tied. They are led by ordinary {@link Play}, which is right whatever ties them. */
final class TiedTrials implements Trials {
    private static final int CHECK_EVERY = 1 << 16;

    private final Sampler.Party party;
    private final ScriptSetup setup;
    private final WalkingRoster roster;
    private final ChainStepper stepper;

    /** Those in this trial whose report is yet to be taken. */
    private final List<TiedCreature> followed = new ArrayList<>();

    private int number;

    /** The seconds from the start to the last line that did not only pass time. */
    private long lastCommand;

    /** The instant until which harm that cannot end is followed. */
    private long leastEnd;

    TiedTrials(Sampler.Party party, ScriptSetup setup, long mostBytes) {
        this.party = party;
        this.setup = setup;
        this.roster = new WalkingRoster(party.jobs(), party.bystanders(), mostBytes);
        this.stepper = new ChainStepper(roster, setup.rest());
    }

    @Override
    public void play(int trial, long luck) {
        StartingPoint start = party.script().startingPoint();
        number = trial;
        lastCommand = 0;
        roster.beginTrial(luck, start.world().now(), !start.unfinished().isEmpty());
        stepper.beginTrial(luck);
        Play play = new Play(setup.world(), start.thrown().apply(stepper), null, stepper);
        start.unfinished().forEach(play::run);
        for (Script.Statement statement : setup.rest()) {
            statement.playIn(play);
            lastCommand = statement.command() instanceof Command.Advance advance && advance.goal() == null
                    ? lastCommand
                    : roster.elapsed();
        }
        followOn(play);
        if (!stepper.events().arrivals.isEmpty()) {
            for (Group group : play.world().journey().groups()) {
                if (!Travel.of(group).route().hasArrived()) {
                    stepper.events().arrivals.remove(group.name());
                }
            }
        }
        party.events().accept(stepper.events());
        finishCurves(play);
    }

    /** Lets time pass until there is no more to follow of anyone. */
    private void followOn(Play play) {
        for (TiedCreature member : roster.members()) {
            if (member.script != null) {
                followed.add(member);
            }
        }
        leastEnd = play.now() + party.outlook();
        while (!takeReports(play.world())) {
            long check = stepper.work() + CHECK_EVERY;
            stepper.stopWhen(setting -> takeReports(setting) || stepper.work() > check);
            play.run(new Command.Advance(play.now() < leastEnd ? leastEnd : play.now() + Durations.LONGEST, true));
            stepper.stopWhen(null);
            for (TiedCreature member : stepper.work() > check ? followed : List.<TiedCreature>of()) {
                Termination.check(
                        member.get(), play.world().scene(), scriptOf(member).endless());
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
                member.end(number, lastCommand, roster.elapsed(), setting.now() > leastEnd, party.endsByDice());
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
        return scriptOf(member).isCutShort(member.walker.situation.agenda)
                || setting.mayGoWithout(member.sheet())
                || !setting.journey().orders().isEmpty();
    }

    private static CreatureScript scriptOf(TiedCreature member) {
        return Objects.requireNonNull(member.script);
    }

    private void finishCurves(Play play) {
        long last = 0;
        for (TiedCreature member : roster.members()) {
            long own = member.log.lastCheckpoint(0);
            last = own == Clock.NEVER ? last : Math.max(last, own);
        }
        if (last > roster.elapsed()) {
            play.run(new Command.Advance(play.now() + last - roster.elapsed(), true));
        }
        for (TiedCreature member : roster.members()) {
            member.log.finishCurves(member.walker);
        }
    }

    @Override
    public long work() {
        return stepper.work();
    }

    @Override
    public void close() {
        roster.close();
    }
}
