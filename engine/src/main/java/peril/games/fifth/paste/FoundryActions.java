package peril.games.fifth.paste;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.files.ForeignJson;
import peril.files.Json;
import peril.text.English;

/** The actions of a Foundry dnd5e creature. Its descriptions have marks in place of figures, which are filled in as a book prints them. */
final class FoundryActions {
    /** Stands in for a figure that could not be worked out, and so keeps that sentence from being played. */
    static final String UNKNOWN = "(see Foundry)";

    private static final Pattern START = Pattern.compile("[\\s\uFEFF]*+(?:```\\w*\\s*+)?\\{\\s*+\"");
    private static final Pattern WRAPPING = Pattern.compile("(?m)^\uFEFF?```\\w*|\uFEFF");
    private static final Pattern LINK =
            Pattern.compile("(?:@\\w{1,20}|&(?:amp;)?[Rr]eference)\\[([^\\]]{1,200})](?:\\{([^}]{1,100})})?");
    private static final Pattern MARK = Pattern.compile("\\[\\[(/?\\w{1,20}) ?([^\\]]{0,200})]](?:\\{([^}]{1,100})})?");
    private static final Pattern SETTING =
            Pattern.compile("\\b(?:average(?:=\\w+)?|extended|format=\\w+|activity=(\\w+))");
    private static final Pattern ROLL =
            Phrases.of("(?:formula=)?\"?([-+\\dd@a-z. ]+?)\"?(?: (?:type=)?(" + Phrases.TYPE + "))?");
    private static final Pattern SAVE = Phrases.of("(?:ability=)?(" + Phrases.ABILITY + ") (?:dc=)?(\\d{1,2})");
    private static final Pattern ABILITY_DC = Pattern.compile("@abilities\\.(\\w{3})\\.dc");
    private static final Pattern NOTE =
            Pattern.compile("(?s)<section class=\"secret\"[^>]{0,100}>\\s*<p>\\s*<strong>Foundry Note.*");
    private static final Set<String> KINDS = Set.of("weapon", "feat");
    private static final Set<String> OFF_TURN = Set.of("legendary", "mythic", "lair", "reaction");

    private final String name;
    private final FoundryFigures figures;

    private FoundryActions(String name, FoundryFigures figures) {
        this.name = name;
        this.figures = figures;
    }

    static boolean isJson(String text) {
        return START.matcher(text).lookingAt();
    }

    /** Whether it is a dnd5e creature. Other systems have a key for Fortitude or for saving throws. */
    static boolean isOfThisGame(String json) {
        return json.contains("\"abilities\"") && !json.contains("\"fortitude\"") && !json.contains("\"savingThrows\"");
    }

    static List<PrintedAction> of(String json) {
        Json actor = ForeignJson.read(
                        "", WRAPPING.matcher(json).replaceAll(""), "Split it.", "Export it from Foundry again.")
                .get(0);
        return actor.at("items").each().stream()
                .filter(item -> KINDS.contains(item.text("type")))
                .flatMap(item -> new FoundryActions(
                                actor.text("name"),
                                new FoundryFigures(actor.first("system", "data"), item.first("system", "data")))
                        .actions(item.text("name")))
                .toList();
    }

    /** A description may hold several, as Breath Weapons does, or repeat its item's name. */
    private Stream<PrintedAction> actions(String title) {
        String text =
                NOTE.matcher(figures.item().at("description.value").markup()).replaceFirst("");
        text = LINK.matcher(text)
                .replaceAll(link -> Matcher.quoteReplacement(
                        link.group(2) != null
                                ? link.group(2)
                                : link.group(1).replaceFirst("^\\w+=", "").replaceFirst(" \\w+=.*", "")));
        text = MARK.matcher(text)
                .replaceAll(mark -> Matcher.quoteReplacement(fill(mark).orElse(UNKNOWN)));
        boolean offTurn = Stream.concat(Stream.of(figures.item()), figures.activities())
                .anyMatch(use -> OFF_TURN.contains(use.text("activation.type")));
        String own = title.replaceFirst(" ?\\(.*", "");
        return Actions.in(text, 0).stream()
                .map(action -> new PrintedAction(
                        0, action.name().isEmpty() ? own : action.name(), action.text(), offTurn || action.offTurn()));
    }

