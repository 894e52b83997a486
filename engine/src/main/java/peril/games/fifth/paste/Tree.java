package peril.games.fifth.paste;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A place in Foundry's JSON, where every scalar is text. One that is missing is empty. */
record Tree(@Nullable Object value) {
    /** {@code path} has dots between its keys. */
    Tree at(String path) {
        Object found = value;
        for (String key : path.split("\\.", -1)) {
            found = found instanceof Map<?, ?> map ? map.get(key) : null;
        }
        return new Tree(found);
    }

    String text(String path) {
        return at(path).value instanceof String text ? text.strip() : "";
    }

    /** The items of a list, or the values of a map. */
    Stream<Tree> each() {
        Collection<?> all =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return all.stream().map(Tree::new);
    }

    List<String> words() {
        return each().map(item -> String.valueOf(item.value)).toList();
    }

    /** The part that the game's system keeps, by its name today or its older one. */
    Tree system() {
        return at("system").value == null ? at("data") : at("system");
    }
}
