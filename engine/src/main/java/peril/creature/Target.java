package peril.creature;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.text.Spelling;
import peril.text.UserText;

/**
 * What is rolled, or what a bonus is to, in words that every game shares.
 *
 * @param roll a stat's id, such as {@code fort} or {@code con} for a Con check; or {@link #ALL}, {@link #SAVES} or
 *     {@link #CHECKS}
 * @param against the kind of harm; empty for all kinds
 */
public record Target(String roll, String against) {
    public static final String ALL = "all";
    public static final String SAVES = "saves";
    public static final String CHECKS = "checks";
    public static final String POISON_RESISTANCE = "poison-resistance";
    /** Not a roll. A bonus to this reduces damage of the type that the bonus is against. */
    public static final String RESISTANCE = "resistance";

    public static final String DEATH_SAVE = "death-save";

    public static final Target FORT = of(Stat.FORT);
    public static final Target SURVIVAL = of(Stat.SURVIVAL);

    /** The rolls that every pack may name, besides the abilities. */
    static final List<String> USUAL = List.of("fort", "reflex", "will", "survival", POISON_RESISTANCE);

    private static final Map<String, String> SPELLINGS =
            Map.of("fortitude", "fort", "ref", "reflex", "death", DEATH_SAVE, "death-saves", DEATH_SAVE);
    /** What a bonus may be to, but a hazard cannot call for. */
    private static final List<String> FOR_BONUSES = List.of(POISON_RESISTANCE, SAVES, CHECKS, ALL, DEATH_SAVE);

    public static Target of(Stat stat) {
        return new Target(stat.id(), "");
    }

    /** Reads {@code fort}, {@code fort:poison}, {@code saves} and the like, or a save or skill of one of these games. */
    public static Target parse(String typed, Collection<GameSystem> games) {
        String[] parts = UserText.key(typed).split(":", 2);
        String word = skillCalled(parts[0].strip().replace(' ', '-'), games);
        String roll =
                Ability.named(word).map(ability -> ability.stat().id()).orElse(SPELLINGS.getOrDefault(word, word));
        boolean known = USUAL.contains(roll)
                || FOR_BONUSES.contains(roll)
                || Ability.named(roll).isPresent()
                || games.stream().map(game -> game.stat(roll)).anyMatch(stat -> stat != null && stat.isAdded());
        if (!known) {
            Stream<String> rolls = games.stream()
                    .flatMap(game -> game.stats().stream())
                    .filter(stat -> stat.isAdded())
                    .map(Stat::id);
            throw Spelling.unknown(
                    "roll",
                    typed,
                    Stream.of(USUAL.stream(), rolls, Stream.of(SAVES, CHECKS, ALL))
                            .flatMap(words -> words)
                            .distinct()
                            .toList());
        }
        return new Target(roll, parts.length > 1 ? parts[1].strip() : "");
    }

    /** The id of the skill that one of these games' books calls by this word; if none does, the word. */
    public static String skillCalled(String word, Collection<GameSystem> games) {
        return games.stream()
                .flatMap(game -> game.stats().stream())
                .filter(stat ->
                        stat.kind() == Stat.Category.SKILL && stat.label().equalsIgnoreCase(word))
                .filter(stat -> Ability.named(word).isEmpty())
                .map(Stat::id)
                .findFirst()
                .orElse(word);
    }

    /** Whether it names one roll, and not a whole class of them. */
    public boolean isOneRoll() {
        return !FOR_BONUSES.contains(roll) && !roll.equals(RESISTANCE);
    }

    /** The stat that this game rolls for it. One that the game lacks is on no sheet, and so adds 0. */
    public Stat stat(GameSystem game) {
        Stat own = game.stat(roll);
        return own != null ? own : shared().orElse(Stat.FORT);
    }

    /** The stat of this id among those that games share. */
    public Optional<Stat> shared() {
        return Stat.shared(roll);
    }

    /** Whether a bonus to this counts on a roll of that stat, against that kind of harm. */
    public boolean covers(Stat stat, String harm) {
        boolean rolled = switch (roll) {
            case ALL -> stat.kind() != Stat.Category.NUMBER;
            case SAVES -> stat.kind() == Stat.Category.SAVE;
            case CHECKS -> stat.kind() == Stat.Category.SCORE || stat.kind() == Stat.Category.SKILL;

            default -> stat.isCalled(roll);
        };
        return rolled
                && (against.isEmpty()
                        || against.equals(harm)
                        || (harm.indexOf(':') >= 0 && harms(harm).contains(against)));
    }

    /** The kinds of harm in a save's {@code against}, which may name several, as {@code disease:radiation} does. */
    public static List<String> harms(String against) {
        return List.of(against.split(":", -1));
    }

    @Override
    public String toString() {
        return roll + (against.isEmpty() ? "" : ":" + against);
    }
}
