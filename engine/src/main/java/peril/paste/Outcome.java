package peril.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.text.UserText;

/**
 * What one result of a save brings, sorted into what is played and what stays a reminder. Either may be empty.
 *
 * @param effect in a pack's words
 */
public record Outcome(String effect, String reminder) {
    static final Outcome NOTHING = new Outcome("", "");

    private static final int MOST_PARTS = 8;
    private static final Pattern BETWEEN = Pattern.compile("(?:, (?:and |plus )?| and | plus )(?![^()]{0,400}\\))");
    private static final Pattern LEAD = Pattern.compile(
            "^(?:(?:(?:the|that|a) (?:target|creature|victim|attacker)|it|they)(?:'s|'re)? )?(?:also |then )?"
                    + "(?:(?:is|are|be|becomes?|takes?|falls?|gains?|suffers?) )?(?:also )?(?:knocked )?");
    private static final Pattern NO_EFFECT = Pattern.compile("unaffected|no (?:effect|damage)");
    private static final Pattern TO_NEXT_TURN = Pattern.compile("(.+) until the end of (?:its|their) next turn");
    private static final Pattern GOVERNS =
            Pattern.compile("\\b(?:if|unless|while|when(?:ever)?|each|every|per|or|instead|either|except)\\b|^but\\b");

    /**
     * How a game reads printed words.
     *
     * @param clause gives the effect of words such as "2d6 fire damage" or "slowed 1 for 1 round", if every word
     *     can be played
     * @param endsByItself whether a condition, as {@code clause} gave it, is complete with no time
     */
    public record Words(Function<String, Optional<String>> clause, Predicate<String> endsByItself) {}

    /** Plays the clauses with which the first sentence begins, unless later words might change them. */
    static Outcome of(String printed, Words words) {
        List<String> sentences = ActionText.sentences(printed);
        String first = sentences.isEmpty() ? "" : sentences.get(0);
        List<String> played = new ArrayList<>();
        Matcher cut = BETWEEN.matcher(first);
        int from = 0;
        boolean apart = false;
        while (from < first.length() && played.size() < MOST_PARTS) {
            boolean more = cut.find();
            String clause = UserText.key(first.substring(from, more ? cut.start() : first.length()));
            Optional<String> part = part(LEAD.matcher(clause).replaceFirst(""), words);
            if (part.isEmpty()) {
                if (!apart && GOVERNS.matcher(clause).find()) {
                    return new Outcome("", Markup.trimmed(printed));
                }
                break;
            }
            played.add(part.get());
            from = more ? cut.end() : first.length();
            apart = more && cut.group().equals(", and ");
        }
        played.removeIf(String::isEmpty);
        shareTime(played, words);
        String rest = first.substring(from);
        // In "clumsy 1 and slowed 1 while it stays near", the unplayed words say when the first ends, so play neither.
        if (!rest.isEmpty() && played.stream().anyMatch(part -> needsTime(part, words))) {
            return new Outcome("", Markup.trimmed(printed));
        }
        return new Outcome(
                String.join(" and ", played),
                joined(". ", Stream.concat(Stream.of(rest), sentences.stream().skip(1))));
    }

    private static Optional<String> part(String clause, Words words) {
        if (NO_EFFECT.matcher(clause).matches()) {
            return Optional.of("");
        }
        Matcher turn = TO_NEXT_TURN.matcher(clause);
        return turn.matches()
                ? words.clause().apply(turn.group(1) + " for 1 round").map(part -> part.replace("1 round", "next-turn"))
                : words.clause().apply(clause);
    }

    /** In "confused and deafened for 1 round", the time is that of both. */
    private static void shareTime(List<String> played, Words words) {
        String time = "";
        for (int i = played.size() - 1; i >= 0; i--) {
            String part = played.get(i);
            if (part.contains(" for ")) {
                time = part.substring(part.indexOf(" for "));
            } else if (needsTime(part, words)) {
                played.set(i, part + time);
            }
        }
    }

    private static boolean needsTime(String part, Words words) {
        return !part.matches("\\d.*|death|.* for .*") && !words.endsByItself().test(part);
    }

    /** Both, this one first. */
    Outcome plus(Outcome more) {
        return new Outcome(
                joined(" and ", Stream.of(effect, more.effect)), joined(". ", Stream.of(reminder, more.reminder)));
    }

    static String joined(String between, Stream<String> parts) {
        return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(between));
    }
}
