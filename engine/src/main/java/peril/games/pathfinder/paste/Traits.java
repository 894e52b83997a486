package peril.games.pathfinder.paste;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.text.UserText;

/** The traits that afflictions are printed with. */
final class Traits {
    static final String POISON = "poison";
    static final String DISEASE = "disease";
    static final String CURSE = "curse";
    static final String VIRULENT = "virulent";
    static final List<String> ROUTES = List.of("injury", "ingested", "inhaled", "contact");

    private static final Set<String> OTHERS =
            Set.of(("acid air alchemical arcane auditory chaotic cold common conjuration"
                            + " consumable darkness death divination divine drug earth electricity emotion enchantment evil"
                            + " evocation fear fire fungus good holy illusion incapacitation lawful light magical mental metal"
                            + " misfortune morph necromancy negative occult olfactory plant polymorph positive primal rare shadow"
                            + " sleep sonic spirit transmutation uncommon unholy unique visual vitality void water wood")
                    .split(" ", -1));

    /** A list of single words in brackets. */
    static final Pattern BRACKETED = Pattern.compile("[(\\[]((?:[\\p{L}-]{2,20}+[,;]?\\s?){1,12}+)[)\\]]");

    private static final Pattern CAPITALS = Pattern.compile("(?:\\b\\p{Lu}\\p{L}{1,20}+(?:\\s|$)){3,30}");
    private static final int SUREST_RUN = 3;
    private static final Pattern WORD = Pattern.compile("[\\p{L}-]+");

    private Traits() {}

    /** Whether it changes how the affliction is played. */
    static boolean isPlayed(String trait) {
        return ROUTES.contains(trait)
                || List.of(POISON, DISEASE, CURSE, VIRULENT).contains(trait);
    }

    static boolean isKnown(String word) {
        return isPlayed(UserText.key(word)) || OTHERS.contains(UserText.key(word));
    }

    /** The traits in a list; none if it reads as something else, as "poison only" does. */
    static List<String> listed(String list) {
        List<String> items = Stream.of(UserText.key(list).split("[,;]", -1))
                .map(String::strip)
                .toList();
        List<String> words = words(list);
        boolean commas = items.stream().allMatch(item -> WORD.matcher(item).matches());
        return words.stream().allMatch(Traits::isKnown)
                        || (commas && words.stream().anyMatch(Traits::isKnown))
                ? words
                : List.of();
    }

    /** Those that stand in brackets anywhere in this text, or in a row with capitals as a website sets them. */
    static Set<String> in(String text) {
        Set<String> traits = new LinkedHashSet<>();
        Matcher bracket = BRACKETED.matcher(text);
        while (bracket.find()) {
            traits.addAll(listed(bracket.group(1)));
        }
        Matcher run = CAPITALS.matcher(text);
        while (run.find()) {
            List<String> known =
                    words(run.group()).stream().filter(Traits::isKnown).toList();
            traits.addAll(known.size() >= SUREST_RUN ? known : List.of());
        }
        return traits;
    }

    private static List<String> words(String list) {
        return WORD.matcher(UserText.key(list))
                .results()
                .map(word -> word.group())
                .toList();
    }
}
