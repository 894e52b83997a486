package peril.paste;

import java.util.List;
import java.util.regex.Pattern;
import peril.text.Refusal;

/**
 * A stat block without the text that a book prints below it about other creatures: a template, variants, or family
 * rules.
 *
 * @param remarks a sentence that says where the cut text began, if that text has a DC
 */
public record OwnText(Monster monster, List<String> remarks) {
    private static final String NAME = "\\p{Lu}[\\p{L}'-]*(?: \\p{Lu}[\\p{L}'-]*){0,3}";
    private static final Pattern FOR_OTHERS = Pattern.compile("(?:Creating|Building) (?:an? )?" + NAME
            + "|Variant " + NAME + "|" + NAME + " (?:Variants|(?:[Aa]s )?Characters)|All Monsters in \".{1,60}\""
            + "|\"?[\\p{L} -]{1,40}\"? is an? (?:[a-z]+ ){0,3}template\\b.*");
    private static final Pattern DC = Pattern.compile("\\bDC\\s\\d");

    public static OwnText of(Monster whole) {
        List<String> plain = whole.plainLines();
        List<String> lines = whole.text().lines().toList();
        boolean pastFigures = false;
        for (int i = 0; i < plain.size(); i++) {
            if (pastFigures && FOR_OTHERS.matcher(Markup.name(plain.get(i))).matches()) {
                return new OwnText(
                        new Monster(whole.line(), whole.name(), String.join("\n", lines.subList(0, i))),
                        DC.matcher(String.join(" ", plain.subList(i, plain.size())))
                                        .find()
                                ? List.of("Passed over as not " + whole.name() + "'s own: the text from "
                                        + Refusal.quote(plain.get(i).replace("\"", "")) + " on.")
                                : List.of());
            }
            pastFigures |= StatLines.HIT_POINTS.matcher(plain.get(i)).find();
        }
        return new OwnText(whole, List.of());
    }
}
