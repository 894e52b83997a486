package peril.paste;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * Reads an action that calls for a Fortitude, Reflex or Will save: for half, against what follows "or", or with its
 * results listed. What comes before the save describes the action, and is only on its card.
 */
public final class ActionText {
    private static final int LONGEST = 8000;
    private static final String SAVES = "(Fort(?:itude)?|Ref(?:lex)?|Will)\\b";

    /** Group 1 or 4 is the DC, and 2 or 3 the save. */
    private static final Pattern SAVE = Pattern.compile("DC (\\d{1,3}),? (?:basic )?" + SAVES + "|\\b" + SAVES
            + "(?: sav(?:es?|ing throws?))?(?: half| negates| partial)?,? \\(?DC (\\d{1,3})(?!\\d| ?\\+)");

    private static final Pattern BARE_DC =
            Pattern.compile("(?:^|[,;(] ?|\\p{Ll} (?<!\\p{Lu}\\p{Ll}{1,20} ))DC \\d{1,3}(?!\\d| \\p{Lu}| flat)"
                    + "|save DC (?:against|for) [^.]{1,80} is \\d");
    /** As when a table gives the DC for each size. */
    private static final Pattern DC_ELSEWHERE = Pattern.compile("\\bsave\\sDCs?\\s(?:is|are)\\s\\w+-\\s?based");

    private static final Pattern SENTENCE_END = Pattern.compile("(?<!\\bft)\\. (?=\\p{Lu})");
    private static final Pattern RESULT =
            Pattern.compile("(?:^|(?<=[.)] )|(?<=\n))((?:Critical )?(?:Success|Failure)):? (?=\\P{Ll}|as )");
    private static final Pattern FOR_HALF = Pattern.compile("\\b(?:basic|half|halves)\\b");
    private static final Pattern OR_ELSE = Pattern.compile("\\)?(?: sav(?:es?|ing throws?))?\\)?,? or (.+)");
    private static final Pattern ON_FAILURE = Pattern.compile(
            "(?:On a fail(?:ure|ed save),|If (?:it|they|the \\w+) fails?(?: (?:its|the|their) sav(?:e|ing throw))?,"
                    + "|(?:(?:A|Any|Each) creature|Creatures|Those) (?:that|who) fails?(?: (?:its|the|this|their) sav(?:es?|ing throws?))?) (.+)");
    private static final Pattern ON_CRITICAL =
            Pattern.compile("On a critical failure, (?!.*\\b(?:also|addition\\w*|as well|too)\\b)(.+?)(?: instead)?");
    private static final Pattern CRITICAL_ASIDE = Pattern.compile(" \\((or )?([^()]+?) on a critical failure\\)");
    private static final Pattern AS_ANOTHER = Pattern.compile("(?i)as (?:a )?(success|failure)(?:,? (.+))?");
    private static final Pattern SHARE = Pattern.compile(
            "(?i)(?:(?:the )?(?:target|creature) takes )?(half|full|double) damage(?:,? and |, |\\. |$)(.*)");

    /** How often it can be used, and how its DC was worked out, change nothing for its victim. */
    private static final Pattern OF_THE_USER = Pattern.compile(
            "[\\p{L}' -]+ (?:can't|cannot) use [\\p{L}' -]+ for [\\dd+]+ \\w+|The (?:save )?DCs? (?:is|are) \\w+-based.*");

    private final Outcome.Words words;
    private final List<String> reminders = new ArrayList<>();
    private boolean half;
    private Outcome success = Outcome.NOTHING;
    private Outcome failure = Outcome.NOTHING;
    private @Nullable Outcome critical;

    /**
     * What is known of an action apart from its words. Any text but the name may be empty.
     *
     * @param facts its traits and the like, as sentences for its card
     * @param against poison, disease or curse
     * @param caveat a rule of the game that bears on it and is not played
     */
    public record Heading(int line, String name, String facts, String against, String caveat) {}

    private ActionText(Outcome.Words words) {
        this.words = words;
    }

    public static boolean callsForSave(String text) {
        return SAVE.matcher(text.replace('\n', ' ')).find();
    }

