package peril.games.fifth.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import peril.creature.stats.Ability;
import peril.files.Json;

/** The figures that Foundry works out for one item of a creature. Each is empty if it rests on more than is read here. */
record FoundryFigures(Json actor, Json item) {
    private static final Pattern REFERENCE = Pattern.compile("@(?:mod|prof|abilities\\.(\\w{3})\\.mod)\\b");
    private static final Pattern TERM = Pattern.compile("([+-]?)(\\d{1,3}d\\d{1,3}|\\d{1,3})");
    private static final int BASE_DC = 8;
    private static final int PASSIVE = 10;

    Stream<Json> activities() {
        return item.at("activities").each().stream();
    }

    Optional<Integer> saveDc(Json activity) {
        String by = activity.text("save.dc.calculation");
        if (by.isEmpty()) {
            return formula(activity.text("save.dc.formula"), ability(activity)).flatMap(FoundryFigures::whole);
        }
        return abilityDc(by.equals("spellcasting") ? actor.text("attributes.spellcasting") : by);
    }

    Optional<Integer> abilityDc(String ability) {
        return modifier(ability).flatMap(modifier -> proficiency().map(bonus -> BASE_DC + bonus + modifier));
    }

    Optional<Integer> passiveAthletics() {
        boolean plain = Stream.of("check", "passive")
                .allMatch(bonus -> actor.text("skills.ath.bonuses." + bonus).isEmpty());
        return whole(actor.text("skills.ath.value"))
                .filter(rank -> plain)
                .flatMap(rank ->
                        proficiency().flatMap(bonus -> modifier("str").map(own -> PASSIVE + own + rank * bonus)));
    }

    /** "2d6+3 piercing damage plus 1d6 fire", as a book has it before its last word. */
    Optional<String> damage(Json activity) {
        List<Optional<String>> parts = new ArrayList<>();
        Json base = item.at("damage.base");
        if (activity.text("type").equals("attack")
                && !activity.text("damage.includeBase").equals("false")
                && !printed(base).isEmpty()) {
            String dice = printed(base);
            boolean spell = activity.text("attack.type.classification").equals("spell")
                    && item.text("type.value").equals("natural");
            boolean adds = dice.matches(".*\\dd\\d.*") && !dice.contains("@mod") && !spell;
            String magic = item.text("magicalBonus");
            parts.add(typed(dice + (adds ? "+@mod" : "") + (magic.isEmpty() ? "" : "+" + magic), base, activity));
        }
        activity.at("damage.parts").each().stream().forEach(part -> parts.add(typed(printed(part), part, activity)));
        return parts.isEmpty() || parts.contains(Optional.<String>empty())
                ? Optional.empty()
                : Optional.of(String.join(
                        " damage plus ",
                        parts.stream().map(Optional::orElseThrow).toList()));
    }

    private static String printed(Json part) {
        if (part.text("custom.enabled").equals("true")) {
            return part.text("custom.formula");
        }
        String dice = part.text("denomination").isEmpty() || part.text("number").isEmpty()
                ? ""
                : part.text("number") + "d" + part.text("denomination");
        return dice + (dice.isEmpty() || part.text("bonus").isEmpty() ? "" : "+") + part.text("bonus");
    }

    private Optional<String> typed(String formula, Json part, Json activity) {
        List<String> types = part.at("types").texts();
        return formula(formula, ability(activity))
                .filter(dice -> types.size() <= 1)
                .map(dice -> types.isEmpty() ? dice : dice + " " + types.get(0));
    }

    /** The ability that {@code @mod} means in this activity. */
    String ability(Json activity) {
        String named = activity.text("type").equals("save")
                ? activity.text("save.dc.calculation")
                : activity.text("attack.ability");
        if (named.equals("spellcasting")
                || (named.isEmpty()
                        && activity.text("attack.type.classification").equals("spell"))) {
            return actor.text("attributes.spellcasting");
        }
        if (!named.isEmpty() || !activity.text("type").equals("attack")) {
            return named;
        }
        if (item.at("properties").texts().contains("fin")) {
            return modifier("dex").orElse(0) > modifier("str").orElse(0) ? "dex" : "str";
        }
        boolean ranged = item.text("type.value").endsWith("R")
                || (item.text("type.value").equals("natural")
                        && activity.text("attack.type.value").equals("ranged"));
        return ranged ? "dex" : "str";
    }

    /** One sum of dice and a number, with its references filled in. */
    Optional<String> formula(String typed, String ability) {
        String filled = REFERENCE
                .matcher(typed.replace(" ", ""))
                .replaceAll(found -> (found.group().equals("@prof")
                                ? proficiency()
                                : ability.equals("none") && found.group(1) == null
                                        ? Optional.of(0)
                                        : modifier(found.group(1) == null ? ability : found.group(1)))
                        .map(String::valueOf)
                        .orElse("?"))
                .replace("+-", "-");
        String dice = "";
        int sum = 0;
        int end = 0;
        for (Matcher term = TERM.matcher(filled); term.find() && term.start() == end; end = term.end()) {
            boolean isDice = term.group().contains("d");
            if (isDice && (!dice.isEmpty() || term.group(1).equals("-"))) {
                return Optional.empty();
            }
            dice = isDice ? term.group(2) : dice;
            sum += isDice ? 0 : Integer.parseInt(term.group());
        }
        return end == 0 || end < filled.length()
                ? Optional.empty()
                : Optional.of(
                        dice.isEmpty() ? Integer.toString(sum) : dice + (sum > 0 ? "+" : "") + (sum == 0 ? "" : sum));
    }

    private Optional<Integer> modifier(String ability) {
        return whole(actor.text("abilities." + ability + ".value")).map(Ability::modifier);
    }

    /** +2 up to Challenge 4, and 1 more for each four after. */
    private Optional<Integer> proficiency() {
        return whole(actor.text("details.cr").replaceFirst("^0\\.\\d+$", "0"))
                .map(rating -> 2 + Math.max(0, rating - 1) / 4);
    }

    private static Optional<Integer> whole(String text) {
        return text.matches("\\d{1,3}") ? Optional.of(Integer.parseInt(text)) : Optional.empty();
    }
}
