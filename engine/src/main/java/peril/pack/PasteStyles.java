package peril.pack;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import peril.creature.GameSystem;
import peril.games.pathfinder.paste.StagedStyle;
import peril.games.thirdedition.paste.FrequencyStyle;
import peril.games.thirdedition.paste.SecondaryStyle;
import peril.paste.NumberedTable;
import peril.paste.Paste;
import peril.paste.PasteStyle;

/** The registry of the styles in which afflictions are pasted. To add one, write it in its game's folder and list it here. */
public final class PasteStyles {
    private static final List<PasteStyle> ALL = List.of(new StagedStyle(), new FrequencyStyle(), new SecondaryStyle());
    private static final Pattern PACK_KEY =
            Pattern.compile("(?im)(?:^|[{,]) {0,20}[\"']?(?:pack|hazards|terrains|entries)[\"']? ?:");

    private PasteStyles() {}

    /** Whether a table of these games would have any block to paste. */
    public static boolean areFor(List<GameSystem> games) {
        return ALL.stream().anyMatch(style -> games.contains(style.game()));
    }

    /** The style that such a table is likeliest to paste. */
    public static PasteStyle usual(List<GameSystem> games) {
        return ownFirst(games).get(0);
    }

    /** Whether this text is an encounter table as it is printed, and neither a pack nor afflictions. */
    public static boolean isNumberedTable(String text) {
        return !PACK_KEY.matcher(text).find() && NumberedTable.recognises(text);
    }

    /** Whether this text is afflictions as they are printed, and not a pack. */
    public static boolean recognise(String text) {
        return !PACK_KEY.matcher(text).find() && ALL.stream().anyMatch(style -> style.recognises(text));
    }

    /**
     * Reads a text in the style that it has. If it has none, the table's usual style says what it lacks.
     *
     * @param name replaces the name of a text that is one block, unless it is empty
     * @param games those of the table, whose styles are tried first
     */
    public static Paste read(String text, String name, List<GameSystem> games) {
        return ownFirst(games).stream()
                .filter(style -> style.recognises(text))
                .findFirst()
                .orElseGet(() -> usual(games))
                .read(text, name, Packs.builtIn());
    }

    private static List<PasteStyle> ownFirst(List<GameSystem> games) {
        return ALL.stream()
                .sorted(Comparator.comparing(style -> !games.contains(style.game())))
                .toList();
    }
}
