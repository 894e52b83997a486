package peril.app.web.odds;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import peril.app.campaign.Snapshot;
import peril.app.views.odds.BlockedStepView;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.http.WebContext;
import peril.odds.RoadAhead;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;
import peril.odds.result.Forecast;
import peril.route.March;
import peril.script.StartingPoint;
import peril.text.Fault;
import peril.text.Place;
import peril.text.Refusal;
import peril.world.UntilArrival;

/**
 * The party as it stands, then some commands, then a time to pass. Nothing is changed.
 *
 * @param fields where it stands in the form
 */
record PartyPlan(FormData form, Fields fields, Snapshot snapshot) implements Subject {
    private static final String FILE = "what if";

    /** The names of its fields, and its place among the plans that share them. */
    record Fields(String lines, String pass, int index) {}

    static PartyPlan of(FormData form, Snapshot snapshot) {
        return new PartyPlan(form, new Fields("lines", "pass", 0), snapshot);
    }

    /** Commands, one to a line. Dialogs add to them, and they can be typed. */
    String lines() {
        return form.get(fields.lines(), fields.index());
    }

    private String pass() {
        return form.get(fields.pass(), fields.index());
    }

    /** With the time that passes after them. */
    String commands() {
        return pass().isEmpty() ? lines() : lines() + "\nadvance " + pass();
    }

    /** Whether any step has a place marked for a varied value. */
    boolean hasBlank() {
        return commands().contains("{");
    }

    /** What cannot happen, with each step named as the list of steps names it. */
    List<String> blocked(Forecast forecast) {
        return forecast.blocked().stream()
                .flatMap(blocked -> PlanStep.all(lines()).stream()
                        .filter(step -> step.line() + 1 == blocked.line())
                        .map(step -> Refusal.quote(step.text()) + " " + BlockedStepView.predicate(blocked)))
                .toList();
    }

    boolean untilClear() {
        return !form.get("until-clear").equals("no");
    }

    /** The first group that has somewhere to go, with those that are marching before the rest. */
    Optional<RoadAhead> road() {
        return road(snapshot.startingPoint());
    }

    static Optional<RoadAhead> road(StartingPoint start) {
        return start.world().journey().groups().stream()
                .filter(group -> RoadAhead.liesAhead(start.world(), group))
                .min(Comparator.comparing(group -> March.of(group) == null))
                .map(group -> new RoadAhead(start, group.name()));
    }

    /** The words for the end of the plan: "they arrive" or "it is all over". */
    String end() {
        return UntilArrival.isAhead(snapshot.world()) ? "they arrive" : "it is all over";
    }

    Input time() {
        return Input.text(
                        fields.pass(),
                        "Time to pass",
                        List.of("1min", "10min", "1h", "8h", "to dawn", "1d", "3d", "1w"))
                .otherwise("none")
                .with(pass());
    }

    @Override
    public Scenario scenario(Map<String, Axis> axes) {
        if (snapshot.world().creatures().isEmpty() && lines().isEmpty()) {
            throw new Refusal("Nobody is in the party yet.", "Add someone, or ask about one hazard.");
        }
        Scenario scenario =
                Scenario.ofLines(FILE, commands(), snapshot.startingPoint(), WebContext.NO_FILES, untilClear());
        return values -> {
            try {
                return scenario.with(values).toAnyArrival();
            } catch (Refusal refusal) {
                throw placed(refusal);
            }
        };
    }

    /** Points a refusal at the right field. The time to pass is the line after the last step. */
    private Refusal placed(Refusal refusal) {
        Fault fault = refusal.first().unplaced();
        int line = refusal.first().place().map(Place::line).orElse(0);
        if (line > Math.max(1, lines().lines().count())) {
            return new Refusal(fault.inField(fields.pass(), fields.index()));
        }
        return new Refusal((line == 0 ? "" : "Line " + line + ": ") + fault).inField(fields.lines(), fields.index());
    }

    @Override
    public Heading heading(Collection<Axis> axes) {
        List<String> details = new ArrayList<>();
        PlanStep.all(lines()).forEach(step -> details.add(step.text()));
        if (!pass().isEmpty()) {
            details.add("Time passes: " + pass());
        }
        return new Heading(
                (details.isEmpty() ? "The party as it stands" : "The party after these steps")
                        + (untilClear() ? ", until " + end() : ""),
                details,
                List.of());
    }
}
