package peril.app.web.party;

import java.util.List;
import peril.app.web.http.Html;
import peril.games.Games;
import peril.hazard.Creature;
import peril.pack.HouseRuleList;
import peril.world.World;

/** A house rule as the GM reads it, with its present value. {@code choices} is empty for a time or a distance. */
record HouseRuleView(String id, String title, String explanation, String value, List<String> choices) {
    String label(String choice) {
        return id.equals(Games.systemRule().id()) ? Games.named(choice).title() : Html.label(choice);
    }

    /** Those that matter at this table. */
    static List<HouseRuleView> all(World world) {
        return HouseRuleList.at(world.games(), world.creatures().stream().anyMatch(Creature::isObject)).stream()
                .map(rule -> new HouseRuleView(
                        rule.id(), rule.title(), rule.help(), world.rules().value(rule), rule.choices()))
                .toList();
    }
}
