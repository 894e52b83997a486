package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.paste.Monster;

/** Cuts a creature's stat block into its named abilities. A paste has lost the bold that shows where each begins. */
final class Abilities {
    private static final int LONGER_THAN_A_COLUMN = 130;
    private static final int MOST_WORDS = 7;
    private static final Pattern ACTIONS = Pattern.compile(
            "(?i) ?(?:\\[(?:(?:one|two|three|free)[- ]actions?|reaction)]|(?-i:(?:Single|Free|Two|Three) Actions?)|[⬻⬺⬽⬲⭓◆◇↺⤾\\p{Co}]+)"
                    + "(?: (?:to|or)(?= \\[))?");
    private static final Pattern FIGURE = Pattern.compile(
            "(?:Melee|Ranged)\\b.*|(?:Speed|HP|AC|Perception|Str) [+-]?\\d.*|(?:Languages|Skills|Items|Source|Immunities"
                    + "|Resistances|Weaknesses|Recall Knowledge|All Monsters in) .*|(?:\\p{Lu}\\S+ ){0,3}(?:Spells|Rituals),? .*");
    private static final Pattern GOES_ON = Pattern.compile(
            "(?:Critical )?(?:Success|Failure)\\b|Stage \\d|Saving Throw|Maximum Duration|Onset\\b|Effect\\b|Trigger\\b"
                    + "|Requirements?\\b|Frequency\\b|DC \\d|Damage \\d");
    private static final Pattern ENDED = Pattern.compile("(?s)|.*(?:[.)!\"]|, DC \\d+)");
    private static final Set<String> OPENERS =
            Set.of(("The A An Each Any All When Whenever If While As On At After Once This"
                            + " These It Its They Creatures Anyone Trigger Frequency Requirement Requirements Effect Saving DC")
                    .split(" ", -1));
    private static final Set<String> PARTICLES = Set.of("of", "the", "and", "in", "to", "from", "with", "on", "a");

    private Abilities() {}

    static List<Block> of(Monster monster) {
        List<String> lines = monster.text()
                .lines()
                .map(line -> Enrichers.plain(line).replace('\n', ' '))
                .toList();
        boolean wrapped = lines.stream().allMatch(line -> line.length() < LONGER_THAN_A_COLUMN);
        List<Block> abilities = new ArrayList<>();
        Block open = null;
        for (int i = 1; i < lines.size(); i++) {
            String line = withoutActions(lines.get(i));
            if (line.isEmpty()) {
                continue;
            }
            boolean marked = line.length() < lines.get(i).length();
            int end = GOES_ON.matcher(line).lookingAt() ? 0 : nameEnd(line, lines.get(i));
            boolean midSentence =
                    wrapped && open != null && !ENDED.matcher(open.text()).matches();
            boolean figure = FIGURE.matcher(line).matches() && (marked || !midSentence || end > 0);
            if (figure || (end > 0 && (marked || !midSentence || isMarkedByTraits(line, end)))) {
                abilities.addAll(open == null ? List.of() : List.of(open));
                open = figure
                        ? null
                        : new Block(
                                monster.line() + i,
                                line.substring(0, end).replaceFirst("[:;.]$", ""),
                                List.of(),
                                line.substring(end).strip());
            } else if (open != null && open.text().length() <= Block.LONGEST) {
                open = new Block(open.line(), open.name(), List.of(), open.text() + "\n" + line);
            }
        }
        abilities.addAll(open == null ? List.of() : List.of(open));
        return abilities;
    }

    private static boolean isMarkedByTraits(String line, int end) {
        Matcher traits = Traits.BRACKETED.matcher(line.substring(end).strip());
        return traits.lookingAt() && !Traits.listed(traits.group(1)).isEmpty();
    }

    /** Where the name ends with which a line begins; 0 if it begins with none. */
    private static int nameEnd(String line, String printed) {
        Matcher actions = ACTIONS.matcher(printed);
        if (actions.find()
                && actions.start() > 0
                && printed.substring(0, actions.start()).matches("\\p{Lu}[^.;(]{0,60}")) {
            return Math.min(line.length(), actions.start());
        }
        String[] words = line.split(" ", MOST_WORDS + 2);
        int count = 0;
        while (count < Math.min(words.length, MOST_WORDS)
                && !OPENERS.contains(words[count])
                && (words[count].matches("\\p{Lu}[\\p{L}'-]*[:;]?")
                        || (count > 0 && PARTICLES.contains(words[count])))) {
            if (words[count++].matches(".*[:;]")) {
                return length(words, count);
            }
        }
        int run = count;
        while (count > 0 && PARTICLES.contains(words[count - 1])) {
            count--;
        }
        // If a word in lower case follows, the last capitalized word begins a sentence and is not part of the name.
        boolean sentence = count < run || (count < words.length && words[count].matches("\\p{Ll}.*"));
        count -= sentence && count > 0 ? 1 : 0;
        return count > 0 && PARTICLES.contains(words[count - 1]) ? 0 : length(words, count);
    }

    private static int length(String[] words, int count) {
        return String.join(" ", List.of(words).subList(0, count)).length();
    }

    static String withoutActions(String line) {
        return ACTIONS.matcher(line).replaceAll("").strip();
    }
}
