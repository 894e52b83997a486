package peril.app.web.dialogs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.app.views.HazardView;
import peril.app.web.forms.Input;
import peril.app.web.forms.People;
import peril.app.web.forms.Suggestions;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Mechanism;
import peril.pack.kinds.HazardKind;
import peril.units.Clock;
import peril.units.Durations;
import peril.world.World;

/** Where one hazard stands with one character. It asks only about what that hazard counts; an empty field changes nothing. */
record AdjustForm(String who, HazardView view, Course.Running running, long dueIn) {
    /** One for each hazard that runs in those picked, or else in the group; or the one that was pressed. */
    static List<AdjustForm> all(ShownGroup group, FormData query) {
        World world = group.world();
        List<Creature> picked = People.picked(query).stream()
                .flatMap(name -> world.find(name).stream())
                .toList();
        List<Creature> people = !picked.isEmpty()
                ? picked
                : group.offered(group.living().stream()
                        .filter(each -> !each.agenda().hazards().isEmpty())
                        .toList());
        List<AdjustForm> forms = new ArrayList<>();
        for (Creature creature : people) {
            for (HazardView view : HazardView.of(creature, world.scene())) {
                Entry entry = creature.agenda().find(view.id());
                Course.Running running = entry == null ? null : entry.running();
                if (entry != null
                        && running != null
                        && (!query.has("HAZARD") || query.get("HAZARD").equals(view.id()))) {
                    forms.add(new AdjustForm(
                            creature.name(),
                            view,
                            running,
                            entry.due() == Clock.NEVER ? 0 : entry.due() - world.now()));
                }
            }
        }
        return forms;
    }

    String title() {
        return who + ": " + running.exposure().hazard().card().name();
    }

    List<Input> inputs() {
        Stream<Input> counts = switch (HazardKind.parse(
                running.exposure().hazard().kind())) {
            case DISEASE ->
                Stream.concat(Stream.of(stage(List.of("Incubating", "Sick", "Sick, and worse"))), recovery());
            case ONGOING -> Stream.concat(Stream.of(stage(List.of("Not yet showing", "At work"))), recovery());
            case STAGED ->
                Stream.of(stage(IntStream.rangeClosed(0, running.mechanism().lastStage())
                        .mapToObj(stage -> stage == 0 ? "Before onset" : "Stage " + stage)
                        .toList()));
            case DOSED_POISON ->
                Stream.of(number("--doses", "Doses taken", running.progress().count()));
            case SURROUNDINGS, BREATH ->
                Stream.of(number(
                                        "--count",
                                        "Saves made so far",
                                        running.progress().count())
                                .hinting("Each one makes the next worse."))
                        .filter(count ->
                                running.mechanism().mostCount(running.progress().stage()) > 0);
            default -> Stream.empty();
        };
        Input due = Input.text("--due", "Next due in", Suggestions.DURATIONS)
                .otherwise(dueIn == 0 ? "" : Durations.say(dueIn));
        return Stream.concat(counts, Stream.of(due)).toList();
    }

    private Input stage(List<String> names) {
        int now = Math.min(running.progress().stage(), names.size() - 1);
        Map<String, String> stages = new LinkedHashMap<>();
        for (int stage = 0; stage < names.size() && stage <= running.mechanism().lastStage(); stage++) {
            stages.put(stage == now ? "" : Integer.toString(stage), names.get(stage));
        }
        return Input.select("--stage", "How far it has got", List.copyOf(stages.keySet()))
                .titled(stages)
                .otherwise(names.get(now) + " (now)");
    }

    /** It is asked during an incubation too, so that one step can enter an illness that is half over. */
    private Stream<Input> recovery() {
        Mechanism.Gauge gauge = running.mechanism().gauge(running.progress().withStage(1));
        return gauge == null || running.mechanism().mostStreak(1) == 0
                ? Stream.empty()
                : Stream.of(number(
                                "--streak",
                                "Saves passed toward a cure",
                                running.progress().streak())
                        .hinting("It takes " + gauge.of() + "."));
    }

    private static Input number(String name, String label, int now) {
        return Input.number(name, label).otherwise(Integer.toString(now));
    }
}
