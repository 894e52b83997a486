package peril.pack.kinds;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.HouseRules;
import peril.creature.stats.DamageTypes;
import peril.games.Games;
import peril.group.Stores;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Hours;

/** Words that are typed as conditions but name harm, and so would be shown and do nothing. */
public final class HazardWords {
    /** What stands round the name of a harm in "on fire", "bleeding", "thirsty" or "persistent bleed 1d6". */
    private static final Pattern AROUND =
            Pattern.compile("^(?:on-|ongoing-|persistent-)|(?:ing|y|-damage)?(?:-\\d*d\\d+)?$");

    /** The kinds of hazard that have {@code Mechanism.marks}. Other rows are not read, to save time. */
    private static final Set<String> MARKED = Set.of(
            UserText.word(HazardKind.SURROUNDINGS),
            UserText.word(HazardKind.BREATH),
            UserText.word(HazardKind.HELD_BREATH),
            UserText.word(HazardKind.DOSED_POISON));

    /** Words for suffering a hazard that are not built on its name, and how that hazard is known. */
    private static final Map<String, Predicate<Hazard>> SUFFERING = Map.of(
            "hungry", hazard -> hazard.role().lackOf().equals(Stores.FOOD),
            "starving", hazard -> hazard.role().lackOf().equals(Stores.FOOD),
            "dehydrated", hazard -> hazard.role().lackOf().equals(Stores.WATER),
            "freezing", hazard -> Hours.ALL_DAY.equals(hazard.role().weather()),
            "irradiated", hazard -> hazard.kind().equals(UserText.word(HazardKind.FALLOUT)));

    private static final String BLEED = "bleed";

    private HazardWords() {}

    /** Refuses such a word, with the way to start what it names. With no games, the shared rules are meant. */
    public static void refuse(Condition condition, Rulebook rulebook, Collection<GameSystem> games) {
        String id = condition.id();
        List<String> hazards = marks(condition, rulebook, games);
        String type = "";
        if (!condition.isDeclared()) {
            String harm = Stream.ofNullable(SUFFERING.get(id))
                    .flatMap(isMeant -> rulebook.hazards().values().stream()
                            .filter(hazard -> hazard.card().builtIn())
                            .filter(isMeant))
                    .map(Hazard::id)
                    .findFirst()
                    .orElseGet(() -> AROUND.matcher(id).replaceAll(""));
            hazards = rulebook.namesHazard(harm) ? List.of(harm) : List.of();
            // A bare type of damage is allowed as a condition's name, except bleed, which is always persistent damage.
            boolean isDamage = DamageTypes.ALL.contains(harm) && (!harm.equals(id) || harm.equals(BLEED));
            type = isDamage || id.startsWith(Condition.PERSISTENT) ? harm : "";
        }
        if (hazards.isEmpty() && type.isEmpty()) {
            return;
        }
        String dealt = Stream.concat(Stream.of(type), hazards.stream())
                .filter(DamageTypes.ALL::contains)
                .findFirst()
                .orElse(type.isEmpty() ? "" : BLEED);
        boolean persists =
                !dealt.isEmpty() && games.stream().anyMatch(game -> game.harm().hasPersistentDamage());
        Mend mend = persists
                ? Mend.advice("Write it like \"1d6 persistent " + dealt + "\".")
                : hazards.isEmpty()
                        ? Mend.advice(
                                "This game has no persistent damage, so deal it each round",
                                Message.syntax(" with damage WHO 1d6 " + dealt, ""),
                                ".")
                        : Mend.syntax(
                                hazards.stream()
                                        .map(hazard -> "expose WHO " + hazard)
                                        .collect(Collectors.joining(" or ", "Start it with ", ".")),
                                "Expose them to " + String.join(" or ", hazards) + " instead.");
        throw new Refusal(
                Refusal.quote(id.replace('-', ' ')) + " would be shown, and do no harm.",
                mend,
                Mend.advice("For the word alone, ", Message.syntax("add ", "tick "), Message.option("custom"), "."));
    }

    /**
     * The hazards that use this condition only to show that they are at work. It is empty if the condition has
     * rules of its own.
     */
    public static List<String> marks(Condition condition, Rulebook rulebook, Collection<GameSystem> games) {
        Collection<GameSystem> played = games.isEmpty() ? List.of(Games.usual(HouseRules.USUAL)) : games;
        if (!condition.isDeclared()
                || condition.takesValue()
                || played.stream().anyMatch(game -> condition.in(game).changesRules())) {
            return List.of();
        }
        // Homebrew may bring any condition each round, which is no reason to bar that condition.
        boolean urgent = condition.inAnyGame(Condition.Definition::urgent);
        return rulebook.hazards().values().stream()
                .filter(hazard -> hazard.rows().stream()
                        .filter(row -> MARKED.contains(row.kind())
                                && (urgent || row.card().builtIn()))
                        .filter(row -> row.game() == null || played.contains(row.game()))
                        .anyMatch(row -> row.with(row.card().firstExample()).mechanism().marks().stream()
                                .anyMatch(mark -> mark.id().equals(condition.id()))))
                .map(Hazard::id)
                .toList();
    }
}
