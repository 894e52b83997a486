package peril.pack;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.pack.yaml.Row;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Measure;

/** An option that a row declares. A measure is also counted in steps, for {@code <name>} in the row's keys. */
record OptionSpec(Option option, BigDecimal from, int step) {
    private static final int MOST_CHOICES = 200;
    private static final Set<String> TAKEN =
            Set.of("for", "daily", "chance", "dc", "rolls", "help", "json", "seed", Hazard.TIMED);
    private static final Pattern BOUND = Pattern.compile("(at least|at most|over|under|below|above) (.+)");
    private static final List<Option.Type> TYPES =
            List.of(Option.Type.CHOICE, Option.Type.FLAG, Option.Type.DISTANCE, Option.Type.TEMPERATURE);

    static final OptionSpec TIMED = new OptionSpec(Option.of(Hazard.TIMED, Option.Type.FLAG, ""), BigDecimal.ZERO, 1);

    static OptionSpec read(String name, Row row) {
        if (TAKEN.contains(name) || !Pack.ID.matcher(name).matches()) {
            row.fault("", Refusal.quote(name) + " cannot name an option.", "Choose another word.");
        }
        Option.Type type = row.read("type", text -> UserText.choice(text, "type", TYPES.toArray(Option.Type[]::new)));
        List<String> choices = row.words("choices", Rulebook::id);
        if (choices.size() > MOST_CHOICES) {
            row.fault("choices", "An option takes at most " + MOST_CHOICES + " choices.", "Split the hazard in two.");
            choices = choices.subList(0, MOST_CHOICES);
        }
        if (choices.isEmpty() == (type == Option.Type.CHOICE)) {
            row.fault("choices", "A choice needs choices, and no other type takes them.", "Add them, or set the type.");
        }
        Option bare = new Option(name, type, choices, "", false, row.text("help"));
        String fallback = row.read("default", bare::check, () -> "");
        OptionSpec spec = new OptionSpec(
                new Option(
                        name,
                        type,
                        choices,
                        fallback,
                        fallback.isEmpty() && type != Option.Type.FLAG && !row.flag("optional"),
                        bare.help()),
                BigDecimal.ZERO,
                1);
        int step = row.number("step", -UserText.LARGEST, UserText.LARGEST);
        if (step == 0) {
            row.fault("step", "A step cannot be 0.", "Give the feet or degrees in one.");
        }
        return new OptionSpec(
                spec.option, row.read("from", spec::measure, () -> BigDecimal.ZERO), step == 0 ? 1 : step);
    }

    boolean isMeasure() {
        return option.type() == Option.Type.DISTANCE || option.type() == Option.Type.TEMPERATURE;
    }

    /** Whether it is a measure that may have no value at all. */
    boolean mayBeLeftOut() {
        return isMeasure() && !option.required() && option.fallback().isEmpty();
    }

    private BigDecimal measure(String typed) {
        return (option.type() == Option.Type.TEMPERATURE ? Measure.TEMPERATURE : Measure.DISTANCE).parse(typed);
    }

    /** The full steps in a value, never below 0. */
    int steps(String value) {
        return Math.max(
                0,
                measure(value)
                        .subtract(from)
                        .divide(BigDecimal.valueOf(step), 0, RoundingMode.FLOOR)
                        .intValue());
    }

    /** Reads one test of a case's {@code when}: a value, or for a measure a bound such as "over 5ft". */
    Predicate<String> test(String typed) {
        if (!isMeasure()) {
            return option.check(typed)::equals;
        }
        Matcher bound = bound(typed);
        BigDecimal limit = measure(bound.group(2));
        IntPredicate holds = switch (bound.group(1)) {
            case "at least" -> sign -> sign >= 0;
            case "at most" -> sign -> sign <= 0;
            case "over", "above" -> sign -> sign > 0;
            default -> sign -> sign < 0;
        };
        return value ->
                !value.equals(Case.NOT_GIVEN) && holds.test(measure(value).compareTo(limit));
    }

    /** Sample values that between them both pass and fail each of these tests. */
    List<String> samples(List<String> tests) {
        if (!isMeasure()) {
            return option.type() == Option.Type.FLAG ? List.of("no", Option.YES) : option.choices();
        }

        Stream<BigDecimal> nearBounds = tests.stream()
                .map(test -> measure(bound(test).group(2)))
                .flatMap(limit -> Stream.of(limit.subtract(BigDecimal.ONE), limit, limit.add(BigDecimal.ONE)));
        return typed(Stream.concat(Stream.of(stepsOn(1), stepsOn(5)), nearBounds));
    }

    /** Each of these choices of other options, with each of these values for this one. */
    Stream<Map<String, String>> combine(List<Map<String, String>> choices, List<String> values) {
        return choices.stream()
                .flatMap(chosen -> values.stream().map(value -> {
                    Map<String, String> more = new LinkedHashMap<>(chosen);
                    more.put(option.name(), value);
                    return Collections.unmodifiableMap(more);
                }));
    }

    /** Values for a card to show: where these tests cut a measure into bands, the first value in each. */
    List<String> examples(List<String> tests) {
        if (!isMeasure() || !option.required()) {
            return option.choices();
        }
        List<String> bands = typed(tests.stream()
                .map(OptionSpec::bound)
                .filter(bound -> bound.group(1).startsWith("at "))
                .map(bound -> measure(bound.group(2))));
        return bands.size() > 1 ? bands : typed(Stream.of(stepsOn(1), stepsOn(3), stepsOn(5)));
    }

    private BigDecimal stepsOn(long steps) {
        return from.add(BigDecimal.valueOf(steps * step));
    }

    private List<String> typed(Stream<BigDecimal> values) {
        boolean distance = option.type() == Option.Type.DISTANCE;
        return values.map(value ->
                        value.max(BigDecimal.valueOf(distance ? 0 : -459)).min(BigDecimal.valueOf(UserText.LARGEST)))
                .map(value -> value.setScale(2, RoundingMode.HALF_UP)
                                .stripTrailingZeros()
                                .toPlainString()
                        + (distance ? "ft" : "F"))
                .distinct()
                .toList();
    }

    private static Matcher bound(String typed) {
        Matcher bound = BOUND.matcher(UserText.key(typed));
        if (!bound.matches()) {
            throw new Refusal(
                    Refusal.quote(typed) + " is not a bound.", "Start it with at least, at most, over or under.");
        }
        return bound;
    }
}
