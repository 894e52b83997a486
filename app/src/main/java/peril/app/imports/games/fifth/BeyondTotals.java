package peril.app.imports.games.fifth;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.draft.Sum;
import peril.app.imports.games.fifth.BeyondModifiers.Modifier;
import peril.files.Json;

/** Works out what D&amp;D Beyond's sheet shows, none of which is in its file. */
final class BeyondTotals {
    private static final int USUAL_MAXIMUM = 20;
    private static final Pattern NEW_MAXIMUM = Pattern.compile("(?i)maximum (?:is now|of) (\\d{2})");
    private static final Pattern ALWAYS = Pattern.compile("(?i)maximum|already|do not have");

    /** The kinds of entry in {@code characterValues}, where a player's own changes are kept. */
    private record Custom(int override, int bonus, int magic, int proficiency) {}

    private static final Custom SAVE = new Custom(38, 39, 40, 41);
    private static final Custom SKILL = new Custom(23, 24, 25, 26);
    private static final String FIXED_HIT_POINTS = "1";
    private static final int SKILL_ABILITY = 27;
    private static final Map<String, Integer> SKILL_IDS = Map.of(Draft.MEDICINE, 13, Draft.SURVIVAL, 15);
    private static final int CON = 2;
    private static final int WIS = 4;

    private final Json character;
    private final BeyondModifiers modifiers;
    private final Draft draft;
    private final int level;
    private final List<Sum> scores = new ArrayList<>();

    BeyondTotals(Json character, BeyondModifiers modifiers, int level, Draft draft) {
        this.character = character;
        this.modifiers = modifiers;
        this.level = level;
        this.draft = draft;
        for (int ability = 0; ability < Scores.SHORT.size(); ability++) {
            scores.add(workOutScore(ability));
        }
    }

    Sum score(int ability) {
        return scores.get(ability);
    }

    private Sum workOutScore(int ability) {
        Json override = stat("overrideStats", ability);
        if (override.wholeOr(0) != 0) {
            return Sum.of(override.whole(), "override");
        }
        String subject = Scores.LONG.get(ability) + "-score";
        int base = stat("stats", ability).whole();
        int maximum = USUAL_MAXIMUM;
        for (Modifier raise : modifiers.of("bonus", "ability-score-maximum")) {
            maximum += raise.json().at("statId").wholeOr(0) == ability + 1
                    ? raise.json().at("value").wholeOr(0)
                    : 0;
        }
        Sum sum = Sum.stated(base);
        for (Modifier bonus : modifiers.of("bonus", subject)) {
            if (holds(bonus)) {
                sum = sum.plus(bonus.json().at("value").wholeOr(0), bonus.source());
                Matcher stated = NEW_MAXIMUM.matcher(bonus.restriction());
                maximum = Math.max(maximum, stated.find() ? Integer.parseInt(stated.group(1)) : 0);
            }
        }
        sum = sum.plus(Math.min(0, Math.max(maximum, base) - sum.value()), "over the maximum")
                .plus(stat("bonusStats", ability).wholeOr(0), "other");
        for (Modifier set : modifiers.of("set", subject)) {
            if (holds(set) && set.json().at("value").wholeOr(0) > sum.value()) {
                sum = Sum.of(set.json().at("value").whole(), set.source());
            }
        }
        return sum;
    }

    /**
     * Whether the modifier always applies. On a change of score, a restriction is usually only a note about its
     * maximum.
     */
    private boolean holds(Modifier modifier) {
        return ALWAYS.matcher(modifier.restriction()).find() || Beyond.isUnrestricted(modifier, draft);
    }

    private Json stat(String list, int ability) {
        return character.at(list).each().stream()
                .filter(stat -> stat.at("id").wholeOr(0) == ability + 1)
                .map(stat -> stat.at("value"))
                .findFirst()
                .orElse(character.at(list + "." + Scores.SHORT.get(ability)));
    }

    private int modifier(int ability) {
        return Scores.modifier(score(ability).value());
    }

