package peril.games;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.HouseRule;
import peril.creature.HouseRules;
import peril.games.fifth.FifthEdition;
import peril.games.objects.ObjectGame;
import peril.games.pathfinder.Pathfinder;
import peril.games.thirdedition.PathfinderFirst;
import peril.games.thirdedition.Revised;
import peril.games.wasteland.D20Game;
import peril.games.wasteland.PercentileGame;
import peril.text.English;
import peril.text.Message;
import peril.text.Spelling;
import peril.text.UserText;

/** The registry of games. To add one, write its folder and list it here. */
public final class Games {
    /** The game of whatever {@code object} adds. */
    public static final GameSystem OBJECTS = new ObjectGame();

    private static final List<GameSystem> PLAYED = new CopyOnWriteArrayList<>(List.of(
            new D20Game(),
            new PercentileGame(),
            new FifthEdition(),
            new Pathfinder(),
            new PathfinderFirst(),
            new Revised()));

    private Games() {}

    /** The games that a character may belong to. The first is the default. */
    public static List<GameSystem> played() {
        return Collections.unmodifiableList(PLAYED);
    }

    public static List<GameSystem> all() {
        return Stream.concat(PLAYED.stream(), Stream.of(OBJECTS)).toList();
    }

    public static List<String> ids() {
        return PLAYED.stream().map(GameSystem::id).toList();
    }

    /** What a GM calls each, by id. */
    public static Map<String, String> titles() {
        return PLAYED.stream().collect(Collectors.toMap(GameSystem::id, GameSystem::title));
    }

    /** What a GM calls them, in a sentence. */
    public static String titles(String conjunction) {
        return English.list(PLAYED.stream().map(GameSystem::title).toList(), conjunction);
    }

    /** The games' ids for a line of help. An id is followed by its title if that is a different word. */
    public static String choices() {
        return PLAYED.stream()
                .map(game -> game.id() + (game.title().equals(game.id()) ? "" : " (" + game.title() + ")"))
                .collect(Collectors.joining(", "));
    }

    /** The game that {@code --system} names. */
    public static GameSystem named(String typed) {
        return find(PLAYED, typed);
    }

    /** The game of a stored sheet, which may be an object's. */
    public static GameSystem stored(String id) {
        return find(all(), id);
    }

    private static GameSystem find(List<GameSystem> games, String typed) {
        String id = UserText.key(typed);
        return games.stream()
                .filter(game -> game.id().equals(id))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(Message.syntax("--system", "game"), typed, ids()));
    }

    /** The house rule that says which game new characters belong to. */
    public static HouseRule systemRule() {
        return new HouseRule(
                "system",
                "Game",
                "The game of the characters that are added from now on.",
                ids(),
                PLAYED.get(0).id());
    }

    /** The game of characters who are added under these rules. */
    public static GameSystem usual(HouseRules rules) {
        return named(rules.value(systemRule()));
    }

    /** Adds a game from outside this folder, until the returned action is run. */
    public static Runnable register(GameSystem game) {
        PLAYED.add(game);
        return () -> PLAYED.remove(game);
    }
}
