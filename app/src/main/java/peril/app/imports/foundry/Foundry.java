package peril.app.imports.foundry;

import java.util.List;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Reading;
import peril.files.Json;
import peril.paste.Monster;
import peril.text.English;
import peril.text.Refusal;

/** Tells which of Foundry's game systems an actor belongs to. */
public final class Foundry {

    private Foundry() {}

    public static boolean isOne(Json json) {
        Actor actor = actor(json);
        return actor.json().has("name")
                && actor.system().isObject()
                && (actor.at("attributes").isObject()
                        || actor.json().at("items").isList());
    }

    private static Actor actor(Json json) {
        return new Actor(json.at("actor").isObject() ? json.at("actor") : json);
    }

    public static Draft read(String file, Json json, List<FoundrySystem> systems) {
        Actor actor = actor(json);
        String name = actor.json().at("name").text();
        String id = json.has("systemId") ? json.at("systemId").text() : system(actor, systems);
        if (actor.json().has("type") && !actor.is("character") && !actor.is("npc")) {
            return refused(
                    file,
                    name,
                    "This Foundry actor is of the type "
                            + Refusal.quote(actor.json().at("type").text())
                            + ", and has no sheet of its own. Export a character or an NPC.");
        }
        FoundrySystem system = systems.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElse(null);
        Draft read = system == null
                ? refused(file, name, unknown(id, systems))
                : Draft.read(
                        file,
                        name,
                        system.reading().game(),
                        draft -> system.reading().fill().accept(actor, draft));
        if (actor.is("npc")) {
            read.markMonster(new Monster(0, name, actor.json().written()));
        }
        String version = actor.json()
                .first("_stats.exportSource.systemVersion", "_stats.systemVersion", "flags.exportSource.systemVersion")
                .text();
        String major = version.split("\\.", -1)[0];
        if (system != null
                && system.isRead()
                && major.matches("\\d{1,6}")
                && Integer.parseInt(major) > system.newest()) {
            read.caution("This is from " + id + " " + Refusal.quote(version) + ", and Peril knows versions up to "
                    + system.newest() + ". Check the figures against the sheet in Foundry.");
        }
        return read;
    }

    private static String unknown(String id, List<FoundrySystem> systems) {
        List<String> read = systems.stream()
                .filter(FoundrySystem::isRead)
                .map(FoundrySystem::id)
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
        return "This is a Foundry actor for " + (id.isEmpty() ? "another game" : Refusal.quote(id)) + "; only "
                + English.list(read, "and") + " are read. Paste a stat block, or use a spreadsheet.";
    }

    private static Draft refused(String file, String name, String why) {
        return Draft.read(file, name, "", draft -> {
            throw new Refusal(why);
        });
    }

    /** An export names its system; an actor from a compendium is known by its keys. */
    private static String system(Actor actor, List<FoundrySystem> systems) {
        Json declared =
                actor.json().first("_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system");
        if (declared.exists()) {
            return declared.text();
        }
        List<Reading<Actor>> readings =
                systems.stream().map(FoundrySystem::reading).toList();
        return Reading.best(readings, actor)
                .map(best -> systems.get(readings.indexOf(best)).id())
                .orElse("");
    }
}
