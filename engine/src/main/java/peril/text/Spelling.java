package peril.text;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Makes the "Did you mean" suggestions for a misspelled word. */
public final class Spelling {
    private static final int MOST_LISTED = 20;

    private record Choices(String typed, List<String> known, boolean areSyntax) implements TableWords.Wording {
        Mend advice() {
            return new Mend.Advice(say(mend(typed, known)), this);
        }

        /**
         * A word from another game is suggested only if it is close to what was typed and no word of this table's
         * games is.
         */
        @Override
        public Message at(TableWords table) {
            List<String> own = table.own(known);
            Optional<String> other = nearMiss(typed, own).isPresent() ? Optional.empty() : nearMiss(typed, known);
            return say(other.map(word -> "Did you mean " + word + ", which is another game's?")
                    .orElseGet(() -> mend(typed, own)));
        }

        private Message say(String sentence) {
            return areSyntax ? Message.syntax(sentence, "") : Message.of(sentence);
        }
    }

    private Spelling() {}

    /** The refusal for a word that is none of those known. */
    public static Refusal unknown(String what, String typed, Collection<String> known) {
        return unknown(Message.of(what), typed, known);
    }

    public static Refusal unknown(Message what, String typed, Collection<String> known) {
        return new Refusal(
                Message.of("Unknown ", what, " " + Refusal.quote(typed) + "."),
                new Choices(typed, List.copyOf(known), false).advice());
    }

    /** The refusal for an option that is none of these. All are named without their dashes. */
    public static Refusal unknownOption(String what, String name, Collection<String> known) {
        String typed = "--" + name;
        return new Refusal(
                        Message.syntax(
                                "Unknown " + what + " " + Refusal.quote(typed) + ".",
                                Refusal.quote(name) + " does not apply here."),
                        new Choices(
                                        typed,
                                        known.stream().map(each -> "--" + each).toList(),
                                        true)
                                .advice())
                .about(typed);
    }

    /** The known word that {@code typed} is a slip or two away from. */
    public static Optional<String> nearMiss(String typed, Collection<String> known) {
        String key = UserText.key(typed);
        // A single letter is one slip from every other.
        int fewest = key.length() <= 1 ? 1 : key.length() <= 4 ? 2 : key.length() <= 10 ? 3 : 4;
        String best = null;
        for (String word : known) {
            if (Math.abs(word.length() - key.length()) < fewest) {
                int slips = slips(key, UserText.key(word));
                if (slips < fewest) {
                    fewest = slips;
                    best = word;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static String mend(String typed, Collection<String> known) {
        String key = UserText.key(typed);
        Optional<String> near = nearMiss(typed, known)
                .or(() -> known.stream()
                        .filter(word -> key.length() > 2 && UserText.key(word).contains(key))
                        .findFirst());
        if (near.isPresent()) {
            return "Did you mean " + near.get() + "?";
        }
        if (known.isEmpty()) {
            return "There is none to choose from.";
        }
        String listed = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        return "Choose from: " + listed + (known.size() > MOST_LISTED ? ", ..." : ".");
    }

    /** Edit distance, with two swapped letters counted as one slip. */
    private static int slips(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int changed = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(changed, 1 + Math.min(cost[i - 1][j], cost[i][j - 1]));
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
