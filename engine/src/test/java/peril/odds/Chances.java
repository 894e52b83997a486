package peril.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Forecast;
import peril.script.Script;
import peril.text.UserText;
import peril.world.World;

/** Odds, however they were reached, as one flat map: "Scout hp 14" to its chance. */
public final class Chances {
    private Chances() {}

    public static Map<String, Double> of(Forecast forecast) {
        Map<String, Double> flat = new TreeMap<>();
        for (CreatureOdds each : forecast.members()) {
            String name = each.name();
            put(flat, name + " hp", each.hp());
            if (each.isObject()) {
                put(flat, name + " hardness", each.hardness());
                continue;
            }
            each.status().forEach((status, chance) -> flat.put(name + " status " + UserText.word(status), chance));
            each.abilities()
                    .forEach((ability, chances) ->
                            chances.forEach((score, chance) -> scoreFact(each.sheet(), ability, score)
                                    .ifPresent(fact -> flat.put(name + " " + fact, chance))));
            each.drain()
                    .forEach((ability, chances) ->
                            chances.forEach((drain, chance) -> drainFact(each.sheet(), ability, drain)
                                    .ifPresent(fact -> flat.put(name + " " + fact, chance))));
            put(flat, name + " conditions", each.conditions());
            put(flat, name + " hazards", each.hazards());
            each.values().forEach((condition, chances) -> put(flat, name + " values " + condition, chances));
            put(flat, name + " handicaps skills", each.skillHandicap());
            put(flat, name + " handicaps stats", each.statHandicap());
        }
        return flat;
    }

    private static void put(Map<String, Double> flat, String path, Map<?, Double> chances) {
        chances.forEach((key, chance) -> flat.put(path + " " + key, chance));
    }

    /** The odds leave out a score that someone only counts as having, unless it can change. */
    private static Optional<String> scoreFact(Sheet sheet, Ability ability, int score) {
        return sheet.stats().has(ability.stat())
                        || score != sheet.raisedBy(Map.of()).get(ability.stat())
                ? Optional.of("abilities " + UserText.word(ability) + " " + score)
                : Optional.empty();
    }

    private static Optional<String> drainFact(Sheet sheet, Ability ability, int drain) {
        return sheet.stats().has(ability.stat()) || drain != 0
                ? Optional.of("drain " + UserText.word(ability) + " " + drain)
                : Optional.empty();
    }

    /** Counts one way in which play ended. */
    public static void count(Map<String, Double> flat, World world, double weight) {
        for (Creature creature : world.creatures()) {
            List<String> facts = new ArrayList<>();
            if (creature.isObject()) {
                facts.addAll(List.of(
                        "hp " + creature.hp(), "hardness " + creature.vitals().total(creature.sheet(), Stat.HARDNESS)));
            } else {
                facts.add("status " + UserText.word(creature.vitals().status()));
            }
            if (!creature.isObject() && !creature.vitals().isDead()) {
                Modifiers modifiers = world.scene().modifiers(creature);
                facts.addAll(List.of(
                        "hp " + creature.hp(),
                        "handicaps skills " + modifiers.handicap().skills(),
                        "handicaps stats " + modifiers.handicap().stats()));
                for (Ability ability : creature.sheet().abilities()) {
                    Sheet sheet = creature.sheet();
                    scoreFact(sheet, ability, creature.vitals().score(sheet, ability))
                            .ifPresent(facts::add);
                    drainFact(sheet, ability, creature.vitals().harm(sheet, ability, Track.Purpose.DRAIN))
                            .ifPresent(facts::add);
                }
                world.scene().conditions(creature).forEach(condition -> facts.add("conditions " + condition));
                world.scene()
                        .values(creature)
                        .forEach((condition, value) -> facts.add("values " + condition + " " + value));
                creature.agenda().hazards().forEach(hazard -> facts.add("hazards " + hazard));
            }
            facts.forEach(fact -> flat.merge(creature.name() + " " + fact, weight, Double::sum));
        }
    }

    /** The script played this many times, as at the table. */
    public static Map<String, Double> played(Script script, int times) {
        Map<String, Double> flat = new HashMap<>();
        for (int seed = 0; seed < times; seed++) {
            count(flat, script.play(new SeededDice(seed), null), 1.0 / times);
        }
        return flat;
    }

    public static void assertSame(Map<String, Double> actual, Map<String, Double> expected, String what) {
        assertClose(actual, expected, what, chance -> 1e-9);
    }

    /** Within five standard errors, and a few trials more for the rarest outcomes. */
    public static void assertSampled(Map<String, Double> sampled, Map<String, Double> exact, int trials, String what) {
        assertClose(
                sampled,
                exact,
                what,
                chance -> chance == 0 ? 0 : 5 * Math.sqrt(Math.abs(chance * (1 - chance)) / trials) + 4.0 / trials);
    }

    private static void assertClose(
            Map<String, Double> actual, Map<String, Double> expected, String what, ToDoubleFunction<Double> leeway) {
        assertThat(actual).as(what).isNotEmpty();
        Stream.concat(actual.keySet().stream(), expected.keySet().stream())
                .distinct()
                .forEach(key -> {
                    double chance = expected.getOrDefault(key, 0.0);
                    assertThat(actual.getOrDefault(key, 0.0))
                            .as("%s in %s", key, what)
                            .isCloseTo(chance, within(leeway.applyAsDouble(chance)));
                });
    }
}
