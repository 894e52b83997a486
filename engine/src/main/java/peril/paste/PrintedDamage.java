package peril.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.creature.stats.DamageTypes;

/**
 * The damage that one sentence deals, such as "10d6 fire damage and 5d12 bludgeoning damage".
 *
 * @param effect in a pack's words
 * @param saysMore whether the sentence goes on to something else, or sets a condition
 */
record PrintedDamage(String effect, boolean saysMore) {
    private static final String DICE = "\\b(" + PrintedTime.DICE + ")(?!\\d|[ +\\d]{0,6}" + PrintedTime.UNITS + ")";
    private static final Pattern ANY_DICE = Pattern.compile(DICE);
    private static final String TYPE = "(?:" + String.join("|", DamageTypes.ALL) + ")\\b";
    private static final Pattern PART = Pattern.compile("(damage )?" + DICE + "(?: points? of)?((?: persistent)? (?:"
            + TYPE + "|" + DamageTypes.NONLETHAL + "(?= damage)))?( damage)?");
    private static final Pattern BETWEEN = Pattern.compile("(?:,| and| plus|, and) ");
    private static final Pattern UNSURE = Pattern.compile(
            "\\b(?:instead|half of|either|additional|extra|types?|persistent|damage (?:or|per|for each))\\b|\\d " + TYPE
                    + ",? or " + TYPE);
    private static final Pattern CONDITIONAL = Pattern.compile("(?i)\\b(?:if|unless|except)\\b");
    private static final Pattern MORE = Pattern.compile("\\b(?:and|plus|but|then|or|while|until)\\b|, \\w+ing\\b");

    static boolean hasDice(String sentence) {
        return ANY_DICE.matcher(sentence).find();
    }

    /** Empty unless all of the sentence's dice stand together, and every one can be played. */
    static Optional<PrintedDamage> in(String sentence, Outcome.Words words) {
        Matcher part = PART.matcher(sentence);
        List<String> parts = new ArrayList<>();
        int end = -1;
        while (part.find()) {
            boolean bare = part.group(3) == null && part.group(4) == null;
            if ((end >= 0
                            && !BETWEEN.matcher(sentence.substring(end, part.start()))
                                    .matches())
                    || (bare
                            && (part.group(1) == null
                                    || sentence.substring(part.end()).matches(" \\p{L}.*")))) {
                return Optional.empty();
            }
            parts.add(part.group(2) + (part.group(3) == null ? "" : part.group(3)) + " damage");
            end = part.end();
        }
        List<Optional<String>> effects = parts.stream().map(words.clause()).toList();
        if (parts.isEmpty()
                || effects.contains(Optional.<String>empty())
                || UNSURE.matcher(sentence).find()) {
            return Optional.empty();
        }
        return Optional.of(new PrintedDamage(
                effects.stream().flatMap(Optional::stream).collect(Collectors.joining(" and ")),
                MORE.matcher(sentence.substring(end)).find()
                        || CONDITIONAL.matcher(sentence).find()));
    }
}
