package peril.app.web.odds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.creature.GameSystem;
import peril.creature.Target;
import peril.creature.stats.Stat;
import peril.odds.Odds;
import peril.odds.Precision;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;
import peril.odds.analysis.Sweep;
import peril.text.Refusal;
import peril.world.World;

/** How an outcome changes with one or two things, as a heat map. */
final class SweepQuestion implements OddsQuestion {
    private static final String HIT_POINTS = "hp=10..60:10";
    private static final List<String> AXES = List.of(
            "con=6..18:2",
            "level=1..10",
            "for=1h..12h",
            "temp=30F..-40F:10",
            "rest=none,nightly,bed",
            "hazard=diseases",
            "hazard=poisons");

    @Override
    public String id() {
        return "sweep";
    }

    @Override
    public String title() {
        return "Sweep";
    }

    @Override
    public boolean varies() {
        return true;
    }

    @Override
    public List<Input> inputs(FormData form, World world) {
        GameSystem game = OneHazard.catalog(form, world).games().get(0);
        String save = Target.FORT.stat(game).id() + "=-2..12";
        List<String> axes = Stream.concat(Stream.of("dc=10..25", save, HIT_POINTS), AXES.stream())
                .toList();
        return List.of(
                Input.text("down", "Down", axes)
                        .with(game.hasAbilityHarm() && game.stats().contains(Stat.CON) ? "con=6..18:2" : HIT_POINTS)
                        .hinting("What changes from row to row.")
                        .keeping(form),
                Input.text("across", "Across", axes)
                        .with(save)
                        .hinting("Leave it empty for one column.")
                        .keeping(form),
                OutcomeField.input(form, world));
    }

    @Override
    public OddsPreview answer(FormData form, Subject subject, World world, Precision precision) {
        Map<String, Axis> axes = new LinkedHashMap<>();
        for (String field : List.of("down", "across")) {
            if (form.has(field)) {
                Axis axis = form.read(field, typed -> Axis.parse(typed, OneHazard.catalog(form, world)));
                if (axes.values().stream().anyMatch(other -> other.name().equals(axis.name()))) {
                    throw new Refusal("That changes down the rows already.", "Choose something else.").about(field);
                }
                axes.put(field, axis);
            }
        }
        if (axes.isEmpty()) {
            throw new Refusal("Say what changes, like hp=10..60:10.").about("down");
        }
        Scenario scenario = subject.scenario(axes);
        List<Axis> varied = List.copyOf(axes.values());
        Sweep sweep = Sweep.of(scenario, varied, OutcomeField.read(form, scenario, varied), precision, Odds.UNWATCHED);
        String html =
                Html.render(JteheatMapGenerated::render, subject.heading(varied), sweep.caveats(), HeatMap.of(sweep));
        return OddsPreview.of(html, sweep.estimates());
    }
}
