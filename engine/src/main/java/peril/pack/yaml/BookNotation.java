package peril.pack.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import peril.dice.Span;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Durations;

/** Figures as books print them, brought to the forms that commands take. */
public final class BookNotation {
    public static final List<String> ROUTES = List.of("inhaled", "ingested", "injury", "contact");

    private static final Pattern DC = Pattern.compile("(?i)^DC ?");
    private static final Pattern FREQUENCY =
            Pattern.compile("^(?:1 ?/ ?|(?:once )?(?:every|each|per|an?|one) )(?=[a-z]+$)");
    private static final Pattern AROUND_TIME = Pattern.compile("^every |\\(s\\)|\\.$");
    private static final Pattern RANGE = Pattern.compile("\\d+ ?(?:-|to) ?\\d+ ?[a-z]+");
    private static final Pattern NO_WAIT = Pattern.compile("0|-|n/a|immediate(ly)?|instant|at once");
    private static final Pattern BETWEEN_ROUTES = Pattern.compile("[/;&]| or | and |^(?:or|and) ");
    private static final Pattern EACH_ROUND = Pattern.compile("(?i)(?:/ ?| (?:per|each|every|a) )(?:round|rd)\\.?$");
    private static final Map<String, String> TIMES = Map.of("daily", "1 day", "hourly", "1 hour", "weekly", "1 week");
    private static final Map<String, String> ROUTE_WORDS = Map.of(
            "inhalation", "inhaled",
            "airborne", "inhaled",
            "ingestion", "ingested",
            "swallowed", "ingested",
            "injected", "injury",
            "injection", "injury",
            "wound", "injury",
            "bite", "injury",
            "sting", "injury",
            "touch", "contact");

    private BookNotation() {}

    /** "DC 15". */
    public static String dc(String typed) {
        return DC.matcher(typed).replaceFirst("");
    }

    /** "25%". */
    public static String percent(String typed) {
        return typed.endsWith("%") ? typed.substring(0, typed.length() - 1) : typed;
    }

    /** "-5%": a handicap is a loss with or without its sign. */
    public static String handicap(String typed) {
        String text = percent(UserText.plain(typed));
        return text.startsWith("-") ? text.substring(1) : text;
    }

    /** "1/day", "every 8 hours", "2 hrs.". */
    public static long duration(String typed) {
        String time = time(typed);
        Durations.refuseDaysOrDice(time);
        if (Span.isRolled(time)) {
            throw new Refusal(
                    Refusal.quote(typed) + " reads as dice, and this time must be fixed.",
                    "Spell it out, like 1 day 12 hours.");
        }
        return Durations.parse(time);
    }

    public static Span span(String typed) {
        String time = time(typed);
        if (RANGE.matcher(time).matches()) {
            throw new Refusal(Refusal.quote(typed) + " is a range.", "Write it as dice, like 1d3 days.");
        }
        return NO_WAIT.matcher(time).matches() ? Span.NONE : Span.parse(time);
    }

    private static String time(String typed) {
        String key = UserText.key(typed);
        return TIMES.getOrDefault(
                key,
                AROUND_TIME.matcher(FREQUENCY.matcher(key).replaceFirst("1 ")).replaceAll(""));
    }

    /** "Inhaled/contact", "ingestion or injury". */
    public static List<String> routes(String typed) {
        List<String> routes = new ArrayList<>();
        for (String word : BETWEEN_ROUTES.split(UserText.key(typed), -1)) {
            String route = ROUTE_WORDS.getOrDefault(word.strip(), word.strip());
            if (ROUTES.contains(route)) {
                routes.add(route);
            } else if (!route.isEmpty()) {
                throw Spelling.unknown("route", route, ROUTES);
            }
        }
        return routes;
    }

    /** "1d6/round", for damage that lands each round anyway. */
    public static String eachRound(String effect) {
        return EACH_ROUND.matcher(effect).replaceFirst("");
    }
}
