package peril.app.views;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.character.Sheet;
import peril.character.Vitals;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.hazard.Victim;
import peril.play.World;
import peril.text.Typed;
import peril.units.Durations;

/** The party as it stands, a line for each, in the GM's words. */
public final class PartyText {
    private PartyText() {}

    public static List<String> of(World world) {
        List<String> lines = new ArrayList<>(Columns.left(world.victims().stream()
                .map(victim -> row(victim, world.scene()))
                .toList()));
        for (Lights.Lamp lamp : world.lights().lamps()) {
            lines.add(
                    lamp.bearer() + "'s " + lamp.light().name() + (lamp.burning() ? " burns for " : " is doused, with ")
                            + Durations.say(lamp.left(world.now())) + (lamp.burning() ? " more." : " left."));
        }
        return lines;
    }

    private static List<String> row(Victim victim, Scene scene) {
        Sheet sheet = victim.sheet();
        Vitals vitals = victim.vitals();
        String hp = victim.hp() + " of " + victim.maxHp() + " hp";
        if (victim.isObject()) {
            return List.of(
                    victim.name(), vitals.isDead() ? "destroyed" : "object", hp, "hardness " + vitals.hardness(sheet));
        }
        Stream<String> scores = sheet.abilities().stream()
                .filter(ability -> vitals.score(sheet, ability) < sheet.get(ability.stat()))
                .map(ability ->
                        ability.label() + " " + vitals.score(sheet, ability) + " of " + sheet.get(ability.stat())
                                + (vitals.drain(ability) > 0 ? " (" + vitals.drain(ability) + " drained)" : ""));
        Stream<String> handicaps = Stream.of(scene.strain(victim).handicaps());
        String troubles = Stream.of(scores, scene.conditions(victim).stream(), handicaps)
                .flatMap(words -> words)
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
        String hazards =
                Trouble.of(victim, scene).stream().map(Trouble::toString).collect(Collectors.joining(", "));
        return List.of(
                victim.name(),
                Typed.word(vitals.status()),
                hp,
                troubles + (troubles.isEmpty() || hazards.isEmpty() ? "" : "; ") + hazards);
    }
}
