package peril.games.thirdedition.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.paste.ActionText;
import peril.paste.Markup;
import peril.paste.PrintedTime;
import peril.text.UserText;

/** Finds the abilities of a stat block: those that are described below it, and those that it only lists. */
final class PrintedAbilities {
    static final int LONGEST = 8000;
    private static final int LONGER_THAN_A_COLUMN = 130;
    private static final Pattern NAMED =
            Pattern.compile("([^.;:()]{1,80}) \\((?:Ex|Su|Sp)(?: (?:or|and) \\w\\w)?\\):? ?(.*)");
    private static final Pattern HEADING = Pattern.compile(
            "(?:Skills|Feats|Spells|Spell-Like Abilities):.*|\\p{Lu}[\\p{L}']*(?: \\p{Lu}[\\p{L}']*){0,3}");
    private static final Pattern FIGURE =
            Pattern.compile("(?i)(?:onset|frequency|initial|secondary|effects?|cure)\\b.*");
    private static final Pattern LISTS =
            Pattern.compile("(?m)^(?:Special Attacks|Aura):? (.*(?:\n(?:[\\p{Ll}\\d(]|[^()\n]*\\)).*){0,9})");
    private static final Pattern LISTED = Pattern.compile("(\\p{L}[\\p{L}. '-]{0,40}?) \\(([^()]{1,300})\\)");

    /** The universal monster rules that are a Fortitude save against a condition. A block prints only their figures. */
    private static final Map<String, String> UNIVERSAL = Map.of("paralysis", "paralyzed", "stench", "sickened");

    /** {@code under} is the last heading above it that may name a creature; it may be empty. */
    record Ability(int line, String name, String text, String under) {
        Ability(int line, String name, String text) {
            this(line, name, text, "");
        }
    }

    private PrintedAbilities() {}

    static List<Ability> in(List<String> lines, int firstLine) {
        List<Ability> abilities = described(lines, firstLine);
        abilities.addAll(0, listed(String.join("\n", lines), firstLine, abilities));
        return abilities;
    }

    /**
     * The abilities described below the block. Each runs to the next, or to a heading. The last ends with the
     * paragraph of its save, since lore may follow it.
     */
    private static List<Ability> described(List<String> lines, int firstLine) {
        boolean wrapped = lines.stream().allMatch(line -> line.length() < LONGER_THAN_A_COLUMN);
        int last = lines.size() - 1;
        while (last > 0 && !NAMED.matcher(lines.get(last)).matches()) {
            last--;
        }
        List<Ability> abilities = new ArrayList<>();
        String under = "";
        for (int start = 1; start <= last; start++) {
            String heading = Markup.name(lines.get(start));
            under = HEADING.matcher(heading).matches() && !heading.matches("Combat|.*:.*") ? heading : under;
            Matcher named = NAMED.matcher(lines.get(start));
            if (!named.matches()) {
                continue;
            }
            StringBuilder text = new StringBuilder(named.group(2));
            for (int i = start + 1; i < lines.size() && text.length() <= LONGEST; i++) {
                String line = lines.get(i);
                boolean paragraph =
                        !line.isEmpty() && (!wrapped || lines.get(i - 1).isEmpty());
                if (NAMED.matcher(line).matches()
                        || (HEADING.matcher(line).matches() && !text.isEmpty())
                        || (start == last
                                && paragraph
                                && !FIGURE.matcher(line).matches()
                                && (ActionText.callsForSave(text.toString())
                                        || (lines.get(i - 1).isEmpty() && !text.isEmpty() && !startsSave(lines, i))))) {
                    break;
                }
                text.append(line.isEmpty() ? "" : "\n" + line);
            }
            abilities.add(new Ability(
                    firstLine + start,
                    Markup.name(named.group(1).strip()),
                    text.toString().strip(),
                    under));
        }
        return abilities;
    }

    /** Whether the paragraph that starts at this line calls for a save. */
    private static boolean startsSave(List<String> lines, int start) {
        return ActionText.callsForSave(
                lines.stream().skip(start).takeWhile(line -> !line.isEmpty()).collect(Collectors.joining(" ")));
    }

    /** Those whose figures are only in brackets, in the list of special attacks or of auras. */
    private static List<Ability> listed(String text, int firstLine, List<Ability> described) {
        return LISTS.matcher(text)
                .results()
                .flatMap(
                        list -> LISTED.matcher(list.group(1).replace('\n', ' ')).results())
                .map(item -> inBrackets(firstLine, item.group(1).replace("b. weapon", "breath weapon"), item.group(2)))
                .filter(ability -> described.stream()
                        .noneMatch(other ->
                                other.name().equalsIgnoreCase(ability.name()) && ActionText.callsForSave(other.text())))
                .toList();
    }

    /** A breath weapon that deals damage allows Reflex for half, which a dragon's block does not repeat. */
    private static Ability inBrackets(int line, String name, String figures) {
        String condition = UNIVERSAL.get(UserText.key(name));
        if (condition != null && !ActionText.callsForSave(figures)) {
            return new Ability(line, Markup.titled(name), spelt(condition, figures));
        }
        boolean breath = name.equalsIgnoreCase("breath weapon")
                && !ActionText.callsForSave(figures)
                && figures.matches(".*\\dd\\d+ (?:acid|cold|electricity|fire|sonic)\\b.*");
        return new Ability(
                line, Markup.titled(name), breath ? figures.replaceFirst("DC \\d+", "Reflex $0 for half") : figures);
    }

    /** Says the rule in full, if the brackets hold one DC and one time. Whatever else they hold follows it. */
    private static String spelt(String condition, String figures) {
        List<String> parts = new ArrayList<>(List.of(figures.split("[,;] ", -1)));
        List<String> dcs =
                parts.stream().filter(part -> part.matches("DC \\d{1,3}")).toList();
        List<String> times =
                parts.stream().filter(PrintedTime.PATTERN.asMatchPredicate()).toList();
        if (dcs.size() != 1 || times.size() != 1) {
            return figures;
        }
        parts.removeAll(List.of(dcs.get(0), times.get(0)));
        String others = String.join(", ", parts);
        String rule = "The victim must succeed at a " + dcs.get(0) + " Fortitude save or be " + condition + " for "
                + times.get(0);
        // A range describes the ability, and so goes before the save.
        return others.matches("\\d+[- ]f(?:ee|oo)?t\\.?(?: radius)?")
                ? Head.sentences(others, rule)
                : Head.sentences(rule, others.matches("\\p{L}.*|") ? others : "Also " + others);
    }
}
