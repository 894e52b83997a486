package peril.odds;

import peril.dice.SeededDice;
import peril.odds.result.Forecast;
import peril.script.Script;
import peril.script.StartingPoint;

/** Questions about scripts, as a GM would put them. */
public final class Ask {
    public static final String SCOUT = "add Scout --level 3 --hp 22 --con 13 --fort 3\n";

    private Ask() {}

    public static Query atTheEnd(String script) {
        return new Query(Script.parse(script), false, false);
    }

    public static Query untilClear(String script) {
        return new Query(Script.parse(script), true, false);
    }

    public static Forecast exact(Query query) {
        return Odds.exact(query, Odds.UNWATCHED);
    }

    public static Forecast sampled(Query query, int trials, long seed, int threads) {
        return Odds.simulate(query, new Sampling(trials, seed, threads), Odds.UNWATCHED);
    }

    /** The table as these lines leave it, with seeded dice. */
    public static StartingPoint after(String lines) {
        return StartingPoint.of(Script.parse(lines.replace(';', '\n')).play(new SeededDice(1), null));
    }
}
