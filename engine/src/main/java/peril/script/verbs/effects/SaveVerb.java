package peril.script.verbs.effects;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.Target;
import peril.creature.stats.Stat;
import peril.dice.Grade;
import peril.effect.ByDegree;
import peril.effect.Effect;
import peril.effect.Part;
import peril.hazard.Option;
import peril.hazard.Save;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.English;
import peril.text.Message;
import peril.text.Range;
import peril.text.UserText;
import peril.world.Command;

/** A save that the GM makes up on the spot. */
public final class SaveVerb {
    private static final Set<String> HALF = Set.of("half", "half damage");

    private static final Argument WHICH = Argument.of("SAVE", Argument.Type.ID, "which save")
            .labelled("Which save")
            .offering(world -> Catalog.of(world).stats(Stat.Category.SAVE).stream());
    static final Argument DC = Argument.number("DC", new Range(0, 1000), "a DC");
    private static final Option PASS = Outcomes.pass("The effect of success, or half.");

    public static final Verb SAVE = new Verb(
            Usage.of("save", "Call for a save of your own.", "save Scout <save> 15 --fail <effect>")
                    .taking(Argument.WHO, WHICH, DC)
                    .with(Outcomes.FAIL, PASS, Outcomes.CRITICAL_FAIL, Outcomes.CRITICAL_PASS, ConditionVerb.CUSTOM)
                    .rolling(),
            SaveVerb::save);

    private SaveVerb() {}

    private static Command save(CommandLine line) {
        Who who = line.who();
        Target target = line.read(WHICH, line.rulebook()::target);
        List<GameSystem> games = line.games(who);
        Save save = new Save(
                asSave(target, games)
                        .orElseThrow(() -> line.refuse(target + " is not a save; use " + saves(line) + ".")
                                .about(WHICH.name())),
                line.number(DC));
        Outcomes outcomes = new Outcomes(line, games);
        Effect fail = outcomes.effect(Outcomes.FAIL);
        boolean half = HALF.contains(UserText.key(line.read(PASS).orElse("")));
        if (half && fail.parts().stream().noneMatch(Part::isDamage)) {
            throw line.refuse(Message.of(
                            Message.option("pass", "half"), " needs damage under ", Outcomes.FAIL, " to halve."))
                    .about(PASS.typed());
        }
        ByDegree effects = outcomes.with(half ? fail : outcomes.effect(PASS), fail);
        Command.Each each = who.needing(
                "this save",
                Stream.concat(save.needs(effects.all()), effects.needsToRoll()).toList(),
                step -> {
                    Grade grade = save.roll(step.body());
                    if (half && effects.critical(grade) == null) {
                        save.forHalf(step.body(), fail, grade, true);
                    } else {
                        effects.on(grade)
                                .landAlone(step.body(), save.delivery(true).after(grade));
                    }
                });
        return Outcomes.landing(effects, each);
    }

    private static String saves(CommandLine line) {
        List<String> own = Catalog.of(line.world()).stats(Stat.Category.SAVE);
        return English.list(own.isEmpty() ? List.of(Target.FORT.roll()) : own, "or");
    }

    /** Where a game has a save for each ability, the ability's name means that save. */
    private static Optional<Target> asSave(Target typed, List<GameSystem> games) {
        Stream<Stat> named = Stream.concat(
                typed.shared().stream(),
                games.stream()
                        .flatMap(game ->
                                Stream.of(typed.roll(), typed.roll() + "-save").map(game::stat))
                        .filter(Objects::nonNull));
        return named.filter(stat -> stat.kind() == Stat.Category.SAVE)
                .findFirst()
                .map(stat -> new Target(stat.sharedId(), typed.against()));
    }
}
