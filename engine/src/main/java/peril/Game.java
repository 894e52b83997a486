package peril;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.dice.Chance;
import peril.dice.SeededDice;
import peril.dice.TooLarge;
import peril.hazard.Creature;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.Sampling;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;
import peril.odds.analysis.Sweep;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.play.Event;
import peril.play.Play;
import peril.save.SavedGame;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.line.LineContext;
import peril.script.verbs.line.PackFile;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.World;

/**
 * A game in progress: a party, a clock and dice. A call that is refused throws {@link RefusedException} and changes
 * nothing. A game reads no files, and the same seed and the same calls always give the same results.
 *
 * <p>Use a game from one thread at a time. Games share no mutable state, and everything that a game returns is
 * immutable. To work out odds in the background, hand a {@link #copy} to the other thread. Interrupting that thread
 * ends the work with a {@link java.util.concurrent.CancellationException}.
 */
public final class Game {
    private static final LineContext NO_FILES =
            LineContext.withoutFiles("A game reads no file. Pass the pack's text to addPack.", false);

    private final List<Consumer<? super LogLine>> listeners = new ArrayList<>();
    private World world;
    private SeededDice.State dice;
    private @Nullable Roller roller;

    /** An empty game with the built-in hazards, at 08:00 on day 1, whose dice follow from this seed. */
    public Game(long seed) {
        this(World.fresh(Packs.builtIn()), new SeededDice(seed).state());
    }

    private Game(World world, SeededDice.State dice) {
        this.world = world;
        this.dice = dice;
    }

    /**
     * Returns an independent copy that will roll the same dice as this game. It has no listeners and no roller.
     * Copying is very cheap, so copies can be kept for undo.
     */
    public Game copy() {
        return new Game(world, dice);
    }

    /**
     * Returns the whole game as JSON text, including its secrets and homebrew. {@link #load} reads it in this
     * release or any later one.
     */
    public String save() {
        return new SavedGame(world, dice).text();
    }

    /**
     * Restores a game from the text that {@link #save} returned. It will roll the same dice as the saved game would
     * have. It has no listeners and no roller.
     */
    public static Game load(String text) {
        SavedGame saved = translated(() -> SavedGame.read(text));
        return new Game(saved.world(), saved.dice());
    }

    /**
     * Asks this roller for each roll of play from now on. Pass null to roll from the seed again. If the roller
     * throws, the call that needed the roll changes nothing. The odds never use the roller.
     */
    public void rollWith(@Nullable Roller next) {
        roller = next;
    }

    /**
     * Sends each later line of the log to this listener. The lines arrive in order, on the calling thread, after
     * the call that made them has taken effect.
     */
    public void listen(Consumer<? super LogLine> listener) {
        listeners.add(Objects.requireNonNull(listener));
    }

    /** Adds a character, with the options of the {@code add} command: {@code Map.of("hp", 22, "gear", "cold-gear")}. */
    public void add(String name, Map<String, ?> options) {
        command(List.of("add", name), options);
    }

    /**
     * Begins or changes an exposure, with the options of the {@code expose} command and of the hazard: {@code Map.of("temp",
     * "-10F", "for", Duration.ofHours(6))}. {@code who} is a name, several joined by commas, or {@code all}.
     */
    public void expose(String who, String hazard, Map<String, ?> options) {
        command(List.of("expose", who, hazard), options);
    }

    /** Lets time pass. The time must be a whole number of seconds. */
    public void advance(Duration time) {
        command(List.of("advance", typed(time)), Map.of());
    }

    /** Plays one or more lines of the command language. If any line is refused, none of them takes effect. */
    public void play(String lines) {
        play(lines, List.of());
    }

    /**
     * Like {@link #play(String)}, but the first dice to be rolled show these faces. The call is refused if any face
     * is left unused.
     */
    public void play(String lines, List<Integer> faces) {
        commit(translated(() -> script(lines))::play, List.copyOf(faces));
    }

    /**
     * Adds a homebrew pack from its YAML text, replacing any pack of the same name. The text may instead be
     * afflictions pasted from a book.
     */
    public void addPack(String yaml) {
        LineContext given = new LineContext(name -> new PackFile(name, yaml), false);
        command("pack pack", given);
    }

    /** The ids of the hazards that this game knows. */
    public List<String> hazards() {
        return List.copyOf(world.rulebook().hazards().keySet());
    }

    /** The time since the midnight that began day 1. */
    public Duration now() {
        return Duration.ofSeconds(world.now());
    }

    /** Every character and object, in the order they were added. */
    public List<Member> party() {
        return world.creatures().stream()
                .map(creature -> Member.of(creature, world.scene()))
                .toList();
    }

    /** The character or object of this name, in any letter case. */
    public Member member(String name) {
        return translated(() -> Member.of(world.creature(name), world.scene()));
    }

    /** The groups, oldest first. A group may have no members. */
    public List<GroupState> groups() {
        return world.journey().groups().stream()
                .map(group -> GroupState.of(group, world))
                .toList();
    }

    /** The standing orders as they would be typed, oldest first. Each key is the number that {@code cancel} takes. */
    public Map<Integer, String> orders() {
        Map<Integer, String> orders = new TreeMap<>();
        world.journey().orders().forEach(order -> orders.put(order.number(), order.say(world)));
        return Collections.unmodifiableMap(orders);
    }

    /** The fight that is under way, if any. It is begun and played with the commands {@code turns} and {@code turn}. */
    public Optional<Fight> fight() {
        return Optional.ofNullable(world.journey().turns()).map(turns -> Fight.of(turns, world));
    }

