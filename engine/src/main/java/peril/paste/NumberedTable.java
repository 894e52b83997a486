package peril.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.dice.Dice;
import peril.dice.Spread;
import peril.hazard.EncounterTable;
import peril.text.Place;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * An encounter table as a book prints it, with lines such as {@code 1-3 Raiders}.
 *
 * @param title the first line above the rows that is no heading of a column; may be empty
 * @param blanks the weight of the rows that say that nothing is met, which are not among the {@code rows}
 */
public record NumberedTable(String title, List<Result> rows, int blanks) {
    private static final int MOST_LINES = 5000;
    private static final String NUMBERS = "(\\d{1,4})(?: ?(?:-|to|or) ?(\\d{1,4})|(\\+))?";
    private static final Pattern ROW = Pattern.compile(NUMBERS + "%?(?:[.):]|(?= |$))(?!\\d)[ |]*(?:- )?(.*)");
    private static final Pattern FIRST_ROW = Pattern.compile("0*[1-3](?!\\d| (?:round|minute|hour|day))");
    private static final Pattern SECOND_NUMBER = Pattern.compile("(?:" + NUMBERS + "|-) \\|.*");
    private static final Pattern DICE =
            Pattern.compile("(?i)(?<![a-z\\d])\\d?d(?:\\d{1,4}|%)(?: ?\\+ ?\\d?d\\d{1,3})?(?![a-z\\d])");
    private static final Pattern RULE = Pattern.compile("[-=:|_ ]*");
    private static final Pattern BLANK =
            Pattern.compile("(?i)(?:no (?:encounter|event|result)s?|nothing(?: happens)?|none|-+)\\.?");

    /** {@code weight} is the number of ways in which the dice can show it. */
    public record Result(int weight, String text) {}

    /** A row as it is printed. {@code last} is 0 for one such as {@code 19+}. */
    private record Printed(int line, int first, int last, StringBuilder text) {}

    /** Whether at least two lines begin with numbers, and they are a fair share of all. An affliction's are not. */
    public static boolean recognises(String text) {
        List<String> lines = text.lines()
                .limit(MOST_LINES)
                .map(NumberedTable::tidy)
                .filter(line -> !RULE.matcher(line).matches())
                .toList();
        List<String> rows =
                lines.stream().filter(line -> ROW.matcher(line).matches()).toList();
        return rows.size() > 1
                && 4 * rows.size() > lines.size()
                && FIRST_ROW.matcher(rows.get(0)).lookingAt();
    }

