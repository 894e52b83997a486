package peril.odds.party;

import peril.creature.HouseRules;
import peril.hazard.Lights;
import peril.world.World;

/** The time, the rules and the light of a party's trial, as its walkers have them. */
final class PartyClock {
    long now;

    /** The seconds from the start. */
    long elapsed;

    HouseRules rules = HouseRules.USUAL;
    Lights lights = Lights.NONE;
    boolean lit;

    /** Whether dice that were thrown before the trial may still be asked for, which only the rules themselves can do. */
    boolean thrown;

    private long start;
    private boolean inFight;

    void beginTrial(long instant, boolean diceWereThrown) {
        start = instant;
        elapsed = 0;
        thrown = diceWereThrown;
    }

    /** The instant by which dice are keyed now. */
    long keyedNow() {
        return start + elapsed;
    }

    void pass(long seconds) {
        now += seconds;
        elapsed += seconds;
        thrown &= seconds == 0;
    }

    void turnBackTo(long earlier) {
        now += earlier - elapsed;
        elapsed = earlier;
    }

    @SuppressWarnings("ReferenceEquality") // What has not changed is the same object.
    boolean isAt(World setting) {
        return now == setting.now()
                && rules == setting.rules()
                && lights == setting.lights()
                && inFight == (setting.journey().turns() != null);
    }

    void enter(World setting) {
        now = setting.now();
        rules = setting.rules();
        lights = setting.lights();
        lit = !lights.lamps().isEmpty();
        inFight = setting.journey().turns() != null;
    }

    /** In a fight, turns and not the clock decide what comes next. */
    boolean mayWalk() {
        return !thrown && !inFight;
    }

    /**
     * Whether a walker may do some work in the middle of an instant. It may not while a light burns, as that may be
     * going out.
     */
    boolean mayAct() {
        return mayWalk() && !lit;
    }
}
