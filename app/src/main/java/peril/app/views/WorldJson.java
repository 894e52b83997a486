package peril.app.views;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.character.Ability;
import peril.character.Gear;
import peril.character.Sheet;
import peril.character.Stat;
import peril.character.Strain;
import peril.character.Vitals;
import peril.hazard.Scene;
import peril.hazard.Victim;
import peril.play.World;
import peril.text.Typed;
import peril.units.Clock;

/** The JSON of {@code run} and {@code status}. Other programs rely on its keys. */
public final class WorldJson {
    private WorldJson() {}

    public static Map<String, Object> of(World world) {
        Map<String, Object> characters = new LinkedHashMap<>();
        Map<String, Object> objects = new LinkedHashMap<>();
        for (Victim victim : world.victims()) {
            if (victim.isObject()) {
                objects.put(
                        victim.name(),
                        Json.object("hardness", victim.vitals().hardness(victim.sheet()), "hp", victim.hp()));
            } else {
                characters.put(victim.name(), character(victim, world.scene()));
            }
        }
        return Json.object("time", Clock.say(world.now()), "characters", characters, "objects", objects);
    }

    static Map<String, Object> character(Victim victim, Scene scene) {
        Sheet sheet = victim.sheet();
        Vitals vitals = victim.vitals();
        Map<String, Object> json =
                Json.object("status", Typed.word(vitals.status()), "hp", victim.hp(), "maxHp", victim.maxHp());
        for (Stat stat : List.of(Stat.LEVEL, Stat.FORT, Stat.REFLEX, Stat.WILL, Stat.SURVIVAL, Stat.ENDURANCE)) {
            if (sheet.stats().has(stat)) {
                json.put(Typed.word(stat), vitals.total(sheet, stat));
            }
        }
        Map<String, Object> abilities = new LinkedHashMap<>();
        Map<String, Object> drain = new LinkedHashMap<>();
        for (Ability ability : sheet.abilities()) {
            abilities.put(Typed.word(ability), vitals.score(sheet, ability));
            drain.put(Typed.word(ability), vitals.drain(ability));
        }
        Strain strain = scene.strain(victim);
        json.putAll(Json.object(
                "abilities", abilities,
                "drain", drain,
                "conditions", scene.conditions(victim),
                "hazards", victim.agenda().hazards(),
                "handicaps", Json.object("skills", strain.skills(), "stats", strain.stats()),
                "system", Typed.word(sheet.kind()),
                "gear", sheet.gear().stream().map(Gear::id).toList()));
        return json;
    }
}
