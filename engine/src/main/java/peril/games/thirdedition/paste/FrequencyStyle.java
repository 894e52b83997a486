package peril.games.thirdedition.paste;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.paste.Markup;
import peril.paste.Monster;
import peril.paste.Paste;
import peril.paste.PasteStyle;
import peril.paste.PrintedTime;
import peril.text.English;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * The paste style of Pathfinder 1e: a save, and then an onset, a frequency, an effect and a cure, each after its
 * label.
 */
public final class FrequencyStyle implements PasteStyle {
    private static final String LABELS =
            "Type|Save(?=:?\\s(?i:fort|ref|will))|Onset|Frequency|Initial [Ee]ffect|Secondary [Ee]ffect|Effects?|Cure";

    /** A label has its capital, or else begins a line or follows a semicolon. */
    private static final Pattern LABEL = Pattern.compile("(?:(?<=^|[;\n]|[;.,] )(?i:" + LABELS
            + ")|(?<=: )save(?= (?:Fort|Ref|Will))|(?<=\\s)(?:" + LABELS + "))\\b:?");

    private static final Pattern SAVE = Pattern.compile("(?i)" + Paragraphs.SAVE);
    private static final Pattern MARKS =
            Pattern.compile("(?is)\\bsave\\W{1,6}(?:fort|ref|will)\\w{0,6}\\W{1,3}DC.{1,400}\\beffects?\\b");
    private static final Pattern LATER_DC = Pattern.compile("(?i)negates, (\\w+) DC (\\d{1,3}) to avoid effects");
    private static final Pattern OF_THE_DC =
            Pattern.compile("(?i)negates|\\(?includes [^.()]*\\)?|The (?:save )?DC (?:is \\w+-based|includes)[^.]*");
    private static final Pattern FREQUENCY =
            Pattern.compile("(?i)1 ?/ ?(" + PrintedTime.UNITS + ")\\.?(?: for (\\d{1,4} ?" + PrintedTime.UNITS + "))?");
    private static final Pattern CURE =
            Pattern.compile("(?i)([1-9]\\d?) (?:consecutive |cons\\. )?saves?(?=$|[.;]| \\p{Lu})");

    @Override
    public GameSystem game() {
        return Games.named("pf1e");
    }

    @Override
    public String example() {
        return "Fen Adder Venom\nType poison, injury; Save Fortitude DC 14\nFrequency 1/round for 6 rounds\nEffect 1d2 Con damage; Cure 1 save";
    }

    @Override
    public boolean recognises(String text) {
        return MARKS.matcher(text).find();
    }

    @Override
    public Paste read(String text, String name, Rulebook rulebook) {
        return Paragraphs.read(text, name, new PrintedEffect.Words(rulebook, game(), true), FrequencyStyle::keys);
    }

    @Override
    public boolean prints(Monster monster) {
        return SpecialAbilities.areInAStatBlock(monster) && SpecialAbilities.arePathfinders(monster);
    }

    @Override
    public Paste read(Monster monster, Rulebook rulebook) {
        return SpecialAbilities.read(monster, new PrintedEffect.Words(rulebook, game(), true));
    }

