package peril.app.web.odds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.campaign.Snapshot;
import peril.app.web.forms.RoadChoice;
import peril.app.web.http.FormData;
import peril.odds.RoadAhead;
import peril.odds.analysis.Comparison;
import peril.text.Refusal;

/** The plans of the Compare tab: a column of the form for each. */
record Plans(List<Column> columns) {
    static final String NAME = "plan";
    static final String LINES = "plan-lines";

    private static final String PASS = "plan-pass";
    private static final int FEWEST = 2;

    /** {@code typedName} may be empty. */
    record Column(int index, String typedName, PartyPlan plan) {
        String usualName() {
            return "Plan " + (index + 1);
        }

        String name() {
            return typedName.isEmpty() ? usualName() : typedName;
        }
    }

    static Plans of(FormData form, Snapshot snapshot) {
        int count = Stream.of(NAME, LINES, PASS)
                .mapToInt(field -> form.all(field).size())
                .reduce(FEWEST, Math::max);
        if (count > Comparison.MOST_PLANS) {
            throw new Refusal("At most " + Comparison.MOST_PLANS + " plans can be compared.", "Leave some out.");
        }
        return new Plans(IntStream.range(0, count)
                .mapToObj(i -> new Column(
                        i, form.get(NAME, i), new PartyPlan(form, new PartyPlan.Fields(LINES, PASS, i), snapshot)))
                .toList());
    }

    boolean mayGrow() {
        return columns.size() < Comparison.MOST_PLANS;
    }

    boolean mayShrink() {
        return columns.size() > FEWEST;
    }

    /** Whether there is room for a plan of this name. */
    boolean takes(String name) {
        return (mayGrow()
                        || columns.stream()
                                .anyMatch(column -> column.typedName().isEmpty()
                                        && column.plan().commands().isEmpty()))
                && columns.stream().noneMatch(column -> column.name().equals(name));
    }

    /** The commands of some plans that are ready made, by their names. */
    static Map<String, String> onTheRoad(RoadAhead road) {
        Map<String, String> ready = new LinkedHashMap<>();
        ready.put("As they are", road.settingOut(""));
        RoadChoice.all(road)
                .forEach(choice ->
                        ready.put(choice.title(), choice.marches() ? choice.line() : road.settingOut(choice.line())));
        return ready;
    }
}
