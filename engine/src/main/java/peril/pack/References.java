package peril.pack;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import peril.hazard.Rulebook;
import peril.pack.kinds.Format;
import peril.pack.kinds.HazardKind;
import peril.pack.yaml.BookNotation;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/** Checks the words by which one part of a pack refers to another. A misspelled one would silently do nothing. */
final class References {
    private static final List<String> SECTIONS = List.of("gear", "traits", "races", "conditions");
    private static final int SHORTEST_SLIP = 6;
    private static final int MOST_COMPARED = 200;

    private References() {}

    static void check(List<Pack> packs, List<HazardRow> hazards, Rulebook rulebook, Faults faults) {
        Set<String> protections = new LinkedHashSet<>(BookNotation.ROUTES);
        hazards.stream()
                .flatMap(row -> row.given("protection").stream())
                .flatMap(cell -> cell.items().isEmpty() ? Stream.of(cell) : cell.items().stream())
                .flatMap(cell -> Stream.of(cell.text().split(",", -1)))
                .forEach(word -> protections.add(Rulebook.id(word)));
        protections.add(UserText.word(HazardKind.POISON));
        for (HazardRow row : hazards) {
            if (row.kind().isAffliction()) {
                protections.add(row.hazard().id());
                protections.addAll(row.saves());
            }
        }
        for (Pack pack : packs) {
            for (String section : SECTIONS) {
                for (Node cell : pack.row(faults).table(section).values()) {
                    if (!faults.isFull()) {
                        Row row = new Row(cell, Format.GEAR, faults);
                        KitRows.bonusRows(row).forEach(bonus -> bonus.read("to", rulebook::target));
                        row.words("protects", typed -> protection(typed, protections, rulebook));
                    }
                }
            }
        }
        Set<String> usual = Packs.builtIn().saves();
        hazards.stream().flatMap(row -> row.given("save").stream()).forEach(save -> against(save, usual, faults));
    }

    private static String protection(String typed, Set<String> known, Rulebook rulebook) {
        String id = Rulebook.id(typed);
        if (known.contains(id)) {
            return id;
        }
        List<String> first = known.stream().limit(MOST_COMPARED).toList();
        if (rulebook.hazards().containsKey(id) || Spelling.nearMiss(id, first).isEmpty()) {
            throw new Refusal(
                    Refusal.quote(typed) + " is no route, disease or poison, and no hazard names it as its protection.",
                    "Add \"protection: " + id + "\" to each hazard that it keeps out, built-in ones too.");
        }
        throw Spelling.unknown("protection", typed, first);
    }

    /** A save may be against a new kind of harm, but not one that looks like a usual one misspelt. */
    private static void against(Node save, Set<String> usual, Faults faults) {
        String against = UserText.key(save.text().substring(save.text().indexOf(':') + 1));
        if (save.text().contains(":")
                && !usual.contains(against)
                && Spelling.nearMiss(against, usual)
                        .filter(near -> near.length() >= SHORTEST_SLIP && against.startsWith(near.substring(0, 2)))
                        .isPresent()) {
            faults.add(save, Spelling.unknown("kind of harm", against, usual));
        }
    }
}
