package peril.games.thirdedition.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.stats.Ability;
import peril.creature.stats.DamageTypes;
import peril.hazard.Rulebook;
import peril.paste.Markup;
import peril.paste.PrintedTime;
import peril.text.Refusal;
import peril.text.UserText;

/** An effect's words, sorted into what is played and what stays a reminder. Nothing is played that later words might change. */
record PrintedEffect(String played, String reminder) {
    private static final int MOST_PARTS = 12;
    private static final String AMOUNT = "(" + PrintedTime.DICE + "|[1-9]\\d{0,2})";
    private static final Pattern BETWEEN =
            Pattern.compile("(?i)(?:[,;] ?(?:and |plus )?| and | plus |(?<=[a-z]) ?\\+ ?|\\. )(?![^()]{0,400}\\))");
    private static final Pattern SECOND_SAVE = Pattern.compile(
            "(?i)(?:,| \\() ?(?:the )?target must (?:make a second fort(?:itude)? save|save a (?:2nd|second) time) or 1 point of the damage is drain instead\\)?$");
    private static final Pattern HARM = Pattern.compile(
            AMOUNT + "(?: points? of)?(?: temporary)?(?: (hit points?|hp|(?!damage)[a-z]+))?(?: (damage|drain))?");
    private static final Pattern BLEED = Pattern.compile(AMOUNT + "(?: points? of)? bleed(?: damage)?");
    private static final Pattern CONDITION = Pattern.compile(
            "(?:(?:the )?(?:target|victim|creature) (?:is|becomes|falls) )?([a-z]+)(?: with fear)?(?: (?:for )?(.+))?");
    private static final Pattern REACHES_BACK =
            Pattern.compile("(?i)(?:or|if|unless|except|instead|when|whenever|but|each|per|minimum|maximum)\\b");
    private static final Map<String, String> ADJECTIVES = Map.of(
            "unconsciousness",
            "unconscious",
            "paralysis",
            "paralyzed",
            "fatigue",
            "fatigued",
            "exhaustion",
            "exhausted",
            "confusion",
            "confused",
            "deafness",
            "deafened",
            "blindness",
            "blinded",
            "nausea",
            "nauseated");

    /** The game whose conditions may be played, and whether one may be with no time of its own. */
    record Words(Rulebook rulebook, GameSystem game, boolean holdsConditions) {
        Words holding(boolean holds) {
            return new Words(rulebook, game, holds);
        }
    }

    static PrintedEffect of(String printed, Words words) {
        Matcher secondSave = SECOND_SAVE.matcher(printed);
        if (secondSave.find()) {
            PrintedEffect first = of(printed.substring(0, secondSave.start()), words);
            return first.reminder.isEmpty() && first.played.matches("\\S+ \\p{Lu}\\p{Ll}{2}")
                    ? new PrintedEffect(first.played + "*", "")
                    : new PrintedEffect("none", printed);
        }
        List<String> played = new ArrayList<>();
        Matcher cut = BETWEEN.matcher(printed);
        int from = printed.matches("(?i)0|-|none") ? printed.length() : 0;
        boolean bareScore = false;
        while (from < printed.length()) {
            boolean more = cut.find();
            String clause = UserText.key(printed.substring(from, more ? cut.start() : printed.length()));
            Optional<String> part = part(clause, words);
            // In "1d4 Str and 1d4 Con drain", the first may be drain too.
            if (played.size() == MOST_PARTS
                    || (bareScore && clause.endsWith("drain"))
                    || (part.isEmpty() && REACHES_BACK.matcher(clause).lookingAt())) {
                return new PrintedEffect("none", printed);
            }
            if (part.isEmpty()) {
                break;
            }
            bareScore = Ability.named(clause.replaceFirst(".* ", "")).isPresent();
            played.add(part.get());
            from = more ? cut.end() : printed.length();
        }
        return new PrintedEffect(
                played.isEmpty() ? "none" : String.join(" and ", played), Markup.trimmed(printed.substring(from)));
    }

    /** A blow may also open a wound that bleeds, in a game that has those. */
    static Optional<String> partOfABlow(String clause, Words words) {
        Matcher bleed = BLEED.matcher(clause);
        if (bleed.matches() && words.game().harm().hasPersistentDamage()) {
            return Optional.of(bleed.group(1).replace(" ", "") + " persistent bleed");
        }
        return part(clause, words.holding(true));
    }

    static Optional<String> part(String clause, Words words) {
        Matcher harm = HARM.matcher(clause);
        try {
            return clause.equals("death")
                    ? Optional.of(clause)
                    : harm.matches() ? harm(harm) : condition(clause, words);
        } catch (Refusal beyondTheDice) {
            return Optional.empty();
        }
    }

    private static Optional<String> harm(Matcher form) {
        String dice = form.group(1).replace(" ", "");
        String what = form.group(2);
        boolean drain = "drain".equals(form.group(3));
        if (what == null || what.matches("hp|hit points?")) {
            return drain || (what == null && form.group(3) == null) ? Optional.empty() : Optional.of(dice);
        }
        boolean isType = !drain
                && !what.equals("bleed")
                && (DamageTypes.ALL.contains(what) || what.equals(DamageTypes.NONLETHAL));
        return isType
                ? Optional.of(dice + " " + what)
                : Ability.named(what).map(ability -> dice + " " + ability.label() + (drain ? " drain" : ""));
    }

    private static Optional<String> condition(String clause, Words words) {
        Matcher form = CONDITION.matcher(clause);
        if (!form.matches()) {
            return Optional.empty();
        }
        boolean sleep = form.group(1).equals("sleep");
        String id = sleep ? Condition.UNCONSCIOUS : ADJECTIVES.getOrDefault(form.group(1), form.group(1));
        Condition known = words.rulebook().conditions().get(id);
        if (known == null
                || !known.definition().byGame().containsKey(words.game().id())) {
            return Optional.empty();
        }
        if (form.group(2) == null) {
            return Optional.of(id).filter(unused -> words.holdsConditions() && !sleep);
        }
        Matcher time = PrintedTime.PATTERN.matcher(form.group(2));
        return time.matches()
                ? Optional.of(id + " for " + PrintedTime.of(time).text() + (sleep ? " or until damaged" : ""))
                : Optional.empty();
    }

    /** Its reminder, after the word for which effect it is. */
    String reminder(String label) {
        return reminder.isEmpty() ? "" : label + ": " + reminder;
    }
}
