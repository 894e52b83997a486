package peril.script.verbs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Command;

/** Beginning, ending and overruling hazards. */
final class HazardVerbs {

    static final List<Verb> ALL = List.of(
            ExposeVerb.EXPOSE,
            new Verb(
                    "end WHO HAZARD",
                    "Leave the surroundings, or be cured on the GM's word.",
                    "end Scout cold",
                    List.of(),
                    HazardVerbs::end),
            new Verb(
                    "antidote WHO HAZARD",
                    "End a poison's work. A dosed poison keeps its count.",
                    "antidote Scout large-radscorpion",
                    List.of(),
                    HazardVerbs::antidote),
            new Verb(
                    "reveal WHO HAZARD",
                    "Name a secret hazard to its victim's player.",
                    "reveal Scout anthrax",
                    List.of(),
                    HazardVerbs::reveal),
            new Verb(
                    "adjust WHO HAZARD",
                    "Set a running hazard's stage, streak, count or next due time.",
                    "adjust Scout anthrax --stage sick --streak 1 --due 6h",
                    List.of(
                            Option.of("stage", Option.Type.TEXT, "A number; for a disease, incubating or sick."),
                            Option.of(
                                    "streak",
                                    Option.Type.NUMBER,
                                    "Successes or failures in a row, or a dose's rounds done."),
                            Option.of("doses", Option.Type.NUMBER, "Doses taken."),
                            Option.of("count", Option.Type.NUMBER, "Earlier saves, where they raise the DC."),
                            Option.of("due", Option.Type.DURATION, "The time until it next falls due.")),
                    HazardVerbs::adjust));

    private HazardVerbs() {}

    static Hazard hazard(CommandLine line) {
        return Catalog.of(line.world()).named(line.leading("a hazard"));
    }

    /** The hazard as this game has it with no options given, if it needs none. */
    private static Optional<Exposure> usual(Hazard hazard, GameSystem game) {
        Hazard row = hazard.in(game);
        return row.options().stream().anyMatch(Option::required) ? Optional.empty() : Optional.of(row.with(Map.of()));
    }

    private static Command end(CommandLine line) {
        Who who = line.who();
        String hazard = hazard(line).id();
        return who.each(sheet -> "", Command.Act.of(step -> Exposures.end(step, hazard)));
    }

    private static Command antidote(CommandLine line) {
        Who who = line.who();
        Hazard hazard = hazard(line);
        if (hazard.rows().stream().noneMatch(HazardVerbs::hasAntidote)) {
            throw new Refusal(hazard.id() + " is no poison, and has no antidote.", "Use end.");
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
        Integer stage = line.option("stage").map(HazardVerbs::stage).orElse(null);
        Integer streak = line.number("streak", 0, UserText.LARGEST).orElse(null);
        Integer count = line.number("count", 0, UserText.LARGEST).orElse(null);
        Integer doses = line.number("doses", 0, UserText.LARGEST).orElse(null);
        if (count != null && doses != null) {
            throw line.refuse("No hazard counts both saves and doses. Give --count or --doses.");
        }
        Adjustment typed = new Adjustment(stage, streak, count, doses, null);
        Map<GameSystem, String> obstacles = new HashMap<>();
        Span due = line.span("due").orElse(null);
        if (due != null && due.dice().least() < 1) {
            throw line.refuse("--due could come to no time. Give dice that roll 1 or more.");
        }
        Function<Sheet, String> obstacle = sheet -> sheet.isObject()
                ? Who.ifObject(sheet)
                : obstacles.computeIfAbsent(sheet.game(), game -> obstacle(typed, hazard.in(game)));
        if (!who.sheets().isEmpty() && who.sheets().stream().map(obstacle).noneMatch(String::isEmpty)) {
            throw new Refusal(obstacle.apply(who.sheets().get(0)));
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

    /** Which options it runs with is known only in play, so what fits any choice of them passes here. */
    private static String obstacle(Adjustment typed, Hazard row) {
        String first = typed.obstacle(row.with(row.card().firstExample()));
        return first.isEmpty()
                        || row.card().examples().stream()
                                .map(row::with)
                                .map(typed::obstacle)
                                .anyMatch(String::isEmpty)
                ? ""
                : first;
    }

    private static int stage(String typed) {
        return switch (UserText.key(typed)) {
            case "incubating" -> 0;
            case "sick" -> 1;
            default -> UserText.whole(typed, "--stage", 0, UserText.LARGEST);
        };
    }
}
