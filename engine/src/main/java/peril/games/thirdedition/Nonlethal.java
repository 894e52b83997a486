package peril.games.thirdedition;

import peril.creature.Body;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.text.UserText;
import peril.units.Durations;

/** Nonlethal damage: a total that is kept beside the wounds, and is measured against current hit points. */
final class Nonlethal {
    private final Track track;

    Nonlethal(Track.Layout layout) {
        track = layout.add(DamageTypes.NONLETHAL, "nonlethal damage", Track.Purpose.TOTAL, UserText.LARGEST);
    }

    Track track() {
        return track;
    }

    boolean staggers(Sheet sheet, Vitals vitals) {
        return vitals.get(track) > 0 && vitals.get(track) == vitals.hp(sheet);
    }

    boolean knocksOut(Sheet sheet, Vitals vitals) {
        return vitals.get(track) > 0 && vitals.get(track) > vitals.hp(sheet);
    }

    /** It heals by the level each hour. */
    Timer timer() {
        return Timer.recovery(
                        track.id(),
                        "nonlethal-damage",
                        Durations.HOUR,
                        body -> healable(body) > 0,
                        body -> heal(body, body.sheet().get(Stat.LEVEL)))
                .listedAs("Nonlethal damage heals");
    }

    private int healable(Body body) {
        return Math.max(0, body.vitals().get(track) - body.modifiers().limits().held(track.id()));
    }

    /** Removes up to this much, but none that a running hazard holds. */
    void heal(Body body, int amount) {
        int had = body.vitals().get(track);
        int healed = Math.min(amount, healable(body));
        if (had > 0) {
            Statuses.change(body, body.vitals().with(track, had - healed));
            body.tell(voice -> "Heals " + healed + " nonlethal damage, " + (had - healed) + " left"
                    + (healed < Math.min(amount, had)
                            ? ", which will not heal" + voice.aside(" while its cause lasts")
                            : "")
                    + ".");
        }
    }
}
