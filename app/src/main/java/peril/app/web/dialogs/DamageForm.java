package peril.app.web.dialogs;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.web.forms.DetailField;
import peril.app.web.forms.Input;
import peril.app.web.forms.People;
import peril.app.web.forms.Suggestions;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.creature.GameSystem;
import peril.creature.stats.Ability;
import peril.pack.Catalog;
import peril.script.syntax.Usage;
import peril.script.verbs.effects.DamageVerbs;
import peril.text.UserText;

/** Who is hurt or healed, and by how much. */
record DamageForm(Usage verb, ShownGroup group, FormData query) {
    boolean heals() {
        return verb.name().equals("heal");
    }

    People people() {
        return People.withFoes(group, People.picked(query), false);
    }

    List<Input> inputs() {
        Catalog catalog = Catalog.of(group.world());
        List<Input> inputs = new ArrayList<>();
        inputs.add(Input.text("DICE", Input.label(verb.arguments().get(1)), Suggestions.DICE)
                .hinting("The total, or dice like 2d6+1, rolled for each."));
        DetailField.after(verb, "DICE", catalog).ifPresent(inputs::add);
        if (catalog.games().stream().anyMatch(GameSystem::hasAbilityHarm)) {
            inputs.add(Input.select(
                            "--ability",
                            heals() ? "Restores" : "Comes off",
                            Stream.concat(Stream.of(""), Ability.ALL.stream().map(UserText::word))
                                    .toList())
                    .titled(Ability.ALL.stream().collect(Collectors.toMap(UserText::word, Ability::label)))
                    .otherwise("Hit points"));
        }
        if (!heals() && catalog.games().stream().anyMatch(game -> game.harm().mindsCriticalHits())) {
            inputs.add(Input.of(DamageVerbs.CRITICAL, List.of()));
        }
        return inputs;
    }
}
