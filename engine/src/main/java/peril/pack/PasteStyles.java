package peril.pack;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.games.fifth.paste.ActionStyle;
import peril.games.pathfinder.paste.StagedStyle;
import peril.games.thirdedition.paste.FrequencyStyle;
import peril.games.thirdedition.paste.SecondaryStyle;
import peril.hazard.Hazard;
import peril.paste.Monster;
import peril.paste.MonsterHazards;
import peril.paste.Monsters;
import peril.paste.NumberedTable;
import peril.paste.OwnText;
import peril.paste.Paste;
import peril.paste.PasteStyle;
import peril.paste.WebPage;
import peril.text.Refusal;

/** The registry of the styles in which afflictions are pasted. To add one, write it in its game's folder and list it here. */
public final class PasteStyles {
    private static final List<PasteStyle> ALL =
            List.of(new StagedStyle(), new FrequencyStyle(), new SecondaryStyle(), new ActionStyle());
    private static final Pattern PACK_KEY =
            Pattern.compile("(?im)(?:^|[{,]) {0,20}[\"']?(?:pack|hazards|terrains|entries)[\"']? ?:");

    private static final Pattern BLANK_LINE = Pattern.compile("(?<=\n)(?=[ \t\r]{0,80}\n)");

    private static final Pattern ODD_SPACE = Pattern.compile("[\\p{Zs}&&[^ ]]");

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

    /** Whether this text is afflictions or monsters as they are printed, and not a pack. */
    public static boolean recognise(String pasted) {
        if (PACK_KEY.matcher(pasted).find()) {
            return false;
        }
        String text = spaced(pasted);
        return ALL.stream().anyMatch(style -> style.recognises(text))
                || !monsters(text).isEmpty();
    }

    /**
     * Reads a text in the style that it has. If it has none, the table's usual style says what it lacks.
     *
     * @param name replaces the name of a text that is one block, or of one monster, unless it is empty
     * @param games those of the table, whose styles are tried first
     */
    public static Paste read(String pasted, String name, List<GameSystem> games) {
        String text = spaced(pasted);
        List<Monster> monsters = monsters(text);
        if (monsters.isEmpty()) {
            WebPage page = WebPage.ofAfflictions(text);
            Paste read = afflictions(page.isBare() ? text : page.text(), name, games);
            return read.plus(new Paste(read.game(), "", List.of(), List.of(), page.remarks()));
        }
        Paste all = null;
        for (Monster monster : monsters) {
            Monster named =
                    name.isEmpty() || monsters.size() > 1 ? monster : new Monster(monster.line(), name, monster.text());
            if (Monsters.isNoName(named.name())) {
                throw new Refusal(
                        "This stat block does not start with a name.", "Put the name on a line of its own above it.");
            }
            Paste its = read(named, styleOf(monster, games).orElseThrow(), null);
            all = all == null ? its : joined(all, its, monster.line());
        }
        Paste read = withThoseAbove(Objects.requireNonNull(all), text, monsters.get(0));
        if (read.afflictions().isEmpty()) {
            throw new Refusal(
                    Stream.concat(
                                    Stream.of(
                                            "This stat block has no affliction, and no action that calls for a save or leaves something lasting."),
                                    read.leftOut().stream())
                            .collect(Collectors.joining(" ")),
                    "Import it to have the creature alone.");
        }
        return read;
    }

    /** The hazards of a creature who is known to be of this game; empty if no style is that of its stat block. */
    public static Optional<Paste> read(Monster pasted, GameSystem game) {
        Monster monster = new Monster(pasted.line(), pasted.name(), spaced(pasted.text()));
        return styleOf(monster, List.of(game)).map(style -> read(monster, style, game));
    }

    /** Whether {@link #read} takes this text as whole stat blocks. */
    public static boolean holdMonsters(String text) {
        return !monsters(spaced(text)).isEmpty();
    }

