package peril.script.verbs.effects;

import java.util.List;
import peril.creature.GameSystem;
import peril.effect.ByDegree;
import peril.effect.Effect;
import peril.hazard.Option;
import peril.journey.Haul;
import peril.pack.kinds.EffectWords;
import peril.script.verbs.line.CommandLine;
import peril.text.Spelling;
import peril.world.Command;

/** The options of {@code save} and {@code check} that say what each result does. */
final class Outcomes {
    static final Option FAIL =
            Option.of("fail", Option.Type.TEXT, "The effect of failure.").labelled("On a failure");
    static final Option CRITICAL_FAIL = Option.of(
                    "critical-fail", Option.Type.TEXT, "With four degrees: what a critical failure does instead.")
            .labelled("On a critical failure");
    static final Option CRITICAL_PASS = Option.of(
                    "critical-pass", Option.Type.TEXT, "With four degrees: what a critical success does instead.")
            .labelled("On a critical success");

    private final CommandLine line;
    private final List<GameSystem> games;

    Outcomes(CommandLine line, List<GameSystem> games) {
        this.line = line;
        this.games = games;
    }

    static Option pass(String help) {
        return Option.of("pass", Option.Type.TEXT, help).labelled("On a success");
    }

    /** Nothing if the option is not given. */
    Effect effect(Option option) {
        return line.read(option, this::parse).orElse(Effect.NOTHING);
    }

    ByDegree with(Effect pass, Effect fail) {
        return new ByDegree(
                line.read(CRITICAL_PASS, this::parse).orElse(null),
                pass,
                fail,
                line.read(CRITICAL_FAIL, this::parse).orElse(null));
    }

    private Effect parse(String typed) {
        if (line.flag(ConditionVerb.CUSTOM)) {
            return EffectWords.parseCustom(typed, line.rulebook());
        }
        Effect effect = EffectWords.parse(typed, line.rulebook(), games);
        for (String thing : Haul.thingsIn(effect)) {
            if (!line.world().things().contains(thing)) {
                throw Spelling.unknown("thing to count", thing, line.world().things());
            }
        }
        return effect;
    }

    /** The command, marked with any stores that these effects may gain or lose. */
    static Command landing(ByDegree effects, Command.Each each) {
        return each.with(each.act().hauling(Haul.thingsIn(effects.all())));
    }
}
