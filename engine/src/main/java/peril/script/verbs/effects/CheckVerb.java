package peril.script.verbs.effects;

import java.util.List;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.creature.Target;
import peril.creature.rules.Checks;
import peril.dice.Grade;
import peril.effect.ByDegree;
import peril.effect.Delivery;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Refusal;
import peril.world.Command;

/** A skill or ability check that the GM calls for. */
public final class CheckVerb {
    private static final Argument SKILL = Argument.of("SKILL", Argument.Type.ID, "a skill or an ability")
            .labelled("Which check")
            .offering(world -> Checks.words(world.games()).stream());
    private static final Option PASS = Outcomes.pass("The effect of success.");

    public static final Verb CHECK = new Verb(
            Usage.of(
                            "check",
                            "Call for a check of a skill that the sheet has, or of an ability.",
                            "check Scout survival 15 --fail 1d6")
                    .taking(Argument.WHO, SKILL, SaveVerb.DC)
                    .with(Outcomes.FAIL, PASS, Outcomes.CRITICAL_FAIL, Outcomes.CRITICAL_PASS, ConditionVerb.CUSTOM)
                    .rolling(),
            CheckVerb::check);

    private CheckVerb() {}

    private static Command check(CommandLine line) {
        Who who = line.who();
        List<GameSystem> games = line.games(who);
        Target target = line.read(SKILL, typed -> Checks.parse(typed, games));
        int dc = line.number(SaveVerb.DC);
        Outcomes outcomes = new Outcomes(line, games);
        ByDegree effects = outcomes.with(outcomes.effect(PASS), outcomes.effect(Outcomes.FAIL));
        if (effects.all().callsForSave()) {
            throw new Refusal(
                    "A * calls for a second save, and a check has none.",
                    "Remove it, or write drain, as in 1 Con drain.");
        }
        List<Need> needs = Stream.of(Stream.of(Need.roll(target)), effects.needsToRoll(), effects.needs())
                .flatMap(each -> each)
                .toList();
        Command.Each each = who.needing("this check", needs, step -> {
            Body body = step.body();
            Grade grade = Checks.roll(body, target.stat(body.sheet().game()), dc);
            effects.on(grade).landAlone(body, Delivery.HIT.after(grade));
        });
        return Outcomes.landing(effects, each);
    }
}
