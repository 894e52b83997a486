package peril.script.verbs.care;

import java.util.List;
import peril.creature.Routine;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.UserText;
import peril.world.Command;

/** How people eat. */
public final class RoutineVerbs {

    private static final Argument RATIONS =
            Argument.choice(Routine.Rations.values()).labelled("Their rations");

    public static final List<Verb> ALL = List.of(new Verb(
            Usage.of("rations", "Say how someone eats from now on.", "rations Scout triple")
                    .taking(Argument.WHO, RATIONS),
            RoutineVerbs::rations));

    private RoutineVerbs() {}

    private static Command rations(CommandLine line) {
        Who who = line.who();
        Routine.Rations rations =
                line.read(RATIONS, typed -> UserText.choice(typed, "rations", Routine.Rations.values()));
        return who.each(Command.Act.editing(
                sheet -> sheet.withRoutine(sheet.routine().with(rations)),
                before -> rations == Routine.Rations.NONE
                        ? "Goes without food from the next dawn."
                        : "On " + UserText.word(rations) + " rations from now on."));
    }
}
