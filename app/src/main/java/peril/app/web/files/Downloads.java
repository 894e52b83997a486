package peril.app.web.files;

import io.javalin.http.Context;
import peril.app.campaign.Campaign;
import peril.app.campaign.folder.CampaignName;
import peril.app.imports.PartyCsv;
import peril.app.imports.table.Csv;
import peril.app.web.commands.CommandRoutes;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.hazard.Rulebook;
import peril.text.Refusal;
import peril.world.World;

/** What the GM can take away as a file. */
final class Downloads {
    private Downloads() {}

    static void send(Context request, Campaign campaign) {
        FormData query = FormData.query(request);
        World world = campaign.snapshot().world();
        switch (query.get("what")) {
            case "party" -> Html.download(request, "party.csv", "text/csv", PartyCsv.of(world));
            case "sample" -> Html.download(request, "sample.csv", "text/csv", Csv.write(PartyCsv.sample(world)));
            case "campaign" ->
                Html.download(
                        request,
                        CampaignName.of(campaign.file()) + ".json",
                        "application/json",
                        CommandRoutes.printed(campaign, "export"));
            case "log" ->
                Html.download(request, "log.md", "text/markdown", CommandRoutes.printed(campaign, "log --markdown"));
            default -> {
                Rulebook.Source pack = world.rulebook().packs().stream()
                        .filter(each -> each.name().equals(query.get("pack")))
                        .findFirst()
                        .orElseThrow(() -> new Refusal("No such pack is in use.", "See the Hazards page."));
                Html.download(request, pack.name() + ".yaml", "application/yaml", pack.text());
            }
        }
    }
}
