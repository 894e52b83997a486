package peril.games.pathfinder.paste;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.paste.Markup;
import peril.text.English;

/** Foundry's inline links and rolls, as the words that Foundry shows for them. */
final class Enrichers {
    private static final String LABEL = "(?:\\{([^{}]{0,200})})?";
    private static final String NESTED = "((?:[^\\[\\]]{1,300}+|\\[[^\\[\\]]{0,100}]){1,20}+)";
    private static final Pattern LINK = Pattern.compile("@(\\w{1,20})\\[" + NESTED + "]" + LABEL);
    private static final Pattern ROLL = Pattern.compile("\\[\\[/\\w{1,12} " + NESTED + "]]" + LABEL);
    private static final Pattern TYPED_DICE = Pattern.compile("[({]?([\\dd+ -]{1,40})[)}]?\\[([a-z, ]{1,60})]");
    private static final Pattern DC = Pattern.compile("\\|dc:(\\d+)(?:\\||$)");
    private static final Pattern TRAITS = Pattern.compile("\\|traits:([^|]*)");

    private Enrichers() {}

    /** A paragraph without these, or any other markup. */
    static String plain(String paragraph) {
        return Markup.plain(paragraph, Enrichers::words);
    }

    private static String words(String text) {
        String linked = LINK.matcher(text).replaceAll(link -> Matcher.quoteReplacement(link(link)));
        return ROLL.matcher(linked)
                .replaceAll(roll -> Matcher.quoteReplacement(
                        roll.group(2) != null
                                ? roll.group(2)
                                : damage(roll.group(1).replaceFirst("#.*", ""))));
    }

    private static String link(MatchResult link) {
        String body = link.group(2);
        String label = link.group(3);
        if (link.group(1).equals("Check") && (label == null || DC.matcher(body).find())) {
            return check(body);
        }
        if (label != null) {
            return label;
        }
        return switch (link.group(1)) {
            case "Damage" -> damage(body.replaceFirst("\\|.*", ""));
            case "Template" -> body.replaceFirst("^(?:type:)?(\\w+)\\|distance:(\\d+).*", "$2-foot $1");
            // A link to an effect is a button that applies what the stage has just said.
            default -> body.contains(".Effect: ") ? "" : body.substring(body.lastIndexOf('.') + 1);
        };
    }

    /** A check may carry traits that the item lacks, such as virulent. */
    private static String check(String body) {
        Matcher dc = DC.matcher("|" + body);
        Matcher traits = TRAITS.matcher(body);
        String known = traits.find()
                ? Stream.of(traits.group(1).split(",", -1))
                        .filter(Traits::isPlayed)
                        .collect(Collectors.joining(", "))
                : "";
        return (dc.find() ? "DC " + dc.group(1) + " " : "")
                + (body.matches(".*\\|basic(?::true)?(?:\\|.*)?") ? "basic " : "")
                + English.capital(body.replaceFirst("^(?:.*\\btype:)?([\\w-]+).*", "$1"))
                + (body.matches("(?:type:)?flat\\b.*") ? " check" : "")
                + (known.isEmpty() ? "" : " (" + known + ")");
    }

    private static String damage(String formula) {
        return TYPED_DICE
                .matcher(formula.strip().replace("],", "] damage and "))
                .replaceAll(part -> (part.group(1) + " " + part.group(2).replace(',', ' '))
                        .replace(" untyped", "")
                        .replaceFirst("(\\w+) +persistent$", "persistent $1"));
    }
}