    static Map<String, Object> keys(String block, String name, PrintedEffect.Words words) {
        Map<String, String> figures = figures(block);
        String printedSave = figures.getOrDefault("save", "");
        Matcher save = SAVE.matcher(printedSave);
        if (!save.lookingAt()) {
            throw new Refusal("It has no save with a DC.", "Write it like \"Save Fortitude DC 14\".");
        }
        Head head = Head.of(figures.getOrDefault("", ""), figures.getOrDefault("type", ""), name);
        String afterSave = Markup.trimmed(printedSave.substring(save.end()));
        Map<String, Object> keys = head.keys("affliction", save, afterSave, head.sort());
        keys.put("onset", Head.time("Onset", figures.getOrDefault("onset", "")));
        String frequency = frequency(figures.getOrDefault("frequency", ""));
        keys.put("frequency", frequency);
        Matcher later = LATER_DC.matcher(afterSave);
        boolean hasLaterDc =
                !frequency.isEmpty() && later.matches() && later.group(1).equalsIgnoreCase(save.group(1));
        keys.put("later-dc", hasLaterDc ? later.group(2) : "");
        effects(figures, words, keys);
        String printedCure = figures.getOrDefault("cure", "").replaceFirst("(?i)^(?:-|none)$", "");
        Matcher cure = CURE.matcher(printedCure);
        boolean counted = cure.lookingAt();
        keys.put("cure", counted && !frequency.isEmpty() ? cure.group(1) : "");
        List<String> remarks = Stream.of(
                        hasLaterDc ? "" : afterSave,
                        counted
                                ? Markup.trimmed(printedCure.substring(cure.end()))
                                : printedCure.isEmpty() ? "" : "Cure: " + printedCure)
                .toList();
        // How the DC was worked out changes nothing in play.
        keys.put(
                "text",
                Head.sentences(
                        Stream.concat(Stream.of(head.prose()), remarks.stream().filter(OF_THE_DC.asMatchPredicate()))
                                .toArray(String[]::new)));
        keys.put(
                "reminder",
                Head.sentences(Stream.concat(
                                remarks.stream()
                                        .filter(OF_THE_DC.asMatchPredicate().negate()),
                                Stream.of(
                                        head.sort().isEmpty()
                                                ? "It is not said to be a poison, so a further dose does nothing"
                                                : ""))
                        .toArray(String[]::new)));
        return keys;
    }

    /** What follows each label, by the label's first word; and under an empty one, what stands before them all. */
    private static Map<String, String> figures(String block) {
        List<MatchResult> labels = LABEL.matcher(block).results().toList();
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put(
                "", labels.isEmpty() ? block : block.substring(0, labels.get(0).start()));
        for (int i = 0; i < labels.size(); i++) {
            String label = UserText.key(labels.get(i).group()).replaceFirst("s?(?::| .*)?$", "");
            String text = Markup.trimmed(block.substring(
                    labels.get(i).end(),
                    i + 1 < labels.size() ? labels.get(i + 1).start() : block.length()));
            String earlier = figures.put(label, text);
            if (earlier != null && !earlier.isEmpty()) {
                throw new Refusal(
                        "It has " + English.capital(label) + " twice.",
                        "Keep one, or put a blank line between two afflictions.");
            }
        }
        return figures;
    }

    private static String frequency(String printed) {
        Matcher form = FREQUENCY.matcher(printed);
        if (printed.matches("(?i)|-|none|once")) {
            return "";
        }
        if (!form.matches()) {
            throw new Refusal(
                    "Its Frequency, " + Refusal.quote(printed) + ", cannot be played.",
                    "Write it like 1/day, or 1/round for 6 rounds.");
        }
        return spelt(Head.time("Frequency", "1 " + form.group(1))
                + (form.group(2) == null ? "" : " for " + Head.time("Frequency", form.group(2))));
    }

    private static String spelt(String time) {
        return time.replaceAll("\\brd", "round");
    }

    private static void effects(Map<String, String> figures, PrintedEffect.Words words, Map<String, Object> keys) {
        String first = figures.getOrDefault("effect", figures.getOrDefault("initial", ""));
        if (first.isEmpty() || (figures.containsKey("effect") && figures.containsKey("initial"))) {
            throw new Refusal("It needs one Effect, or an Initial Effect.", "Write it like \"Effect 1d2 Con damage\".");
        }
        String[] halves = figures.containsKey("secondary")
                ? new String[] {first, figures.get("secondary")}
                : first.split(" ?/ ?(?=\\d+d\\d|\\d+ |(?i:unconscious|paraly|death))", 2);
        PrintedEffect initial = PrintedEffect.of(halves[0], words);
        keys.put("effect", initial.played());
        if (halves.length == 1) {
            keys.put("failure-reminder", Head.sentences(initial.reminder()));
            return;
        }
        PrintedEffect secondary = PrintedEffect.of(halves[1], words);
        keys.put("secondary", secondary.played());
        keys.put(
                "failure-reminder",
                Head.sentences(initial.reminder("The first time"), secondary.reminder("After the first time")));
    }
}
