package peril.app.imports.games.pathfinder;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import peril.app.imports.draft.Sum;
import peril.app.imports.foundry.Actor;
import peril.files.Json;
import peril.text.English;

/** A pf2e character's attribute modifier, from the boosts and flaws that they chose. */
final class Boosts {
    /** From here it takes two boosts to gain a point. */
    private static final int COSTLY = 4;

    private Boosts() {}

    static Sum modifier(Actor actor, String attribute, int level) {
        List<String> boosts = new ArrayList<>();
        List<String> flaws = new ArrayList<>();
        actor.items("ancestry").limit(1).forEach(ancestry -> {
            if (ancestry.at("alternateAncestryBoosts").isList()) {
                boosts.addAll(ancestry.at("alternateAncestryBoosts").texts());
            } else {
                boosts.addAll(chosen(ancestry.at("boosts").each()));
                flaws.addAll(chosen(ancestry.at("flaws").each()));
            }
            boosts.addAll(ancestry.at("voluntary.boost").texts());
            flaws.addAll(ancestry.at("voluntary.flaws").texts());
        });
        actor.items("background")
                .limit(1)
                .forEach(background ->
                        boosts.addAll(chosen(background.at("boosts").each())));
        actor.items("class").limit(1).forEach(taken -> boosts.addAll(chosen(List.of(taken.at("keyAbility")))));
        Json free = actor.system().first("build.attributes.boosts", "build.abilities.boosts");
        Stream.of(1, 5, 10, 15, 20)
                .filter(at -> at <= Math.max(level, 1))
                .forEach(at -> boosts.addAll(free.at("" + at).texts()));

        int gained = Collections.frequency(boosts, attribute);
        int lost = Collections.frequency(flaws, attribute);
        int net = gained - lost;
        return new Sum(
                net <= COSTLY ? net : COSTLY + (net - COSTLY) / 2,
                English.counted(gained, "boost")
                        + (lost == 0 ? "" : " - " + English.counted(lost, "flaw"))
                        + (net > COSTLY ? ", those past +4 counting half" : ""));
    }

    /** A slot with one option needs no choice. */
    private static List<String> chosen(List<Json> slots) {
        return slots.stream()
                .map(slot -> slot.at("value").texts().size() == 1
                                && !(slot.key().equals("keyAbility") && slot.has("selected"))
                        ? slot.at("value").texts().get(0)
                        : slot.at("selected").text())
                .toList();
    }
}
