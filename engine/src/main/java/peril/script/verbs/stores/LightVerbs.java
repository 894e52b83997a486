package peril.script.verbs.stores;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import peril.hazard.Light;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.world.Command;
import peril.world.LightActions;
import peril.world.World;

/** Lighting and dousing. */
public final class LightVerbs {
    private static final Argument LIGHT = Argument.of("LIGHT", Argument.Type.ID, "a light")
            .taking(Argument.Extent.REST)
            .labelled("Which light")
            .offering(world -> Catalog.of(world).lights().stream().map(Light::id));
    private static final Option LEFT = Option.of("left", Option.Type.DURATION, "Set the time that it has left.");

    public static final List<Verb> ALL = List.of(
            new Verb(
                    Usage.of("light", "Light a light, or relight a doused one.", "light Scout torch")
                            .taking(Argument.WHO, LIGHT)
                            .with(LEFT),
                    LightVerbs::light),
            new Verb(
                    Usage.of("douse", "Put a light out, keeping its remaining time.", "douse Scout torch")
                            .taking(Argument.WHO, LIGHT),
                    LightVerbs::douse));

    private LightVerbs() {}

    private static Command light(CommandLine line) {
        Who who = line.who();
        Light light = line.read(LIGHT, line.rulebook()::light);
        Optional<Long> left = line.duration(LEFT);
        List<String> bearers = who.characters();
        return new Command.Change((before, announcer) -> {
            World world = before;
            for (String bearer : bearers) {
                Light own = light.in(world.creature(bearer).sheet().game());
                world = left.isPresent()
                        ? LightActions.setLeft(world, bearer, own, left.get(), announcer)
                        : LightActions.light(world, bearer, own, announcer);
            }
            return world;
        });
    }

    private static Command douse(CommandLine line) {
        Who who = line.who();
        Set<String> bearers = Set.copyOf(who.characters());
        Light light = line.read(LIGHT, line.rulebook()::light);
        return new Command.Change((world, announcer) ->
                LightActions.douse(world, bearer -> who.all() || bearers.contains(bearer), light, announcer));
    }
}
