package peril.app.cli;

import java.util.Iterator;
import peril.games.Games;

/** What {@code --system} takes, for its line of help. */
final class GameIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Games.ids().iterator();
    }
}
