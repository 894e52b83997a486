package peril.app.web;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.campaign.Snapshot;
import peril.app.views.GmView;
import peril.app.views.Standing;
import peril.character.HouseRules;
import peril.character.Stat;
import peril.play.World;
import peril.text.Typed;

/** The Party page: each sheet, and each player's link. */
record Members(
        List<GmView.Row> party,
        List<Standing> objects,
        Map<String, String> links,
        Map<String, Qr> codes,
        HouseRules rules) {
    static Members of(Room room, Snapshot snapshot) {
        GmView view = GmView.of(snapshot);
        World world = snapshot.world();
        Map<String, String> links = room.playerLinks(world);
        return new Members(view.party(), view.objects(), links, room.codes(links.values()), world.rules());
    }

    /** A figure as a sheet prints it: what is added to a die has its sign. */
    static String say(Standing.Figure figure) {
        boolean added = Stream.of(Stat.values())
                .anyMatch(stat -> stat.rests() != null && stat.label().equalsIgnoreCase(figure.label()));
        return added ? Typed.signed(figure.now()) : Integer.toString(figure.now());
    }

    static String label(Standing.Figure figure) {
        return Map.of("Fortitude", "Fort", "Reflex", "Ref", "Survival", "Surv", "Endurance", "End")
                .getOrDefault(figure.label(), figure.label());
    }
}
