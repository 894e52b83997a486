package peril.pack.kinds;

import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import peril.creature.Condition;
import peril.creature.GameSystem;
import peril.creature.stats.Ability;
import peril.creature.stats.DamageTypes;
import peril.effect.Effect;
import peril.effect.EffectParser;
import peril.effect.Part;
import peril.effect.Vocabulary;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.text.Refusal;
import peril.units.Durations;

/** What the words in an effect mean under a rulebook, the same in a pack and in a command. */
public record EffectWords(Rulebook rulebook, Function<String, Condition> conditions) implements Vocabulary {
    private static final Pattern LIKE_DICE = Pattern.compile("\\p{L}{0,2}\\d*d\\d+.*|[nx]d[nxy]");

    /** An effect that is typed in a command. */
    public static Effect parse(String typed, Rulebook rulebook) {
        return parse(typed, rulebook, Games.all());
    }

    /** The same for characters of these games. */
    public static Effect parse(String typed, Rulebook rulebook, Collection<GameSystem> games) {
        return EffectParser.parse(typed, new EffectWords(rulebook, word -> {
            Condition condition = condition(word, rulebook, games);
            HazardWords.refuse(condition, rulebook, games);
            return condition;
        }));
    }

    /** An effect whose conditions are the GM's own, so that none is taken for a slip. */
    public static Effect parseCustom(String typed, Rulebook rulebook) {
        return EffectParser.parse(typed, new EffectWords(rulebook, rulebook::conditionNamed));
    }

    /** Refuses an undeclared condition that was surely meant as something else. */
    public static Condition condition(String word, Rulebook rulebook, Collection<GameSystem> games) {
        Condition condition = rulebook.condition(word, games);
        if (!rulebook.conditions().containsKey(condition.id())) {
            refuseMistakenCondition(condition.id(), rulebook);
        }
        return condition;
    }

    @Override
    public Condition condition(String name) {
        return conditions.apply(name);
    }

    @Override
    public Optional<Part> aid(String clause) {
        return AidWords.read(clause, this, rulebook);
    }

    @Override
    public boolean takesValue(String name) {
        Condition known = rulebook.conditions().get(name);
        return known != null && known.takesValue();
    }

    /** Damage may also be named for a built-in hazard or a kind of harm. */
    @Override
    public boolean isDamageType(String word) {
        Hazard hazard = rulebook.hazards().get(word);
        boolean harm = DamageTypes.ALL.contains(word)
                || word.equals(DamageTypes.NONLETHAL)
                || rulebook.saves().contains(word)
                || (hazard != null && hazard.card().builtIn());
        return harm && Ability.named(word).isEmpty() && Durations.unit(word) == 0;
    }

    /** Refuses a condition's id that is a slip for dice. */
    public static void refuseDice(String id) {
        if (LIKE_DICE.matcher(id).matches()) {
            throw new Refusal(Refusal.quote(id) + " looks like dice, but cannot be rolled.", "Write it like 2d6.");
        }
    }

    private static void refuseMistakenCondition(String id, Rulebook rulebook) {
        refuseDice(id);
        if (rulebook.namesHazard(id)) {
            throw new Refusal(
                    Refusal.quote(id) + " is a hazard.",
                    "To start it, write expose " + id + "; or, for a condition of that"
                            + " name, declare it under a pack's conditions.");
        }
    }
}
