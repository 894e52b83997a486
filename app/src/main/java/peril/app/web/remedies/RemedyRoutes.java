package peril.app.web.remedies;

import io.javalin.http.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.web.http.AccessControl;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.app.web.http.WebContext;
import peril.app.web.layout.ShownGroup;
import peril.hazard.Creature;
import peril.odds.RoadAhead;
import peril.odds.analysis.Remedies;
import peril.odds.result.Estimate;
import peril.script.StartingPoint;
import peril.text.English;
import peril.text.Refusal;

/** What pressing a character's figure opens, or their group's chance of getting there. */
public record RemedyRoutes(WebContext web) {
    public void declare(AccessControl routes) {
        routes.gmReads("remedies", this::dialog);
        routes.gmSends("remedy-odds", this::odds);
        routes.gmReads("road-remedies", web.secret("That", this::roadDialog));
        routes.gmSends("road-remedy-odds", web.secret("That", this::roadOdds));
    }

    private void dialog(Context request) {
        web.view(request).checkShown("That");
        Html.send(
                request,
                JtedialogGenerated::render,
                web.world(request).creature(FormData.query(request).get("who")).name());
    }

    private void odds(Context request) throws Exception {
        StartingPoint start = web.view(request).snapshot().startingPoint();
        Creature patient = start.world().creature(FormData.form(request).get("who"));
        Map<String, CareOption> options = byLine(CareOption.all(patient, start.world()));
        web.preview(
                request,
                precision -> table(
                        Remedies.of(
                                start, patient.name(), List.copyOf(options.keySet()), WebContext.NO_FILES, precision),
                        options));
    }

    private void roadDialog(Context request) {
        Html.send(request, JteroadGenerated::render, ShownGroup.of(web.world(request), FormData.query(request)));
    }

    private void roadOdds(Context request) throws Exception {
        StartingPoint start = web.view(request).snapshot().startingPoint();
        ShownGroup group = ShownGroup.of(start.world(), FormData.query(request));
        if (!RoadAhead.liesAhead(start.world(), group.group())) {
            throw new Refusal(English.capital(group.title()) + " has no road ahead.", "Lay out a route first.");
        }
        RoadAhead road = new RoadAhead(start, group.name());
        Map<String, CareOption> options = byLine(CareOption.onTheRoad(road));
        web.preview(
                request,
                precision -> table(Remedies.onTheRoad(road, List.copyOf(options.keySet()), precision), options));
    }

    private static Map<String, CareOption> byLine(List<CareOption> all) {
        Map<String, CareOption> options = new LinkedHashMap<>();
        all.forEach(thing -> options.put(thing.line(), thing));
        return options;
    }

    private static OddsPreview table(Remedies remedies, Map<String, CareOption> options) {
        List<Estimate> estimates = Stream.concat(
                        Stream.of(remedies.now()), remedies.remedies().stream().map(Remedies.Remedy::estimate))
                .toList();
        return OddsPreview.of(Html.render(JtetableGenerated::render, remedies, options, estimates), estimates);
    }
}
