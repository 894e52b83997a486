package peril.app.views.cards;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.views.format.Columns;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Exposure;
import peril.hazard.Hazard;
import peril.hazard.Mechanism;
import peril.hazard.Rulebook;
import peril.pack.kinds.HazardKind;

/**
 * A hazard's card, ready for a terminal or a page.
 *
 * @param figures those that hold whatever the options
 * @param table those that change with the options: a heading row, then a row for each choice; may be empty
 * @param options how many of the table's first columns are options
 * @param rule how its kind of hazard works; may be empty
 * @param games those whose row it is, if the reader may need telling; else empty
 */
public record HazardCard(
        Hazard hazard,
        List<Mechanism.Figure> figures,
        List<List<String>> table,
        int options,
        String rule,
        List<String> rulings,
        String games) {
    private static final int LONGEST_SUMMARY = 140;

    public static HazardCard of(Hazard hazard, Rulebook rulebook) {
        return of(hazard, rulebook, List.of());
    }

    /** A row that games share is put in the words of the reader's game, if they play only one. */
    public static HazardCard of(Hazard hazard, Rulebook rulebook, List<GameSystem> played) {
        GameSystem game = hazard.game() == null && played.size() == 1 ? played.get(0) : hazard.game();
        Map<Map<String, String>, Map<String, String>> examples = new LinkedHashMap<>();
        Set<String> labels = new LinkedHashSet<>();
        for (Map<String, String> options : hazard.card().examples()) {
            Map<String, String> figures = new LinkedHashMap<>();
            hazard.with(options)
                    .mechanism()
                    .figures(game)
                    .forEach(figure -> figures.merge(figure.label(), figure.value(), (a, b) -> a + ", " + b));
            if (hazard.with(options).hasOwnReminder()) {
                figures.put("Reminder", hazard.with(options).reminder());
            }
            examples.put(options, figures);
            labels.addAll(figures.keySet());
        }
        List<Mechanism.Figure> common = new ArrayList<>();
        List<String> varying = new ArrayList<>();
        for (String label : labels) {
            List<String> values = examples.values().stream()
                    .map(figures -> figures.getOrDefault(label, "-"))
                    .distinct()
                    .toList();
            if (values.size() == 1) {
                common.add(new Mechanism.Figure(label, values.get(0)));
            } else {
                varying.add(label);
            }
        }
        // A kind may have an extra topic for one category, as afflictions have for poisons.
        List<Rulebook.Topic> topics = Stream.of(
                        hazard.kind(), hazard.kind() + "-" + hazard.card().category())
                .map(name -> game == null ? rulebook.topic(name) : rulebook.topic(name, game))
                .toList();
        return new HazardCard(
                hazard,
                common,
                table(examples, varying),
                hazard.card().firstExample().size(),
                topics.stream()
                        .map(Rulebook.Topic::text)
                        .collect(Collectors.joining(" "))
                        .strip(),
                Stream.concat(
                                hazard.card().rulings().stream(),
                                topics.stream().flatMap(topic -> topic.rulings().stream()))
                        .toList(),
                games(hazard, played));
    }

    /**
     * One line for a list. A pasted action's text begins with its attack roll or its range, so its figures are
     * shown instead. A pasted affliction's text may be only its traits, so its figures follow it.
     */
    public static String summary(Hazard hazard) {
        String text = hazard.card().text();
        String first = text.replaceFirst("\\. .*", ".");
        boolean affliction =
                List.of("staged", "affliction", "poison", "disease").contains(hazard.kind());
        boolean printed = List.of("action", "strike").contains(hazard.kind())
                && text.chars().anyMatch(Character::isDigit);
        if (hazard.card().builtIn() || !(text.isEmpty() || affliction || printed)) {
            return first;
        }
        Exposure usual = hazard.with(hazard.card().firstExample());
        String does = Stream.of(
                        Stream.of(first).filter(words -> affliction && !words.isEmpty()),
                        usual.mechanism().gist(hazard.game()).stream()
                                .map(figure -> figure.label() + ": " + figure.value()),
                        Stream.of(usual.reminder())
                                .filter(words -> !words.isEmpty())
                                .map(words -> "Reminder: " + words))
                .flatMap(parts -> parts)
                .map(part -> part.endsWith(".") ? part : part + ".")
                .collect(Collectors.joining(" "));
        return does.length() <= LONGEST_SUMMARY
                ? does
                : does.substring(0, Math.max(0, does.lastIndexOf(' ', LONGEST_SUMMARY))) + " ...";
    }

    /** The games that the row belongs to. A shared row names them only if the reader also plays some other game. */
    private static String games(Hazard hazard, List<GameSystem> played) {
        boolean plain = hazard.game() == null && played.stream().allMatch(hazard::belongsIn);
        return Games.played().stream()
                .filter(game -> !plain && hazard.belongsIn(game))
                .map(GameSystem::title)
                .collect(Collectors.joining(", "));
    }

    private static List<List<String>> table(
            Map<Map<String, String>, Map<String, String>> examples, List<String> varying) {
        List<List<String>> table = new ArrayList<>();
        examples.forEach((options, figures) -> {
            if (table.isEmpty()) {
                table.add(Stream.concat(options.keySet().stream(), varying.stream())
                        .toList());
            }
            table.add(Stream.concat(
                            options.values().stream(), varying.stream().map(label -> figures.getOrDefault(label, "-")))
                    .toList());
        });
        return varying.isEmpty() ? List.of() : table;
    }

    /** The table, with each option's column headed as {@code naming} has it. */
    public List<List<String>> table(UnaryOperator<String> naming) {
        if (table.isEmpty()) {
            return table;
        }
        List<String> headings = new ArrayList<>(table.get(0));
        headings.subList(0, options).replaceAll(naming);
        return Stream.concat(Stream.of(headings), table.stream().skip(1)).toList();
    }

    /** What it is, and the game if it is one game's row: "poison, 5e". */
    public String label() {
        return hazard.card().category() + (games.isEmpty() ? "" : ", " + games);
    }

    public boolean hasAntidote() {
        return HazardKind.parse(hazard.kind()).hasAntidote()
                && !hazard.card().category().equals("disease");
    }

    public List<String> lines() {
        Hazard.Card card = hazard.card();
        List<String> lines = new ArrayList<>(List.of(card.name() + " (" + hazard.id() + "), " + label()));
        Stream.of(card.text(), card.symptoms().isEmpty() ? "" : "Symptoms: " + card.symptoms(), rule)
                .filter(text -> !text.isEmpty())
                .forEach(lines::add);
        section(
                lines,
                Columns.left(figures.stream()
                        .map(figure -> List.of(figure.label(), figure.value()))
                        .toList()));
        section(lines, Columns.left(table(name -> "--" + name)));
        section(
                lines,
                Columns.left(Hazard.offered(hazard.options()).stream()
                        .map(option -> List.of(option.usage(), option.explain()))
                        .toList()));
        section(lines, rulings.stream().map(HazardCard::ruling).toList());
        section(
                lines,
                List.of("Source: " + (card.source().isEmpty() ? "" : card.source() + "; ") + "pack " + card.pack()
                        + "."));
        return lines;
    }

    public static String ruling(String text) {
        return "Ruling: " + text;
    }

    private static void section(List<String> lines, List<String> more) {
        if (!more.isEmpty()) {
            lines.add("");
            lines.addAll(more);
        }
    }
}
