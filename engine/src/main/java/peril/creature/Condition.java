package peril.creature;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import peril.creature.stats.Ability;
import peril.dice.Dice;

/** A condition: its row in a pack, and the particulars with which it was named, as in "sickened 2". */
public record Condition(
        String id,
        Definition definition,
        int value,
        @Nullable Dice damage,
        boolean untilDamaged) {
    public static final String HELPLESS = "helpless";
    public static final String UNCONSCIOUS = "unconscious";
    public static final String PRONE = "prone";
    public static final String FATIGUED = "fatigued";
    public static final String PERSISTENT = "persistent-";
    public static final String BLEEDING = PERSISTENT + "bleed";

    /** Whether it has a value, and what a second dose does to that. */
    public enum Value {
        NONE,
        HIGHEST,
        ADDS
    }

    /**
     * What a pack says of it.
     *
     * @param urgent whether a campaign's time stops when it begins
     * @param sustains whether the hazard that holds it, and conditions that end with it, go when an effect removes it
     * @param lowers how much lower each ability counts, though not below 1
     * @param caps the most that each ability counts as, after that
     * @param bonuses for each point of its value
     * @param speed what it does to Speed
     * @param stops the recovery that it prevents
     * @param listed whether its game's lists offer it; a row that only disarms another game's condition is not
     * @param byGame the rows that stand in for this one in particular games, by the game's id
     */
    public record Definition(
            String text,
            boolean helpless,
            boolean urgent,
            boolean sustains,
            Value value,
            Map<Ability, Integer> lowers,
            Map<Ability, Integer> caps,
            List<Bonus> bonuses,
            Slowing speed,
            Set<RecoveryLimits.Limit> stops,
            boolean listed,
            Map<String, Condition> byGame) {
        private static final Definition PLAIN = new Definition(
                "",
                false,
                false,
                false,
                Value.NONE,
                Map.of(),
                Map.of(),
                List.of(),
                Slowing.NONE,
                Set.of(),
                true,
                Map.of());

        private Definition withRows(Map<String, Condition> rows) {
            return new Definition(
                    text, helpless, urgent, sustains, value, lowers, caps, bonuses, speed, stops, listed, rows);
        }
    }

    public Condition(String id, Definition definition) {
        this(id, definition, 0, null, false);
    }

    /** A condition that is shown and changes no roll. */
    public static Condition plain(String id) {
        return new Condition(id, Definition.PLAIN);
    }

    /** Damage of this type each round, until it is ended. */
    public static Condition persistent(Dice damage, String type) {
        return new Condition(PERSISTENT + type, Definition.PLAIN, 0, damage, false);
    }

    public Condition withValue(int next) {
        return new Condition(id, definition, next, damage, untilDamaged);
    }

    /** A copy that ends when the creature takes any damage. */
    public Condition endedByDamage() {
        return new Condition(id, definition, value, damage, true);
    }

    /** With a row of its own in one more game. */
    public Condition withRow(String game, Condition row) {
        Map<String, Condition> rows = new TreeMap<>(definition.byGame);
        rows.put(game, row);
        return new Condition(id, definition.withRows(rows));
    }

    /** As this game has it. One that has a value there, and was named without, has the value 1. */
    public Condition in(GameSystem game) {
        Condition row = definition.byGame.getOrDefault(game.id(), this);
        int least = row.definition.value == Value.NONE ? 0 : 1;
        return definition.byGame.isEmpty() && value >= least
                ? this
                : new Condition(row.id, row.definition, Math.max(value, least), damage, untilDamaged);
    }

    /** Whether any game's row for it passes this test. */
    public boolean inAnyGame(Predicate<Definition> test) {
        return test.test(definition) || definition.byGame.values().stream().anyMatch(row -> test.test(row.definition));
    }

    public boolean takesValue() {
        return inAnyGame(row -> row.value != Value.NONE);
    }

    /** Whether any pack has a row for it. */
    public boolean isDeclared() {
        return !definition.equals(Definition.PLAIN);
    }

    /** Whether its only rows are those of games other than these. */
    public boolean isOnlyForOtherGames(Collection<GameSystem> games) {
        return !definition.byGame.isEmpty()
                && definition.withRows(Map.of()).equals(Definition.PLAIN)
                && games.stream().noneMatch(game -> definition.byGame.containsKey(game.id()));
    }

    public String text() {
        return definition.text;
    }

    public boolean helpless() {
        return definition.helpless;
    }

    public boolean urgent() {
        return definition.urgent;
    }

    public List<Bonus> bonusesAtValue() {
        return value < 2
                ? definition.bonuses
                : definition.bonuses.stream()
                        .map(each ->
                                new Bonus(each.target(), each.value() * value, each.type(), each.name(), each.terms()))
                        .toList();
    }

    /** Whether having it can change the result of any rule, as opposed to only being shown. */
    public boolean changesRules() {
        return definition.helpless
                || untilDamaged
                || damage != null
                || !definition.lowers.isEmpty()
                || !definition.stops.isEmpty()
                || !definition.caps.isEmpty()
                || !definition.bonuses.isEmpty();
    }

    /** The type of its persistent damage. */
    public String damageType() {
        return id.substring(PERSISTENT.length());
    }

    /** As it is typed and stored: "sickened 2", "1d6 persistent bleed", "unconscious until damaged". */
    @Override
    public String toString() {
        return typed() + ending();
    }

    /** The condition in plain words, for a sentence. */
    public String say() {
        return name() + ending();
    }

    /** In plain words, and without what ends it. */
    public String name() {
        return damage == null ? typed().replace('-', ' ') : typed();
    }

    private String typed() {
        return (damage == null ? id : damage + " persistent " + damageType()) + (value == 0 ? "" : " " + value);
    }

    private String ending() {
        return untilDamaged ? " until damaged" : "";
    }

    @Override
    public int hashCode() {
        return id.hashCode() + value;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Condition that
                && id.equals(that.id)
                && value == that.value
                && untilDamaged == that.untilDamaged
                && Objects.equals(damage, that.damage)
                && Objects.equals(definition, that.definition);
    }
}
