package peril.app.web.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.forms.Suggestions;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.creature.Treatment;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.hazard.Option;
import peril.script.verbs.Language;
import peril.world.World;

/**
 * The fields of a made-up character: one for each stat of their game.
 *
 * @param rare those that are kept folded away
 */
record CharacterFields(List<Input> usual, List<Input> rare) {

    private static final List<Option> OPTIONS =
            Language.verb("add").orElseThrow().usage().options();

    static CharacterFields of(GameSystem game, FormData form, World world) {
        Sheet blank = Sheet.of("", game, Map.of(Stat.HP, 1));
        Map<String, String> typical = game.typicalCharacter();
        List<Input> usual = new ArrayList<>();
        List<Input> rare = new ArrayList<>();
        for (Stat stat : game.stats()) {
            String id = stat.id();
            // A made-up character takes no short rest, so needs no Hit Die.
            if (!isOfAHealer(stat, game) && stat.dice().isEmpty()) {
                (typical.containsKey(id) || game.keyStats().contains(stat) ? usual : rare)
                        .add(Input.number("--" + id, Html.label(id))
                                .with(typical.getOrDefault(id, ""))
                                .otherwise(fallback(stat, blank))
                                .keeping(form));
            }
        }
        OPTIONS.stream()
                .filter(option -> option.type() != Option.Type.NUMBER
                        && option.type() != Option.Type.DICE
                        && !OneHazard.GAME.equals("--" + option.name()))
                .map(option -> Input.of(option, Suggestions.forOption(option, world)))
                .forEach(input -> rare.add(input.hinting("").keeping(form)));
        return new CharacterFields(usual, rare);
    }

    /** A character's own skill at healing does nothing for them. The form has a healer instead. */
    private static boolean isOfAHealer(Stat stat, GameSystem game) {
        Treatment care = game.rolls().treatment();
        return stat.equals(game.firstAid().skill())
                || (care != null && (stat.equals(care.skill()) || stat.equals(care.ranks())));
    }

    private static String fallback(Stat stat, Sheet blank) {
        Ability rests = stat.isAdded() ? stat.ability() : null;
        if (stat == Stat.HP || !blank.stats().has(stat)) {
            return "";
        }
        return rests == null ? Integer.toString(blank.get(stat)) : rests.label() + " mod";
    }

    Stream<Input> all() {
        return Stream.concat(usual.stream(), rare.stream());
    }
}
