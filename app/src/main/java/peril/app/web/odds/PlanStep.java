package peril.app.web.odds;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import peril.app.web.http.Html;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;

/**
 * A command of a what-if, in a form's words.
 *
 * @param line its place among the lines, from 0
 */
record PlanStep(int line, String text) {
    static List<PlanStep> all(String lines) {
        List<String> each = lines.lines().toList();
        return IntStream.range(0, each.size())
                .mapToObj(line -> new PlanStep(line, say(each.get(line))))
                .filter(step -> !step.text().isEmpty())
                .toList();
    }

    /** {@code expose all cold --for 8h} is "Expose everyone to cold, how long 8h". */
    private static String say(String line) {
        List<Words.Word> words;
        try {
            words = Words.split(line);
        } catch (Refusal halfTyped) {
            return line;
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < words.size(); i++) {
            Words.Word word = words.get(i);
            if (word.isOption()) {
                String label = Html.label(word.text().substring(2).replace('=', ' '));
                text.append(", ").append(label.equals("DC") ? label : label.toLowerCase(Locale.ROOT));
            } else {
                boolean hazard = i == 2 && words.get(0).text().equalsIgnoreCase("expose");
                text.append(hazard ? " to " : " ")
                        .append(i == 1 && word.text().equals("all") ? "everyone" : word.text());
            }
        }
        return English.capital(text.toString().strip());
    }
}
