package peril.app.campaign;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import peril.dice.Dice;
import peril.dice.Question;
import peril.hazard.Victim;
import peril.play.Command;
import peril.play.World;
import peril.script.Language;
import peril.script.Words;
import peril.text.Refusal;
import peril.text.Typed;
import peril.units.Clock;

/** Plays the lines that become steps: those of the language, and {@code continue}, {@code dice}, {@code import} and {@code answer}. */
final class Referee {
    private static final Language.Context NO_PACKS =
            Language.Context.withoutFiles("A pack never waits for a roll.", true);

    private final Sitting sitting;
    private final Language.Context context;

    Referee(Sitting sitting, Function<String, Language.PackFile> packs) {
        this.sitting = sitting;
        this.context = new Language.Context(packs, true);
    }

    /** Whether a line is a numbered command. */
    static boolean isCommand(Said said) {
        return said.isScript() || said.passesTime() || said.verb().equals("dice");
    }

    static void checkNotWaiting(State state) {
        if (state.waiting() != null) {
            throw new Refusal("Time waits for a roll (" + state.asks().get(0) + "). Give it with answer "
                    + Words.quote(state.asks().get(0).question().who())
                    + " N, have Peril roll with answer --rest, or take the command back with undo --whole.");
        }
    }

    void play(Said said) {
        if (said.verb().equals("answer")) {
            answer(said);
            return;
        }
        checkNotWaiting(sitting.state());
        if (said.verb().equals("dice")) {
            dice(said.arguments());
        } else if (said.verb().equals("import")) {
            sitting.rollForPlayersUntil(Clock.NEVER);
            context.packs().apply(said.text()).text().lines().forEach(line -> play(Said.read(line)));
        } else {
            sitting.play(command(said), said.text(), List.of());
        }
    }

    Command command(Said said) {
        State state = sitting.state();
        if (said.isScript()) {
            return Language.read(said.words(), state.world(), context);
        }
        boolean through = said.arguments().done().flag("through");
        Stop stop = state.stop();
        if (stop == null || stop.left() == 0) {
            throw new Refusal("No advance has time left to play. Give a new one, like: advance 1h");
        }
        return new Command.Advance(state.world().now() + stop.left(), through);
    }

    private void dice(Arguments arguments) {
        World world = sitting.state().world();
        String who = arguments.next("a name");
        Hand hand = Typed.choice(arguments.next("auto, saves or all"), "way to roll", Hand.values());
        arguments.done();
        List<Victim> named = Typed.key(who).equals("all")
                ? world.characters()
                : Stream.of(who.split(",", -1))
                        .map(name -> world.victim(name.strip()))
                        .distinct()
                        .toList();
        if (named.isEmpty()) {
            sitting.aside("", "There is nobody in the party, so nothing happens.");
        }
        for (Victim victim : named) {
            State state = sitting.state();
            sitting.set(state.with(
                    victim.name(),
                    new State.Player(hand, state.player(victim.name()).answered())));
            sitting.aside(
                    victim.name(),
                    switch (hand) {
                        case AUTO -> "Peril rolls their dice from now on.";
                        case SAVES -> "Rolls their saves by hand from now on, but for secret ones.";
                        case ALL -> "Rolls all their dice by hand from now on, but for secret ones.";
                    });
        }
    }

    private void answer(Said said) {
        Arguments arguments = said.arguments();
        State state = sitting.state();
        State.Wait wait = state.waiting();
        if (wait == null) {
            throw new Refusal("No roll is waiting; it may have been answered already. See status.");
        }
        boolean rest = arguments.flag("rest") || arguments.flag("all");
        if (arguments.count() > 0 || (!rest && said.faces().isEmpty())) {
            accept(arguments, state);
        }
        if (rest) {
            sitting.rollForPlayersUntil(
                    arguments.flag("all") ? Clock.NEVER : state.world().now());
        }
        List<String> held = wait.questions().stream().map(Question::who).toList();
        Command command = rest(wait.line(), new Command.Advance(wait.until(), wait.through()), held, state.world());
        sitting.play(command, wait.line(), wait.stops());
    }

    /** What is left, for those who are held up, of a line that waits; with no line, of the time that does. */
    static Command rest(String line, Command.Advance time, List<String> held, World world) {
        return line.isEmpty()
                ? time
                : Language.read(Said.read(line).words(), world, NO_PACKS).rest(held);
    }

    private void accept(Arguments arguments, State state) {
        List<Ask> asks = state.asks();
        boolean nameless = arguments.count() == 1 && asks.size() == 1;
        String who = nameless
                ? asks.get(0).question().who()
                : state.world().victim(arguments.next("a name and a number")).name();
        String typed = arguments.next("the number rolled");
        Ask ask = asks.stream()
                .filter(each -> each.question().who().equals(who)
                        && arguments.option("ask").map(each.ticket()::equals).orElse(true))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        "No such roll is waiting for " + who + "; it may have been answered already. See status."));
        arguments.done();
        Dice dice = ask.question().dice();
        int shown = Typed.whole(
                typed,
                ask.question().check() == null
                        ? "The total of " + dice
                        : "The face of " + dice + ", with nothing added,",
                dice.least(),
                dice.most());
        if (!dice.canShow(shown)) {
            throw new Refusal(dice + " cannot show " + shown + ". Add the dice up again.");
        }
        sitting.accept(ask.question(), shown);
    }
}
