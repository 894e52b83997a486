package peril.app.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.Modifiers;
import peril.creature.Target;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Rulebook;
import peril.text.UserText;
import peril.units.Clock;

/**
 * A condition or handicap as its game has it.
 *
 * @param name with its value, as in "exhaustion 2"
 * @param numbers what it changes; may be empty
 * @param value 0 if it has none
 * @param most the highest value that the GM may step it to; 0 if it has none, or a hazard or a clock decides it
 * @param alarming whether the whole table should notice
 */
public record ConditionView(
        String id, String name, String numbers, String text, int value, int most, boolean alarming) {
    public static final String HANDICAP = "handicap";
    private static final int MOST_PIPS = 6;

    static List<ConditionView> of(Creature creature, Body body, Rulebook rulebook) {
        Modifiers modifiers = body.modifiers();
        GameSystem game = body.sheet().game();
        Map<String, Integer> values = modifiers.values(body.sheet(), body.vitals());
        List<ConditionView> views = new ArrayList<>();
        for (String id : modifiers.conditionNames(body.sheet(), body.vitals())) {
            if (id.equals(Condition.HELPLESS) && !game.speaksOfHelpless()) {
                continue;
            }
            int value = values.getOrDefault(id, 0);
            Condition condition = modifiers.conditions().stream()
                    .filter(held -> held.id().equals(id) && held.damage() != null)
                    .findFirst()
                    .orElseGet(() -> rulebook.held(id, game).withValue(value));
            views.add(new ConditionView(
                    id,
                    condition.say(),
                    numbers(condition, body),
                    condition.text(),
                    value,
                    value == 0 ? 0 : most(condition, creature),
                    condition.urgent() || condition.helpless()));
        }
        if (!modifiers.handicap().isNone()) {
            views.add(new ConditionView(
                    HANDICAP, HANDICAP, modifiers.handicap().toString(), game.handicapText(), 0, 0, false));
        }
        return views;
    }

    /** The view of a condition that they do not have. */
    public static ConditionView absent(Track track, int most) {
        return new ConditionView(track.id(), track.label(), "", "", 0, most, false);
    }

    /** Whether its values are few enough to be drawn as a track. */
    public boolean hasPips() {
        return most > 0 && most <= MOST_PIPS;
    }

    private static int most(Condition condition, Creature creature) {
        Track track = creature.sheet().game().conditionTrack(condition.id());
        if (track != null) {
            return creature.vitals().get(track) == condition.value()
                    ? creature.sheet().game().most(creature.sheet(), track)
                    : 0;
        }
        boolean laidByHand = creature.agenda().entries().stream()
                .anyMatch(entry -> entry.until() == Clock.NEVER
                        && entry.course() instanceof Course.TimedCondition held
                        && held.condition().equals(condition));
        return laidByHand ? UserText.LARGEST : 0;
    }

    /** The save under this game's name for it, such as a Dex save for the {@code reflex} that packs write. */
    private static Target inItsWords(Target target, GameSystem game) {
        Stat own = game.stat(target.roll());
        return own == null || own.kind() != Stat.Category.SAVE ? target : new Target(own.id(), target.against());
    }

    private static String numbers(Condition condition, Body body) {
        GameSystem game = body.sheet().game();

        Condition.Definition row = condition.definition();
        StringJoiner numbers = new StringJoiner(", ");
        for (Ability ability : game.abilities()) {
            if (row.lowers().containsKey(ability)) {
                numbers.add(ability.label() + " -" + row.lowers().get(ability));
            }
            if (row.caps().containsKey(ability)) {
                numbers.add(ability.label() + " at most " + row.caps().get(ability));
            }
        }
        Stream.concat(
                        condition.bonusesAtValue().stream(),
                        game.rolls().fromConditions(body).stream()
                                .filter(bonus -> bonus.name().equals(condition.id())))
                .forEach(bonus -> numbers.add(new Bonus(
                                inItsWords(bonus.target(), game),
                                bonus.value(),
                                bonus.isEdge() ? bonus.type() : Bonus.UNTYPED,
                                "")
                        .toString()));
        return numbers.toString();
    }
}
