package peril.app.campaign;

import java.util.List;
import java.util.function.Function;
import peril.app.campaign.history.DiceMode;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Stop;
import peril.app.campaign.line.OwnArguments;
import peril.app.campaign.line.OwnOptions;
import peril.app.campaign.line.ParsedLine;
import peril.dice.Dice;
import peril.dice.Question;
import peril.hazard.Creature;
import peril.script.syntax.Argument;
import peril.script.syntax.Arguments;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.line.LineContext;
import peril.script.verbs.line.PackFile;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Clock;
import peril.world.Command;
import peril.world.World;

/** Plays the lines that become steps: those of the language, and {@code continue}, {@code dice}, {@code import} and {@code answer}. */
final class CommandRunner {
    private static final LineContext NO_PACKS = LineContext.withoutFiles("A pack never waits for a roll.", true);

    private final StepRecorder recorder;
    private final LineContext context;

    CommandRunner(StepRecorder recorder, Function<String, PackFile> packs) {
        this.recorder = recorder;
        this.context = new LineContext(packs, true);
    }

    /** Whether a line is a numbered command. */
    static boolean isCommand(ParsedLine parsed) {
        return parsed.isScript() || parsed.passesTime() || parsed.verb().equals("dice");
    }

    static void checkNotWaiting(State state) {
        if (state.waiting() != null) {
            // Only who rolls, as the roll's terms may be secret.
            String who = state.asks().get(0).who();
            throw new Refusal(
                    "Time waits for a roll by " + who + ".",
                    Mend.syntax("Give it with answer " + Words.quote(who) + " N.", "Type it in on the Table page."),
                    Mend.command("Have Peril roll", "answer --rest"),
                    Mend.command("Undo the waiting command", "undo --whole"));
        }
    }

    void play(ParsedLine parsed) {
        if (parsed.verb().equals("answer")) {
            answer(parsed);
            return;
        }
        checkNotWaiting(recorder.state());
        if (parsed.verb().equals("dice")) {
            dice(parsed.arguments());
        } else if (parsed.verb().equals("import")) {
            recorder.rollForPlayersUntil(Clock.NEVER);
            ImportScript script =
                    ImportScript.read(context.packs().apply(parsed.text()).text());
            CommandRunner runner = new CommandRunner(
                    recorder, file -> new PackFile(file, script.packs().getOrDefault(file, "")));
            script.lines().forEach(line -> runner.play(ParsedLine.read(line)));
        } else {
            recorder.play(command(parsed), parsed.text(), List.of());
        }
    }

    Command command(ParsedLine parsed) {
        State state = recorder.state();
        if (parsed.isScript()) {
            return Language.read(parsed.words(), state.world(), context);
        }
        Arguments arguments = parsed.arguments().done();
        boolean through = arguments.flag(OwnOptions.THROUGH);
        boolean drop = arguments.flag(OwnOptions.DROP);
        if (through && drop) {
            throw new Refusal(
                    Message.of(OwnOptions.THROUGH, " plays the rest, and ", OwnOptions.DROP, " gives it up."),
                    Mend.advice("Choose one."));
        }
        Stop stop = state.stop();
        if (stop == null || stop.left() == 0) {
            throw new Refusal("No advance has time left to play.", Mend.syntax("Give a new one, like: advance 1h"));
        }
        return Command.Advance.of(state.world().now() + (drop ? 0 : stop.left()), through, stop.toArrival() && !drop);
    }

    private void dice(Arguments arguments) {
        World world = recorder.state().world();
        String who = arguments.read(Argument.WHO);
        DiceMode mode = arguments.read(
                OwnArguments.DICE_MODE, typed -> UserText.choice(typed, "way to roll", DiceMode.values()));
        arguments.done();
        List<Creature> named = Language.who(who, world);
        if (named.isEmpty()) {
            recorder.aside("", "There is nobody in the party, so nothing happens.");
        }
        for (Creature creature : named) {
            State state = recorder.state();
            recorder.set(state.with(
                    creature.id(),
                    new State.Player(mode, state.player(creature.id()).answered())));
            recorder.aside(
                    creature.name(),
                    switch (mode) {
                        case AUTO -> "Peril rolls their dice from now on.";
                        case SAVES ->
                            "Rolls their saves"
                                    + (creature.sheet().game().rests().hitDice() == null ? "" : " and Hit Dice")
                                    + " by hand from now on, but for secret ones.";
                        case ALL -> "Rolls all their dice by hand from now on, but for secret ones.";
                    });
        }
    }

    private void answer(ParsedLine parsed) {
        Arguments arguments = parsed.arguments();
        State state = recorder.state();
        State.Wait wait = state.waiting();
        if (wait == null) {
            throw new Refusal("No roll is waiting; it may have been answered already.", Mend.syntax("See status."));
        }
        boolean rest = arguments.flag(OwnOptions.REST) || arguments.flag(OwnOptions.ALL);
        if (arguments.count() > 0 || (!rest && parsed.faces().isEmpty())) {
            accept(arguments, state);
        }
        if (rest) {
            recorder.rollForPlayersUntil(
                    arguments.flag(OwnOptions.ALL) ? Clock.NEVER : state.world().now());
        }
        if (OldTurn.isUnopened(state.world())) {
            OldTurn.restart(recorder);
        }
        List<String> held = wait.questions().stream().map(Question::who).toList();
        Command command = rest(
                wait.line(),
                wait.until() == 0
                        ? new Command.FollowUp()
                        : Command.Advance.of(wait.until(), wait.through(), wait.toArrival()),
                held,
                state.world());
        recorder.play(command, wait.line(), wait.stops());
    }

    /**
     * The part of a waiting line that is still to be played, for the characters who are held up. If there is no
     * line, it is {@code time}.
     */
    static Command rest(String line, Command time, List<String> held, World world) {
        return line.isEmpty()
                ? time
                : Language.read(ParsedLine.read(line).words(), world, NO_PACKS).rest(held);
    }

    private void accept(Arguments arguments, State state) {
        List<PendingRoll> asks = state.asks();
        boolean nameless = arguments.count() == 1 && asks.size() == 1;
        String who = nameless
                ? asks.get(0).who()
                : arguments.read(OwnArguments.ROLLER, state.world()::creature).name();
        String typed = arguments.read(OwnArguments.SHOWN);
        PendingRoll ask = asks.stream()
                .filter(each -> each.who().equals(who)
                        && arguments.read(OwnOptions.ASK, each.ticket()::equals).orElse(true))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "No such roll is waiting for " + who + "; it may have been answered already.",
                        Mend.syntax("See status.")));
        arguments.done();
        recorder.accept(ask.question(), shown(ask.question(), typed));
    }

    /** What someone says that they rolled, refused if the dice cannot show it. */
    static int shown(Question question, String typed) {
        Dice dice = question.dice();
        return dice.shown(
                typed,
                question.check() == null ? "The total of " + dice : "The face of " + dice + ", with nothing added,");
    }
}
