package peril.paste;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.text.UserText;

/** Reads what an attack deals on a hit, such as "2d6+4 piercing plus 1d6 persistent bleed and Grab". */
public final class AttackText {
    private static final int LONGEST = 400;
    private static final Pattern BETWEEN = Pattern.compile("(?:,? (?:and|plus) |, )(?![^()]{0,400}\\))");

    /** A choice, or a case, may reach over the parts around it. */
    private static final Pattern GOVERNS = Pattern.compile("\\b(?:or|if|unless|instead|against|vs|DC)\\b");

    /**
     * An attack, as its line prints it.
     *
     * @param text the whole line, for its card
     * @param doubles whether a critical hit doubles it
     * @param critical what a critical hit brings besides; may be empty
     */
    public record Attack(int line, String name, String text, List<String> parts, boolean doubles, String critical) {}

    private AttackText() {}

    /** The things that a hit deals, each as printed. */
    public static List<String> parts(String damage) {
        String words = Markup.trimmed(damage);
        return words.length() > LONGEST || GOVERNS.matcher(words).find()
                ? List.of(words)
                : List.of(BETWEEN.split(words, -1));
    }

    /**
     * Empty unless a hit leaves something lasting.
     *
     * @param elsewhere whether a part has a rule of its own in the stat block, which may allow a save
     */
    public static Optional<Affliction> read(Attack attack, Outcome.Words words, Predicate<String> elsewhere) {
        if (attack.parts().stream().filter(elsewhere.negate()).noneMatch(Lasting::isIn)) {
            return Optional.empty();
        }
        List<String> played = new ArrayList<>();
        List<String> left = new ArrayList<>();
        for (String part : attack.parts()) {
            Optional<String> effect = elsewhere.test(part)
                    ? Optional.empty()
                    : words.clause().apply(UserText.key(part) + (part.matches(Lasting.AMOUNT) ? " damage" : ""));
            effect.ifPresentOrElse(played::add, () -> left.add(part));
        }
        Outcome hit = new Outcome(
                Outcome.joined(" and ", played.stream()),
                left.isEmpty() ? "" : (played.isEmpty() ? "It deals " : "Also ") + String.join(", ", left));
        return Optional.of(new UnsavedAction(
                attack.line(),
                Markup.titled(attack.name()),
                Markup.trimmed(attack.text()) + ".",
                hit,
                attack.doubles(),
                attack.critical()));
    }

    /**
     * The abilities' hazards and then the attacks', without repeats. An attack with the same name as an ability
     * gets "Hit" added.
     */
    public static List<Affliction> after(List<Affliction> abilities, List<Affliction> attacks) {
        Set<List<Object>> seen = new HashSet<>();
        return Stream.concat(
                        abilities.stream(),
                        attacks.stream()
                                .filter(attack -> seen.add(List.of(
                                        attack.name(),
                                        attack.keys().getOrDefault("damage", ""),
                                        attack.keys().getOrDefault("reminder", ""))))
                                .map(attack -> abilities.stream()
                                                .anyMatch(other -> other.name().equalsIgnoreCase(attack.name()))
                                        ? MonsterHazards.renamed(attack, attack.name() + " Hit")
                                        : attack))
                .toList();
    }
}
