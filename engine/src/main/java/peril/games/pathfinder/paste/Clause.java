package peril.games.pathfinder.paste;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.stats.DamageTypes;
import peril.dice.Dice;
import peril.hazard.Rulebook;
import peril.paste.PrintedTime;
import peril.text.Refusal;
import peril.text.UserText;

/** Reads one clause of a stage as an effect, if every word of it can be played. */
record Clause(Rulebook rulebook, GameSystem game) {
    private static final int HIGHEST_VALUE = 20;
    private static final Pattern SUBJECT = Pattern.compile("^(?:(?:the )?(?:target|creature|victim)|you|it|they) ");
    private static final Pattern VERB =
            Pattern.compile("^(?:is|are|becomes?|takes?|falls?|gains?|knocked)(?: knocked)? ");
    private static final Pattern NOTHING = Pattern.compile("no (?:ill )?effects?|none|nothing|-");
    private static final Pattern DEATH = Pattern.compile("death|dead|dies?");
    private static final String AVERAGE = "(?:(?:avg\\.?|average) )?([\\dd+ -]{1,12})";
    private static final Pattern DAMAGE = Pattern.compile("(?:\\(?(" + PrintedTime.DICE + "|\\d{1,3})\\)? )??\\(?("
            + PrintedTime.DICE + "|\\d{1,3})\\)?(?: \\(" + AVERAGE + "\\))?( persistent)?(?: (?!damage)([a-z]+))?"
            + "( damage)?(?: \\(" + AVERAGE + "\\))?");
    private static final Pattern CONDITION =
            Pattern.compile("(?:the )?([a-z]+(?:[- ](?:guard|footed))?)(?: ?(\\d{1,2}))?(?: condition)?(?: for (.+))?");

    /** The effect in a pack's words, which are none if nothing happens. */
    Optional<String> effect(String words) {
        String clause = VERB.matcher(SUBJECT.matcher(UserText.key(words)).replaceFirst(""))
                .replaceFirst("");
        if (NOTHING.matcher(clause).matches()) {
            return Optional.of("");
        }
        if (DEATH.matcher(clause).matches()) {
            return Optional.of("death");
        }
        try {
            return damage(clause).or(() -> condition(clause));
        } catch (Refusal beyondTheDice) {
            return Optional.empty();
        }
    }

    private static Optional<String> damage(String clause) {
        Matcher form = DAMAGE.matcher(clause);
        if (!form.matches()) {
            return Optional.empty();
        }
        List<String> amounts = Stream.of(form.group(1), form.group(2), form.group(3), form.group(7))
                .filter(Objects::nonNull)
                .map(amount -> amount.replace(" ", ""))
                .toList();
        String dice = amounts.stream()
                .filter(amount -> amount.contains("d"))
                .findFirst()
                .orElse(amounts.get(0));
        if (!amounts.stream().allMatch(amount -> restates(amount, dice))) {
            return Optional.empty();
        }
        String type = form.group(5);
        if (Dice.parse(dice).most() < 1 || (type != null && !DamageTypes.ALL.contains(type))) {
            return Optional.empty();
        }
        if (type == null) {
            return form.group(4) == null && form.group(6) != null ? Optional.of(dice) : Optional.empty();
        }
        // Bleed is always persistent, so books often leave the word out.
        return Optional.of(dice + (form.group(4) != null || type.equals("bleed") ? " persistent " : " ") + type);
    }

    /** Whether what stands beside the dice is their average, or the dice again. */
    private static boolean restates(String beside, String dice) {
        Dice rolled = Dice.parse(dice);
        return beside.equals(dice)
                || (beside.matches("\\d{1,4}")
                        && Math.abs(2 * Integer.parseInt(beside) - rolled.least() - rolled.most()) <= 1);
    }

    private Optional<String> condition(String clause) {
        Matcher form = CONDITION.matcher(clause);
        Condition any = form.matches() ? rulebook.conditions().get(Rulebook.id(form.group(1))) : null;
        Condition known = any == null ? null : any.definition().byGame().get(game.id());
        // Play it only if it has a value exactly when the condition takes one.
        if (known == null || known.takesValue() != (form.group(2) != null)) {
            return Optional.empty();
        }
        String condition = known.takesValue()
                ? known.id() + " " + UserText.whole(form.group(2), "A value", 1, HIGHEST_VALUE)
                : known.id();
        if (form.group(3) == null) {
            return Optional.of(condition);
        }
        Matcher time = PrintedTime.PATTERN.matcher(form.group(3));
        return time.matches() && game.harm().canBeTimed(known)
                ? Optional.of(PrintedTime.of(time))
                        .filter(span -> span.remark().isEmpty())
                        .map(span -> condition + " for " + span.text())
                : Optional.empty();
    }
}
