package peril.script.verbs.rules;

import peril.creature.HouseRule;
import peril.creature.HouseRules;
import peril.creature.Statuses;
import peril.hazard.Creature;
import peril.pack.HouseRuleList;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.world.Command;

/** Sets house rules. */
public final class RuleVerb {
    private static final Argument NAME = Argument.of("NAME", Argument.Type.TEXT, "a rule's name")
            .offering(world ->
                    HouseRuleList.at(world.games(), world.creatures().stream().anyMatch(Creature::isObject)).stream()
                            .map(HouseRule::id));
    private static final Argument VALUE =
            Argument.of("VALUE", Argument.Type.TEXT, "a value").taking(Argument.Extent.REST);

    public static final Verb RULE =
            new Verb(Usage.of("rule", "Set a house rule.", "rule <rule>").taking(NAME, VALUE), RuleVerb::rule);

    private RuleVerb() {}

    private static Command rule(CommandLine line) {
        HouseRule rule = line.read(NAME, HouseRuleList::named);
        HouseRules rules = line.read(VALUE, typed -> line.world().rules().with(rule, typed));
        return new Command.Change(
                (world, announcer) -> {
                    announcer.announce(
                            null,
                            "",
                            voice -> voice.aside("House rule: " + rule.id() + " is " + rules.value(rule) + "."));
                    return world.with(rules);
                },
                // Work out each status again, since a rule may change what the same vitals mean, such as a halved
                // maximum.
                step -> Statuses.change(step.body(), step.body().vitals()));
    }
}