    /** {@code file} is what a refusal calls the text. */
    public static NumberedTable read(String file, String text) {
        List<String> lines =
                text.lines().limit(MOST_LINES + 1).map(NumberedTable::tidy).toList();
        if (lines.size() > MOST_LINES) {
            throw new Refusal("The table is over 5,000 lines long.", "Split it.").at(file);
        }
        List<String> headings = new ArrayList<>();
        List<Printed> printed = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher row = ROW.matcher(line);
            // A page may put each cell on a line of its own, and then a row's text may begin with a number.
            boolean awaitsText =
                    !printed.isEmpty() && printed.get(printed.size() - 1).text().isEmpty();
            if (row.matches() && !(awaitsText && !row.group(4).isEmpty())) {
                printed.add(printed(row, i + 1, file));
            } else if (!RULE.matcher(line).matches()) {
                if (printed.isEmpty()) {
                    headings.add(line);
                } else {
                    printed.get(printed.size() - 1).text().append(' ').append(line);
                }
            }
        }
        if (printed.isEmpty()) {
            throw new Refusal("This holds no numbered row.", "Begin each line with its numbers, like: 1-3 Raiders")
                    .at(file);
        }
        return weighed(file, title(headings), printed, dice(headings, printed, file));
    }

    /** With one kind of dash, and with tabs and a Markdown table's bars as " | ". */
    private static String tidy(String line) {
        return UserText.plain(
                        line.strip().replace('\t', '|').replace('\u2013', '-').replace('\u2014', '-'))
                .replace("**", "")
                .replaceAll(" *+\\|[| ]*+", " | ")
                .replaceAll("^[|# ]++| \\| $", "")
                .replaceAll("  +", " ")
                .strip();
    }

    private static Printed printed(Matcher row, int line, String file) {
        if (SECOND_NUMBER.matcher(row.group(4)).matches()) {
            throw new Refusal("This row has two columns of numbers.", "Keep one, and make another table of the other.")
                    .at(new Place(file, line));
        }
        int first = number(row.group(1));
        int last = row.group(3) != null ? 0 : row.group(2) == null ? first : number(row.group(2));
        // In "4 - 2 wolves" the dash only parts the number from the text.
        return row.group(2) != null && last < first && row.group().startsWith(row.group(1) + " - ")
                ? new Printed(line, first, first, new StringBuilder(row.group().substring(row.start(2))))
                : new Printed(line, first, last, new StringBuilder(row.group(4)));
    }

    /** Percentile dice show 100 as 00. */
    private static int number(String printed) {
        return printed.equals("00") ? 100 : Integer.parseInt(printed);
    }

    private static String title(List<String> headings) {
        return headings.isEmpty()
                        || DICE.matcher(headings.get(0)).lookingAt()
                        || headings.get(0).contains("|")
                ? ""
                : headings.get(0);
    }

    /** The last dice that the headings name, or else one die with as many sides as there are numbers. */
    private static Dice dice(List<String> headings, List<Printed> printed, String file) {
        Printed last = printed.get(printed.size() - 1);
        Optional<String> named = headings.stream()
                .flatMap(heading -> DICE.matcher(heading).results())
                .map(MatchResult::group)
                .reduce((earlier, later) -> later);
        if (named.isEmpty() && (printed.get(0).first() != 1 || last.last() == 0)) {
            throw new Refusal(
                            "The rows do not run from 1 to a last number, so the dice are in doubt.",
                            "Put them on a line above the rows, like: 2d6")
                    .at(new Place(file, printed.get(0).line()));
        }
        try {
            return Dice.parse(named.orElse("1d" + last.last()));
        } catch (Refusal refusal) {
            throw refusal.at(file);
        }
    }

    private static NumberedTable weighed(String file, String title, List<Printed> printed, Dice dice) {
        Spread spread = dice.spread();
        if (1 / spread.chance(0) > EncounterTable.MOST_WEIGHT + 0.5) {
            throw new Refusal(dice + " can fall in more than 1,000 ways.", "Use fewer dice.").at(file);
        }
        List<Result> rows = new ArrayList<>();
        int blanks = 0;
        int next = dice.least();
        for (Printed row : printed) {
            int last = row.last() == 0 ? dice.most() : row.last();
            String text = row.text().toString().strip().replace(" | ", ", ");
            String fault = row.first() != next
                    ? "This row begins at " + row.first() + ", and the next number on " + dice + " is " + next + "."
                    : last < next || last > dice.most()
                            ? dice + " has no numbers from " + next + " to " + last + "."
                            : text.isEmpty() ? "This row has no text." : "";
            if (!fault.isEmpty()) {
                throw new Refusal(fault, "Give each number one row, and each row one line.")
                        .at(new Place(file, row.line()));
            }
            double ways = 0;
            for (; next <= last; next++) {
                ways += spread.chance(next - dice.least()) / spread.chance(0);
            }
            if (BLANK.matcher(text).matches()) {
                blanks += (int) Math.round(ways);
            } else {
                rows.add(new Result((int) Math.round(ways), text));
            }
        }
        if (next <= dice.most() || rows.isEmpty()) {
            throw new Refusal(
                            next <= dice.most()
                                    ? "The rows end at " + (next - 1) + ", and " + dice + " goes up to " + dice.most()
                                            + "."
                                    : "No row has an encounter.",
                            "Add the rows that are missing.")
                    .at(file);
        }
        return new NumberedTable(title, List.copyOf(rows), blanks);
    }
}
