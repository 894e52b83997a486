package peril.games.d20;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Track;

/** The tracks of a d20 character: damage and drain to each ability. */
final class AbilityHarm {
    private static final Track.Layout LAYOUT = new Track.Layout();
    private static final Map<Ability, Track> DAMAGE = new EnumMap<>(Ability.class);
    private static final Map<Ability, Track> DRAIN = new EnumMap<>(Ability.class);

    static {
        for (Ability ability : Ability.ALL) {
            DAMAGE.put(ability, LAYOUT.add(ability, Track.Purpose.DAMAGE));
            DRAIN.put(ability, LAYOUT.add(ability, Track.Purpose.DRAIN));
        }
    }

    static final List<Track> TRACKS = LAYOUT.tracks();

    private AbilityHarm() {}

    static Track damage(Ability ability) {
        return Objects.requireNonNull(DAMAGE.get(ability));
    }

    static Track drain(Ability ability) {
        return Objects.requireNonNull(DRAIN.get(ability));
    }

    /** The score after damage and drain, before conditions. */
    static int score(Sheet sheet, Vitals vitals, Ability ability) {
        return sheet.get(ability.stat()) - vitals.get(damage(ability)) - vitals.get(drain(ability));
    }
}
