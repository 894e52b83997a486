package peril.games.thirdedition.paste;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.paste.Markup;
import peril.paste.PrintedTime;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * What stands before a block's save, taken apart.
 *
 * @param sort poison, disease or curse; empty if the block does not say
 * @param prose the other words, which are kept on its card
 */
record Head(String name, String sort, List<String> routes, String prose) {
    private static final Pattern ABILITY = Pattern.compile("(?m)^([^\n.;:()]{1,80}) \\((?:Ex|Su|Sp)\\):? ?");
    private static final Pattern TITLE = Pattern.compile("(?m)^([^\n.;:]{1,80})(?::|$)");
    private static final Pattern INNER_NAME =
            Pattern.compile("(?i)([\\p{L}' ]{3,60}?)(?::| ?-(?=(?:bite|claw|slam|touch|sting)))");
    private static final Pattern SORT =
            Pattern.compile("(?i)\\b(?:(disease|fever|plague|pox)|(poison|venom|toxin)|curse)\\b");
    private static final Pattern GENERIC = Pattern.compile("(?i)poison|venom|disease|curse");
    private static final Pattern ROUTE = Pattern.compile("(?i)\\b(?:injury|ingested|inhaled|contact)\\b");

    /** {@code type} is what follows a Type label; {@code given} replaces the name, unless it is empty. */
    static Head of(String text, String type, String given) {
        Matcher ability = ABILITY.matcher(text);
        Matcher title = TITLE.matcher(text);
        Matcher found = ability.find() ? ability : title.find() ? title : null;
        String printed = found == null ? "" : found.group(1).strip();
        String after = found == null ? text : text.substring(found.end());
        Matcher inner = INNER_NAME.matcher(after);
        String name = !given.isEmpty()
                ? given
                : GENERIC.matcher(printed).matches() && inner.lookingAt() ? inner.group(1) : printed;
        if (name.isEmpty() || (given.isEmpty() && GENERIC.matcher(name).matches())) {
            throw new Refusal("It has no name of its own.", "Begin it with one, like \"Fen Adder Venom\".");
        }
        // Prose may speak of contact, so only the words just before the save give a route.
        String way = type.isEmpty() ? after.strip().replaceFirst("(?s).*[.\n]", "") : type;
        return new Head(
                given.isEmpty() ? Markup.name(name) : name,
                Stream.of(type, printed, name)
                        .flatMap(words -> SORT.matcher(words).results())
                        .map(Head::sort)
                        .findFirst()
                        .orElse(""),
                ROUTE.matcher(way)
                        .results()
                        .map(route -> UserText.key(route.group()))
                        .distinct()
                        .toList(),
                Markup.trimmed((found == null ? "" : text.substring(0, found.start())) + after + " " + type));
    }

    /** The name that follows a plain "Disease", as in "Filth fever: Bite-injury". */
    static Optional<String> innerName(String text) {
        Matcher inner = INNER_NAME.matcher(text);
        return inner.lookingAt() && inner.group(1).split(" ", -1).length <= 4
                ? Optional.of(inner.group(1).strip())
                : Optional.empty();
    }

    private static String sort(MatchResult word) {
        return word.group(1) != null ? "disease" : word.group(2) != null ? "poison" : "curse";
    }

    /** The keys that every kind has. {@code save} has matched {@link Paragraphs#SAVE}, and {@code rest} is what follows that. */
    Map<String, Object> keys(String kind, MatchResult save, String rest, String against) {
        if (rest.matches("(?s)\\s*\\+.*")) {
            throw new Refusal("Its DC is a formula.", "Work it out, and write it like \"Fortitude DC 14\".");
        }
        Map<String, Object> keys = new LinkedHashMap<>();
        keys.put("kind", kind);
        keys.put("name", name);
        keys.put("text", English.capital(prose));
        keys.put("routes", routes);
        String named = UserText.key(save.group(1));
        keys.put(
                "save",
                (named.startsWith("f") ? "fort" : named.startsWith("r") ? "reflex" : "will")
                        + (against.isEmpty() ? "" : ":" + against));
        keys.put("dc", Integer.parseInt(save.group(2)));
        return keys;
    }

    /** A wait as a pack takes it; empty if there is none. */
    static String time(String label, String printed) {
        Matcher time = PrintedTime.PATTERN.matcher(printed);
        if (printed.matches("(?i)|-|none|immediate(?:ly)?|instant")) {
            return "";
        }
        if (!time.matches()) {
            throw new Refusal(
                    "Its " + label + ", " + Refusal.quote(printed) + ", is not a time that can be played.",
                    "Write it like 10 minutes or 1d4 days.");
        }
        return PrintedTime.of(time).text();
    }

    /** Those that are not empty, as sentences. */
    static String sentences(String... parts) {
        return Stream.of(parts)
                .map(Markup::trimmed)
                .filter(part -> !part.isEmpty())
                .distinct()
                .map(part -> English.capital(part) + ".")
                .collect(Collectors.joining(" "));
    }
}
