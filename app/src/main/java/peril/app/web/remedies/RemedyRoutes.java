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
import peril.hazard.Creature;
import peril.odds.analysis.Remedies;
import peril.odds.result.Estimate;
import peril.script.StartingPoint;

/** What pressing a character's figure on the GM's screen opens. */
public record RemedyRoutes(WebContext web) {
    public void declare(AccessControl routes) {
        routes.gmReads("remedies", this::dialog);
        routes.gmSends("remedy-odds", this::odds);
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
        Map<String, CareOption> options = new LinkedHashMap<>();
        CareOption.all(patient, start.world()).forEach(thing -> options.put(thing.line(), thing));
        web.preview(request, precision -> {
            Remedies remedies =
                    Remedies.of(start, patient.name(), List.copyOf(options.keySet()), WebContext.NO_FILES, precision);
            List<Estimate> estimates = Stream.concat(
                            Stream.of(remedies.now()),
                            remedies.remedies().stream().map(Remedies.Remedy::estimate))
                    .toList();
            return OddsPreview.of(Html.render(JtetableGenerated::render, remedies, options, estimates), estimates);
        });
    }
}
