package peril.odds;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.dice.Chance;
import peril.dice.SeededDice;
import peril.hazard.Victim;
import peril.play.Command;
import peril.play.Play;
import peril.play.World;

/** Samples a script by playing it for the whole party at once: slower, but right when one's fate hangs on a healer's. */
final class WholeParty {
    private final Query query;
    private final List<Plot> plots;
    private final List<Tally> tallies;
    private int deadly;

    private WholeParty(Query query, List<Plot> plots) {
        this.query = query;
        this.plots = plots;
        this.tallies = plots.stream().map(plot -> new Tally()).toList();
    }

    static Forecast sample(Query query, List<Plot> plots, Sampling sampling, DoubleConsumer progress) {
        WholeParty party = new WholeParty(query, plots);
        AtomicInteger taken = new AtomicInteger();
        long origin = new SplittableRandom(sampling.seed()).nextLong();
        Crew.run(sampling.threads(), () -> {
            for (int trial = taken.getAndIncrement(); trial < sampling.trials(); trial = taken.getAndIncrement()) {
                Odds.stopIfCancelled();
                party.trial(new SeededDice(origin + trial));
                progress.accept((double) trial / sampling.trials());
            }
        });
        List<Prospect> prospects = IntStream.range(0, plots.size())
                .mapToObj(i -> party.tallies.get(i).prospect(plots.get(i).sheet(), sampling.trials(), 0))
                .toList();
        return new Forecast(prospects, (double) party.deadly / sampling.trials(), sampling.trials());
    }

    private void trial(Chance dice) {
        Play play = new Play(query.script().play(dice, null), dice, null);
        @Nullable World[] ends = new World[plots.size()];
        for (int steps = 0; ; steps++) {
            World world = play.world();
            boolean over = true;
            for (int i = 0; i < ends.length; i++) {
                Victim victim = world.victims().get(i);
                if (ends[i] == null && query.untilClear() && !victim.agenda().isClear()) {
                    Endless.check(victim.sheet(), victim.agenda(), steps);
                    over = false;
                } else if (ends[i] == null) {
                    ends[i] = world;
                }
            }
            if (over) {
                count(ends);
                return;
            }
            play.run(new Command.Advance(world.nextDue(), true));
        }
    }

    private synchronized void count(@Nullable World[] ends) {
        boolean death = false;
        for (int i = 0; i < ends.length; i++) {
            World world = Objects.requireNonNull(ends[i]);
            Victim victim = world.victims().get(i);
            Tally.Bin bin = tallies.get(i).bin(victim.sheet(), world.scene().strain(victim));
            bin.add(victim.vitals(), 1);
            bin.close(victim.agenda().hazards());
            death |= victim.vitals().isDead() && !victim.isObject();
        }
        deadly += death ? 1 : 0;
    }
}
