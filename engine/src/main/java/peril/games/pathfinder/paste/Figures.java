package peril.games.pathfinder.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.paste.Markup;
import peril.paste.PrintedTime;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * The save, onset and maximum duration that stand before stage 1.
 *
 * @param head what stands before the first of them
 * @param remarks the words between and after them
 */
record Figures(String head, String save, int dc, String onset, String longest, List<String> remarks) {
    private static final Pattern NO_TIME = Pattern.compile("(?i)none|immediate(?:ly)?|instant|unlimited|-");
    private static final Pattern GOES_ON = Pattern.compile("(?i),? ?(?:\\d|(?:or|to|per|and)\\b|[-+/]).*");

    static Figures of(String text) {
        MatchResult save = save(text);
        List<MatchResult> labels = new ArrayList<>(List.of(save));
        Labels.TIME
                .matcher(text)
                .results()
                .filter(label -> isLabel(label, text, save))
                .forEach(labels::add);
        labels.sort((one, other) -> one.start() - other.start());
        String[] times = {"", ""};
        List<String> remarks = new ArrayList<>();
        for (int i = 0; i < labels.size(); i++) {
            MatchResult label = labels.get(i);
            String after = Markup.trimmed(text.substring(
                    label.end(), i + 1 < labels.size() ? labels.get(i + 1).start() : text.length()));
            if (label.start() == save.start()) {
                remarks.add(after);
                continue;
            }
            boolean onset = UserText.key(label.group(1)).equals("onset");
            if (!times[onset ? 0 : 1].isEmpty()) {
                throw new Refusal("It has " + (onset ? "an Onset" : "a Maximum Duration") + " twice.", "Keep one.");
            }
            times[onset ? 0 : 1] = time(onset, after, remarks);
        }
        String named = UserText.key(save.group(save.group(3) == null ? 4 : 3));
        return new Figures(
                text.substring(0, labels.get(0).start()),
                named.startsWith("f") ? "fort" : named.startsWith("r") ? "reflex" : "will",
                Integer.parseInt(save.group(save.group(2) == null ? 5 : 2)),
                times[0],
                times[1],
                remarks);
    }

    /** The one with a label; failing that, one that the figures or stages follow at once. Others belong to the prose. */
    private static MatchResult save(String text) {
        List<MatchResult> saves = Labels.SAVE.matcher(text).results().toList();
        List<MatchResult> labelled = saves.stream()
                .filter(save -> save.group(1) != null
                        && Labels.SAVING_THROW.matcher(save.group(1)).find())
                .toList();
        if (labelled.size() > 1) {
            throw new Refusal("It has two Saving Throws.", "Keep one, or put a blank line between two afflictions.");
        }
        return labelled.stream()
                .findFirst()
                .or(() -> saves.stream()
                        .filter(save -> {
                            String after = Markup.trimmed(text.substring(save.end()));
                            return after.isEmpty() || Labels.TIME.matcher(after).lookingAt();
                        })
                        .findFirst())
                .orElseThrow(() -> new Refusal(
                        (Labels.hasSave(text)
                                ? "Its Saving Throw lacks a DC, or which save it is."
                                : "It has no Saving Throw before Stage 1."),
                        "Write it like \"Saving Throw DC 19 Fortitude\"."));
    }

    /** Prose speaks of "the onset" too. */
    private static boolean isLabel(MatchResult label, String text, MatchResult save) {
        boolean capital = Character.isUpperCase(label.group().charAt(0));
        boolean timed = PrintedTime.PATTERN
                .matcher(Markup.trimmed(text.substring(label.end())))
                .lookingAt();
        boolean afterSave = label.start() >= save.end();
        return label.group(1).equals("Duration")
                ? afterSave && timed
                : capital ? afterSave || timed : afterSave && timed;
    }

    private static String time(boolean onset, String printed, List<String> remarks) {
        String label = onset ? "Onset" : "Maximum Duration";
        if (NO_TIME.matcher(printed).matches()) {
            return "";
        }
        Matcher found = PrintedTime.PATTERN.matcher(printed);
        boolean timed = found.lookingAt()
                && !GOES_ON.matcher(printed.substring(found.end())).matches();
        if (!timed && (onset || printed.isEmpty())) {
            throw new Refusal(
                    "Its " + label + ", " + Refusal.quote(printed) + ", is not a time that can be played.",
                    "Write it like 10 minutes or 1d4 days.");
        }
        if (!timed || (!onset && PrintedTime.of(found).isRolled())) {
            remarks.add(label + " " + printed);
            return "";
        }
        PrintedTime time = PrintedTime.of(found);
        String rest = Markup.trimmed(printed.substring(found.end()));
        remarks.add(time.remark());
        remarks.add(rest.isEmpty() || rest.matches("\\p{Lu}.*") ? rest : label + " " + printed);
        return time.text();
    }
}
