package peril.script.verbs.hazards;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.dice.Dice;
import peril.dice.Span;
import peril.games.Games;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.Amounts;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.RolledTime;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.units.Hours;
import peril.world.Command;
import peril.world.World;

/** Begins a hazard. Each character meets the row that it has for their own game. */
final class ExposeVerb {
    private static final Argument HAZARD = Argument.of("HAZARD", Argument.Type.ID, "a hazard")
            .taking(Argument.Extent.UP_TO_OPTIONS)
            .offering(ExposeVerb::offered);
    private static final Option DAILY = Option.of(
                    "daily", Option.Type.TEXT, "Begin and end it each day, like 20:00-06:00.")
            .labelled("Each day");
    private static final Option CHANCE =
            Option.of("chance", Option.Type.TEXT, "The chance that it strikes at all, like 45%.");
    private static final Option SECRET = Option.flag("secret", "Hide it from the player, as a disease is hidden.");

    static final Verb EXPOSE = new Verb(
            Usage.of(
                            "expose",
                            "Begin or change an exposure. Each hazard has options of its own: see its card.",
                            "expose Scout cold --temp -10F --for 6h")
                    .taking(Argument.WHO, HAZARD)
                    .with(CommandLine.FOR, DAILY, CHANCE, SECRET)
                    .rolling(),
            ExposeVerb::expose);

    private ExposeVerb() {}

    static Stream<String> offered(World world) {
        return Catalog.of(world).hazards().stream().map(Hazard::id);
    }

    private static Command expose(CommandLine line) {
        Who who = line.who();
        Hazard hazard = line.read(HAZARD, Catalog.of(line.world())::named);
        List<GameSystem> games = who.sheets().isEmpty()
                ? List.of(Games.usual(line.world().rules()))
                : who.sheets().stream().map(Sheet::game).distinct().toList();
        line.readOptions(hazard.options(games));

        Optional<Span> length = line.span(CommandLine.FOR);
        Optional<Hours> hours = line.read(DAILY, typed -> Hours.parse(typed, Message.of(DAILY)));
        int percent = line.read(CHANCE, ExposeVerb::percent).orElse(Exposures.CERTAIN);
        Map<GameSystem, Exposure> exposures = new HashMap<>();
        games.forEach(game -> exposures.put(game, exposure(hazard.in(game), line)));
        Function<Sheet, Exposure> of = sheet -> Objects.requireNonNull(exposures.get(sheet.game()));

        Optional<Attacker> attacker = Attacker.of(hazard.in(games.get(0)), line.world());
        return who.each(sheet -> of.apply(sheet).obstacle(sheet), Command.Act.of(step -> {
            Exposure exposure = of.apply(step.body().sheet());
            exposure.introduce(step.body());
            Agenda before = step.agenda();
            RolledTime.begin(
                    step,
                    length,
                    until -> hours.ifPresentOrElse(
                            daily -> Exposures.exposeDaily(
                                    step, new Course.Daily(exposure, daily.from(), daily.length(), percent), until),
                            () -> Exposures.expose(step, exposure, until, percent)));
            attacker.ifPresent(monster -> step.lastly(() -> monster.claim(step, before)));
        }));
    }

    private static Exposure exposure(Hazard row, CommandLine line) {
        Map<String, String> options = new HashMap<>();
        for (Option option : row.options()) {
            line.option(option.name()).ifPresent(typed -> {
                if (option.type() == Option.Type.DICE) {
                    Dice unused = Refusal.about(option.typed(), () -> Amounts.dice(typed, "heal"));
                }
                options.put(option.name(), typed);
            });
        }
        Optional<String> timed = Stream.of(DAILY.name(), CommandLine.FOR.name())
                .filter(name -> line.option(name).isPresent())
                .findFirst();
        timed.ifPresent(name -> options.put(Hazard.TIMED, Option.YES));
        // If the hazard has its own option of this name, that one wins.
        if (!options.containsKey(SECRET.name()) && line.option(SECRET.name()).isPresent()) {
            options.put(line.flag(SECRET) ? Hazard.SECRET : Hazard.OPEN, Option.YES);
        }
        Exposure exposure = row.with(options);
        if (timed.isPresent() && !exposure.mechanism().isSurroundings()) {
            throw new Refusal(
                            Message.of(
                                    row.id() + " runs its own course, and only surroundings take ",
                                    Message.option(timed.get()),
                                    "."),
                            Mend.advice("Leave it out."))
                    .about("--" + timed.get());
        }
        return exposure;
    }

    private static int percent(String typed) {
        if (!typed.endsWith("%")) {
            throw new Refusal(
                    Message.of(CHANCE, " " + Refusal.quote(typed) + " needs a percent sign."),
                    Mend.advice("Write it like 45%."));
        }
        return new Range(0, Exposures.CERTAIN).read(typed.substring(0, typed.length() - 1), Message.of(CHANCE));
    }
}
