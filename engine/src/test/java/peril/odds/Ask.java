package peril.odds;

import peril.script.Script;

/** Questions about scripts, as a GM would put them. */
final class Ask {
    static final String SCOUT = "add Scout --level 3 --hp 22 --con 13 --fort 3\n";

    private Ask() {}

    static Query atTheEnd(String script) {
        return new Query(Script.parse(script), false, false);
    }

    static Query untilClear(String script) {
        return new Query(Script.parse(script), true, false);
    }

    static Forecast exact(Query query) {
        return Odds.exact(query, Odds.UNWATCHED);
    }

    static Forecast sampled(Query query, int trials, long seed, int threads) {
        return Odds.simulate(query, new Sampling(trials, seed, threads), Odds.UNWATCHED);
    }
}
