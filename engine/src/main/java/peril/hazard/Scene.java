package peril.hazard;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.character.Body;
import peril.character.HouseRules;
import peril.character.Strain;
import peril.character.Tale;
import peril.dice.Chance;
import peril.dice.Waiting;

/** What a step sees beyond its own character. No die ever changes it, which is why odds can be solved for one at a time. */
public record Scene(long now, HouseRules rules, Lights lights, double reach) {
    /** The scene for a command, once everything due at this instant has been played. */
    public static Scene after(long now, HouseRules rules, Lights lights) {
        return new Scene(now, rules, lights, lights.reachAt(now + 1));
    }

    /** The scene for something due. A light still shines during its last instant. */
    public static Scene during(Due due, HouseRules rules, Lights lights) {
        return due.phase() == Due.Phase.BEGIN
                ? after(due.at(), rules, lights)
                : new Scene(due.at(), rules, lights, lights.reachAt(due.at()));
    }

    public Strain strain(Victim victim) {
        return victim.agenda().strain(victim.sheet(), reach);
    }

    public List<String> conditions(Victim victim) {
        return strain(victim).conditionNames(victim.sheet(), victim.vitals());
    }

    public Body body(Victim victim, Chance chance, @Nullable Tale tale) {
        return new Body(victim.sheet(), victim.vitals(), strain(victim), rules, now, chance, tale);
    }

    /** A body to be looked at. It rolls no die. */
    public Body still(Victim victim) {
        return body(
                victim,
                question -> {
                    throw new Waiting(question);
                },
                null);
    }
}
