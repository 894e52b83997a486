package peril.script.verbs.effects;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.stats.Status;
import peril.dice.Span;
import peril.effect.ConditionParser;
import peril.effect.EffectParser;
import peril.hazard.Rulebook;
import peril.pack.kinds.EffectWords;
import peril.pack.kinds.HazardWords;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.text.UserText;
import peril.units.Durations;

/** A condition as the GM types it, perhaps with its time: "blinded", "sickened 2", "nauseated for 1d6 rounds". */
public record TypedCondition(Condition condition, Optional<Span> length) {

    private static final Pattern TIME_AFTER_FOR = Pattern.compile("(.+?) for (.*[\\d% ]([a-z]+))");
    private static final Pattern TIME = Pattern.compile("(.+?) \\(?((?=\\d|d[\\d%]).*[\\d% ]([a-z]+))\\)?");

    private static final String DICE = "(\\(?\\d*d\\d[-+*/d\\d ()]*|\\d+)";
    private static final String BLEED = "bleed(?:ing)?(?: damage)?";

    /** Other ways in which persistent damage is written, each with the usual one. Bleed is always persistent. */
    private static final Map<Pattern, String> PERSISTENT = Map.of(
            Pattern.compile("^persistent (?!damage)([a-z]+)(?: damage)? " + DICE + "$"), "$2 persistent $1",
            Pattern.compile("^persistent (?:damage )?" + DICE + " ([a-z]{3,})(?: damage)?$"), "$1 persistent $2",
            Pattern.compile("^" + BLEED + " " + DICE + "$"), "$1 persistent bleed",
            Pattern.compile("^" + DICE + " " + BLEED + "$"), "$1 persistent bleed");

    /** "persistent bleed 1d6" as "1d6 persistent bleed". Any other words are left as they are. */
    static String inBookOrder(String typed) {
        for (Map.Entry<Pattern, String> form : PERSISTENT.entrySet()) {
            Matcher words = form.getKey().matcher(UserText.key(typed));
            if (words.matches()) {
                return words.replaceFirst(form.getValue());
            }
        }
        return typed;
    }

    /** Any words may name a condition, so those that were surely meant as something else are refused. */
    static TypedCondition read(String typed, Rulebook rulebook, Collection<GameSystem> games) {
        Optional<Matcher> timed = Stream.of(EffectParser.TO_A_TURN, TIME_AFTER_FOR, TIME)
                .map(form -> form.matcher(UserText.key(typed)))
                .filter(form -> form.matches()
                        && (form.pattern().equals(EffectParser.TO_A_TURN) || Durations.unit(form.group(3)) > 0))
                .findFirst();
        return new TypedCondition(
                ConditionParser.parse(
                        inBookOrder(timed.map(form -> form.group(1)).orElse(typed)),
                        name -> checked(name, rulebook, games)),
                timed.map(form -> Span.lasting(form.group(2), Span::positive)));
    }

    /** Whether these words are read as a name and nothing more, in a game that plays the shared rules. */
    public static boolean isOnlyAName(String typed, Rulebook rulebook) {
        try {
            return read(typed, rulebook, List.of())
                    .equals(new TypedCondition(rulebook.conditionNamed(typed), Optional.empty()));
        } catch (Refusal mistaken) {
            return false;
        }
    }

    private static Condition checked(String name, Rulebook rulebook, Collection<GameSystem> games) {
        Condition condition = rulebook.condition(name, games);
        String id = condition.id();
        if (rulebook.declaresCondition(id, games)) {
            HazardWords.refuse(condition, rulebook, games);
            return condition;
        }
        if (Stream.of(Status.values()).map(UserText::word).anyMatch(id::equals)) {
            throw notMeant(
                    name,
                    "is a status.",
                    Mend.syntax("Set it with set WHO --status " + id + ".", "Set it on their sheet."));
        }
        if (!rulebook.conditions().containsKey(id) && rulebook.namesHazard(id)) {
            throw notMeant(
                    name,
                    "is a hazard.",
                    Mend.syntax("Start it with expose WHO " + id + ".", "Expose them to it instead."));
        }
        EffectWords.refuseDice(id);
        HazardWords.refuse(condition, rulebook, games);
        Optional<String> known = Stream.of(id.split("-"))
                .filter(word -> rulebook.declaresCondition(word, games))
                .findFirst();
        if (known.isPresent()) {
            throw notMeant(
                    name, "would not count as " + known.get() + ".", Mend.advice("Give one condition at a time."));
        }
        return condition;
    }

    private static Refusal notMeant(String name, String cause, Mend mend) {
        return new Refusal(
                Refusal.quote(name) + " " + cause,
                mend,
                Mend.advice(
                        "For a condition of that name, ", Message.syntax("add ", "tick "), ConditionVerb.CUSTOM, "."));
    }
}
