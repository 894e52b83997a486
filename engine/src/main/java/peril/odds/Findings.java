package peril.odds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import peril.character.Strain;
import peril.character.Vitals;

/** All that is learnt by following one plot, exactly or by sampling. */
final class Findings {
    /** The weights seen at one look. */
    private static final class Glance {
        double dead;
        double alive;
        double helpless;
        double afflicted;
        double hp;
    }

    private final Plot plot;
    private final Tally tally = new Tally();
    private final Map<Integer, Glance> glances = new HashMap<>();
    private final SortedMap<Long, double[]> endings = new TreeMap<>();
    private double whole = 1;
    private double unresolved;
    private boolean canFall;
    private boolean askedHealer;

    Findings(Plot plot) {
        this.plot = plot;
    }

    /** Takes in the weights at a look or at a final place. Threads that sample share one of these. */
    synchronized void see(Chain chain, Place place, Mass.Batch batch) {
        Strain strain = chain.strain(place);
        if (place.kind == Place.Kind.LOOK) {
            look(chain, place, strain, batch);
            return;
        }
        Tally.Bin bin = tally.bin(place.sheet, strain);
        double[] clearAndDead = new double[2];
        for (int i = 0; i < batch.size; i++) {
            Vitals vitals = chain.vitals(batch.ids[i]);
            bin.add(vitals, batch.weights[i]);
            clearAndDead[vitals.isDead() ? 1 : 0] += batch.weights[i];
        }
        bin.close(place.agenda.hazards());
        if (place.kind != Place.Kind.END && batch.size > 0) {
            double[] ending =
                    endings.computeIfAbsent(place.at - chain.leg(place).origin(), after -> new double[2]);
            ending[0] += clearAndDead[0];
            ending[1] += clearAndDead[1];
        }
    }

    private void look(Chain chain, Place place, Strain strain, Mass.Batch batch) {
        Glance glance = glances.computeIfAbsent(place.leg, leg -> new Glance());
        boolean afflicted = !place.agenda.hazards().isEmpty();
        for (int i = 0; i < batch.size; i++) {
            Vitals vitals = chain.vitals(batch.ids[i]);
            double weight = batch.weights[i];
            if (vitals.isDead()) {
                glance.dead += weight;
            } else {
                glance.alive += weight;
                glance.helpless += strain.isHelpless(place.sheet, vitals) ? weight : 0;
                glance.afflicted += afflicted ? weight : 0;
                glance.hp += weight * vitals.hp(place.sheet);
            }
        }
    }

    /** Notes whether a healer is ever helpless or dead. */
    void watchForFalls(Chain chain, Place place, Mass.Batch batch) {
        Strain strain = chain.strain(place);
        for (int i = 0; i < batch.size && !canFall; i++) {
            canFall = chain.vitals(batch.ids[i]).isDead() || strain.isHelpless(place.sheet, chain.vitals(batch.ids[i]));
        }
    }

    double finished() {
        return tally.total();
    }

    void finish(double left, boolean healerWasAsked) {
        unresolved = left;
        askedHealer = healerWasAsked;
    }

    void finish(int trials) {
        whole = trials;
    }

    boolean canFall() {
        return canFall;
    }

    boolean askedHealer() {
        return askedHealer;
    }

    Prospect prospect() {
        return tally.prospect(plot.sheet(), whole, unresolved);
    }

    List<Curves.Ending> endings() {
        return endings.entrySet().stream()
                .map(entry ->
                        new Curves.Ending(entry.getKey(), entry.getValue()[0] / whole, entry.getValue()[1] / whole))
                .toList();
    }

    List<Curves.Point> points() {
        List<Curves.Point> points = new ArrayList<>();
        for (int i = 0; i < plot.legs().size(); i++) {
            Leg leg = plot.legs().get(i);
            if (leg.kind() == Leg.Kind.LOOK) {
                Glance glance = glances.getOrDefault(i, new Glance());
                long after = leg.until() - leg.origin();
                double dead = glance.dead
                        + endings.headMap(after + 1).values().stream()
                                .mapToDouble(ending -> ending[1])
                                .sum();
                double all = dead + glance.alive;
                points.add(new Curves.Point(
                        after,
                        share(dead, all, glance.alive > 0),
                        share(glance.helpless, all, dead > 0),
                        share(glance.afflicted, all, dead > 0),
                        glance.alive == 0 ? 0 : glance.hp / glance.alive));
            }
        }
        return points;
    }

    private static double share(double weight, double all, boolean inDoubt) {
        return Math.min(weight / all, inDoubt ? Math.nextDown(1.0) : 1);
    }
}
