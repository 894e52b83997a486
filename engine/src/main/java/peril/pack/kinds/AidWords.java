package peril.pack.kinds;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.Defenses;
import peril.creature.stats.Ability;
import peril.creature.stats.DamageTypes;
import peril.dice.Dice;
import peril.dice.Span;
import peril.effect.Heal;
import peril.effect.Part;
import peril.effect.Stabilizing;
import peril.effect.Vocabulary;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.journey.EndPart;
import peril.journey.ExposePart;
import peril.journey.RaisedScore;
import peril.journey.RemovePart;
import peril.journey.TimedBonusPart;
import peril.text.Refusal;
import peril.text.Spelling;

/** Reads the parts of an effect that heal, help, or start and end hazards. */
public final class AidWords {
    private static final Pattern HEAL = Pattern.compile("heals? ([-+(\\dd].*?)(?: (hp|hit points?|[a-z]{3,}))?");
    private static final Pattern HAZARD = Pattern.compile("(ends?|exposes?)(?: to)? (\\p{L}.*)");
    private static final String LASTS = " (?:for |(?=until ))(.+)";
    private static final Pattern BONUS = Pattern.compile("([+-](?:\\d*d\\d+(?:[+-]\\d+)?|\\d+)|advantage|disadvantage)"
            + "(?: (?!to |on )([a-z]+)(?: bonus| penalty)?(?= ))??(?: to| on)? ([a-z][a-z:-]*)(?:( once)|( once)?"
            + LASTS + ")");
    private static final Pattern RESIST =
            Pattern.compile("resist(?:s|ance to)? ([a-z]+(?:[: ]\\d+)?)(?: damage)?" + LASTS);
    private static final Pattern REMOVE = Pattern.compile("removes? (\\p{L}\\D*)");
    private static final Pattern STABILIZE = Pattern.compile("stabili[sz]es?");

    private AidWords() {}

    /** Empty if the clause is none of these. */
    static Optional<Part> read(String clause, Vocabulary words, Rulebook rulebook) {
        Matcher heal = HEAL.matcher(clause);
        Matcher hazard = HAZARD.matcher(clause);
        Matcher bonus = BONUS.matcher(clause);
        if (heal.matches()) {
            String what = heal.group(2);
            Dice dice = Dice.parse(heal.group(1));
            if (dice.most() < 0) {
                throw new Refusal(
                        Refusal.quote(clause) + " is below 0, so it would do nothing.", "Leave out the minus.");
            }
            return Optional.of(new Heal(dice, what == null || what.startsWith("h") ? null : Ability.parse(what)));
        }
        if (rulebook.conditions().containsKey(Rulebook.id(clause))) {
            return Optional.empty();
        }
        if (hazard.matches()) {
            return Optional.of(
                    hazard.group(1).startsWith("end")
                            ? new EndPart(rulebook.hazardOrSort(hazard.group(2)))
                            : new ExposePart(withoutOptions(hazard.group(2), rulebook)));
        }
        if (bonus.matches()) {
            return Optional.of(bonus(bonus, rulebook));
        }
        Matcher resist = RESIST.matcher(clause);
        if (resist.matches()) {
            return Optional.of(resistance(resist));
        }
        Matcher remove = REMOVE.matcher(clause);
        if (remove.matches()) {
            return Optional.of(removal(remove.group(1), words, rulebook));
        }
        return STABILIZE.matcher(clause).matches() ? Optional.of(new Stabilizing()) : StoreWords.read(clause, rulebook);
    }

    /** A hazard that can begin with nobody there to choose its options. */
    public static Hazard withoutOptions(String typed, Rulebook rulebook) {
        Hazard hazard = rulebook.hazard(typed);
        if (hazard.rows().stream().flatMap(row -> row.options().stream()).anyMatch(Option::required)) {
            throw new Refusal(
                    hazard.id() + " needs an option, which only the expose command can give.", "Name another hazard.");
        }
        return hazard;
    }

    private static Part bonus(Matcher form, Rulebook rulebook) {
        String type = Objects.requireNonNullElse(form.group(2), Bonus.UNTYPED);
        Bonus bonus = Bonus.parse(rulebook.target(form.group(3)), form.group(1), "A bonus", type, "");
        if (form.group(4) != null) {
            return new TimedBonusPart(bonus.once(), null);
        }
        Span span = Span.lasting(form.group(6), Span::positive);
        if (form.group(5) != null) {
            return new TimedBonusPart(bonus.once(), span);
        }
        Optional<Ability> ability = Ability.named(form.group(3)).filter(unused -> !bonus.isEdge());
        if (ability.isPresent() && !bonus.isPlain()) {
            throw new Refusal("A score is raised by a number, and not by dice.", "Write it like +4 Con for 1 hour.");
        }
        return ability.isPresent()
                ? new RaisedScore.Raise(ability.get(), bonus.value(), span)
                : new TimedBonusPart(bonus, span);
    }

    private static Part resistance(Matcher form) {
        Map.Entry<String, Integer> resisted = Defenses.amounts(form.group(1)).entrySet().stream()
                .findFirst()
                .orElseThrow(() -> new Refusal("That resists nothing.", "Name a type of damage."));
        return new TimedBonusPart(
                Bonus.resisting(resisted.getKey(), resisted.getValue()), Span.lasting(form.group(2), Span::positive));
    }

    private static Part removal(String choices, Vocabulary words, Rulebook rulebook) {
        return new RemovePart(Stream.of(choices.split(" or ", -1))
                .map(word -> {
                    String id = Rulebook.id(word);
                    if (!rulebook.conditions().containsKey(id)
                            && (rulebook.namesHazard(id) || Rulebook.SORTS.contains(id))) {
                        throw new Refusal(
                                Refusal.quote(word) + " is a hazard, and not a condition.", "Write: end " + id);
                    }
                    return id.startsWith(Condition.PERSISTENT) ? persistent(id) : words.condition(word);
                })
                .toList());
    }

    private static Condition persistent(String id) {
        String type = id.substring(Condition.PERSISTENT.length());
        if (!DamageTypes.ALL.contains(type)) {
            throw Spelling.unknown("type of damage", type, DamageTypes.ALL);
        }
        return Condition.plain(id);
    }
}
