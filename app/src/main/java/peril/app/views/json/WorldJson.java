package peril.app.views.json;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.app.views.SheetView;
import peril.app.views.format.Json;
import peril.creature.Gear;
import peril.creature.HitDice;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Resting;
import peril.hazard.Rests;
import peril.hazard.Scene;
import peril.text.UserText;
import peril.units.Clock;
import peril.world.World;

/** The JSON of {@code run} and {@code status}. Other programs rely on its keys. */
public final class WorldJson {
    private WorldJson() {}

    public static Map<String, Object> of(World world) {
        Map<String, Object> characters = new LinkedHashMap<>();
        Map<String, Object> objects = new LinkedHashMap<>();
        for (Creature creature : world.creatures()) {
            if (creature.isObject()) {
                objects.put(
                        creature.name(),
                        Json.object(
                                "hardness",
                                creature.vitals().total(creature.sheet(), Stat.HARDNESS),
                                "hp",
                                creature.hp()));
            } else {
                characters.put(creature.name(), character(creature, world.scene()));
            }
        }
        Map<String, Object> json =
                Json.object("time", Clock.say(world.now()), "characters", characters, "objects", objects);
        json.putAll(JourneyJson.of(world));
        return json;
    }

    static Map<String, Object> character(Creature creature, Scene scene) {
        Sheet sheet = creature.sheet();
        Vitals vitals = creature.vitals();
        Map<String, Object> json =
                Json.object("status", UserText.word(vitals.status()), "hp", creature.hp(), "maxHp", creature.maxHp());
        for (Stat stat : sheet.game().stats()) {
            boolean reported = stat.kind() == Stat.Category.SAVE
                    || stat.isCalled(Stat.MEDICINE.id())
                    || stat.isCalled(Stat.LEVEL.id())
                    || List.of(Stat.SURVIVAL, Stat.SPEED).contains(stat);
            if (SheetView.isStated(stat, sheet)
                    && (reported || sheet.game().keyStats().contains(stat))
                    && stat.kind() != Stat.Category.SCORE) {
                json.put(stat.kind() == Stat.Category.SAVE ? stat.sharedId() : stat.id(), vitals.total(sheet, stat));
            }
        }

        Map<String, Object> abilities = new LinkedHashMap<>();
        Map<String, Object> drain = new LinkedHashMap<>();
        for (Ability ability : sheet.abilities()) {
            abilities.put(UserText.word(ability), vitals.score(sheet, ability));
            drain.put(UserText.word(ability), vitals.harm(sheet, ability, Track.Purpose.DRAIN));
        }
        Modifiers modifiers = scene.modifiers(creature);
        json.putAll(Json.object(
                "abilities", abilities,
                "drain", drain,
                "conditions", scene.conditions(creature),
                "hazards", creature.agenda().hazards(),
                "handicaps",
                        Json.object(
                                "skills",
                                modifiers.handicap().skills(),
                                "stats",
                                modifiers.handicap().stats()),
                "system", sheet.game().id(),
                "gear", sheet.gear().stream().map(Gear::id).toList()));
        json.put("values", scene.values(creature));
        HitDice dice = sheet.game().rests().hitDice();
        if (dice != null) {
            json.put("hitDie", "d" + dice.sides(sheet));
            json.put("hitDice", dice.left(sheet, vitals));
        }
        Entry called = Rests.called(creature.agenda());
        if (called != null && called.course() instanceof Resting resting) {
            json.put(
                    "resting",
                    Json.object(
                            "rest", UserText.word(resting.rest().kind()), "secondsLeft", called.due() - scene.now()));
        }
        if (vitals.temporaryHp() > 0) {
            json.put("tempHp", vitals.temporaryHp());
        }
        sheet.game().tracks().stream()
                .filter(track -> track.kind() == Track.Purpose.COUNTER)
                .forEach(track -> json.put(track.id(), vitals.get(track)));
        return json;
    }
}
