package peril.games.objects;

import java.util.List;
import java.util.Set;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.HarmRules;
import peril.creature.HazardRules;
import peril.creature.Hit;
import peril.creature.HouseRule;
import peril.creature.RestRules;
import peril.creature.RollRules;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.games.common.NaturalD20;
import peril.text.UserText;

/** Hardness takes its share of each hit, and is eaten away by it. At 0 hit points an object is destroyed. */
public final class ObjectGame implements GameSystem, HarmRules {
    private static final Stat HARDNESS = Stat.HARDNESS;
    private static final Track.Layout LAYOUT = new Track.Layout();
    private static final Track EATEN = LAYOUT.add("eaten", "hardness eaten", Track.Purpose.INTERNAL, UserText.LARGEST);
    private static final List<Track> TRACKS = LAYOUT.tracks();

    @Override
    public String id() {
        return "object";
    }

    @Override
    public String title() {
        return "object";
    }

    @Override
    public boolean isCharacter() {
        return false;
    }

    @Override
    public List<Stat> stats() {
        return List.of(Stat.HP, HARDNESS);
    }

    @Override
    public List<Stat> keyStats() {
        return List.of(HARDNESS);
    }

    @Override
    public List<Track> tracks() {
        return TRACKS;
    }

    @Override
    public List<Status> statuses() {
        return List.of(Status.UP);
    }

    @Override
    public RestRules rests() {
        return RestRules.NONE;
    }

    @Override
    public List<Timer> timers() {
        return List.of();
    }

    /** Only what corrodes reaches an object, but homebrew may give that a save. */
    @Override
    public RollRules rolls() {
        return new NaturalD20();
    }

    @Override
    public HarmRules harm() {
        return this;
    }

    @Override
    public List<HouseRule> houseRules() {
        return List.of(HazardRules.ACID_EATS_HARDNESS);
    }

    @Override
    public int total(Sheet sheet, Vitals vitals, Stat stat) {
        return stat.equals(HARDNESS) ? Math.max(0, sheet.get(stat) - vitals.get(EATEN)) : sheet.get(stat);
    }

    @Override
    public void lose(Body body, int amount, String type, Hit hit) {
        Vitals vitals = body.vitals();
        int absorbed = absorbed(body, vitals, amount);
        Statuses.change(
                body,
                vitals.plus(EATEN, body.rules().has(HazardRules.ACID_EATS_HARDNESS) ? absorbed : 0)
                        .withHp(body.sheet(), Math.max(0, body.hp() - (amount - absorbed))));
    }

    @Override
    public String sayLoss(Body body, Vitals before, int amount, String type) {
        return ": hardness takes " + absorbed(body, before, amount) + " and is now "
                + body.vitals().total(body.sheet(), HARDNESS);
    }

    private static int absorbed(Body body, Vitals vitals, int amount) {
        return Math.min(amount, vitals.total(body.sheet(), HARDNESS));
    }

    @Override
    public Vitals settled(Body body, Vitals next, int hpBefore) {
        return next.with(next.hp(body.sheet()) > 0 ? Status.UP : Status.DEAD);
    }

    @Override
    public Vitals declared(Body body, Status status) {
        return body.vitals().withHp(body.sheet(), Math.max(body.hp(), 1)).with(status);
    }

    @Override
    public int leastHp() {
        return 0;
    }

    /** If the GM types a hardness, it is the present hardness, so any earlier corrosion is cleared. */
    @Override
    public Vitals within(Sheet sheet, Vitals vitals, Set<Stat> retyped) {
        return vitals.withHp(sheet, Math.max(0, vitals.hp(sheet)))
                .with(EATEN, retyped.contains(HARDNESS) ? 0 : vitals.get(EATEN));
    }
}
