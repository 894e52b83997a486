package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.stats.DamageTypes;
import peril.paste.Markup;

/**
 * A stage's words, sorted into what is played and what stays a reminder. A clause is played only if no other could
 * change its meaning: in "if it moves, 1d6 fire damage" and "clumsy 1, slowed 1, or blinded", none is.
 */
record StageEffect(List<String> played, List<String> reminders) {
    private static final int MOST_PARTS = 12;
    private static final String OUTSIDE_BRACKETS = "(?![^()]{0,400}\\))";
    private static final Pattern SENTENCES = Pattern.compile("(?:;|\\.(?= \\p{Lu})) ?" + OUTSIDE_BRACKETS);
    private static final Pattern CLAUSES =
            Pattern.compile("(?i)(?:, ?(?:and |plus )?| and,? (?:and )?| plus | & |(?<=[a-z]) \\+ )(?!(?:"
                    + String.join("|", DamageTypes.ALL) + ")\\b)" + OUTSIDE_BRACKETS);
    private static final Pattern AS_STAGE =
            Pattern.compile("(?i)(?:same )?(?:effects? )?as (?:per |in )?stage ?(\\d{1,2})");
    private static final Pattern AS_STAGE_UNLESS = Pattern.compile(AS_STAGE.pattern() + "[,;]? (unless\\b.*)");
    private static final Pattern DESCRIBED = Pattern.compile("(.+?) (?:with no .*|by (?:an?|the) .*|\\(([^()]*)\\))");

    /** Words after which the rest of a sentence may be a case, a choice or a list of something else. */
    private static final Pattern GOVERNS =
            Pattern.compile("(?i):|\\b(?:if|when|whenever|while|unless|until|or|either|each"
                    + "|every|any|must|attempts?|succeeds?|fail\\w*|chance|immun\\w+|instead|otherwise|after|once|upon|only|except"
                    + "|but|then|becom\\w+|recover\\w*|remov\\w+|reduce|causes?|causing|deals?|dealing|creatures|allies|who|that"
                    + "|which|for|on a)\\b");

    /** A start that makes what came before it a choice, or changes it. */
    private static final Pattern REACHES_BACK =
            Pattern.compile("(?i)(?:or|if|unless|except|instead|whenever|when|but only)\\b");

    private static final Pattern AT_TIMES =
            Pattern.compile("(?i)(.+?) (?:if|when|whenever|while|unless|each|every|per|or)\\b.*");

    private static final Pattern LAST_WORD = Pattern.compile("\\S+ \\S+ (?:.* )??(\\p{L}\\S*(?: \\d+)?)");

    private record Piece(int from, int to, String words) {}

    static StageEffect of(String words, List<StageEffect> earlier, Clause clause) {
        Matcher unless = AS_STAGE_UNLESS.matcher(words);
        if (unless.matches() && basedOn(words) >= 1 && basedOn(words) <= earlier.size()) {
            StageEffect same = earlier.get(basedOn(words) - 1);
            return new StageEffect(
                    same.played,
                    Stream.concat(same.reminders.stream(), Stream.of(unless.group(2)))
                            .toList());
        }
        StageEffect effect = new StageEffect(new ArrayList<>(), new ArrayList<>());
        List<Piece> sentences = pieces(words, SENTENCES);
        int next = 0;
        boolean governed = false;
        while (next < sentences.size() && !governed) {
            governed = effect.sentence(sentences.get(next++).words(), earlier, clause);
        }
        if (next < sentences.size()) {
            effect.reminders.add(
                    Markup.trimmed(words.substring(sentences.get(next).from())));
        }
        return effect.played.size() > MOST_PARTS ? new StageEffect(List.of(), List.of(words)) : effect;
    }

    /** Sorts one sentence, and says whether it may govern those after it. */
    private boolean sentence(String sentence, List<StageEffect> earlier, Clause clause) {
        List<Piece> pieces = pieces(sentence, CLAUSES);
        boolean governed = pieces.stream()
                .anyMatch(piece -> REACHES_BACK.matcher(piece.words()).lookingAt()
                        && !sentence.substring(0, piece.from()).matches(".* and,? "));
        int unplayedFrom = -1;
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            String following = i + 1 < pieces.size() ? pieces.get(i + 1).words() : "";
            Optional<StageEffect> read = governed ? Optional.empty() : read(piece.words(), following, earlier, clause);
            // In "can't heal fatigued and drained 1", a bare condition may be an item of the reminder's own list.
            if (read.isEmpty()) {
                governed |= GOVERNS.matcher(piece.words()).find() || endsInCondition(piece.words(), clause);
                unplayedFrom = unplayedFrom < 0 ? piece.from() : unplayedFrom;
                continue;
            }
            if (unplayedFrom >= 0) {
                reminders.add(sentence.substring(unplayedFrom, pieces.get(i - 1).to()));
                unplayedFrom = -1;
            }
            played.addAll(read.get().played);
            reminders.addAll(read.get().reminders);
        }
        if (unplayedFrom >= 0) {
            reminders.add(Markup.trimmed(sentence.substring(unplayedFrom)));
        }
        return governed;
    }

    private static Optional<StageEffect> read(
            String words, String following, List<StageEffect> earlier, Clause clause) {
        Matcher same = AS_STAGE.matcher(words);
        if (same.matches()) {
            int stage = Integer.parseInt(same.group(1));
            return stage < 1 || stage > earlier.size() || following.matches("(?i)(?:but|with|though)\\b.*")
                    ? Optional.empty()
                    : Optional.of(earlier.get(stage - 1));
        }
        Optional<String> whole = clause.effect(words);
        if (whole.isPresent()) {
            return whole.filter(effect -> !sharesItsCase(effect, following, clause))
                    .map(effect -> new StageEffect(effect.isEmpty() ? List.of() : List.of(effect), List.of()));
        }
        Matcher described = DESCRIBED.matcher(words);
        boolean plain = described.matches()
                && (described.group(2) == null
                        || !(GOVERNS.matcher(described.group(2)).find()
                                || described.group(2).matches(".*\\d.*")));
        return (plain ? clause.effect(described.group(1)) : Optional.<String>empty())
                .filter(effect -> !effect.isEmpty())
                .map(effect -> new StageEffect(List.of(effect), List.of(words)));
    }

    /** In "blinded and deafened while in sunlight", the "while" may apply to both conditions. */
    private static boolean sharesItsCase(String effect, String following, Clause clause) {
        Matcher next = AT_TIMES.matcher(following);
        return next.matches()
                && clause.effect(next.group(1))
                        .filter(other -> isDamage(other) == isDamage(effect))
                        .isPresent();
    }

    private static boolean isDamage(String effect) {
        return effect.matches("\\d.*");
    }

    private static boolean endsInCondition(String words, Clause clause) {
        Matcher last = LAST_WORD.matcher(words);
        return last.matches() && clause.effect(last.group(1)).isPresent();
    }

    private static List<Piece> pieces(String text, Pattern between) {
        List<Piece> pieces = new ArrayList<>();
        Matcher cut = between.matcher(text);
        int from = 0;
        while (from < text.length()) {
            boolean more = cut.find();
            int to = more ? cut.start() : text.length();
            String words = Markup.trimmed(text.substring(from, to));
            if (!words.isEmpty()) {
                pieces.add(new Piece(from, to, words));
            }
            from = more ? cut.end() : text.length();
        }
        return pieces;
    }

    /** The stage that these words begin by being the same as, from 1; 0 if there is none. */
    static int basedOn(String words) {
        Matcher same = AS_STAGE.matcher(words);
        return same.lookingAt() ? Integer.parseInt(same.group(1)) : 0;
    }
}
