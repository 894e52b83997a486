package peril.script.verbs;

import java.util.List;
import peril.creature.HouseRule;
import peril.creature.HouseRules;
import peril.creature.Statuses;
import peril.pack.HouseRuleList;
import peril.world.Command;

/** Sets house rules. */
final class RuleVerb {
    static final Verb RULE =
            new Verb("rule NAME VALUE", "Set a house rule.", "rule massive-damage off", List.of(), RuleVerb::rule);

    private RuleVerb() {}

    private static Command rule(CommandLine line) {
        HouseRule rule = HouseRuleList.named(line.next("a rule's name"));
        HouseRules rules = line.world().rules().with(rule, line.rest("a value"));
        return new Command.Change(
                (world, announcer) -> {
                    announcer.announce(
                            null,
                            "",
                            voice -> voice.aside("House rule: " + rule.id() + " is " + rules.value(rule) + "."));
                    return world.with(rules);
                },
                // A game may make something else of the same vitals now, such as a halved maximum.
                step -> Statuses.change(step.body(), step.body().vitals()));
    }
}