    /** Reads the words after an action's name; empty if they call for no save. */
    public static Optional<Affliction> read(Heading heading, String printed, Outcome.Words words) {
        if (printed.length() > LONGEST) {
            throw new Refusal("It is over 8,000 letters long.");
        }
        List<MatchResult> results = RESULT.matcher(printed).results().toList();
        List<String> sentences = sentences(
                results.isEmpty()
                        ? printed
                        : printed.substring(0, results.get(0).start()));
        for (int at = 0; at < sentences.size(); at++) {
            Matcher save = SAVE.matcher(sentences.get(at));
            if (save.find()) {
                ActionText action = new ActionText(words);
                action.read(sentences, at, save, results(printed, results));
                action.remindIf(!heading.caveat().isEmpty(), heading.caveat());
                return Optional.of(action.named(heading, printed, save));
            }
        }
        if (BARE_DC.matcher(printed).find() || callsForSave(printed)) {
            throw new Refusal("It has a DC, and does not say for which save.");
        }
        if (DC_ELSEWHERE.matcher(printed).find()) {
            throw new Refusal("It speaks of a save DC, and does not give one.");
        }
        return Optional.empty();
    }

    static List<String> sentences(String text) {
        return SENTENCE_END
                .splitAsStream(Markup.trimmed(text))
                .filter(sentence -> !sentence.isEmpty())
                .toList();
    }

    private static Map<String, String> results(String text, List<MatchResult> labels) {
        Map<String, String> results = new HashMap<>();
        for (int i = 0; i < labels.size(); i++) {
            int end = i + 1 < labels.size() ? labels.get(i + 1).start() : text.length();
            String label = UserText.key(labels.get(i).group(1));
            if (results.put(label, Markup.trimmed(text.substring(labels.get(i).end(), end))) != null) {
                throw new Refusal("It lists the results of two saves.");
            }
        }
        return results;
    }

    private Affliction named(Heading heading, String printed, MatchResult save) {
        boolean dcFirst = save.group(1) != null;
        String roll = save.group(dcFirst ? 2 : 3);
        return new SavedAction(
                heading.line(),
                heading.name(),
                (heading.facts() + " " + Markup.trimmed(printed) + ".").strip(),
                (roll.startsWith("F") ? "fort" : roll.startsWith("R") ? "reflex" : "will")
                        + (heading.against().isEmpty() ? "" : ":" + heading.against()),
                Integer.parseInt(save.group(dcFirst ? 1 : 4)),
                half,
                success,
                failure,
                critical,
                Outcome.joined(". ", reminders.stream()));
    }

    private void read(List<String> sentences, int at, MatchResult save, Map<String, String> results) {
        String sentence = sentences.get(at);
        String source = at > 0 && !PrintedDamage.hasDice(sentence) ? sentences.get(at - 1) : sentence;
        Optional<PrintedDamage> damage =
                sentence.contains("either") ? Optional.empty() : PrintedDamage.in(source, words);
        Matcher orElse = OR_ELSE.matcher(sentence.substring(save.end()));
        Optional<Outcome> negated = NegatedEffect.in(sentence, save, words);
        if (!results.isEmpty()) {
            readResults(results, damage.map(PrintedDamage::effect).orElse(""));
            remindIf(PrintedDamage.hasDice(source) && !(half && damage.isPresent()), source);
            remindIf(half && damage.filter(PrintedDamage::saysMore).isPresent(), source);
        } else if (FOR_HALF.matcher(sentence).find() && damage.isPresent()) {
            half = true;
            failure = new Outcome(damage.get().effect(), "");
            remindIf(damage.get().saysMore(), source);
        } else if (orElse.matches() && !FOR_HALF.matcher(sentence).find()) {
            fail(orElse.group(1));
            remindIf(PrintedDamage.hasDice(sentence.substring(0, save.start())), sentence);
        } else if (negated.isPresent()) {
            failure = negated.get();
        } else {
            boolean toldNext = at + 1 < sentences.size()
                    && ON_FAILURE.matcher(sentences.get(at + 1)).matches();
            remindIf(PrintedDamage.hasDice(source) || (!toldNext && at > 0), source);
            remindIf(!toldNext, sentence);
        }
        for (int i = at + 1; i < sentences.size(); i++) {
            // Further on, a failure may be that of another roll.
            readLater(sentences.get(i), results.isEmpty() && reminders.isEmpty());
        }
        // Harm that comes before the save is not played, so it must become a reminder.
        reminders.addAll(
                0,
                sentences.subList(0, at).stream()
                        .filter(earlier -> !(half && earlier.equals(source)) && !reminders.contains(earlier))
                        .filter(UnsavedText::doesHarm)
                        .toList());
    }

