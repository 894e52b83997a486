package peril.app.web.hazards;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import peril.app.views.cards.HazardCard;
import peril.app.views.cards.HazardSearch;
import peril.app.views.cards.KitView;
import peril.app.web.http.FormData;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.pack.PasteStyles;
import peril.world.World;

/**
 * The cards that a search finds, and those picked for printing.
 *
 * @param system the game that was asked for; empty for those at the table
 * @param found counts those that are not shown too
 * @param elsewhere picked in another search, and so printed but not shown
 * @param kit the items, climates, terrains and encounter tables that it finds; for a game that was asked for, its gear,
 *     lights and conditions too
 */
record Cards(
        String search,
        String system,
        List<HazardCard> shown,
        int found,
        Set<String> picked,
        List<HazardCard> elsewhere,
        List<KitView> kit,
        Catalog catalog,
        boolean offersPasting) {
    private static final int MOST = 120;
    private static final int MOST_OF_THE_KIT = 400;

    static Cards of(World world, FormData sent) {
        Rulebook rulebook = world.rulebook();
        Catalog catalog = Catalog.of(world).choosing(sent.get("system"));
        List<Hazard> found = HazardSearch.find(catalog, sent.get("q"));
        String wanted = Rulebook.id(sent.get("q"));
        List<Hazard> shown = found.stream()
                .sorted(Comparator.comparing((Hazard hazard) -> !hazard.id().contains(wanted))
                        .thenComparing(hazard -> hazard.card().builtIn()))
                .limit(MOST)
                .toList();
        Set<String> picked = Set.copyOf(sent.all("pick"));
        List<Hazard> elsewhere = rulebook.hazards().values().stream()
                .filter(hazard -> picked.contains(hazard.id())
                        && shown.stream().noneMatch(row -> row.id().equals(hazard.id())))
                .toList();
        return new Cards(
                sent.get("q"),
                sent.get("system"),
                cards(shown, catalog),
                found.stream().mapToInt(hazard -> catalog.rows(hazard).size()).sum(),
                picked,
                cards(elsewhere, catalog),
                KitView.find(catalog, sent.get("q")).stream()
                        .filter(thing -> sent.has("system")
                                || List.of("item", "climate", "terrain", "encounters")
                                        .contains(thing.kind()))
                        .limit(MOST_OF_THE_KIT)
                        .toList(),
                catalog,
                PasteStyles.areFor(catalog.games()));
    }

    Rulebook rulebook() {
        return catalog.rulebook();
    }

    private static List<HazardCard> cards(List<Hazard> hazards, Catalog catalog) {
        return hazards.stream()
                .flatMap(hazard -> catalog.rows(hazard).stream())
                .map(row -> HazardCard.of(row, catalog.rulebook(), catalog.games()))
                .toList();
    }
}
