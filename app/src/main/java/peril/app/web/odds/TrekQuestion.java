package peril.app.web.odds;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import peril.app.campaign.Snapshot;
import peril.app.views.format.Percent;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.RoadAhead;
import peril.odds.analysis.Goal;
import peril.script.StartingPoint;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.world.World;

/** What would make the road ahead frightening but fair? */
final class TrekQuestion implements OddsQuestion {
    private static final String CHANGE = "change";
    private static final String FRIGHT = "fright";
    private static final String DEATHS = "deaths";

    @Override
    public String id() {
        return "trek";
    }

    @Override
    public String title() {
        return "Tune the trek";
    }

    @Override
    public List<Subject.Scope> subjects() {
        return List.of(Subject.Scope.PARTY);
    }

    @Override
    public boolean isOffered(World world) {
        return PartyPlan.road(StartingPoint.of(world)).isPresent();
    }

    @Override
    public boolean takesSteps() {
        return false;
    }

    @Override
    public List<Input> inputs(FormData form, World world) {
        List<TrekVariable> variables =
                PartyPlan.road(StartingPoint.of(world)).map(TrekVariable::all).orElse(List.of());
        Map<String, String> titles =
                variables.stream().collect(Collectors.toMap(TrekVariable::id, TrekVariable::title));
        return List.of(
                Input.select(
                                CHANGE,
                                "What to change",
                                variables.stream().map(TrekVariable::id).toList())
                        .titled(titles)
                        .keeping(form),
                Input.text(FRIGHT, "Frightening means", OutcomeField.atAnyMoment(world))
                        .with(OutcomeField.BADLY_HURT)
                        .hinting("What befalls anyone on the way.")
                        .keeping(form),
                Input.text(DEATHS, "Fair means", List.of("1%", "5%", "10%", "25%"))
                        .with("5%")
                        .hinting("The highest chance that anyone dies.")
                        .keeping(form));
    }

    @Override
    public OddsPreview answer(FormData form, Subject subject, World world, Precision precision) {
        Snapshot snapshot = ((PartyPlan) subject).snapshot();
        RoadAhead road = PartyPlan.road(snapshot.startingPoint())
                .orElseThrow(() -> new Refusal("No group has a road ahead.", "Lay out a route first."));
        List<TrekVariable> all = TrekVariable.all(road);
        TrekVariable variable = form.read(
                CHANGE,
                id -> all.stream()
                        .filter(each -> each.id().equals(id))
                        .findFirst()
                        .orElseThrow(() -> Spelling.unknown(
                                "thing to change",
                                id,
                                all.stream().map(TrekVariable::id).toList())));
        TrekTuning tuning = TrekTuning.of(
                road,
                variable,
                form.read(FRIGHT, typed -> fright(typed, road)),
                Goal.atMost(form.read(DEATHS, Percent::parse)),
                precision);
        return OddsPreview.of(Html.render(JtetrekGenerated::render, tuning, snapshot.revision()), tuning.estimates());
    }

    private static Outcome fright(String typed, RoadAhead road) {
        Outcome outcome = Outcome.of(typed, "", List.of(road.after("")));
        if (typed.isEmpty() || outcome.isGood()) {
            throw new Refusal("Say what they should fear.", "Write it like " + OutcomeField.BADLY_HURT + ".");
        }
        return outcome;
    }
}
