package peril.app.imports.games.fifth;

import java.util.List;
import java.util.Optional;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Sum;
import peril.files.Json;
import peril.text.UserText;

/** A D&amp;D Beyond character's Speed on foot: the species', with what features and armor do to it. */
final class BeyondSpeed {
    private static final String WALKING = "1";
    private static final String HEAVY = "3";
    private static final int TOO_HEAVY = -10;

    private BeyondSpeed() {}

    static void fill(Json character, BeyondModifiers modifiers, int strength, Draft draft) {
        Optional<Json> override = character.at("customSpeeds").each().stream()
                .filter(speed -> speed.at("movementId").is(WALKING)
                        && speed.at("distance").wholeOr(0) > 0)
                .findFirst();
        Json species = character.at("race.weightSpeeds.normal.walk");
        if (override.isPresent()) {
            draft.put(Draft.SPEED, Sum.of(override.get().at("distance").whole(), "override"));
        } else if (species.exists()) {
            draft.put(Draft.SPEED, total(character, species.whole(), modifiers, strength, draft));
        }
    }

    private static Sum total(Json character, int species, BeyondModifiers modifiers, int strength, Draft draft) {
        List<Json> armor = character.at("inventory").each().stream()
                .filter(item -> item.at("equipped").isTrue()
                        && item.at("definition.armorTypeId").wholeOr(0) > 0)
                .map(item -> item.at("definition"))
                .toList();
        boolean heavy = armor.stream().anyMatch(worn -> worn.at("armorTypeId").is(HEAVY));
        Sum sum = Sum.stated(species);
        for (BeyondModifiers.Modifier set : modifiers.of("set", "innate-speed-walking")) {
            int feet = set.json().at("value").wholeOr(0);
            sum = feet > sum.value() && Beyond.isUnrestricted(set, draft) ? Sum.of(feet, set.source()) : sum;
        }
        for (BeyondModifiers.Modifier bonus : modifiers.of("bonus", "speed", "speed-walking", "unarmored-movement")) {
            boolean holds = bonus.subject().equals("unarmored-movement")
                    ? armor.isEmpty()
                    : UserText.key(bonus.restriction()).contains("heavy armor")
                            ? !heavy
                            : Beyond.isUnrestricted(bonus, draft);
            sum = holds ? sum.plus(bonus.json().at("value").wholeOr(0), bonus.source()) : sum;
        }
        boolean slowed =
                armor.stream().anyMatch(worn -> worn.at("strengthRequirement").wholeOr(0) > strength)
                        && modifiers.of("ignore", "heavy-armor-speed-reduction").isEmpty();
        return slowed ? sum.plus(TOO_HEAVY, "armor too heavy for their Str") : sum;
    }
}
