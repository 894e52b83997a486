package peril.app.imports.foundry;

import java.util.Map;
import peril.app.imports.document.Json;
import peril.app.imports.draft.Draft;
import peril.text.Refusal;

/** Tells which of Foundry's game systems an actor belongs to. */
public final class Foundry {
    /** The newest major version of each system whose exports the readers were written for. */
    private static final Map<String, Integer> NEWEST = Map.of("dnd5e", 6, "pf2e", 7, "D35E", 2);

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

    public static Draft read(String file, Json json) {
        Actor actor = actor(json);
        String name = actor.json().at("name").text();
        String system = json.has("systemId") ? json.at("systemId").text() : system(actor);
        if (actor.json().has("type") && !actor.is("character") && !actor.is("npc")) {
            return refused(
                    file,
                    name,
                    "This Foundry actor is of the type "
                            + Refusal.quote(actor.json().at("type").text())
                            + ", and has no sheet of its own. Export a character or an NPC.");
        }
        Draft read = switch (system) {
            case "dnd5e" -> Draft.read(file, name, Draft.FIFTH, draft -> new Dnd5e(actor, draft).fill());
            case "pf2e" -> Draft.read(file, name, Draft.PATHFINDER, draft -> new Pf2e(actor, draft).fill());
            case "D35E" -> Draft.read(file, name, Draft.D20, draft -> D35e.fill(actor, draft));
            case "pf1" ->
                refused(
                        file,
                        name,
                        "Foundry's pf1 actors hold no totals."
                                + " Paste the character's stat block, or export them from Hero Lab or PCGen.");
            default ->
                refused(
                        file,
                        name,
                        "This is a Foundry actor for " + (system.isEmpty() ? "another game" : Refusal.quote(system))
                                + "; only dnd5e, pf2e and D35E are read. Paste a stat block, or use a spreadsheet.");
        };
        if (actor.is("npc")) {
            read.markMonster();
        }
        String version = actor.json()
                .first("_stats.exportSource.systemVersion", "_stats.systemVersion", "flags.exportSource.systemVersion")
                .text();
        String major = version.split("\\.", -1)[0];
        if (major.matches("\\d{1,6}") && Integer.parseInt(major) > NEWEST.getOrDefault(system, Integer.MAX_VALUE)) {
            read.caution("This is from " + system + " " + Refusal.quote(version) + ", and Peril knows versions up to "
                    + NEWEST.get(system) + ". Check the figures against the sheet in Foundry.");
        }
        return read;
    }

    private static Draft refused(String file, String name, String why) {
        return Draft.read(file, name, "", draft -> {
            throw new Refusal(why);
        });
    }

    /** An export names its system; an actor from a compendium is known by its keys. */
    private static String system(Actor actor) {
        Json declared =
                actor.json().first("_stats.systemId", "_stats.exportSource.systemId", "flags.exportSource.system");
        if (declared.exists()) {
            return declared.text();
        }
        if (actor.at("attributes.savingThrows").exists()) {
            return actor.at("attributes.savingThrows.fort.total").exists()
                            && !actor.json().has("flags.pf1")
                    ? "D35E"
                    : "pf1";
        }
        if (actor.at("saves.fortitude").exists()
                || actor.items("ancestry").findAny().isPresent()) {
            return "pf2e";
        }
        return actor.at("abilities.con.proficient").exists()
                        || actor.at("attributes.spellcasting").exists()
                        || actor.items("class")
                                .anyMatch(item -> item.at("levels").exists())
                ? "dnd5e"
                : "";
    }
}
