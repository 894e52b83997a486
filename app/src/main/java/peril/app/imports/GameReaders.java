package peril.app.imports;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import peril.app.imports.games.GameReader;
import peril.app.imports.games.fifth.FifthReader;
import peril.app.imports.games.pathfinder.PathfinderReader;
import peril.app.imports.games.thirdedition.PathfinderFirstReader;
import peril.app.imports.games.thirdedition.RevisedReader;
import peril.app.imports.games.wasteland.D20Reader;
import peril.app.imports.games.wasteland.PercentileReader;
import peril.creature.GameSystem;

/** The registry of what games supply to an import. To add a game, write its folder under {@code games} and list it here. */
final class GameReaders {
    private static final List<GameReader> ALL = List.of(
            new D20Reader(),
            new PercentileReader(),
            new FifthReader(),
            new PathfinderReader(),
            new PathfinderFirstReader(),
            new RevisedReader());

    private final List<GameReader> readers;

    /** The table's usual game comes first, and so gets a character who could be of several. */
    GameReaders(GameSystem usual) {
        readers = ALL.stream()
                .sorted(Comparator.comparing(reader -> !reader.game().equals(usual.id())))
                .toList();
    }

    List<GameReader> all() {
        return readers;
    }

    /** What all the games supply of one part. */
    <T> List<T> each(Function<GameReader, List<T>> part) {
        return readers.stream().flatMap(reader -> part.apply(reader).stream()).toList();
    }
}
