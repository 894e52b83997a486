package peril.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.text.UserText;

/**
 * Splits a table that has a column for each of several creatures. It expects tabs between cells, as a browser
 * copies them.
 */
final class Columns {
    private static final int MOST = 12;

    private static final Pattern DC = Pattern.compile("\\bDC \\d");
    private static final Pattern ROW = Pattern.compile("(?is)<tr\\b[^<>]{0,500}>(.{0,4000}?)</tr>");

    private Columns() {}

    /** Sets each row of a web page's tables on one line, as a browser would copy it. */
    static String withTabs(String html) {
        return ROW.matcher(html)
                .replaceAll(row -> Matcher.quoteReplacement(row.group(1)
                                .replaceAll("(?i)(?:\\s|<br ?/?>)++", " ")
                                .replaceAll("(?i)</t[dh]>", "\t")
                                .replaceAll("(?i)<t[dh]\\b[^<>]{0,500}>", "")
                        + "\n".repeat((int) Math.max(1, row.group().lines().count() - 1))));
    }

    /**
     * Splits the table into one block for each creature. Text below it goes to the first creature, until a heading
     * names another. If its owner is unclear, the whole family stays one block.
     *
     * @param title the line above the table; may be empty
     */
    static List<Monster> apart(Monster table, String title) {
        List<String> lines = table.text().lines().toList();
        List<String> names = cells(lines.get(0));
        List<String> sizes = lines.stream()
                .skip(1)
                .filter(line -> !line.isBlank())
                .findFirst()
                .map(Columns::cells)
                .orElse(List.of());
        if (names.size() < 2
                || names.size() > MOST
                || sizes.stream().filter(Monsters::isSize).count() != names.size()) {
            return List.of(table);
        }
        return isOfFamily(lines, names, title)
                ? List.of(new Monster(table.line(), family(names, title), table.text()))
                : IntStream.range(0, names.size())
                        .mapToObj(column -> new Monster(table.line(), names.get(column), column(lines, names, column)))
                        .toList();
    }

    /** Whether a DC stands above every heading, and nothing shows it to be the first creature's. */
    private static boolean isOfFamily(List<String> lines, List<String> names, String title) {
        List<String> prose =
                lines.stream().filter(line -> cells(line).size() == 1).toList();
        List<Integer> headed = prose.stream()
                .map(line -> ownerAfter(line, names, -1))
                .filter(owner -> owner >= 0)
                .toList();
        boolean isFirsts = title.equalsIgnoreCase(names.get(0)) || (!headed.isEmpty() && !headed.contains(0));
        return !isFirsts
                && prose.stream()
                        .takeWhile(line -> ownerAfter(line, names, -1) < 0)
                        .anyMatch(DC.asPredicate());
    }

    /** The words that all the names share; failing that the title, or else every name. */
    private static String family(List<String> names, String title) {
        String shared = Stream.of(names.get(0).split("[ ,]+", -1))
                .filter(word -> names.stream()
                        .allMatch(name -> List.of(name.split("[ ,]+", -1)).contains(word)))
                .distinct()
                .collect(Collectors.joining(" "))
                // The columns of a shapechanger are its forms.
                .replaceFirst(" Form$", "");
        if (!shared.isEmpty()) {
            return shared;
        }
        return title.matches("\\p{Lu}[\\p{L}', -]{1,40}") ? title : String.join(" or ", names);
    }

    /** One creature's text. Other creatures' lines are left blank, so that line numbers do not change. */
    private static String column(List<String> lines, List<String> names, int column) {
        List<String> own = new ArrayList<>();
        int owner = 0;
        for (String line : lines) {
            List<String> cells = cells(line);
            if (cells.size() == names.size() + 1) {
                own.add(cells.get(0) + " " + cells.get(column + 1));
            } else if (cells.size() > 1) {
                boolean unlabelled =
                        cells.size() == names.size() && !cells.get(0).endsWith(":");
                own.add(unlabelled ? cells.get(column) : "");
            } else {
                owner = ownerAfter(line, names, owner);
                own.add(owner == column ? line : "");
            }
        }
        return String.join("\n", own);
    }

    /** A heading may be in the plural, and may leave off what follows a comma. */
    private static int ownerAfter(String line, List<String> names, int before) {
        String heading = UserText.key(Markup.oneLine(line)).replaceFirst("s$", "");
        return IntStream.range(0, names.size())
                .filter(i -> (UserText.key(names.get(i)) + ",").matches(Pattern.quote(heading) + "s?,.*"))
                .findFirst()
                .orElse(before);
    }

    private static List<String> cells(String line) {
        return Stream.of(line.split("\t", -1))
                .map(cell -> Markup.oneLine(cell))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }
}
