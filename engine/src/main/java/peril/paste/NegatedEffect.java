package peril.paste;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads an effect that is listed with its range and its save, as in "30 feet, shaken for 1 round, Will DC 15 negates". */
final class NegatedEffect {
    private static final Pattern BETWEEN = Pattern.compile("[,;] | ?\\(");
    private static final Pattern NEGATES = Pattern.compile("(?: save)?\\)?(?: negates)?\\)?");

    /** Where it reaches and how often it can be used change nothing for its victim. */
    private static final Pattern REACH =
            Pattern.compile("(?i)(?:range )?\\d{1,4}[- ]f(?:ee|oo)?t\\.?(?:[- ](?:cone|line|radius|spread|burst|cube))?"
                    + "|(?:usable |once )?every [\\dd+]{1,8} rounds|\\d/day|at will");

    private NegatedEffect() {}

    /** Empty unless the save ends the sentence, negates all of it, and every other word is played or gives its reach. */
    static Optional<Outcome> in(String sentence, MatchResult save, Outcome.Words words) {
        if (!sentence.substring(save.start()).contains("negates")
                || !NEGATES.matcher(sentence.substring(save.end())).matches()) {
            return Optional.empty();
        }
        List<String> parts = Stream.of(BETWEEN.split(sentence.substring(0, save.start()), -1))
                .map(String::strip)
                .filter(part -> !part.isEmpty() && !REACH.matcher(part).matches())
                .toList();
        return Optional.of(Outcome.of(String.join(", ", parts), words))
                .filter(outcome ->
                        !outcome.effect().isEmpty() && outcome.reminder().isEmpty());
    }
}
