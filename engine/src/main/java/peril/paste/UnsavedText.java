package peril.paste;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.text.UserText;

/**
 * Reads an ability that calls for no save, and leaves something lasting on a victim. The GM exposes them when it hits or
 * is set off, so those words are only on its card. Only the first thing that it does is ever played.
 */
public final class UnsavedText {
    private static final String WHO = "(?:target|creature|victim|enemy|enemie|foe|opponent|attacker|sleeper)s?";
    private static final String VICTIM = "(?:(?:[Tt]he|[Tt]hat|An?|an?|Each|Any) (?:triggering |living )?" + WHO
            + "|Living creatures|Creatures|Anyone)";

    /** Group 1 is what leads up to the victim, 2 what picks them out, and 3 what befalls them. */
    private static final Pattern BEFALLS = Pattern.compile("(|.*?[,;] (?:and )?)" + VICTIM
            + "((?: (?:hit|struck|damaged|in|within|that|who|targeting)\\b[^,;]{0,140}?)?)"
            + " (?:also |then )?((?:takes?|is|are|becomes?|gains?|suffers?|falls?) .*)");

    /** Group 1 is what leads up to the harm, 2 the harm, and 3 the rest. */
    private static final Pattern DEALS =
            Pattern.compile("(.*?)\\b(?:deal(?:s|ing)?|inflict(?:s|ing)|caus(?:es|ing)|drains(?: blood for)?|bestows)"
                    + " (?:an (?:additional|extra) )?(" + Lasting.HARM + ")(.*)");

    /** What only says when the action lands. */
    private static final Pattern ON_A_HIT = Pattern.compile(
            "(?:On a (?:critical )?hit[^,]{0,40}|If (?:it|both|(?:the|this) (?:attack|Strike)) hits?(?: with [a-z ]+)?"
                    + "|When [^,]{1,60} (?:critical hit|critically hits)[^,]{0,40}), ");

    private static final Pattern IN_SOME_CASES = Pattern.compile(
            "(?i)\\b(?:if|unless|when(?:ever)?|while|instead|otherwise|either|on an?|after|until|may|might|except|damage)\\b");
    private static final Pattern TO_WHOM = Pattern.compile(
            "(?: to (?:the|a|that) (?:living )?" + WHO + ")?(?: on a hit| each time it hits with [a-z ]+)?");
    private static final Pattern AGAIN_OR_ASIDE =
            Pattern.compile(" (?:each|every|per|in any) round\\b.*|\\. \\(.*| \\([^()]*\\)");

    /** These befall the monster. */
    private static final Pattern OF_ITS_OWN =
            Pattern.compile("(?i)vulnerab|suscept|immun|weakness|spawn|slowed by|harmed by");

    private static final Pattern SAVE =
            Pattern.compile("(?i)\\b(?:sav(?:e|es|ing)|negates|fail(?:s|ed|ure)|succumb\\w*)\\b");
    private static final Pattern NO_SAVE_NOW = Pattern.compile(
            "\\(no sav[a-z ]*\\)|(?<![^.])[^.]{0,200}to remove (?:a|the|each) negative level[^.]*|The save DC is \\w+-based");
    private static final Pattern BEFORE_EFFECT =
            Pattern.compile("(?s)(?:Trigger|Requirements?|Frequency)\\b.*?\\bEffect:? ");

    private UnsavedText() {}

    /** Whether its only save, if it has one, is the later one that removes a negative level. */
    public static boolean hasNoSave(String printed) {
        String rest = NO_SAVE_NOW.matcher(printed.replace('\n', ' ')).replaceAll("");
        return !ActionText.callsForSave(rest) && !SAVE.matcher(rest).find();
    }

    /** Whether a sentence deals damage, or something that lasts. */
    static boolean doesHarm(String sentence) {
        return (PrintedDamage.hasDice(sentence) && sentence.contains("damage"))
                || DEALS.matcher(sentence).matches();
    }

    /** Empty unless it has no save and leaves something lasting. With a caveat in its heading, nothing is played. */
    public static Optional<Affliction> read(ActionText.Heading heading, String printed, Outcome.Words words) {
        if (OF_ITS_OWN.matcher(heading.name()).find() || !hasNoSave(printed)) {
            return Optional.empty();
        }
        Matcher trigger = BEFORE_EFFECT.matcher(printed);
        List<String> sentences = ActionText.sentences(trigger.lookingAt() ? printed.substring(trigger.end()) : printed);
        int first = -1;
        for (int at = 0; at < sentences.size(); at++) {
            String sentence = sentences.get(at);
            Matcher befalls = BEFALLS.matcher(sentence);
            boolean acts = befalls.matches();
            first = first < 0 && (acts || PrintedDamage.hasDice(sentence)) ? at : first;
            if ((acts && Lasting.isIn(befalls.group(3)))
                    || DEALS.matcher(sentence).matches()) {
                int from = first < 0 ? at : first;
                Outcome outcome = from == at && heading.caveat().isEmpty()
                        ? outcome(sentence, heading.name(), words)
                        : new Outcome("", sentences.get(from));
                String rest = Outcome.joined(
                        ". ",
                        Stream.concat(
                                sentences.stream().skip(from + 1L).filter(ActionText::bearsOnTheVictim),
                                Stream.of(heading.caveat())));
                return Optional.of(new UnsavedAction(
                        heading.line(),
                        heading.name(),
                        (heading.facts() + " " + Markup.trimmed(printed) + ".").strip(),
                        outcome.plus(new Outcome("", rest)),
                        false,
                        ""));
            }
        }
        return Optional.empty();
    }

    private static Outcome outcome(String sentence, String name, Outcome.Words words) {
        Matcher befalls = BEFALLS.matcher(sentence);
        Matcher deals = DEALS.matcher(sentence);
        Outcome read = Outcome.NOTHING;
        if (befalls.matches() && Lasting.isIn(befalls.group(3))) {
            read = isSure(befalls.group(1) + befalls.group(2)) ? Outcome.of(befalls.group(3), words) : read;
        } else if (deals.matches() && isSure(deals.group(1))) {
            read = dealt(deals, name, words);
        }
        return read.effect().isEmpty() ? new Outcome("", sentence) : read;
    }

    private static boolean isSure(String lead) {
        Matcher hit = ON_A_HIT.matcher(lead);
        String rest = hit.lookingAt() ? lead.substring(hit.end()) : lead;
        return !IN_SOME_CASES.matcher(rest).find() && !PrintedDamage.hasDice(rest);
    }

    private static Outcome dealt(Matcher deals, String name, Outcome.Words words) {
        Matcher whom = TO_WHOM.matcher(deals.group(3));
        String rest = whom.lookingAt() ? deals.group(3).substring(whom.end()) : deals.group(3);
        String harm = UserText.key(deals.group(2));
        // "Drains 1d4 points of Wisdom" is drain only if the ability is named for it. Blood is drained for damage.
        if (!harm.matches(".*(?:damage|drain|bleed|persistent).*")) {
            if (!UserText.key(name).equals(harm.replaceFirst(".* ", "") + " drain")) {
                return Outcome.NOTHING;
            }
            harm += " drain";
        }
        return rest.isEmpty() || AGAIN_OR_ASIDE.matcher(rest).matches()
                ? new Outcome(
                        words.clause().apply(harm).orElse(""), rest.isEmpty() ? "" : deals.group(2) + deals.group(3))
                : Outcome.NOTHING;
    }
}
