package peril.app.imports;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.draft.Draft;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.games.Games;
import peril.text.UserText;
import peril.world.GameChange;
import peril.world.World;

/** Finds those who were renamed in play, and whom one file still calls by the name that they joined under. */
final class FormerNames {
    private final Map<String, Sheet> renamed = new HashMap<>();

    /** @param inFile all of the file's names: someone who is there under today's name is not there under an old one */
    FormerNames(World world, Stream<String> inFile) {
        Set<String> named = inFile.map(UserText::key).collect(Collectors.toSet());
        world.creatures().stream()
                .map(creature -> creature.sheet())
                .filter(sheet -> !sheet.isObject() && !named.contains(UserText.key(sheet.name())))
                // An id is the first name, with a number if that had been used before. The latest to use it wins.
                .forEach(sheet -> renamed.put(sheet.id().replaceFirst("#\\d+$", ""), sheet));
        world.creatures().forEach(creature -> renamed.remove(UserText.key(creature.name())));
    }

    /**
     * Renames a draft to the character's present name. A monster is not matched to one outside the party, since a
     * second goblin is a new one.
     */
    void follow(Draft draft) {
        Sheet sheet = renamed.get(UserText.key(draft.name().text()));
        if (sheet != null
                && (draft.game().isEmpty() || isOrCouldBecome(sheet.game(), Games.named(draft.game())))
                && !(draft.isMonster() && !sheet.group().equals(Sheet.PARTY))) {
            draft.rename(sheet.name());
        }
    }

    private static boolean isOrCouldBecome(GameSystem had, GameSystem read) {
        return had.equals(read) || GameChange.haveLikeSheets(had, read);
    }
}
