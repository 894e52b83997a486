package peril.hazard.mechanism;

import java.util.List;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.rules.Conditions;
import peril.dice.Grade;
import peril.effect.Effect;
import peril.hazard.Mechanism;

/**
 * What a failed roll against surroundings costs. The effect's untimed conditions stay until the exposure ends.
 *
 * @param critical what lands instead on a critical failure, unless it is nothing
 * @param grows whether the damage is rolled once more for each earlier roll
 * @param every it lands on every so many failures in a row
 * @param untilSuccess conditions that last from a failure to the next success
 * @param unconscious what lands instead on the unconscious, unless it is nothing
 * @param always what lands in every interval, before any roll
 */
public record Penalty(
        Effect effect,
        Effect critical,
        boolean grows,
        boolean hit,
        int every,
        boolean stopsHealing,
        List<Condition> untilSuccess,
        Effect unconscious,
        Effect always) {
    Effect after(Grade grade, int earlierRolls, Body body) {
        if (!unconscious.isNothing() && Conditions.value(body, Condition.UNCONSCIOUS) > 0) {
            return unconscious;
        }
        return grade == Grade.CRITICAL_FAILURE && !critical.isNothing()
                ? critical
                : effect.times(grows ? earlierRolls + 1 : 1);
    }

    Stream<Mechanism.Figure> figures() {
        String damage = effect
                + (grows ? ", and as much again for each earlier roll" : "")
                + (every > 1 ? ", every " + every + " failures in a row" : "")
                + (stopsHealing ? "; no hit points heal until it ends" : "")
                + (unconscious.isNothing() ? "" : "; once unconscious, " + unconscious)
                + (always.isNothing() ? "" : "; and each time, with no save, " + always)
                + (critical.isNothing() ? "" : "; on a critical failure, " + critical);
        return Stream.concat(
                untilSuccess.stream().map(condition -> new Mechanism.Figure("Until a success", condition.id())),
                Stream.of(new Mechanism.Figure("Damage", damage)));
    }
}
