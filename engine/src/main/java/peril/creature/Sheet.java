package peril.creature;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Stats;
import peril.text.Fault;
import peril.text.UserText;

/**
 * What commands set about a character or an object. Dice never change it.
 *
 * @param id who this is, whatever they come to be called; no two in one game ever share it
 * @param group the name of those whom they are with
 * @param stats as they were typed, without any score that is raised for a time
 */
public record Sheet(
        String id,
        String name,
        String group,
        GameSystem game,
        Stats stats,
        Raised raised,
        List<Gear> gear,
        List<Bonus> bonuses,
        Defenses defenses,
        Routine routine) {
    /** The group that everyone is in unless told. */
    public static final String PARTY = "party";

    /** The points by which scores are raised for a time, and all the numbers that count: with those added, and with the game's stand-ins. */
    public record Raised(Map<Ability, Integer> points, Stats stats) {
        private static Raised none(GameSystem game, Stats typed) {
            Map<Stat, Integer> all = new HashMap<>(game.standIns(typed));
            all.putAll(typed.toMap());
            return new Raised(Map.of(), new Stats(all));
        }
    }

    public Sheet {
        gear = List.copyOf(gear);
        bonuses = List.copyOf(bonuses);
    }

    /** A new sheet, with defaults for what is not given. */
    public static Sheet of(String name, GameSystem game, Map<Stat, Integer> given) {
        Map<Stat, Integer> stats = new HashMap<>(game.withDefaults(given));
        if (game.stats().contains(Stat.SPEED)) {
            stats.putIfAbsent(Stat.SPEED, game.usualSpeed());
        }
        return of(name, game, new Stats(stats));
    }

    /** A new sheet with exactly these numbers. */
    public static Sheet of(String name, GameSystem game, Stats stats) {
        return new Sheet(
                UserText.key(name),
                name,
                PARTY,
                game,
                stats,
                Raised.none(game, stats),
                List.of(),
                List.of(),
                Defenses.NONE,
                Routine.USUAL);
    }

    /** The sheet with these numbers changed, and with whatever its game moves along with them. */
    public Sheet corrected(Map<Stat, Integer> given) {
        Stats next = new Stats(game.corrected(raisedBy(Map.of()), given));
        return with(next, Raised.none(game, next)).raisedBy(raised.points);
    }

    /** The sheet with its scores this much higher than they were typed. */
    public Sheet raisedBy(Map<Ability, Integer> points) {
        if (points.equals(raised.points)) {
            return this;
        }
        Sheet plain = with(stats, Raised.none(game, stats));
        Map<Stat, Integer> scores = new HashMap<>();
        points.forEach((ability, more) -> scores.put(ability.stat(), Math.max(1, plain.get(ability.stat()) + more)));
        if (points.isEmpty()) {
            return plain;
        }
        Map<Stat, Integer> all = plain.raised.stats.toMap();
        all.putAll(game.raised(plain, scores));
        return with(stats, new Raised(Map.copyOf(points), new Stats(all)));
    }

    private Sheet with(Stats typed, Raised next) {
        return new Sheet(id, name, group, game, typed, next, gear, bonuses, defenses, routine);
    }

    public boolean isObject() {
        return !game.isCharacter();
    }

    public List<Ability> abilities() {
        return game.abilities();
    }

    /** Whether they have this number, or count as having it. */
    public boolean has(Stat stat) {
        return raised.stats.has(stat);
    }

    /** A number as it stands now, with any raised score counted. */
    public int get(Stat stat) {
        return raised.stats.get(stat);
    }

    /** The few numbers that matter most to hazards, and the gear. */
    public String summary() {
        return Stream.of(
                        Stream.concat(Stream.of(Stat.HP), game.keyStats().stream())
                                .filter(stats::has)
                                .map(stat -> stat.say(get(stat))),
                        defenses.phrases().stream(),
                        gear.stream().map(Gear::name),
                        routine.appetite().phrases())
                .flatMap(part -> part)
                .collect(Collectors.joining(", "));
    }

    /** The name of the gear, trait or resistance that gives this protection; empty if none does. */
    public String protection(String against) {
        for (Gear thing : gear) {
            if (thing.in(game).protects().contains(against) || thing.id().equals(against)) {
                return thing.name();
            }
        }
        return defenses.protection(against, game);
    }

    /** Why something with these needs cannot befall this creature, with the mend; empty if it can. */
    public Optional<Fault> lacks(String what, Stream<Need> needs) {
        return needs.map(need -> need.lack(this, what))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst();
    }

    public Sheet withId(String next) {
        return new Sheet(next, name, group, game, stats, raised, gear, bonuses, defenses, routine);
    }

    public Sheet withName(String next) {
        return new Sheet(id, next, group, game, stats, raised, gear, bonuses, defenses, routine);
    }

    public Sheet withGroup(String next) {
        return new Sheet(id, name, next, game, stats, raised, gear, bonuses, defenses, routine);
    }

    public Sheet withGear(List<Gear> next) {
        return new Sheet(id, name, group, game, stats, raised, next, bonuses, defenses, routine);
    }

    public Sheet withBonuses(List<Bonus> next) {
        return new Sheet(id, name, group, game, stats, raised, gear, next, defenses, routine);
    }

    public Sheet withDefenses(Defenses next) {
        return new Sheet(id, name, group, game, stats, raised, gear, bonuses, next, routine);
    }

    public Sheet withRoutine(Routine next) {
        return new Sheet(id, name, group, game, stats, raised, gear, bonuses, defenses, next);
    }

    public Sheet withCare(Routine.@Nullable Care care) {
        return withRoutine(routine().withCare(care));
    }
}
