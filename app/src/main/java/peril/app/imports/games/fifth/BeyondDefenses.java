package peril.app.imports.games.fifth;

import java.util.List;
import java.util.Map;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.files.Json;

/** The resistances, vulnerabilities and immunities that a D&amp;D Beyond player adds by hand, which are known by id. */
final class BeyondDefenses {
    /** Each defense numbers these types in this order, and force apart from them. */
    private static final List<String> TYPES =
            List.of("bludgeoning piercing slashing lightning thunder poison cold radiant fire necrotic acid psychic"
                    .split(" ", -1));

    private record Ids(int first, int force) {}

    private static final Map<Defense, Ids> IDS =
            Map.of(Defense.RESIST, new Ids(1, 47), Defense.IMMUNE, new Ids(17, 48), Defense.WEAK, new Ids(33, 49));
    private static final String CONDITION = "1";
    private static final String DAMAGE = "2";
    private static final int DISEASE = 16;

    private BeyondDefenses() {}

    static void fill(Json character, Draft draft) {
        for (Json entry : character.at("customDefenseAdjustments").each()) {
            int id = entry.at("adjustmentId").wholeOr(0);
            if (!(entry.at("type").is(CONDITION) && condition(id, draft))
                    && !(entry.at("type").is(DAMAGE) && damage(id, draft))) {
                draft.uncounted("a resistance or immunity that the player added by hand");
            }
        }
    }

    private static boolean condition(int id, Draft draft) {
        boolean known = id >= 1 && id <= DISEASE;
        if (known) {
            draft.defenses().add(Defense.IMMUNE, id == DISEASE ? "disease" : Beyond.CONDITIONS.get(id - 1), 0);
        }
        return known;
    }

    private static boolean damage(int id, Draft draft) {
        for (Map.Entry<Defense, Ids> each : IDS.entrySet()) {
            int index = id - each.getValue().first();
            boolean force = id == each.getValue().force();
            if (force || (index >= 0 && index < TYPES.size())) {
                draft.defenses().add(each.getKey(), force ? "force" : TYPES.get(index), 0);
                return true;
            }
        }
        return false;
    }
}
