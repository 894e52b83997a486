package peril.app.imports.draft;

import java.util.List;
import java.util.Set;
import peril.app.imports.document.Datum;
import peril.creature.GameSystem;
import peril.creature.Treatment;
import peril.creature.stats.DamageTypes;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.text.English;
import peril.text.UserText;

/** Puts a d20 character's totals on a draft, by the names that the games of that family give them. */
public final class D20Sheet {
    public static final List<String> SAVES = List.of("fort", "reflex", "will");
    private static final Set<String> SURVIVAL = Set.of("survival", "wilderness lore");
    private static final Set<String> HEALING = Set.of("heal", "treat injury");

    private D20Sheet() {}

    public static void score(Draft draft, String name, Datum score) {
        int index = Math.max(Scores.SHORT.indexOf(UserText.key(name)), Scores.LONG.indexOf(UserText.key(name)));
        if (index >= 0 && (score.isBlank() || score.text().equals("*"))) {
            lacking(draft, Scores.SHORT.get(index));
        } else if (index >= 0) {
            draft.put(Scores.SHORT.get(index), score);
        }
    }

    /**
     * Handles a creature that lacks an ability. With no Con it gets 10, for a modifier of +0. Any other lack is
     * only reported.
     */
    public static void lacking(Draft draft, String ability) {
        if (!ability.equals("con")) {
            draft.uncounted("having no " + English.capital(ability) + " score");
            return;
        }
        // Only the undead and constructs have no Con, and both types have these traits.
        draft.put(ability, new Sum(10, "a modifier of +0, for a creature with no Con"));
        draft.defenses().addAll(Defense.IMMUNE, "poison, disease, fatigued, exhausted");
        Draft.APPETITES.forEach(option -> draft.put(option, 0));
        draft.uncounted("not breathing, and immunity to ability damage and to most that calls for Fortitude");
    }

    public static void save(Draft draft, String name, Datum total) {
        SAVES.stream()
                .filter(save -> UserText.key(name).startsWith(save.substring(0, 3)))
                .forEach(save -> draft.put(save, total));
    }

    /** A vulnerability here is half as much again, which a sheet cannot hold. */
    public static void defense(Draft draft, Defense defense, String printed) {
        if (defense != Defense.WEAK) {
            draft.defenses().addAll(defense, printed);
        } else if (!printed.replace(",", "").isBlank()) {
            draft.uncounted("vulnerability to " + printed.replaceAll("^,|,$", ""));
        }
    }

    /** Other skills than those that hazards call for are passed over. Healing goes under the name that the draft's game gives it. */
    public static void skill(Draft draft, String name, Datum total, Datum ranks) {
        GameSystem game = Games.named(draft.game());
        boolean heals = HEALING.contains(UserText.key(name));
        String option = (heals ? game.firstAid().skill() : Stat.SURVIVAL).id();
        if ((heals || SURVIVAL.contains(UserText.key(name))) && !draft.figures().containsKey(option)) {
            draft.put(option, total);
            Treatment care = game.rolls().treatment();
            Stat kept = heals && care != null ? care.ranks() : null;
            if (kept != null && !ranks.isBlank()) {
                // Half a rank counts for nothing.
                draft.put(kept.id(), new Datum(ranks.place(), ranks.text().replace(".5", "")));
            }
        }
    }

    public static void nonlethal(Draft draft, int damage) {
        if (Games.named(draft.game()).nonlethal() == null) {
            draft.uncounted(damage + " nonlethal damage");
        } else {
            draft.put(DamageTypes.NONLETHAL, damage);
        }
    }
}
