package peril.app.imports.foundry;

import java.util.List;
import java.util.stream.Stream;
import peril.files.Json;

/** What the actors of every Foundry system share. Before version 10, {@code system} was called {@code data}. */
public record Actor(Json json) {
    /** An owned item: a class, a feat, a piece of gear or a condition. */
    public record Item(Json json) {
        public String name() {
            return json.at("name").text();
        }

        public boolean is(String type) {
            return json.at("type").is(type);
        }

        public Json at(String path) {
            return system().at(path);
        }

        public Json system() {
            return json.first("system", "data");
        }
    }

    public Json system() {
        return json.first("system", "data");
    }

    public Json at(String path) {
        return system().at(path);
    }

    public boolean is(String type) {
        return json.at("type").is(type);
    }

    public List<Item> items() {
        return json.at("items").each().stream().map(Item::new).toList();
    }

    public Stream<Item> items(String type) {
        return items().stream().filter(item -> item.is(type));
    }

    /** A path in an effect or a rule, without its first step. */
    public static String inSystem(String path) {
        return path.replaceFirst("^(system|data)\\.", "");
    }
}