    Sum hitPoints() {
        if (character.at("overrideHitPoints").wholeOr(0) != 0) {
            return Sum.of(character.at("overrideHitPoints").whole(), "override");
        }
        Sum sum = Sum.of(hitDice(), "from Hit Dice")
                .plus(Sum.NOTHING.plus(modifier(CON), "Con").perLevel(level));
        for (Modifier each : modifiers.of("bonus", "hit-points-per-level")) {
            sum = sum.plus(bonus(each).perLevel(each.levels()));
        }
        // Healing is filed as a bonus to hit points too, and is told by its dice.
        return modifiers.of("bonus", "hit-points").stream()
                .filter(each -> !each.json().has("dice.diceValue"))
                .map(this::bonus)
                .reduce(sum, Sum::plus)
                .plus(character.at("bonusHitPoints").wholeOr(0), "bonus");
    }

    /** The sheet uses the stored figure only for a player who rolls their hit points. */
    private int hitDice() {
        int stored = character.at("baseHitPoints").whole();
        List<Json> classes = character.at("classes").each();
        if (!character.at("preferences.hitPointType").is(FIXED_HIT_POINTS)
                || !classes.stream().allMatch(taken -> taken.has("definition.hitDice"))) {
            return stored;
        }
        Sum total = Sum.NOTHING;
        for (Json taken : classes) {
            int faces = taken.at("definition.hitDice").whole();
            int fixed = faces / 2 + 1;
            boolean first = classes.size() == 1 || taken.at("isStartingClass").isTrue();
            total = total.plus(Sum.stated(fixed).perLevel(taken.at("level").whole()))
                    .plus(Sum.stated(first ? faces - fixed : 0));
        }
        return total.value();
    }

    Sum save(int ability) {
        String subject = Scores.LONG.get(ability) + "-saving-throws";
        boolean proficient =
                !modifiers.of("proficiency", subject, "saving-throws").isEmpty();
        return total(SAVE, ability + 1, ability, proficient ? 1 : 0, subject, "saving-throws");
    }

    Sum skill(String name) {
        int skill = SKILL_IDS.getOrDefault(name, 0);
        double proficiency = !modifiers.of("expertise", name).isEmpty()
                ? 2
                : !modifiers.of("proficiency", name).isEmpty()
                        ? 1
                        : modifiers
                                        .of("half-proficiency", name, "ability-checks")
                                        .isEmpty()
                                ? 0
                                : 0.5;
        int ability = custom(SKILL_ABILITY, skill)
                        .filter(id -> id >= 1 && id <= scores.size())
                        .orElse(WIS + 1)
                - 1;
        return total(
                SKILL,
                skill,
                ability,
                proficiency,
                name,
                "ability-checks",
                Scores.LONG.get(ability) + "-ability-checks");
    }

    private Sum total(Custom kind, int id, int ability, double granted, String... subjects) {
        // A player's own choice is 1 for none, 2 for half, 3 for proficiency and 4 for expertise.
        double proficiency = custom(kind.proficiency(), id)
                .map(choice -> choice == 4 ? 2 : (choice - 1) / 2.0)
                .orElse(granted);
        Sum sum = Scores.term(Scores.SHORT.get(ability), modifier(ability))
                .plus((int) (proficiency * Scores.proficiency(level)), proficiency > 1 ? "expertise" : "proficiency")
                .plus(custom(kind.bonus(), id).orElse(0), "other")
                .plus(custom(kind.magic(), id).orElse(0), "magic");
        return custom(kind.override(), id)
                .map(override -> Sum.of(override, "override"))
                .orElseGet(() -> modifiers.of("bonus", subjects).stream()
                        .map(this::bonus)
                        .reduce(sum, Sum::plus));
    }

    private Sum bonus(Modifier modifier) {
        if (!Beyond.isUnrestricted(modifier, draft)) {
            return Sum.NOTHING;
        }
        Json json = modifier.json();
        int ability = json.at("statId").wholeOr(0) - 1;
        boolean fromAbility = ability >= 0 && ability < scores.size();
        if (json.has("dice.diceValue")
                || (!fromAbility && !json.first("value", "fixedValue").exists())) {
            draft.uncounted(modifier.source());
            return Sum.NOTHING;
        }
        // Those that add a modifier, such as Aura of Protection, give at least 1.
        return Sum.NOTHING.plus(
                json.first("value", "fixedValue").wholeOr(0) + (fromAbility ? Math.max(1, modifier(ability)) : 0),
                modifier.source());
    }

    private Optional<Integer> custom(int type, int id) {
        return character.at("characterValues").each().stream()
                .filter(entry ->
                        entry.at("typeId").is("" + type) && entry.at("valueId").is("" + id) && entry.has("value"))
                .map(entry -> entry.at("value").whole())
                .findFirst();
    }
}
