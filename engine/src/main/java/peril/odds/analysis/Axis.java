package peril.odds.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.creature.stats.Ability;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Durations;

/** A thing that is varied, and the values that it takes. */
public record Axis(String name, List<String> values) {
    private static final int MOST_VALUES = 1000;
    private static final Pattern RANGE =
            Pattern.compile("([+-]?\\d{1,7}) ?([^\\d.:]*)\\.\\. ?([+-]?\\d{1,7}) ?([^\\d.:]*)(?::(\\d{1,7})[^\\d]*)?");

    /** Reads {@code fort=-2..12}, {@code temp=30F..-40F:10}, {@code for=1h,6h}, {@code hazard=diseases}, or a bare name with usual values. */
    public static Axis parse(String typed, Rulebook rulebook) {
        return parse(typed, Catalog.usual(rulebook));
    }

    /** The same, with the diseases and poisons of this table. */
    public static Axis parse(String typed, Catalog catalog) {
        String[] parts = UserText.plain(typed).split("=", 2);
        String name = UserText.key(parts[0]).replaceFirst("^--", "");
        String values = parts.length > 1 ? parts[1] : usual(name);
        if (values.isEmpty() && (name.equals("for") || name.equals("after"))) {
            return new Axis(name, durations());
        }
        List<String> all = Stream.of(values.split(",", -1))
                .map(String::strip)
                .flatMap(item -> values(name, item, catalog))
                .limit(MOST_VALUES + 1)
                .toList();
        if (all.size() > MOST_VALUES || all.contains("") || name.isEmpty()) {
            throw new Refusal(
                    Refusal.quote(typed) + " must name a thing and 1 to 1,000 values.",
                    "Write it like hp=10..60:10, temp=30F..-40F:10 or for=1h,6h.");
        }
        return new Axis(name, all);
    }

    private static String usual(String name) {
        return switch (name) {
            case "dc" -> "1..40";
            case "temp" -> "22F..-178F";
            case "fort", "reflex", "will", "survival" -> "-2..12";
            case "endurance", "level" -> "1..10";
            case "hazard" -> "diseases";
            default -> Ability.named(name).isPresent() ? "3..20" : "";
        };
    }

    /** Each round, then each minute, ten minutes, hour and day. */
    private static List<String> durations() {
        long[][] stretches = {
            {Durations.ROUND, 5 * Durations.MINUTE},
            {Durations.MINUTE, 30 * Durations.MINUTE},
            {10 * Durations.MINUTE, 2 * Durations.HOUR},
            {Durations.HOUR, 10 * Durations.DAY},
            {Durations.DAY, Durations.YEAR}
        };
        List<String> durations = new ArrayList<>();
        long length = 0;
        for (long[] stepAndEnd : stretches) {
            while (length < stepAndEnd[1]) {
                length += stepAndEnd[0];
                durations.add(Durations.say(length));
            }
        }
        return durations;
    }

    private static Stream<String> values(String name, String item, Catalog catalog) {
        if (item.contains("..")) {
            return range(item);
        }
        List<String> ofKind = !name.equals("hazard")
                ? List.of()
                : catalog.hazards().stream()
                        .filter(hazard ->
                                UserText.key(item).equals(hazard.card().category() + "s")
                                        && hazard.options().stream().noneMatch(Option::required))
                        .map(Hazard::id)
                        .toList();
        return ofKind.isEmpty() ? Stream.of(item) : ofKind.stream();
    }

    private static Stream<String> range(String item) {
        Matcher range = RANGE.matcher(item);
        if (!range.matches()
                || !(range.group(2).isBlank()
                        || range.group(2)
                                .strip()
                                .equalsIgnoreCase(range.group(4).strip()))) {
            throw new Refusal(
                    Refusal.quote(item) + " is not a range.",
                    "Give whole numbers in one unit, like -2..12, 1h..12h or 30F..-40F:10.");
        }
        String unit = range.group(4).strip();
        int from = Integer.parseInt(range.group(1));
        int to = Integer.parseInt(range.group(3));
        int step = range.group(5) != null
                ? UserText.whole(range.group(5), "A step", 1, UserText.LARGEST)
                : UserText.key(unit).matches("°?f|ft") ? 10 : 1;
        return IntStream.rangeClosed(0, Math.abs(to - from) / step)
                .limit(MOST_VALUES + 1)
                .mapToObj(i -> (from + i * step * Integer.signum(to - from)) + unit);
    }
}
