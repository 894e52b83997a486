package peril.games.thirdedition.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import peril.paste.ActionText;
import peril.paste.Affliction;
import peril.paste.Markup;
import peril.paste.Monster;
import peril.paste.Outcome;
import peril.paste.Paste;
import peril.paste.PrintedTime;
import peril.paste.StatLines;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/** Reads the hazards in a whole stat block of either game: its afflictions, and its abilities that call for a save. */
final class SpecialAbilities {
    private static final int LONGEST = 8000;
    private static final int LONGER_THAN_A_COLUMN = 130;
    private static final Pattern SCORES =
            StatLines.compile("\\bStr ?:? ?(?:\\d{1,3}|-{1,2}|Ø)(?: ?\\([^()]{0,20}\\))? ?[,;]? Dex\\b");
    private static final Pattern MANEUVERS = Pattern.compile("\\bCM[BD] ?:? ?[+-]? ?\\d");
    private static final Pattern NAMED =
            Pattern.compile("([^.;:()]{1,80}) \\((?:Ex|Su|Sp)(?: (?:or|and) \\w\\w)?\\):? ?(.*)");
    private static final Pattern HEADING = Pattern.compile(
            "(?:Skills|Feats|Spells|Spell-Like Abilities):.*|\\p{Lu}[\\p{L}']*(?: \\p{Lu}[\\p{L}']*){0,3}");
    private static final Pattern FIGURE =
            Pattern.compile("(?i)(?:onset|frequency|initial|secondary|effects?|cure)\\b.*");
    private static final Pattern LISTS =
            Pattern.compile("(?m)^(?:Special Attacks|Aura):? (.*(?:\n[\\p{Ll}\\d(].*){0,9})");
    private static final Pattern LISTED = Pattern.compile("(\\p{L}[\\p{L}. '-]{0,40}?) \\(([^()]{1,300})\\)");
    private static final Pattern ATTACK = Pattern.compile("(\\p{L}{3,12}) ?- ?(?:injury|contact)\\b");
    private static final Pattern GENERIC = Pattern.compile("(?i)poison|venom|disease|curse");
    private static final Pattern ENDS_BY_ITSELF = Pattern.compile("prone");

    /** A spell cast at the monster calls for the monster's own save, as Earth Glide says. */
    private static final Pattern OWN_SAVE =
            Pattern.compile("\\bspell cast (?:on|at) [^.]{1,200} unless it (?:succeeds|makes)[^.]{1,80}"
                    + "|\\bspell cast (?:on|at) [^.]{1,80} destroys it \\([^().]{1,40}\\)");

    /** The universal monster rules that are a Fortitude save against a condition. A block prints only their figures. */
    private static final Map<String, String> UNIVERSAL = Map.of("paralysis", "paralyzed", "stench", "sickened");

    private record Ability(int line, String name, String text) {}

    private SpecialAbilities() {}

    static boolean areInAStatBlock(Monster monster) {
        String text = String.join("\n", StatLines.of(monster.text()));
        return StatLines.haveSaves(text) && SCORES.matcher(text).find();
    }

    /** Only Pathfinder has combat maneuvers, and only 3.5 a grapple bonus beside the base attack. */
    static boolean arePathfinders(Monster monster) {
        if (monster.text().contains("Base Attack/Grapple")) {
            return false;
        }
        return MANEUVERS
                        .matcher(String.join("\n", StatLines.of(monster.text())))
                        .find()
                || new FrequencyStyle().recognises(monster.text());
    }

    static Paste read(Monster monster, PrintedEffect.Words words) {
        List<String> lines = monster.plainLines();
        List<Ability> abilities = described(lines, monster.line());
        abilities.addAll(0, listed(String.join("\n", lines), monster.line(), abilities));
        List<Affliction> read = new ArrayList<>();
        List<Paste.Unread> unread = new ArrayList<>();
        for (Ability ability : abilities) {
            try {
                hazard(ability, words).ifPresent(read::add);
            } catch (Refusal refusal) {
                unread.add(new Paste.Unread(ability.line(), ability.name(), refusal.first()));
            }
        }
        return new Paste(words.game(), "", read, unread);
    }

    /** Each runs to the next, or to a heading. Lore may follow the last, which so ends with the paragraph of its save. */
    private static List<Ability> described(List<String> lines, int firstLine) {
        boolean wrapped = lines.stream().allMatch(line -> line.length() < LONGER_THAN_A_COLUMN);
        int last = lines.size() - 1;
        while (last > 0 && !NAMED.matcher(lines.get(last)).matches()) {
            last--;
        }
        List<Ability> abilities = new ArrayList<>();
        for (int start = 1; start <= last; start++) {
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
                    text.toString().strip()));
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
            return new Ability(line, titled(name), spelt(condition, figures));
        }
        boolean breath = name.equalsIgnoreCase("breath weapon")
                && !ActionText.callsForSave(figures)
                && figures.matches(".*\\dd\\d+ (?:acid|cold|electricity|fire|sonic)\\b.*");
        return new Ability(
                line, titled(name), breath ? figures.replaceFirst("DC \\d+", "Reflex $0 for half") : figures);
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

    private static String titled(String name) {
        return Pattern.compile("(?<=^| )\\p{Ll}").matcher(name).replaceAll(first -> English.capital(first.group()));
    }

    private static Optional<Affliction> hazard(Ability ability, PrintedEffect.Words words) {
        if (ability.text().length() > LONGEST) {
            throw new Refusal("It is over 8,000 letters long.");
        }
        String block = ability.name() + " (Ex) " + ability.text();
        boolean frequent = new FrequencyStyle().recognises(block);
        if (frequent || new SecondaryStyle().recognises(block)) {
            String name = name(ability);
            Map<String, Object> keys = frequent
                    ? FrequencyStyle.keys(block, name, words.holding(true))
                    : SecondaryStyle.keys(block, name, words.holding(false));
            return Optional.of(new PrintedRow(ability.line(), String.valueOf(keys.get("name")), keys));
        }
        String text = ability.text().replace('\n', ' ');
        if (ActionText.callsForSave(text)
                && !ActionText.callsForSave(OWN_SAVE.matcher(text).replaceAll(""))) {
            throw new Refusal("Its save is the creature's own.");
        }
        String against = GENERIC.matcher(ability.name()).matches()
                ? UserText.key(ability.name()).replace("venom", "poison")
                : "";
        return ActionText.read(
                new ActionText.Heading(ability.line(), ability.name(), "", against, ""),
                Markup.trimmed(ability.text()),
                new Outcome.Words(
                        clause -> PrintedEffect.part(clause, words.holding(true)), ENDS_BY_ITSELF.asMatchPredicate()));
    }

    /** A plain "Poison" is called after the attack that brings it. */
    private static String name(Ability ability) {
        Matcher attack = ATTACK.matcher(ability.text());
        if (!GENERIC.matcher(ability.name()).matches()) {
            return ability.name();
        }
        if (attack.lookingAt()) {
            return ability.name().equalsIgnoreCase("poison") ? English.capital(attack.group(1)) : ability.name();
        }
        return Head.innerName(ability.text()).map(SpecialAbilities::titled).orElse(ability.name());
    }
}
