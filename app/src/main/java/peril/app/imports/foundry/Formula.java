package peril.app.imports.foundry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The arithmetic that Foundry allows in place of a number, as in {@code max(1, floor(@actor.level / 2))}. */
public final class Formula {
    private static final int LONGEST = 300;
    private static final Pattern TOKEN = Pattern.compile("\\d+(?:\\.\\d+)?|@[\\w.]+|[a-zA-Z]+|\\S");

    private final Deque<String> tokens = new ArrayDeque<>();
    private final Map<String, Integer> references;

    private Formula(String text, Map<String, Integer> references) {
        this.references = references;
        TOKEN.matcher(text).results().map(MatchResult::group).forEach(tokens::add);
    }

    /** Rounded down; empty if it has dice, or a word or reference that is not known. */
    public static Optional<Integer> value(String text, Map<String, Integer> references) {
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        Formula formula = new Formula(text, references);
        double value = text.isBlank() ? 0 : formula.sum();
        return formula.tokens.isEmpty() && Math.abs(value) < 1e6
                ? Optional.of((int) Math.floor(value))
                : Optional.empty();
    }

    private boolean take(String token) {
        return token.equals(tokens.peek()) && tokens.remove(token);
    }

    private double sum() {
        double value = product();
        while ("+".equals(tokens.peek()) || "-".equals(tokens.peek())) {
            value += product();
        }
        return value;
    }

    private double product() {
        double value = factor();
        while ("*".equals(tokens.peek()) || "/".equals(tokens.peek())) {
            value = tokens.remove().equals("*") ? value * factor() : value / factor();
        }
        return value;
    }

    /** Whatever cannot be read is NaN, which spreads to the result. */
    private double factor() {
        String token = tokens.isEmpty() ? "?" : tokens.remove();
        if (token.equals("+") || token.equals("-")) {
            return token.equals("-") ? -factor() : factor();
        }
        if (Character.isDigit(token.charAt(0)) && token.charAt(0) <= '9') {
            return Double.parseDouble(token);
        }
        if (token.startsWith("@")) {
            Integer value = references.get(
                    token.substring(1).replaceFirst("^actor\\.", "").replaceFirst("^(system|data)\\.", ""));
            return value == null ? Double.NaN : value;
        }
        if (!token.equals("(") && !take("(")) {
            return Double.NaN;
        }
        List<Double> arguments = new ArrayList<>();
        do {
            arguments.add(sum());
        } while (take(","));
        return take(")") && arguments.stream().noneMatch(value -> value.isNaN()) ? call(token, arguments) : Double.NaN;
    }

    private static double call(String function, List<Double> values) {
        double first = values.get(0);
        return switch (function + "/" + (function.startsWith("m") ? "" : values.size())) {
            case "(/1" -> first;
            case "floor/1" -> Math.floor(first);
            case "ceil/1" -> Math.ceil(first);
            case "max/" -> values.stream().reduce(first, Math::max);
            case "min/" -> values.stream().reduce(first, Math::min);
            case "clamp/3" -> Math.min(Math.max(first, values.get(1)), values.get(2));
            case "gte/2" -> first >= values.get(1) ? 1 : 0;
            case "gt/2" -> first > values.get(1) ? 1 : 0;
            case "lte/2" -> first <= values.get(1) ? 1 : 0;
            case "lt/2" -> first < values.get(1) ? 1 : 0;
            case "ternary/3" -> values.get(first != 0 ? 1 : 2);
            default -> Double.NaN;
        };
    }
}
