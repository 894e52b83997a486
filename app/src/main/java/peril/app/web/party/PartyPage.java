package peril.app.web.party;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import peril.app.views.GmView;
import peril.app.views.PlayerView;
import peril.app.views.SheetView;
import peril.app.web.http.Sharing;
import peril.app.web.layout.GmPage;
import peril.app.web.layout.Roster;
import peril.group.Stores;

/** The Party page: each sheet, and each player's link. */
record PartyPage(
        Roster roster,
        List<GmView.Member> party,
        List<SheetView> objects,
        List<Stores.Stock> stocks,
        Map<String, String> links,
        Map<String, Qr> codes,
        Sharing sharing,
        boolean hidesSecrets,
        boolean playersKeepHitPoints,
        List<HouseRuleView> rules) {
    static PartyPage of(GmPage.Visit visit, QrCodes codes) {
        Roster roster = Roster.open(visit, "party");
        GmView view = GmView.of(
                visit.snapshot(),
                roster.withObjects(),
                List.of(),
                roster.group().name()::equals);
        Map<String, String> links = visit.web().playerLinks(visit.world().withCreatures(roster.listed()));
        return new PartyPage(
                roster,
                view.party(),
                view.objects(),
                view.stocks(),
                links,
                visit.web().sharing().reachesPhones() ? codes.of(links.values()) : Map.of(),
                visit.web().sharing(),
                visit.view().hidesSecrets(),
                visit.snapshot().phones().keepHitPoints(),
                HouseRuleView.all(visit.world()));
    }

    String stocks(String name) {
        return stocks.stream()
                .filter(stock -> stock.bearer().equals(name))
                .map(PlayerView::say)
                .collect(Collectors.joining(", "));
    }
}
