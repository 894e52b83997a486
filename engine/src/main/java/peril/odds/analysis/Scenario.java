package peril.odds.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.hazard.Rulebook;
import peril.odds.Outcome;
import peril.odds.Query;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.syntax.Words;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;

/** A question with blanks that a sweep or a tuning fills in. */
@FunctionalInterface
public interface Scenario {
    /** The question with a value for each varied thing. */
    Query with(Map<String, String> values);

    /** The question with these values, one for each axis. */
    default Query with(List<Axis> axes, List<String> values) {
        Map<String, String> named = new LinkedHashMap<>();
        for (int i = 0; i < axes.size(); i++) {
            named.put(axes.get(i).name(), values.get(i));
        }
        return with(named);
    }

    /** The outcome that is typed; if none is, the usual one for this scenario. */
    default Outcome outcome(String typed, String who, List<Axis> axes) {
        List<String> first = axes.stream().map(axis -> axis.values().get(0)).toList();
        return Outcome.of(typed, who, List.of(with(axes, first)));
    }

    /** Lines in which {@code {name}} stands for a varied thing. */
    static Scenario ofLines(String file, String lines, StartingPoint start, LineContext context, boolean untilClear) {
        return values -> {
            String text = lines;
            for (Map.Entry<String, String> value : values.entrySet()) {
                String blank = "{" + value.getKey() + "}";
                if (!text.contains(blank)) {
                    throw new Refusal(
                                    "Nothing here is marked " + Refusal.quote(blank) + ".",
                                    "Write that where the value goes.")
                            .at(file);
                }
                boolean name = value.getKey().equals("who")
                        || start.world().find(value.getValue()).isPresent()
                        || lines.contains('"' + value.getValue() + '"');
                text = name && value.getValue().indexOf('"') < 0
                        ? withName(text, blank, value.getValue())
                        : text.replace(blank, value.getValue());
            }
            return text.isBlank() && untilClear
                    ? Query.ifNothingChanges(start)
                    : new Query(Script.after(start, file, text, context), untilClear, false);
        };
    }

    /** A name is one word, whatever spaces it has. Any other value may be several, such as a whole command. */
    private static String withName(String text, String blank, String name) {
        // In quotes already if an odd number of them come before it in its line.
        return Pattern.compile(Pattern.quote(blank)).matcher(text).replaceAll(found -> {
            String before = text.substring(text.lastIndexOf('\n', found.start()) + 1, found.start());
            boolean quoted = before.chars().filter(c -> c == '"').count() % 2 == 1 || before.endsWith("'");
            return Matcher.quoteReplacement(quoted ? name : Words.quote(name));
        });
    }

    /**
     * One character and one hazard, from options such as {@code --hazard ID --con 13 --for 6h}. They are followed until
     * clear, unless {@code --after} gives a time.
     */
    static Scenario ofOptions(List<String> words, Rulebook rulebook) {
        return new HazardScenario(words, rulebook);
    }
}
