package peril.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import peril.creature.Condition;
import peril.creature.Handicap;
import peril.creature.Highlight;
import peril.creature.Narration;
import peril.creature.RecoveryLimits;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;
import peril.hazard.Creature;
import peril.hazard.Scene;
import peril.text.English;
import peril.text.UserText;

/** What anyone can see has changed about a character: status and conditions. No rule need announce them. */
final class VisibleChanges {
    private static final Pattern ADJECTIVE = Pattern.compile("(?!persistent-|no-).*(ed|ing|ous|less)");

    private VisibleChanges() {}

    static void tell(Creature before, Scene was, Creature after, Scene is, Narration narration) {
        if (isUnchanged(before, was, after, is)) {
            return;
        }
        Status status = after.vitals().status();
        if (status != before.vitals().status()) {
            String word = after.isObject() && status == Status.DEAD ? "destroyed" : UserText.word(status);
            boolean wakes = before.vitals().status().isUnconscious()
                    && status != Status.DEAD
                    && !is.conditions(after).contains(Condition.UNCONSCIOUS);
            // A status that has a value is told with it, among the conditions.
            if (!is.values(after).containsKey(word)) {
                narration.show(
                        wakes
                                ? "Comes round, " + word + "."
                                : status == Status.UP ? "Up again." : English.capital(word) + ".");
            }
            narration.highlight(word);
        }
        if (status != Status.DEAD) {
            conditions(before, was, after, is, narration);
            handicap(was.modifiers(before).handicap(), is.modifiers(after).handicap(), narration);
        }
    }

    /** Most steps are saves that succeed, and all that is visible follows from these three. */
    @SuppressWarnings("ReferenceEquality") // A step hands on untouched whatever it does not change.
    private static boolean isUnchanged(Creature before, Scene was, Creature after, Scene is) {
        return before.vitals() == after.vitals()
                && before.sheet() == after.sheet()
                && was.modifiers(before).equals(is.modifiers(after));
    }

    private static void conditions(Creature before, Scene was, Creature after, Scene is, Narration narration) {
        List<String> had = was.conditions(before);
        List<String> has = is.conditions(after);
        Map<String, Integer> values = is.values(after);
        Map<String, Integer> oldValues = was.values(before);
        if (had.equals(has) && oldValues.equals(values)) {
            return;
        }
        // Someone who is down is always unconscious and helpless, so that need not be said.
        boolean fallen = after.vitals().status().isUnconscious()
                || before.vitals().status().isUnconscious();
        Predicate<String> worthSaying = id -> id.equals(Condition.HELPLESS)
                ? !fallen && after.sheet().game().speaksOfHelpless()
                : !fallen || !id.equals(Condition.UNCONSCIOUS);
        had.stream()
                .filter(id -> !has.contains(id))
                .filter(worthSaying)
                .forEach(id -> narration.show(
                        ADJECTIVE.matcher(id).matches()
                                ? "No longer " + words(id) + "."
                                : English.capital(words(id)) + " ends."));
        has.stream()
                .filter(id -> !had.contains(id) || !Objects.equals(values.get(id), oldValues.get(id)))
                .filter(worthSaying)
                .forEach(id -> {
                    String said = words(id) + (values.containsKey(id) ? " " + values.get(id) : "");
                    if (!narration.hasAnnounced(id)) {
                        narration.show(English.capital(said) + ".");
                    }
                    narration.highlight(new Highlight(said, id, values.getOrDefault(id, 0)));
                });
        int most = after.vitals().maxHp(after.sheet());
        // What lowers the maximum outright has said so itself.
        boolean told = !Objects.equals(oldValues.get(RecoveryLimits.MAXIMUM), values.get(RecoveryLimits.MAXIMUM));
        if (!oldValues.equals(values) && !told && most < before.vitals().maxHp(before.sheet())) {
            narration.show("Now " + after.vitals().hp(after.sheet()) + " of " + most + " hit points.");
        }
    }

    /** What among the changes calls for the GM to act. */
    static List<StopReason> stops(Creature before, Scene was, Creature after, Scene is) {
        List<StopReason> stops = new ArrayList<>();
        boolean dying = after.vitals().status() == Status.DYING;
        if (dying && before.vitals().status() != Status.DYING) {
            stops.add(StopReason.about(after, StopReason.Cause.DYING, ""));
        }
        if (after.vitals().status() == Status.DOWN && before.vitals().status() != Status.DOWN) {
            stops.add(StopReason.about(after, StopReason.Cause.DOWN, ""));
        }
        List<String> gained = new ArrayList<>(is.conditions(after));
        gained.removeAll(was.conditions(before));
        for (Condition condition : is.modifiers(after).conditions()) {
            if (condition.urgent() && gained.contains(condition.id())) {
                stops.add(StopReason.about(after, StopReason.Cause.URGENT_CONDITION, condition.id()));
            }
        }
        if (!dying && gained.contains(Condition.HELPLESS)) {
            stops.add(StopReason.about(
                    after, StopReason.Cause.HELPLESS, is.modifiers(after).helplessness(after.sheet())));
        }
        return stops;
    }

    private static void handicap(Handicap had, Handicap has, Narration narration) {
        if (!had.equals(has)) {
            narration.show(has.isNone() ? "No more handicap." : English.capital(has.toString()) + ".");
        }
    }

    /** The harmed abilities and valued conditions as they stand: "Str 9, Con 11", "exhaustion 2". */
    static String scores(Creature creature, Scene scene) {
        StringJoiner scores = new StringJoiner(", ");
        for (Ability ability : creature.sheet().abilities()) {
            if (creature.vitals().score(creature.sheet(), ability)
                    < creature.sheet().get(ability.stat())) {
                scores.add(ability.label() + " " + creature.vitals().score(creature.sheet(), ability));
            }
        }
        scene.values(creature).forEach((id, value) -> scores.add(words(id) + " " + value));
        return scores.toString();
    }

    private static String words(String id) {
        return id.replace('-', ' ');
    }
}
