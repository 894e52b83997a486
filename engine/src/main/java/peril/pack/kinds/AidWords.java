package peril.pack.kinds;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.creature.Bonus;
import peril.creature.stats.Ability;
import peril.dice.Dice;
import peril.dice.Span;
import peril.effect.Heal;
import peril.effect.Part;
import peril.hazard.Hazard;
import peril.hazard.Option;
import peril.hazard.Rulebook;
import peril.journey.EndPart;
import peril.journey.ExposePart;
import peril.journey.RaisedScore;
import peril.journey.TimedBonusPart;
import peril.text.Refusal;

/** Reads the parts of an effect that heal, help, or start and end hazards. */
public final class AidWords {
    private static final Pattern HEAL = Pattern.compile("heals? ([-+(\\dd].*?)(?: (hp|hit points?|[a-z]{3,}))?");
    private static final Pattern HAZARD = Pattern.compile("(ends?|exposes?)(?: to)? (\\p{L}.*)");
    private static final Pattern BONUS = Pattern.compile(
            "([+-]\\d+|advantage|disadvantage)(?: (?!to |on )([a-z]+)(?: bonus| penalty)?(?= ))??(?: to| on)? ([a-z][a-z:-]*) (?:for |(?=until ))(.+)");

    private AidWords() {}

    /** Empty if the clause is none of these. */
    static Optional<Part> read(String clause, Rulebook rulebook) {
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
        if (hazard.matches() && !rulebook.conditions().containsKey(Rulebook.id(clause))) {
            return Optional.of(
                    hazard.group(1).startsWith("end")
                            ? new EndPart(rulebook.hazardOrSort(hazard.group(2)))
                            : new ExposePart(withoutOptions(hazard.group(2), rulebook)));
        }
        return bonus.matches() ? Optional.of(bonus(bonus, rulebook)) : Optional.empty();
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
        Span span = Span.lasting(form.group(4), Span::positive);
        String type = Objects.requireNonNullElse(form.group(2), Bonus.UNTYPED);
        Bonus bonus = Bonus.parse(rulebook.target(form.group(3)), form.group(1), "A bonus", type, "");
        Optional<Ability> ability = Ability.named(form.group(3));
        return ability.isPresent() && !bonus.isEdge()
                ? new RaisedScore.Raise(ability.get(), bonus.value(), span)
                : new TimedBonusPart(bonus, span);
    }
}
