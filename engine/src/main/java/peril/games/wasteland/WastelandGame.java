package peril.games.wasteland;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.FirstAid;
import peril.creature.GameSystem;
import peril.creature.HazardRules;
import peril.creature.HouseRule;
import peril.creature.RollRules;
import peril.creature.Ruling;
import peril.creature.Sheet;
import peril.creature.TravelRules;
import peril.creature.Vitals;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.games.common.AbilityHarm;

/** What the wasteland's two games have in common. */
abstract class WastelandGame implements GameSystem {
    private static final TravelRules TRAVEL = new WastelandTravel();

    static final Stat ENDURANCE = Stat.number("endurance", "Endurance", 1, Stat.MOST);
    static final Stat TREAT_INJURY = Stat.skill("treat-injury", "Treat Injury", Ability.WIS);
    static final Stat TREAT_RANKS = Stat.number("treat-ranks", "ranks in Treat Injury", 0, Stat.MOST);

    private static final Track.Layout LAYOUT = new Track.Layout();
    static final AbilityHarm ABILITIES = new AbilityHarm(LAYOUT, AbilityHarm.Rule.LOWERS_SCORE, Stat.MOST);
    private static final List<Track> TRACKS = LAYOUT.tracks();
    private static final RollRules ROLLS = new WastelandRolls();

    /** The house rules of its diseases, acid and venom. */
    static final List<HouseRule> HAZARD_RULES = List.of(
            AbilityHarm.WASTING,
            HazardRules.ACID_EATS_HARDNESS,
            HazardRules.GORGING_CURES,
            HazardRules.DOSES_CLEAR,
            HazardRules.VENOM_EVERY_ROUND);

    /**
     * These packs name no {@code system}, since they serve two games. Any other game may therefore borrow their
     * rows.
     */
    @Override
    public List<String> packs() {
        return List.of("core", "wasteland", "peril-journey");
    }

    @Override
    public List<Ability> abilities() {
        return Ability.ALL;
    }

    @Override
    public List<Track> tracks() {
        return TRACKS;
    }

    @Override
    public Track track(Ability ability, Track.Purpose kind) {
        return ABILITIES.track(ability, kind);
    }

    @Override
    public int total(Sheet sheet, Vitals vitals, Stat stat) {
        return ABILITIES.total(sheet, vitals, stat);
    }

    @Override
    public RollRules rolls() {
        return ROLLS;
    }

    @Override
    public @Nullable Ruling ruling(Body body, Stat stat) {
        return stat.equals(ENDURANCE) && !body.sheet().stats().has(stat) ? StandIns.ofEndurance(body.sheet()) : null;
    }

    @Override
    public FirstAid firstAid() {
        return FirstAid.against(TREAT_INJURY, 15);
    }

    @Override
    public boolean showsStages() {
        return false;
    }

    @Override
    public Map<String, String> typicalCharacter() {
        return Map.of("hp", "22", "level", "3", "con", "12", "fort", "2", "endurance", "4");
    }

    @Override
    public Map<String, String> usualHazard() {
        return Map.of("kind", "disease");
    }

    @Override
    public List<String> sampleEffects() {
        return List.of("1d6", "2d6", "1d4 Con", "nauseated 1d6 rounds");
    }

    @Override
    public String surroundingsTitle() {
        return "The wasteland";
    }

    @Override
    public String nightTitle() {
        return "Dawn's healing";
    }

    @Override
    public String handicapText() {
        return "On a d20 skill check, each full 5 points is -1.";
    }

    @Override
    public TravelRules travel() {
        return TRAVEL;
    }
}
