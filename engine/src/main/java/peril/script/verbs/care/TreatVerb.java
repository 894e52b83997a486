package peril.script.verbs.care;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.Treatment;
import peril.creature.stats.Stat;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.English;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.world.Command;

/** A healer's standing care. */
public final class TreatVerb {

    public static final Option SKILL =
            Option.number("skill", new Range(-1000, 1000), "The healer's total in the skill for it.");
    public static final Option RANKS =
            Option.number("ranks", new Range(0, 1000), "The healer's ranks, which a success adds to the save.");
    private static final Option BY =
            Option.of("by", Option.Type.TEXT, "A healer in the party, whose sheet gives both.");
    private static final Option STOP = Option.flag("stop", "Stop the care.");

    public static final Verb TREAT = new Verb(
            Usage.of("treat", "Begin or stop a healer's standing care.", "treat Scout <care>")
                    .taking(Argument.WHO)
                    .with(SKILL, RANKS, BY, STOP),
            TreatVerb::treat);

    private TreatVerb() {}

    private static Command treat(CommandLine line) {
        Who who = line.who();
        Optional<Sheet> healer =
                line.read(BY, name -> line.world().creature(name).sheet());
        Optional<Integer> skill = line.number(SKILL);
        Optional<Integer> ranks = line.number(RANKS);
        if (line.flag(STOP)) {
            if (healer.isPresent() || skill.isPresent() || ranks.isPresent()) {
                throw new Refusal(Message.of(STOP, " takes no healer."), Mend.advice("Give it alone."));
            }
            return who.each(Command.Act.editing(
                    sheet -> sheet.withCare(null),
                    before -> before.routine().care() == null
                            ? "In no healer's care, so nothing changes."
                            : "No longer in a healer's care."));
        }
        boolean needsRanks =
                who.sheets().stream().map(TreatVerb::treatment).anyMatch(rule -> rule != null && rule.ranks() != null);
        if (healer.isEmpty() && (skill.isEmpty() || (needsRanks && ranks.isEmpty()))) {
            throw new Refusal(
                            Message.of(
                                    "treat needs ",
                                    SKILL,
                                    needsRanks ? Message.of(" and ", RANKS) : "",
                                    Message.syntax(", or --by, or --stop.", ".")),
                            Mend.syntax("Write it like: treat Scout --skill 9" + (needsRanks ? " --ranks 6" : "")))
                    .about((skill.isEmpty() ? SKILL : RANKS).typed());
        }
        if (healer.filter(Sheet::isObject).isPresent()) {
            throw line.refuse("An object cannot be a healer.").about(BY.typed());
        }
        if (ranks.isPresent() && !needsRanks && !who.sheets().isEmpty()) {
            throw new Refusal("Ranks add nothing in this game.", Mend.advice("Leave out ", RANKS, "."))
                    .about(RANKS.typed());
        }
        Routine.Care care = new Routine.Care(
                skill.orElseGet(() -> healer.orElseThrow().get(healerSkill(healer.orElseThrow()))),
                ranks.orElseGet(() -> healer.map(TreatVerb::healerRanks).orElse(0)),
                healer.map(Sheet::name).orElse(""),
                0);
        String said = "In the care of " + healer.map(Sheet::name).orElse("a healer") + ": skill "
                + English.signed(care.skill())
                + (needsRanks ? ", " + English.counted(care.ranks(), "rank") + "." : ".")
                + (needsRanks && care.ranks() == 0
                        ? " With no ranks it adds nothing: give --ranks, or set the healer's --treat-ranks."
                        : "");
        return who.each(
                sheet -> treatment(sheet) != null || sheet.isObject()
                        ? Who.ifObject(sheet)
                        : Optional.of(Fault.of(
                                sheet.game().title() + " has no rule for a healer's care.",
                                "Give " + sheet.name() + " a bonus instead.")),
                Command.Act.editing(sheet -> sheet.withCare(care), before -> said));
    }

    private static int healerRanks(Sheet healer) {
        Treatment rule = treatment(healer);
        Stat ranks = rule == null ? null : rule.ranks();
        return ranks == null ? 0 : healer.get(ranks);
    }

    private static @Nullable Treatment treatment(Sheet sheet) {
        return sheet.game().rolls().treatment();
    }

    private static Stat healerSkill(Sheet healer) {
        Treatment own = treatment(healer);
        return own == null ? Stat.MEDICINE : own.skill();
    }
}
