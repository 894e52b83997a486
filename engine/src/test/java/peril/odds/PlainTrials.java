package peril.odds;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import peril.creature.stats.Status;
import peril.dice.SeededDice;
import peril.group.Group;
import peril.hazard.Creature;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Curves;
import peril.odds.result.Forecast;
import peril.odds.result.StoreOdds;
import peril.play.Play;
import peril.play.Stepper;
import peril.script.Script;
import peril.world.World;

/** Every figure of a forecast as one flat map, and the same figures counted from plain play, with no short cut. */
final class PlainTrials {
    private final Map<String, Double> figures = new TreeMap<>();
    boolean rolled;

    private final Script script;
    private final Forecast asked;

    /** {@code asked} gives only the names, and the times of the curves. */
    PlainTrials(Script script, Forecast asked) {
        this.script = script;
        this.asked = asked;
    }

    static Map<String, Double> figures(Forecast forecast) {
        Map<String, Double> flat = Chances.of(forecast);
        for (CreatureOdds odds : forecast.characters()) {
            flat.put(odds.name() + " ever dying", odds.ever().dying());
            flat.put(odds.name() + " ever helpless", odds.ever().helpless());
            flat.put(odds.name() + " out", odds.out());
            flat.put(odds.name() + " afflicted", odds.afflicted());
            flat.put(odds.name() + " drained", odds.drained());
            for (Curves.Point point : odds.curves().points()) {
                String at = odds.name() + " after " + point.after();
                flat.put(at + " dead", point.dead());
                flat.put(at + " helpless", point.helpless());
                flat.put(at + " down", point.down());
                flat.put(at + " afflicted", point.afflicted());
            }
        }
        for (int count = 0; count < forecast.deaths().size(); count++) {
            flat.put("deaths " + count, forecast.deaths().get(count));
        }
        for (StoreOdds store : forecast.stores()) {
            store.when().forEach((at, chance) -> flat.put(store.group() + " " + store.thing() + " out " + at, chance));
        }
        return flat;
    }

    /** Plays it so many times, and gives the share of them in which each figure held. */
    Map<String, Double> play(int times) {

        for (int seed = 0; seed < times; seed++) {
            new Trial(seed).play(1.0 / times);
        }
        return figures;
    }

    private final class Trial implements Stepper {
        private final Play play;
        private final Set<String> facts = new HashSet<>();
        private final Map<String, Long> ranOut = new HashMap<>();
        private long elapsed;

        Trial(int seed) {
            SeededDice dice = new SeededDice(seed);
            play = new Play(
                    script.startingPoint().world(),
                    question -> {
                        rolled = true;
                        return dice.answer(question);
                    },
                    null,
                    this);
        }

        void play(double weight) {
            World start = script.startingPoint().world();
            start.creatures().forEach(creature -> changed(creature, start));
            script.statements().forEach(statement -> statement.playIn(play));
            timePasses(elapsed == 0 ? Integer.MAX_VALUE : 1);
            World end = play.world();
            Chances.count(figures, end, weight);
            for (Creature creature : end.characters()) {
                boolean alive = !creature.vitals().isDead();
                note(
                        creature,
                        "out",
                        end.scene().modifiers(creature).isOutOfAction(creature.sheet(), creature.vitals()));
                note(
                        creature,
                        "afflicted",
                        alive && !creature.agenda().hazards().isEmpty());
                note(creature, "drained", alive && creature.vitals().isDrained(creature.sheet()));
            }
            facts.add("deaths "
                    + asked.atRisk().stream()
                            .filter(odds -> end.creature(odds.name()).vitals().isDead())
                            .count());
            ranOut.forEach((store, at) -> facts.add(store + " out " + at));
            facts.forEach(fact -> figures.merge(fact, weight, Double::sum));
        }

        /** Under the name that they end with. */
        private void note(Creature creature, String fact, boolean holds) {
            asked.characters().stream()
                    .filter(odds -> holds && odds.sheet().id().equals(creature.id()))
                    .forEach(odds -> facts.add(odds.name() + " " + fact));
        }

        private static boolean isHelpless(Creature creature, World world) {
            return world.scene().conditions(creature).contains("helpless");
        }

        @Override
        public void changed(Creature creature, World setting) {
            note(creature, "ever dying", creature.vitals().status() == Status.DYING);
            note(creature, "ever helpless", isHelpless(creature, setting));
        }

        @Override
        public void timePasses(long seconds) {
            World world = play.world();
            for (Group group : elapsed == 0 && seconds > 0 ? world.journey().groups() : List.<Group>of()) {
                // What there is none of as they set out has run out already.
                world.supplies(group).stream()
                        .filter(supply -> !supply.plenty()
                                && supply.count() == 0
                                && !world.members(group.name()).isEmpty())
                        .forEach(supply -> ranOut(group.name(), supply.thing()));
            }
            for (CreatureOdds odds : asked.characters()) {
                List<String> holding = new ArrayList<>();
                world.withId(odds.sheet().id()).ifPresent(creature -> {
                    Status status = creature.vitals().status();
                    holding.add(status == Status.DEAD ? "dead" : status == Status.DOWN ? "down" : "");
                    holding.add(isHelpless(creature, world) ? "helpless" : "");
                    holding.add(creature.agenda().hazards().isEmpty() ? "" : "afflicted");
                    holding.removeIf(String::isEmpty);
                });
                for (Curves.Point point : odds.curves().points()) {
                    if (point.after() >= elapsed && point.after() < elapsed + seconds) {
                        holding.forEach(fact -> facts.add(odds.name() + " after " + point.after() + " " + fact));
                    }
                }
            }
            elapsed += seconds;
        }

        @Override
        public void ranOut(String group, String thing) {
            ranOut.putIfAbsent(group + " " + thing, elapsed);
        }
    }
}