    static boolean bearsOnTheVictim(String sentence) {
        return !OF_THE_USER.matcher(sentence).matches();
    }

    private void remindIf(boolean needed, String sentence) {
        if (needed && !reminders.contains(sentence)) {
            reminders.add(sentence);
        }
    }

    private void readLater(String sentence, boolean ofThisSave) {
        Matcher failed = ON_FAILURE.matcher(sentence);
        Matcher instead = ON_CRITICAL.matcher(sentence);
        if (ofThisSave && critical == null && failed.matches()) {
            fail(failed.group(1));
        } else if (ofThisSave && critical == null && !half && instead.matches()) {
            critical = Outcome.of(instead.group(1), words);
        } else {
            remindIf(bearsOnTheVictim(sentence), sentence);
        }
    }

    /** Adds to the failure. An aside may give a critical failure another value or time. */
    private void fail(String printed) {
        Matcher aside = CRITICAL_ASIDE.matcher(printed);
        if (!aside.find()) {
            failure = failure.plus(Outcome.of(printed, words));
            return;
        }
        String before = printed.substring(0, aside.start());
        String after = printed.substring(aside.end());
        String other = aside.group(2).replaceFirst("^for ", "");
        String same = other.matches("[a-z]+ \\d+")
                ? "\\b" + other.replaceFirst("\\d+", "") + "\\d+"
                : PrintedTime.PATTERN.matcher(other).matches() ? "(?<= for )[\\dd]+ [a-z]+$" : "(?!)";
        String changed = before.replaceFirst(same, Matcher.quoteReplacement(other));
        Outcome plain = Outcome.of(before + after, words);
        if (!changed.equals(before)) {
            critical = failure.plus(Outcome.of(changed + after, words));
        } else if (aside.group(1) != null
                && after.isEmpty()
                && !before.contains(" and ")
                && !Outcome.of(other, words).effect().isEmpty()) {
            critical = failure.plus(Outcome.of(other, words));
        } else if (other.matches("(?:plus|and) .*")) {
            critical = failure.plus(plain).plus(new Outcome("", other));
        } else {
            critical = failure.plus(new Outcome("", printed));
        }
        failure = failure.plus(plain);
    }

    private void readResults(Map<String, String> results, String damage) {
        half = !damage.isEmpty()
                && share(results, "success").equals("half")
                && share(results, "failure").equals("full")
                && share(results, "critical failure").equals("double");
        Outcome full = new Outcome(half ? damage : "", "");
        success = result(results.getOrDefault("success", ""));
        failure = full.plus(result(results.getOrDefault("failure", "")));
        if (results.containsKey("critical failure")) {
            critical = full.plus(result(results.getOrDefault("critical failure", "")));
        }
        String best = results.getOrDefault("critical success", "");
        remindIf(!Outcome.of(best, words).equals(Outcome.NOTHING), "Critical success: " + best);
        // With no line of its own, a critical success is a success.
        remindIf(best.isEmpty() && !success.equals(Outcome.NOTHING), "A critical success counts as a success");
    }

    private static String share(Map<String, String> results, String label) {
        Matcher share = SHARE.matcher(results.getOrDefault(label, ""));
        return share.matches() ? UserText.key(share.group(1)) : "";
    }

    private Outcome result(String printed) {
        Matcher share = SHARE.matcher(printed);
        Matcher same = AS_ANOTHER.matcher(printed);
        if (half && share.matches()) {
            return Outcome.of(share.group(2), words);
        }
        if (!same.matches()) {
            return Outcome.of(printed, words);
        }
        Outcome other = UserText.key(same.group(1)).equals("success") ? success : failure;
        return other.plus(new Outcome("", same.group(2) == null ? "" : printed));
    }
}
