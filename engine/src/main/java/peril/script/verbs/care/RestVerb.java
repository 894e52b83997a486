package peril.script.verbs.care;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.HitDice;
import peril.creature.Rest;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.stats.Stat;
import peril.hazard.CreatureStep;
import peril.hazard.Option;
import peril.hazard.Resting;
import peril.hazard.Rests;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.line.CommandLine;
import peril.script.verbs.line.Verb;
import peril.script.verbs.line.Who;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.Command;

/** Calls a rest, gives one up, or says how someone sleeps each night. */
public final class RestVerb {
    private static final String LONG = UserText.word(Rest.Kind.LONG);
    private static final String SHORT = UserText.word(Rest.Kind.SHORT);
    private static final List<String> HABITS =
            Stream.of(Routine.Rest.values()).map(UserText::word).toList();
    private static final List<String> WORDS =
            Stream.concat(HABITS.stream(), Stream.of(LONG, SHORT)).toList();

    public static final Argument HOW =
            Argument.choice(WORDS).labelled("Their rest").optional().offering(world -> words(world.games()));
    public static final Option FOR =
            Option.of("for", Option.Type.DURATION, "How long a long rest takes, if not 8 hours.");
    public static final Option DICE = Option.number(
                    "dice",
                    new Range(0, Stat.LEVEL.most()),
                    "The Hit Dice that a short rest spends, if not as many as they need.")
            .labelled("Hit Dice to spend");
    public static final Option NOW =
            Option.flag("now", "They have had the short rest already, and spend the dice now.");
    public static final Option STOP = Option.flag("stop", "Give up the called rest, with no gain.");

    public static final Verb REST = new Verb(
            Usage.of("rest", "Begin a rest now, or say how someone sleeps from now on.", "rest party long")
                    .taking(Argument.WHO, HOW)
                    .with(FOR, DICE, NOW, STOP)
                    .rolling(),
            RestVerb::read);

    private RestVerb() {}

    private static Stream<String> words(List<GameSystem> games) {
        Stream<String> called =
                games.stream().flatMap(game -> game.rests().called().stream()).map(rest -> UserText.word(rest.kind()));
        return Stream.concat(HABITS.stream(), called).distinct();
    }

    private static Command read(CommandLine line) {
        Who who = line.who();
        String how = line.optional(HOW, typed -> word(typed, line.games(who))).orElse("");
        boolean stop = line.flag(STOP);
        if (stop && !how.isEmpty()) {
            throw new Refusal(
                    Message.option(STOP.name()).then(" gives up whichever rest was called."),
                    Mend.advice("Leave out " + how + "."));
        }
        if (!stop && how.isEmpty()) {
            throw line.refuse("rest needs one of: "
                            + String.join(", ", words(line.games(who)).toList()) + ".")
                    .about(HOW.name());
        }
        onlyWith(LONG, how, FOR, line);
        onlyWith(SHORT, how, DICE, line);
        onlyWith(SHORT, how, NOW, line);
        if (stop) {
            return who.each(Rests::stop);
        }
        return how.equals(LONG)
                ? longRest(who, line)
                : how.equals(SHORT)
                        ? shortRest(who, line)
                        : habit(who, UserText.choice(how, "rest", Routine.Rest.values()));
    }

    private static String word(String typed, List<GameSystem> games) {
        if (!WORDS.contains(UserText.key(typed))) {
            throw Spelling.unknown("rest", typed, words(games).toList());
        }
        return UserText.key(typed);
    }

    private static void onlyWith(String rest, String how, Option option, CommandLine line) {
        if (line.has(option) && !how.equals(rest)) {
            throw new Refusal(
                            Message.option(option.name()).then(" is for a " + rest + " rest."),
                            Mend.advice("Leave it out."))
                    .about(option.typed());
        }
    }

    private static Command longRest(Who who, CommandLine line) {
        Optional<Long> seconds = line.duration(FOR);
        if (seconds.isPresent() && seconds.get() == 0) {
            throw new Refusal("A rest takes some time.", "Give more than 0, or leave it out.").about(FOR.typed());
        }
        return who.each(sheet -> lacks(sheet, Rest.Kind.LONG), Command.Act.of(step -> {
            Rest rest = theirs(step, Rest.Kind.LONG);
            Rests.begin(step, rest, seconds.orElse(rest.seconds()), 0);
        }));
    }

    private static Command shortRest(Who who, CommandLine line) {
        int dice = line.number(DICE).orElse(Resting.AS_NEEDED);
        boolean now = line.flag(NOW);
        if (now && dice == 0) {
            throw new Refusal("That would spend no Hit Dice, and so do nothing.", "Give 1 or more.")
                    .about(DICE.typed());
        }
        // A named character must have the dice. When a whole group rests, each spends as many as they have.
        for (Sheet sheet : who.sheets()) {
            HitDice own = sheet.game().rests().hitDice();
            if (own == null
                    && (now || dice > 0)
                    && lacks(sheet, Rest.Kind.SHORT).isEmpty()) {
                throw new Refusal(
                                sheet.name() + "'s game, " + sheet.game().title() + ", spends no Hit Dice.",
                                Mend.advice("Leave out ", now ? NOW : DICE, "."))
                        .about((now ? NOW : DICE).typed());
            }
            if (own != null && dice > own.most(sheet) && who.cover().ids().contains(sheet.id())) {
                throw new Refusal(
                                sheet.name() + " has at most " + HitDice.count(own.most(sheet)) + ".",
                                "Give that many, or fewer.")
                        .about(DICE.typed());
            }
        }
        return who.each(sheet -> lacks(sheet, Rest.Kind.SHORT), Command.Act.of(step -> {
            Rest rest = theirs(step, Rest.Kind.SHORT);
            if (now) {
                Rests.spendDice(step, rest, dice);
            } else {
                Rests.begin(step, rest, rest.seconds(), dice);
            }
        }));
    }

    private static Optional<Fault> lacks(Sheet sheet, Rest.Kind kind) {
        return sheet.isObject() || sheet.game().rests().find(kind).isPresent()
                ? Who.ifObject(sheet)
                : Optional.of(Fault.of(
                                sheet.name() + "'s game, " + sheet.game().title() + ", has no " + UserText.word(kind)
                                        + " rest.",
                                Mend.syntax("Let the time pass with advance.", "Let the time pass instead."))
                        .about(HOW.name()));
    }

    private static Rest theirs(CreatureStep step, Rest.Kind kind) {
        return step.body().sheet().game().rests().find(kind).orElseThrow();
    }

    private static Command habit(Who who, Routine.Rest habit) {
        String said = switch (habit) {
            case NONE -> "Goes without rest from now on.";
            case NIGHTLY -> "Rests each night from now on.";
            case BED -> "Keeps to bed from now on.";
        };
        Command.Act act =
                Command.Act.editing(sheet -> sheet.withRoutine(sheet.routine().with(habit)), before -> said);
        return who.each(new Command.Act(act.work().andThen(Rests::stayUp), act.edit(), false));
    }
}
