package peril.app.views.odds;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import peril.creature.GameSystem;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;
import peril.odds.Outcome;
import peril.odds.result.CreatureOdds;
import peril.text.English;

/** One of the few chances that every report leads with. They are chosen here alone. */
public record Headline(String label, ToDoubleFunction<CreatureOdds> chance) {
    /** Those that mean something in the games of these characters, with death first. */
    public static List<Headline> of(List<CreatureOdds> members) {
        if (members.stream().allMatch(CreatureOdds::isObject)) {
            return List.of(new Headline("Destroyed", Headline::dead));
        }
        Predicate<Predicate<CreatureOdds>> any = test -> members.stream().anyMatch(test);
        boolean mayBeDying = any.test(odds -> odds.sheet().game().statuses().contains(Status.DYING));
        List<Headline> all = new ArrayList<>(List.of(new Headline("Dead", Headline::dead)));
        if (any.test(odds -> Outcome.goesDown(odds.sheet()))) {
            all.add(new Headline("Down", odds -> odds.chance(Status.DOWN)));
        }
        if (any.test(odds -> odds.chance(Status.DYING) > 0)) {
            all.add(new Headline("Dying", odds -> odds.chance(Status.DYING)));
        }
        if (mayBeDying) {
            all.add(new Headline("Ever dying", odds -> odds.ever().dying()));
        }
        if (mayBeDying || any.test(odds -> odds.ever().helpless() > 0)) {
            String helpless =
                    helpless(members.stream().map(odds -> odds.sheet().game()).toList());
            all.add(new Headline(English.capital(helpless), CreatureOdds::helpless));
            all.add(new Headline("Ever " + helpless, odds -> odds.ever().helpless()));
        }
        if (any.test(odds -> odds.sheet().game().hasAbilityHarm())) {
            all.add(new Headline("Lasting drain", CreatureOdds::drained));
        }
        members.stream()
                .flatMap(odds -> odds.values().keySet().stream())
                .distinct()
                .forEach(id -> all.add(new Headline(label(id), odds -> odds.atLeast(id, 1))));
        return all;
    }

    /** For a table, where room is short: death, and those that may befall someone. */
    public static List<Headline> columns(List<CreatureOdds> members) {
        List<Headline> all = of(members);
        return all.stream()
                .filter(headline -> headline.equals(all.get(0))
                        || members.stream().mapToDouble(headline.chance).anyMatch(chance -> chance > 1e-4))
                .toList();
    }

    /** One character's, by label. */
    public static Map<String, Double> chances(CreatureOdds odds) {
        Map<String, Double> chances = new LinkedHashMap<>();
        of(List.of(odds)).forEach(headline -> chances.put(headline.label, headline.chance.applyAsDouble(odds)));
        return chances;
    }

    /** What these games call being helpless. */
    public static String helpless(List<GameSystem> games) {
        return games.stream().anyMatch(GameSystem::speaksOfHelpless) ? "helpless" : "unable to act";
    }

    static String label(String condition) {
        return English.capital(condition.replace('-', ' '));
    }

    /**
     * The chance of death. If the solver found none but stopped while harm was mounting, the unresolved chance is
     * given instead.
     */
    static double dead(CreatureOdds odds) {
        boolean mounting = !Outcome.goesDown(odds.sheet())
                && (odds.hp().size() > 1 || OddsText.harmed(odds).containsKey(Ability.CON));
        return odds.dead() == 0 && mounting ? odds.unresolved() : odds.dead();
    }
}
