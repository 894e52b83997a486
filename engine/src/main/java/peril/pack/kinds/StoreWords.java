package peril.pack.kinds;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.creature.stats.Ability;
import peril.dice.Dice;
import peril.effect.Part;
import peril.group.Stores;
import peril.hazard.Rulebook;
import peril.journey.Haul;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/** Reads the parts of an effect that add to a group's stores, or take from them. */
final class StoreWords {
    private static final Pattern HAUL =
            Pattern.compile("(gain|lose)s? ((?:[(\\d]|d[\\d%]).*?) (\\p{L}[\\p{L}\\d' -]*?)( until dawn)?");
    private static final Pattern WOUNDS = Pattern.compile("(?:temporary-)?(?:hp|hit-points?)");

    private StoreWords() {}

    /** Empty if the clause is neither. */
    static Optional<Part> read(String clause, Rulebook rulebook) {
        Matcher form = HAUL.matcher(clause);
        if (!form.matches()) {
            return Optional.empty();
        }
        Dice dice = Dice.parse(form.group(2));
        if (dice.most() < 1 || dice.most() > UserText.LARGEST) {
            throw new Refusal(Refusal.quote(clause) + " must come to between 1 and 1,000,000.", "Change the dice.");
        }
        String thing = thing(form.group(3), rulebook);
        boolean loses = form.group(1).equals("lose");
        boolean untilDawn = form.group(4) != null;
        if (untilDawn && (loses || !Stores.PROVISIONS.contains(thing))) {
            throw new Refusal("Only food or water that is gained can last until dawn.", "Leave out \"until dawn\".");
        }
        return Optional.of(new Haul.Rolled(dice, thing, loses, untilDawn));
    }

    /** A thing that no pack has may be one of the GM's own, unless it is surely meant as something else. */
    private static String thing(String typed, Rulebook rulebook) {
        String id = Rulebook.id(typed);
        List<String> known = Stores.things(rulebook);
        if (known.contains(id)) {
            return id;
        }
        if (Ability.named(id).isPresent()
                || WOUNDS.matcher(id).matches()
                || rulebook.conditions().containsKey(id)) {
            throw new Refusal(
                    "Gain and lose are for the stores, and " + Refusal.quote(typed) + " is not kept there.",
                    "Write it like 2d6, heal 2d6, 1d4 Con or 1 exhaustion.");
        }
        if (Spelling.nearMiss(id, Stores.PROVISIONS).isPresent() || !Stores.isOwnThing(id) || id.contains("-until-")) {
            throw Spelling.unknown("thing to count", typed, known);
        }
        return id;
    }
}
