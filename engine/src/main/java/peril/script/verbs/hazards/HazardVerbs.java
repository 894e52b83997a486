package peril.script.verbs.hazards;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.dice.Secrecy;
import peril.dice.Span;
import peril.hazard.Adjustment;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.pack.kinds.HazardKind;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.syntax.Words;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.RolledTime;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;
import peril.world.World;

/** Beginning, ending and overruling hazards. */
public final class HazardVerbs {

    private static final Argument HAZARD = Argument.of("HAZARD", Argument.Type.ID, "a hazard")
            .taking(Argument.Extent.UP_TO_OPTIONS)
            .offering(HazardVerbs::running);
    private static final Option STAGE =
            Option.of("stage", Option.Type.TEXT, "A number; for a disease, incubating or sick.");
    private static final Option STREAK =
            Option.number("streak", Range.openFrom(0), "Successes or failures in a row, or a dose's rounds done.");
    private static final Option DOSES = Option.number("doses", Range.openFrom(0), "Doses taken.");
    private static final Option COUNT =
            Option.number("count", Range.openFrom(0), "Earlier saves, where they raise the DC.");
    private static final Option DUE = Option.of("due", Option.Type.DURATION, "The time until it next falls due.");

    public static final List<Verb> ALL = List.of(
            ExposeVerb.EXPOSE,
            new Verb(
                    Usage.of("end", "Leave the surroundings, or be cured on the GM's word.", "end Scout cold")
                            .taking(Argument.WHO, HAZARD.labelled("What ends")),
                    HazardVerbs::end),
            new Verb(
                    Usage.of(
                                    "antidote",
                                    "End a poison's work. A dosed poison keeps its count.",
                                    "antidote Scout <poison>")
                            .taking(Argument.WHO, HAZARD.labelled("Against what")),
                    HazardVerbs::antidote),
            new Verb(
                    Usage.of("reveal", "Name a secret hazard to its victim's player.", "reveal Scout <disease>")
                            .taking(Argument.WHO, HAZARD.labelled("What they learn of")),
                    HazardVerbs::reveal),
            new Verb(
                    Usage.of(
                                    "adjust",
                                    "Set a running hazard's stage, streak, count or next due time.",
                                    "adjust Scout <disease> --stage 1 --due 6h")
                            .taking(Argument.WHO, HAZARD)
                            .with(STAGE, STREAK, DOSES, COUNT, DUE)
                            .rolling(),
                    HazardVerbs::adjust));

    private HazardVerbs() {}

    /** The hazards that anyone has, or all of them if nobody has any. */
    private static Stream<String> running(World world) {
        Set<String> all = world.rulebook().hazards().keySet();
        List<String> running = world.creatures().stream()
                .flatMap(creature -> creature.agenda().entries().stream())
                .map(entry -> entry.course().cause())
                .filter(all::contains)
                .toList();
        return running.isEmpty() ? ExposeVerb.offered(world) : running.stream();
    }

    private static Hazard hazard(CommandLine line) {
        return line.read(HAZARD, Catalog.of(line.world())::named);
    }

    /** The hazard as this game has it with no options given, if it needs none. */
    private static Optional<Exposure> usual(Hazard hazard, GameSystem game) {
        Hazard row = hazard.in(game);
        return row.options().stream().anyMatch(Option::required) ? Optional.empty() : Optional.of(row.with(Map.of()));
    }

    private static Command end(CommandLine line) {
        Who who = line.who();
        String hazard = hazard(line).id();
        return who.each(sheet -> Optional.empty(), Command.Act.of(step -> Exposures.end(step, hazard)));
    }

    private static Command antidote(CommandLine line) {
        Who who = line.who();
        Hazard hazard = hazard(line);
        if (hazard.rows().stream().noneMatch(HazardVerbs::hasAntidote)) {
            throw new Refusal(
                            hazard.id() + " is no poison, and has no antidote.",
                            Mend.command(
                                    "End it", "end " + Words.quote(who.cover().say(line.world())) + " " + hazard.id()))
                    .about(HAZARD.name());
        }
        return who.each(step -> {
            Hazard row = hazard.in(step.body().sheet().game());
            row.with(row.card().firstExample()).mechanism().antidote(step, hazard.id());
        });
    }

    /** A staged hazard that belongs to no one game takes an antidote, whatever its save is against. */
    private static boolean hasAntidote(Hazard row) {
        HazardKind kind = HazardKind.parse(row.kind());
        String against = row.with(row.card().firstExample()).mechanism().against();
        return (kind == HazardKind.STAGED && row.game() == null)
                || (kind.hasAntidote() && !List.of("disease", "curse").contains(against));
    }

    private static Command reveal(CommandLine line) {
        Who who = line.who();
        String hazard = hazard(line).id();
        return who.each(step -> Exposures.reveal(step, hazard));
    }

    private static Command adjust(CommandLine line) {
        Who who = line.who();
        Hazard hazard = hazard(line);
        if (line.options().isEmpty()) {
            throw line.refuse("adjust needs something to change.");
        }
        Integer stage = line.read(STAGE, HazardVerbs::stage).orElse(null);
        Integer streak = line.number(STREAK).orElse(null);
        Integer count = line.number(COUNT).orElse(null);
        Integer doses = line.number(DOSES).orElse(null);
        if (count != null && doses != null) {
            throw line.refuse(
                    "No hazard counts both saves and doses.", Mend.advice("Give ", COUNT, " or ", DOSES, "."));
        }
        Adjustment typed = new Adjustment(stage, streak, count, doses, null);
        Map<GameSystem, Optional<Fault>> obstacles = new HashMap<>();
        Span due = line.span(DUE).orElse(null);
        if (due != null && due.dice().least() < 1) {
            throw line.refuse(Message.of(DUE, " could come to no time."), Mend.advice("Give dice that roll 1 or more."))
                    .about(DUE.typed());
        }
        Function<Sheet, Optional<Fault>> obstacle = sheet -> sheet.isObject()
                ? Who.ifObject(sheet)
                : obstacles.computeIfAbsent(sheet.game(), game -> obstacle(typed, hazard.in(game)));
        if (!who.sheets().isEmpty() && who.sheets().stream().map(obstacle).noneMatch(Optional::isEmpty)) {
            throw new Refusal(obstacle.apply(who.sheets().get(0)).orElseThrow());
        }
        return who.each(obstacle, Command.Act.of(step -> {
            step.body().about(hazard.id(), Secrecy.HIDDEN);
            new Adjustment(stage, streak, count, doses, due == null ? null : RolledTime.seconds(step.body(), due))
                    .apply(
                            step,
                            hazard.id(),
                            usual(hazard, step.body().sheet().game()).orElse(null));
        }));
    }

    /**
     * The options that it runs with are known only in play, so an adjustment passes if it suits any of the card's
     * examples.
     */
    private static Optional<Fault> obstacle(Adjustment typed, Hazard row) {
        Optional<Fault> first = typed.obstacle(row.with(row.card().firstExample()));
        return first.isEmpty()
                        || row.card().examples().stream()
                                .map(row::with)
                                .map(typed::obstacle)
                                .anyMatch(Optional::isEmpty)
                ? Optional.empty()
                : first;
    }

    private static int stage(String typed) {
        return switch (UserText.key(typed)) {
            case "incubating" -> 0;
            case "sick" -> 1;
            default -> Range.openFrom(0).read(typed, Message.of(STAGE));
        };
    }
}