    /** The name of the one whose turn it is; empty if there is no fight in turns. */
    public Optional<String> whoseTurn() {
        return Optional.ofNullable(world.journey().turns())
                .flatMap(turns -> world.withId(turns.whose()))
                .map(Creature::name);
    }

    /**
     * Returns the exact odds after these further lines, such as {@code "advance 7d"}. The game is not changed.
     *
     * @throws TooLargeException if exact odds would need too much memory
     */
    public PartyOdds odds(String whatIf) {
        return translated(() -> PartyOdds.of(Odds.exact(query(whatIf, false), Odds.UNWATCHED)));
    }

    /**
     * Like {@link #odds}, but then follows each character until they are clear: no hazard is running, they are not
     * dying, and any helplessness that has a set time is over. The lines may be empty. A hazard that cannot end is
     * refused.
     */
    public PartyOdds oddsUntilClear(String whatIf) {
        return translated(() -> PartyOdds.of(Odds.exact(query(whatIf, true), Odds.UNWATCHED)));
    }

    /** Estimates {@link #odds} by sampling, on every core. The game's own dice are not affected. */
    public PartyOdds simulate(String whatIf, int trials) {
        return sample(whatIf, false, trials);
    }

    /** Estimates {@link #oddsUntilClear} by sampling, on every core. The game's own dice are not affected. */
    public PartyOdds simulateUntilClear(String whatIf, int trials) {
        return sample(whatIf, true, trials);
    }

    /**
     * Returns the exact odds of one outcome for each combination of up to three variables. In the list, the last
     * variable changes fastest.
     *
     * @param whatIf lines in which {@code {name}} stands for a variable: {@code "set Scout --fort {fort}\nadvance
     *     1d"}
     * @param vary each variable and its values, as the {@code sweep} command takes them: {@code "fort=0..6"}
     * @param outcome {@code dead}, {@code out}, {@code mean-hp}, or another outcome that the command takes
     * @param who the character whose outcome is wanted; empty for anyone
     */
    public List<SweepCell> sweep(String whatIf, List<String> vary, String outcome, String who) {
        return sweep(whatIf, false, vary, outcome, who);
    }

    /** Like {@link #sweep}, but then follows each character as {@link #oddsUntilClear} does. */
    public List<SweepCell> sweepUntilClear(String whatIf, List<String> vary, String outcome, String who) {
        return sweep(whatIf, true, vary, outcome, who);
    }

    private List<SweepCell> sweep(String whatIf, boolean untilClear, List<String> vary, String outcome, String who) {
        return translated(() -> SweepCell.all(Sweep.of(
                Scenario.ofLines("line", whatIf, StartingPoint.of(world), NO_FILES, untilClear),
                vary.stream().map(axis -> Axis.parse(axis, Catalog.of(world))).toList(),
                Outcome.parse(outcome, who, world.rulebook()),
                Precision.EXACT,
                Odds.UNWATCHED)));
    }

    private PartyOdds sample(String whatIf, boolean untilClear, int trials) {
        return translated(() -> PartyOdds.of(
                Odds.simulate(query(whatIf, untilClear), new Sampling(trials, dice.seed()), Odds.UNWATCHED)));
    }

    private Query query(String whatIf, boolean untilClear) {
        return new Query(script(whatIf), untilClear, false);
    }

    private Script script(String lines) {
        return Script.parse("line", lines, world, NO_FILES);
    }

    private void command(List<String> words, Map<String, ?> options) {
        List<String> arguments = new ArrayList<>(words);
        options.forEach((name, value) -> arguments.add("--" + name + "=" + typed(value)));
        command(Words.join(arguments), NO_FILES);
    }

    private void command(String line, LineContext context) {
        World start = world;
        Command command = translated(() -> Language.read(Words.split(line), start, context));
        commit(
                (chance, listener) -> {
                    Play play = new Play(start, chance, listener);
                    play.run(command);
                    return play.world();
                },
                List.of());
    }

    private static String typed(Object value) {
        return value instanceof Duration time
                ? BigDecimal.valueOf(time.getSeconds())
                                .add(BigDecimal.valueOf(time.getNano(), 9))
                                .stripTrailingZeros()
                                .toPlainString()
                        + "s"
                : value.toString();
    }

    /**
     * Plays once without a log, and then again with the same dice if anyone is listening. A refused call therefore
     * sends no lines, and the log never has to be held in memory.
     */
    @SuppressWarnings("ReferenceEquality") // Any command makes a new world.
    private void commit(BiFunction<Chance, Event.@Nullable Listener, World> playing, List<Integer> faces) {
        GameDice rolled = new GameDice(dice, faces, roller);
        World after = translated(() -> playing.apply(rolled, null));
        dice = translated(rolled::finish);
        world = after;
        List<Consumer<? super LogLine>> hearing = List.copyOf(listeners);
        if (!hearing.isEmpty()) {
            World heard = playing.apply(rolled.again(), event -> {
                LogLine line = LogLine.of(event);
                hearing.forEach(listener -> listener.accept(line));
            });
            // The second world also records which rulings the log has named. Keep it, unless a listener has played on.
            world = world == after ? heard : world;
        }
    }

    private static <T> T translated(Supplier<T> work) {
        try {
            return work.get();
        } catch (Refusal refusal) {
            throw new RefusedException(refusal.getMessage());
        } catch (TooLarge tooLarge) {
            throw new TooLargeException(String.valueOf(tooLarge.getMessage()));
        }
    }
}
