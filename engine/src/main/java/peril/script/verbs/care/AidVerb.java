package peril.script.verbs.care;

import java.util.Optional;
import peril.creature.FirstAid;
import peril.creature.Sheet;
import peril.group.Ways;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.world.Command;

/** First aid for the dying, from whoever in their group can give it. */
public final class AidVerb {
    private static final Option BY =
            Option.of("by", Option.Type.TEXT, "The helper. Unless named and able, it is the most skilled.");
    private static final Option STOP = Option.flag("stop", "Nobody helps from now on.");

    public static final Verb AID = new Verb(
            Usage.of(
                            "aid",
                            "Whenever one of them is dying, a member of their group gives first aid each round.",
                            "aid party")
                    .taking(Argument.WHO)
                    .with(BY, STOP),
            AidVerb::aid);

    private AidVerb() {}

    private static Command aid(CommandLine line) {
        Who who = line.who();
        Optional<Sheet> helper =
                line.read(BY, name -> line.world().creature(name).sheet());
        boolean stop = line.flag(STOP);
        if (stop && helper.isPresent()) {
            throw new Refusal(Message.of(STOP, " takes no helper."), Mend.advice("Give it alone."));
        }
        if (helper.filter(sheet ->
                        sheet.isObject() || !sheet.protection(FirstAid.ANIMAL).isEmpty())
                .isPresent()) {
            throw line.refuse(helper.orElseThrow().name() + " cannot give first aid.")
                    .about(BY.typed());
        }
        String aid = stop ? null : helper.map(Sheet::id).orElse("");
        Command.Each each = who.each(Command.Act.editing(
                sheet -> sheet.withRoutine(sheet.routine().withAid(aid)),
                before -> stop
                        ? "Gets no first aid from now on."
                        : helper.filter(sheet -> sheet.id().equals(before.id())).isPresent()
                                ? "Is the helper, so gets first aid from the most skilled of the rest if dying."
                                : "Gets first aid from "
                                        + helper.map(Sheet::name).orElse("the most skilled at hand") + " if dying."));
        return who.alsoForGroups(
                each, Ways.Way.AID, ways -> ways.withAid(aid), stop ? "gets no first aid" : "gets first aid if dying");
    }
}
