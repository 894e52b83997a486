package peril.app.web.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import peril.app.campaign.Snapshot;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.analysis.Comparison;
import peril.odds.result.Forecast;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/** March, or camp? The odds of several plans side by side, any of which can then be played. */
final class CompareQuestion implements OddsQuestion {
    @Override
    public String id() {
        return "compare";
    }

    @Override
    public String title() {
        return "Compare plans";
    }

    @Override
    public List<Subject.Scope> subjects() {
        return List.of(Subject.Scope.PARTY);
    }

    @Override
    public List<Input> inputs(FormData form, World world) {
        return List.of(OutcomeField.input(form.with("about", "party"), world).hinting("What the plans are judged by."));
    }

    @Override
    public OddsPreview answer(FormData form, Subject subject, World world, Precision precision) {
        Snapshot snapshot = ((PartyPlan) subject).snapshot();
        List<Plans.Column> columns = Plans.of(form, snapshot).columns();
        if (columns.stream().allMatch(column -> column.plan().commands().isEmpty())) {
            return new OddsPreview(Html.render(JtenoPlansGenerated::render), true);
        }
        List<Comparison.Plan> plans = new ArrayList<>();
        for (Plans.Column column : columns) {
            if (plans.stream().anyMatch(other -> UserText.key(other.name()).equals(UserText.key(column.name())))) {
                throw new Refusal("Another plan has this name.", "Choose another.").inField(Plans.NAME, column.index());
            }
            plans.add(new Comparison.Plan(
                    column.name(), column.plan().scenario(Map.of()).with(Map.of())));
        }
        Outcome outcome = OutcomeField.read(form, values -> plans.get(0).query(), List.of());
        Comparison comparison = Comparison.of(plans, outcome, precision, Odds.UNWATCHED);
        List<Forecast> forecasts =
                comparison.results().stream().map(Comparison.Result::forecast).toList();
        return OddsPreview.of(
                Html.render((html, none) -> JtecomparisonGenerated.render(
                        html, none, comparison, columns, snapshot.revision(), Unaided.of(forecasts, world, false))),
                comparison.results().stream().map(Comparison.Result::estimate).toList());
    }
}
