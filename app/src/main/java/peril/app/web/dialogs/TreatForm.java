package peril.app.web.dialogs;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.People;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.creature.Treatment;
import peril.creature.stats.Stat;
import peril.hazard.Creature;
import peril.text.English;
import peril.text.Refusal;

/** Who is in whose care. {@code sent} is what has been chosen so far. */
record TreatForm(ShownGroup group, FormData sent, Treatment rule) {
    private static final String HEALER = "--by";

    static TreatForm of(ShownGroup group, FormData sent) {
        Treatment rule = Stream.concat(
                        group.members().stream().map(member -> member.sheet().game()), group.world().games().stream())
                .map(game -> game.rolls().treatment())
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow(() -> new Refusal("This game has no rule for a healer's care.", "Give a bonus instead."));
        return new TreatForm(group, sent, rule);
    }

    People people() {
        return People.of(group, People.picked(sent), false);
    }

    /** It opens on the most skilled who is not a patient. */
    Input healer() {
        List<String> patients = people().boxes().stream()
                .filter(People.Box::ticked)
                .map(People.Box::value)
                .toList();
        Map<String, String> healers = new LinkedHashMap<>();
        group.offered(group.living().stream()
                        .filter(member -> member.sheet().stats().has(rule.skill()))
                        .sorted(Comparator.comparing((Creature member) -> patients.contains(member.name()))
                                .thenComparing(member -> -member.sheet().get(rule.skill())))
                        .toList())
                .forEach(member -> healers.put(member.name(), member.name() + " (" + skills(member.sheet()) + ")"));
        healers.put("", "");
        List<String> choices = List.copyOf(healers.keySet());
        return Input.select(HEALER, "Healer", choices)
                .titled(healers)
                .otherwise("Someone else")
                .with(patients.contains(choices.get(0)) ? "" : choices.get(0))
                .keeping(sent);
    }

    private String skills(Sheet healer) {
        Stat ranks = rule.ranks();
        return rule.skill().say(healer.get(rule.skill()))
                + (ranks == null ? "" : ", " + English.counted(healer.get(ranks), "rank"));
    }

    /** What must be asked of a healer who has no sheet; none for one who has. */
    List<Input> stranger() {
        List<Input> inputs = new ArrayList<>();
        if (healer().value().isEmpty()) {
            inputs.add(Input.number("--skill", "Their " + rule.skill().label()).hinting("The whole bonus, like +9."));
            if (rule.ranks() != null) {
                inputs.add(Input.number("--ranks", "Their ranks in it").hinting("A success adds these to the save."));
            }
        }
        return inputs;
    }

    /** Each who is in care already, with the healer's name. */
    Map<String, String> inCare() {
        Map<String, String> healers = new LinkedHashMap<>();
        group.offered(group.living().stream()
                        .filter(member -> member.sheet().routine().care() != null)
                        .toList())
                .forEach(member -> healers.put(
                        member.name(),
                        Optional.ofNullable(member.sheet().routine().care())
                                .map(Routine.Care::healer)
                                .filter(name -> !name.isEmpty())
                                .orElse("a healer")));
        return healers;
    }
}
