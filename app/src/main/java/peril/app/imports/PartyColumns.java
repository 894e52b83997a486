package peril.app.imports;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;
import peril.app.imports.draft.Scores;
import peril.app.imports.table.Headings;
import peril.creature.GameSystem;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.games.Games;
import peril.text.English;
import peril.text.UserText;

/** The columns of a party's table. Those for stats and conditions follow from what the games declare, and go by their ids. */
final class PartyColumns {
    static final String NAME = "Name";
    static final String SYSTEM = "System";
    static final String CLASS = "Class";
    static final String CLASS_LEVEL = "Class and level";
    static final String GROUP = "Group";
    static final String GEAR = "Gear";
    static final String TRAITS = "Traits";
    static final String RACE = "Race";
    static final String SENSES = "Senses";
    static final String DARKVISION = "Darkvision";
    static final String CURRENT_HP = "Current hit points";
    static final String TEMP_HP = "Temporary hit points";

    static final String HIT_DICE = "Hit Dice";
    static final String HIT_DICE_LEFT = "Hit Dice left";
    static final String SAVES = "Saving throws";
    static final String PROFICIENCY = "Proficiency bonus";
    static final String CONDITIONS = "Conditions";

    private static final List<String> HIT_POINTS = List.of("hp", "hps", "hit point", "hit points", "hit pts", "health");
    private static final Map<String, List<String>> ALSO = Map.of(
            Draft.HP,
            HIT_POINTS,
            Draft.LEVEL,
            List.of("lvl", "lv", "lev", "character level", "char level"),
            "reflex",
            List.of("ref", "reflexes"),
            "survival",
            List.of("surv", "wilderness lore"),
            Draft.SPEED,
            List.of("spd", "speed ft", "walking speed", "walk speed", "land speed", "base speed", "movement"),
            "endurance",
            List.of("end", "en"),
            "treat-ranks",
            List.of("treat injury ranks"));

    private PartyColumns() {}

    static List<Stat> stats() {
        return stats(Games.played());
    }

    /** One for each id in these games. */
    static List<Stat> stats(List<GameSystem> games) {
        Map<String, Stat> byId = new LinkedHashMap<>();
        games.forEach(game -> game.stats().forEach(stat -> byId.putIfAbsent(stat.id(), stat)));
        return List.copyOf(byId.values());
    }

    static List<String> conditions() {
        return Games.played().stream()
                .flatMap(game -> game.tracks().stream())
                .filter(track -> track.kind() == Track.Purpose.CONDITION)
                .map(Track::id)
                .distinct()
                .toList();
    }

    /** A modifier shares its label with the score, so its id heads it. */
    static String heading(Stat stat) {
        boolean taken = stat.kind() != Stat.Category.SCORE && Scores.SHORT.contains(UserText.key(stat.label()));
        return English.capital(taken ? stat.id().replace('-', ' ') : stat.label());
    }

    /** The column for an ability's modifier. */
    static String modifier(String ability) {
        return ability + "-mod";
    }

    static String heading(Defense defense) {
        return English.capital(UserText.word(defense));
    }

    static Headings<String> headings() {
        Map<String, String> spellings = new HashMap<>(Map.of(
                NAME, "name, names, character, characters, character name, char, char name, pc, pc name, hero",
                SYSTEM, "system, game system, rules, ruleset",
                CLASS, "class, classes",
                GEAR, "gear, equipment, kit, items, inventory",
                TRAITS, "trait, traits",
                RACE, "race, species, ancestry",
                SENSES, "senses, vision",
                DARKVISION, "darkvision",
                CURRENT_HP,
                        forms(
                                HIT_POINTS,
                                "current %",
                                "% current",
                                "cur %",
                                "curr %",
                                "% now",
                                "% left",
                                "remaining %",
                                "% remaining"),
                TEMP_HP, forms(HIT_POINTS, "temp %", "% temp", "temporary %", "% temporary", "thp")));
        Draft.APPETITES.forEach(option -> spellings.put(option, option));
        spellings.put(HIT_DICE, "hit dice, hd");
        spellings.put(
                HIT_DICE_LEFT, forms(List.of("hit dice", "hd"), "% left", "% remaining", "remaining %", "current %"));
        spellings.put(SAVES, "saves, saving throws, save proficiencies, saving throw proficiencies");
        spellings.put(PROFICIENCY, "proficiency bonus, prof bonus, proficiency, prof, pb");
        spellings.put(CONDITIONS, "condition, conditions");
        for (int i = 0; i < Scores.SHORT.size(); i++) {
            spellings.put(
                    modifier(Scores.SHORT.get(i)),
                    forms(List.of(Scores.SHORT.get(i), Scores.LONG.get(i)), "% mod", "% modifier"));
        }
        spellings.put(GROUP, "group, group name");
        spellings.put(CLASS_LEVEL, "class level, class levels, class and level, classes and levels");
        spellings.put(heading(Defense.RESIST), "resist, resists, resistance, resistances, damage resistances");
        spellings.put(
                heading(Defense.WEAK),
                "weak, weakness, weaknesses, vulnerability, vulnerabilities, damage vulnerabilities");
        spellings.put(heading(Defense.IMMUNE), "immune, immunity, immunities, damage immunities");
        conditions().forEach(id -> spellings.put(id, forms(List.of(id), "%", "% level", "% levels")));
        stats().forEach(stat -> spellings.put(stat.id(), spellings(stat)));
        return Headings.of(NAME, spellings, "Name, Level, HP, Con, Fort")
                .withLesser(Draft.HP, CURRENT_HP)
                .withAnchor(Draft.HP);
    }

    private static String spellings(Stat stat) {
        String id = stat.id();
        int ability = Scores.SHORT.indexOf(id.replaceFirst("-.*", ""));
        List<String> words = Stream.of(
                        Stream.of(id, heading(stat)),
                        ALSO.getOrDefault(id, List.of()).stream(),
                        ability < 0
                                ? Stream.<String>empty()
                                : Stream.of(Scores.LONG.get(ability)
                                        + id.substring(Scores.SHORT.get(ability).length())))
                .flatMap(each -> each)
                .flatMap(word -> Stream.of(
                        word, word.replaceFirst("save$", "saving throw"), word.replaceFirst("mod$", "modifier")))
                .toList();
        if (stat.equals(Stat.HP)) {
            return forms(words, "%", "max %", "% max", "maximum %", "% maximum", "total %", "% total");
        }
        return stat.isAdded()
                ? forms(
                        words,
                        "%",
                        "% save",
                        "% bonus",
                        "% save bonus",
                        "% mod",
                        "% modifier",
                        "% skill",
                        "total %",
                        "% total",
                        "% saving throw")
                : forms(words, "%", "% score", "total %", "% total");
    }

    private static String forms(List<String> words, String... forms) {
        return words.stream()
                .flatMap(word -> Stream.of(forms).map(form -> form.replace("%", word)))
                .collect(Collectors.joining(","));
    }
}