    private Optional<String> fill(MatchResult mark) {
        Optional<String> id = SETTING.matcher(mark.group(2))
                .results()
                .flatMap(setting -> Stream.ofNullable(setting.group(1)))
                .findFirst();
        List<Json> activities = id.map(
                        key -> List.of(figures.item().at("activities").at(key)))
                .orElseGet(() -> figures.activities().toList());
        String rest = SETTING.matcher(mark.group(2)).replaceAll("").strip();
        boolean extended = mark.group(2).contains("extended");
        return switch (mark.group(1)) {
            case "/attack" -> Optional.of(extended ? attack(activities) + " Attack Roll: as in Foundry" : UNKNOWN);
            case "/damage" -> damage(rest, activities).map(damage -> extended ? "Hit: " + damage + " damage" : damage);
            case "/r", "/roll", "/gmr" -> figures.formula(rest.replaceFirst("#.*", ""), "");
            case "/save" ->
                save(rest, activities)
                        .map(save -> mark.group(2).contains("format=long") ? save + " saving throw" : save);
            case "/item" -> Optional.ofNullable(mark.group(3));
            case "lookup" -> lookUp(rest.split(" ", 2)[0], activities);
            default -> Optional.empty();
        };
    }

    private static String attack(List<Json> activities) {
        return activities.stream()
                        .anyMatch(each -> each.text("attack.type.value").equals("ranged"))
                ? "Ranged"
                : "Melee";
    }

    /** The damage of a formula. If that is empty, it is the damage of the first activity that attacks or deals any. */
    private Optional<String> damage(String formula, List<Json> activities) {
        if (formula.isEmpty()) {
            return activities.stream()
                    .filter(each -> each.text("type").equals("attack")
                            || each.at("damage.parts").each().stream().findAny().isPresent())
                    .findFirst()
                    .flatMap(figures::damage);
        }
        Matcher roll = ROLL.matcher(formula);
        return roll.matches()
                ? figures.formula(roll.group(1), "")
                        .map(dice -> roll.group(2) == null ? dice : dice + " " + roll.group(2))
                : Optional.empty();
    }

    /** "DC 13 Constitution", from its own words or else the first activity that is a save. */
    private Optional<String> save(String typed, List<Json> activities) {
        Matcher own = SAVE.matcher(typed);
        if (!typed.isEmpty()) {
            return own.matches() ? Optional.of("DC " + own.group(2) + " " + own.group(1)) : Optional.empty();
        }
        return activities.stream()
                .filter(each -> each.text("type").equals("save"))
                .findFirst()
                .flatMap(save -> {
                    List<String> abilities = save.text("save.ability").isEmpty()
                            ? save.at("save.ability").texts()
                            : List.of(save.text("save.ability"));
                    String named = abilities.stream().map(English::capital).collect(Collectors.joining(" or "));
                    return figures.saveDc(save).map(dc -> "DC " + dc + " " + named);
                });
    }

    private Optional<String> lookUp(String path, List<Json> activities) {
        Matcher abilityDc = ABILITY_DC.matcher(path);
        if (abilityDc.matches()) {
            return figures.abilityDc(abilityDc.group(1)).map(String::valueOf);
        }
        Optional<Json> one = activities.size() == 1 ? Optional.of(activities.get(0)) : Optional.empty();
        return switch (path) {
            case "@name" -> Optional.of(Phrases.lower(name));
            case "@skills.ath.passive" -> figures.passiveAthletics().map(String::valueOf);
            case "@save.dc.value" -> one.flatMap(figures::saveDc).map(String::valueOf);
            default ->
                one.map(activity -> activity.text(path.replace("@", ""))).filter(value -> value.matches("[\\w ,'+-]+"));
        };
    }
}
