package peril.app.web.odds;

import java.util.List;
import java.util.Map;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.odds.Odds;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.result.Forecast;
import peril.text.UserText;
import peril.world.World;

/** What will come of it: the chances at the end, and charts over time. */
record ForecastQuestion(Subject.Scope subject) implements OddsQuestion {
    @Override
    public String id() {
        return UserText.word(subject);
    }

    @Override
    public String title() {
        return subject.title;
    }

    @Override
    public List<Subject.Scope> subjects() {
        return List.of(subject);
    }

    @Override
    public OddsPreview answer(FormData form, Subject about, World world, Precision precision) {
        Query query = about.scenario(Map.of()).with(Map.of());
        Forecast forecast = Odds.of(query.withCurves(true), precision, Odds.UNWATCHED);
        return new OddsPreview(
                Html.render((html, none) -> JteforecastGenerated.render(
                        html,
                        none,
                        about.heading(List.of()),
                        forecast,
                        Unaided.of(List.of(forecast), world, subject == Subject.Scope.HAZARD),
                        about instanceof PartyPlan plan ? plan.blocked(forecast) : List.<String>of(),
                        world.now(),
                        query.horizon() == Query.Horizon.ARRIVAL)),
                forecast.isExact());
    }
}
