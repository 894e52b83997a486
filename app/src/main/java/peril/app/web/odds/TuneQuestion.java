package peril.app.web.odds;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.views.format.Percent;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.http.Html;
import peril.app.web.http.OddsPreview;
import peril.group.Group;
import peril.hazard.Creature;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Goal;
import peril.odds.analysis.Scenario;
import peril.odds.analysis.Tuning;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/** The value, such as a DC, a store of water or a name, that meets a goal for an outcome. */
final class TuneQuestion implements OddsQuestion {
    static final String GOAL = "goal";

    private static final Map<String, String> GOALS = Map.of(
            UserText.word(Goal.Aim.NEAREST), "What comes nearest?",
            UserText.word(Goal.Aim.AT_MOST), "What keeps it at most?",
            UserText.word(Goal.Aim.LEAST), "Which is best?");

    @Override
    public String id() {
        return "tune";
    }

    @Override
    public String title() {
        return "Tune";
    }

    @Override
    public boolean varies() {
        return true;
    }

    private static Goal.Aim kind(FormData form) {
        return form.has(GOAL)
                ? form.read(GOAL, typed -> UserText.choice(typed, "question", Goal.Aim.values()))
                : Goal.Aim.NEAREST;
    }

    @Override
    public List<Input> inputs(FormData form, World world) {
        Goal.Aim kind = kind(form);
        List<Input> inputs = new ArrayList<>();
        inputs.add(Input.select(
                        GOAL,
                        "Question",
                        Stream.of(Goal.Aim.values()).map(UserText::word).toList())
                .titled(GOALS)
                .keeping(form));
        if (kind != Goal.Aim.LEAST) {
            inputs.add(Input.text(
                            "want",
                            kind == Goal.Aim.AT_MOST ? "At most" : "Nearest to",
                            List.of("1%", "5%", "10%", "25%", "50%"))
                    .with(kind == Goal.Aim.AT_MOST ? "5%" : "10%")
                    .keeping(form));
        }
        inputs.add(
                form.get("about").equals("party")
                        ? ofParty(world).keeping(form)
                        : ofHazard(OneHazard.of(form, world), form));
        inputs.add(OutcomeField.input(form, world));
        return inputs;
    }

    private static Input ofHazard(OneHazard subject, FormData form) {
        List<String> usual = Stream.of("dc", "for")
                .filter(name -> subject.options().stream()
                        .anyMatch(option -> option.name().equals("--" + name)))
                .toList();
        Input input = Input.text("vary", "Vary", List.of("dc", "for", "after", "temp", "rest=none,nightly,bed"))
                .with(usual.isEmpty() ? "hp=1..60" : usual.get(0))
                .hinting("What to find: dc, for (how long), temp, a range like hp=10..60, or a list.");
        // Drop a value that was only another hazard's default.
        return List.of("dc", "for").contains(form.get("vary")) && !usual.contains(form.get("vary"))
                ? input
                : input.keeping(form);
    }

    private static Input ofParty(World world) {
        String names = world.characters().stream()
                .filter(creature -> !creature.vitals().isDead())
                .limit(Group.LARGEST_PARTY)
                .map(Creature::name)
                .collect(Collectors.joining(","));
        return Input.text("vary", "Vary", List.of("dc", "for", "water=0..60", "hp=5..20", "who=" + names))
                .with("dc")
                .hinting("A range like water=0..60, or a list like who=Scout,Doc.");
    }

    @Override
    public OddsPreview answer(FormData form, Subject subject, World world, Precision precision) {
        Axis axis = form.read("vary", typed -> Axis.parse(typed, OneHazard.catalog(form, world)));
        Scenario scenario = subject.scenario(Map.of("vary", axis));
        Outcome outcome = OutcomeField.read(form, scenario, List.of(axis));
        Tuning tuning = Tuning.of(scenario, axis, outcome, goal(form, outcome), precision, Odds.UNWATCHED);
        return OddsPreview.of(
                Html.render(JtetuningGenerated::render, subject.heading(List.of(axis)), tuning), tuning.estimates());
    }

    private static Goal goal(FormData form, Outcome outcome) {
        Goal.Aim kind = kind(form);
        if (kind == Goal.Aim.LEAST && outcome.isGood()) {
            throw new Refusal("The best is the one with the lowest chance.", "Choose a bad outcome, or use Sweep.")
                    .about(OutcomeField.NAME);
        }
        return kind == Goal.Aim.LEAST ? Goal.LEAST : new Goal(kind, form.read("want", typed -> wanted(typed, outcome)));
    }

    private static double wanted(String typed, Outcome outcome) {
        return outcome.isChance()
                ? Percent.parse(typed)
                : UserText.whole(typed, "The hit points wanted", -UserText.LARGEST, UserText.LARGEST);
    }
}
