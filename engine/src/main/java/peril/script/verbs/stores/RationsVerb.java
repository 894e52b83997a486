package peril.script.verbs.stores;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Routine;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.UserText;
import peril.world.Command;

/** How much someone eats and drinks. */
public final class RationsVerb {
    private static final Argument FOOD =
            Argument.choice(Routine.Rations.values()).labelled("Their rations").optional();
    private static final Routine.Rations[] DRINKING = {Routine.Rations.HALF, Routine.Rations.NORMAL};
    private static final Option WATER =
            Option.choice("water", Stream.of(DRINKING).map(UserText::word).toList(), "", "How they drink from now on.");

    public static final Verb RATIONS = new Verb(
            Usage.of("rations", "Say how someone eats and drinks from now on.", "rations party half --water half")
                    .taking(Argument.WHO, FOOD)
                    .with(WATER),
            RationsVerb::rations);

    private RationsVerb() {}

    private static Command rations(CommandLine line) {
        Who who = line.who();
        Optional<Routine.Rations> food =
                line.optional(FOOD, typed -> UserText.choice(typed, "rations", Routine.Rations.values()));
        Optional<Routine.Rations> water = line.read(WATER, typed -> UserText.choice(typed, WATER.typed(), DRINKING));
        if (food.isEmpty() && water.isEmpty()) {
            throw line.refuse("rations needs " + FOOD.what() + ".").about(FOOD.name());
        }
        String said = Stream.concat(food.map(RationsVerb::sayFood).stream(), water.map(RationsVerb::sayWater).stream())
                .collect(Collectors.joining(" "));
        return who.each(Command.Act.editing(
                sheet -> {
                    Routine routine = sheet.routine();
                    return sheet.withRoutine(
                            routine.with(food.orElse(routine.rations())).withWater(water.orElse(routine.water())));
                },
                before -> said));
    }

    private static String sayFood(Routine.Rations rations) {
        return rations == Routine.Rations.NONE
                ? "Goes without food from the next dawn."
                : "On " + UserText.word(rations) + " rations from now on.";
    }

    private static String sayWater(Routine.Rations rations) {
        return "Drinks " + (rations == Routine.Rations.HALF ? "half a" : "a whole") + " share of water from now on.";
    }
}