    /** Web pages and PDFs have spaces of many kinds, as in "DC 13", and no style should have to know them. */
    private static String spaced(String pasted) {
        return ODD_SPACE.matcher(pasted).replaceAll(" ");
    }

    private static Paste read(Monster monster, PasteStyle style, @Nullable GameSystem known) {
        OwnText own = OwnText.of(WebPage.withoutNotices(monster));
        Paste read = style.read(own.monster(), Packs.builtIn())
                .plus(new Paste(style.game(), "", List.of(), List.of(), own.remarks()));
        GameSystem game = known == null ? read.game() : known;
        return MonsterHazards.of(
                monster, new Paste(game, "", read.afflictions(), read.unread(), read.leftOut()), name -> {
                    Hazard any = Packs.builtIn().hazards().get(PackWriter.id(name));
                    return any != null && any.in(game).isOwnIn(game);
                });
    }

    private static List<Monster> monsters(String text) {
        List<Monster> own =
                ALL.stream().flatMap(style -> style.monstersIn(text).stream()).toList();
        List<Monster> found = own.isEmpty() ? Monsters.in(text) : own;
        return found.stream().allMatch(monster -> styleOf(monster, List.of()).isPresent()) ? found : List.of();
    }

    private static Optional<PasteStyle> styleOf(Monster monster, List<GameSystem> games) {
        return ownFirst(games).stream().filter(style -> style.prints(monster)).findFirst();
    }

    /** Above the first stat block there may be afflictions, as well as lore. */
    private static Paste withThoseAbove(Paste monsters, String text, Monster first) {
        String above = text.lines().limit(Math.max(0, first.line() - 1)).collect(Collectors.joining("\n"));
        Paste read = ALL.stream().anyMatch(style -> reads(style, above))
                ? afflictions(above, "", List.of(monsters.game()))
                : null;
        return read == null ? monsters : joined(read, monsters, first.line());
    }

    private static Paste joined(Paste earlier, Paste later, int line) {
        if (!earlier.game().equals(later.game())) {
            throw mixed(earlier.game(), later.game(), line);
        }
        return earlier.plus(later);
    }

    private static Refusal mixed(GameSystem most, GameSystem other, int line) {
        return new Refusal(
                "The block at line " + line + " is in the style of " + other.title() + ", and another is in that of "
                        + most.title() + ".",
                "Keep to one game at a time.");
    }

    private static Paste afflictions(String text, String name, List<GameSystem> games) {
        List<PasteStyle> marked =
                ownFirst(games).stream().filter(style -> style.recognises(text)).toList();
        PasteStyle chosen = marked.size() < 2
                ? marked.stream().findFirst().orElseGet(() -> usual(games))
                : marked.stream()
                        .filter(style -> reads(style, text))
                        .findFirst()
                        .orElse(marked.get(0));
        if (marked.size() > 1) {
            refuseMixed(text, chosen, marked);
        }
        return chosen.read(text, name, Packs.builtIn());
    }

    /** One style would take another's block for prose, or refuse it for what it lacks. */
    private static void refuseMixed(String text, PasteStyle chosen, List<PasteStyle> marked) {
        int line = 1;
        for (String paragraph : BLANK_LINE.split(text, Paste.MOST_BLOCKS)) {
            for (PasteStyle other : marked) {
                if (!other.equals(chosen) && reads(other, paragraph) && !reads(chosen, paragraph)) {
                    int blanks =
                            (int) paragraph.lines().takeWhile(String::isBlank).count();
                    throw mixed(chosen.game(), other.game(), line + blanks);
                }
            }
            line += (int) paragraph.lines().count();
        }
    }

    private static boolean reads(PasteStyle style, String text) {
        try {
            return style.recognises(text)
                    && !style.read(text, "", Packs.builtIn()).afflictions().isEmpty();
        } catch (Refusal unreadable) {
            return false;
        }
    }

    private static List<PasteStyle> ownFirst(List<GameSystem> games) {
        return ALL.stream()
                .sorted(Comparator.comparing(style -> !games.contains(style.game())))
                .toList();
    }
}
