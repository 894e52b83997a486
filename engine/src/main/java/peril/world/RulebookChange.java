package peril.world;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import peril.creature.Body;
import peril.creature.Gear;
import peril.creature.Sheet;
import peril.group.Group;
import peril.group.Stores;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Light;
import peril.hazard.Lights;
import peril.hazard.Rulebook;
import peril.item.Doses;
import peril.journey.GoingWithout;
import peril.journey.HalfWater;
import peril.journey.Outside;
import peril.journey.Weather;
import peril.route.Travel;
import peril.text.Refusal;

/** Carries a game under way across a change of packs. */
public final class RulebookChange {
    private RulebookChange() {}

    /** The party's lights and stores under a new rulebook. Those that it no longer has are gone. */
    public static World lights(World world, Rulebook rulebook) {
        refuseIfOnARoute(world, rulebook);
        List<Lights.Lamp> lamps = new ArrayList<>();
        for (Lights.Lamp lamp : world.lights().lamps()) {
            Light light = rulebook.lights().get(lamp.light().id());
            if (light != null) {
                lamps.add(new Lights.Lamp(
                        lamp.bearer(),
                        lamp.group(),
                        light.carriedBy(lamp.bearer(), world.characters()),
                        lamp.burning(),
                        lamp.time()));
            }
        }
        Stores stores = world.journey().stores();
        Set<String> kept = new HashSet<>(Stores.things(rulebook));
        kept.addAll(world.ownThings());
        List<Stores.Stock> stocks = stores.stocks().stream()
                .filter(stock -> kept.contains(stock.thing()))
                .toList();
        return world.with(rulebook).with(new Lights(lamps)).with(world.journey().with(stores.withStocks(stocks)));
    }

    private static void refuseIfOnARoute(World world, Rulebook rulebook) {
        for (Group group : world.journey().groups()) {
            String missing = Travel.of(group).route().missingFrom(rulebook);
            if (!missing.isEmpty()) {
                throw new Refusal(
                        "The packs would no longer have " + missing + ", which is on the route of " + group.name()
                                + ".",
                        "Change that leg, or clear the route, first.");
            }
        }
    }

    /** A character's gear, conditions and hazards under a new rulebook. Clocks and counts are kept. */
    public static void creature(CreatureStep step, Rulebook rulebook) {
        Body body = step.body();
        List<Gear> gear = new ArrayList<>();
        for (Gear old : body.sheet().gear()) {
            Optional.ofNullable(rulebook.gear().get(old.id())).ifPresentOrElse(gear::add, () -> gone(body, old.id()));
        }
        body.set(body.sheet().withGear(gear));
        List<Entry> entries = new ArrayList<>();
        // The weather is joined again afterwards.
        for (Entry entry :
                step.agenda().without(each -> each.course() instanceof Weather).entries()) {
            course(entry.course(), rulebook, body.sheet())
                    .map(entry::with)
                    .ifPresentOrElse(
                            entries::add, () -> gone(body, entry.course().cause()));
        }
        step.set(Agenda.of(entries));
    }

    private static void gone(Body body, String id) {
        body.aside(voice -> "The packs no longer have " + id + " as it was, so it ends.");
    }

    private static Optional<Course> course(Course course, Rulebook rulebook, Sheet sheet) {
        if (course instanceof Course.Running old) {
            return exposure(old.exposure(), rulebook, sheet).map(exposure -> {
                int stage = old.progress().stage();
                // A stage past the last is the mechanism's own bookkeeping, so it is kept as it is.
                boolean internal = stage > old.mechanism().lastStage();
                return new Course.Running(
                        exposure,
                        old.progress()
                                .withStage(
                                        internal
                                                ? stage
                                                : Math.min(
                                                        stage,
                                                        exposure.mechanism().lastStage())),
                        old.named(),
                        old.lifted());
            });
        }
        if (course instanceof Course.Daily old) {
            return exposure(old.exposure(), rulebook, sheet)
                    .map(exposure -> new Course.Daily(exposure, old.from(), old.length(), old.percent()));
        }
        if (course instanceof GoingWithout.Paused old) {
            return course(old.running(), rulebook, sheet)
                    .map(running -> new GoingWithout.Paused((Course.Running) running, old.left(), old.harmStays()));
        }
        if (course instanceof Outside old) {
            return exposure(old.typed(), rulebook, sheet).map(Outside::new);
        }
        if (course instanceof HalfWater) {
            return Optional.of(new HalfWater(HalfWater.condition(rulebook, sheet.game())));
        }
        if (course instanceof Doses.AfterEffect) {
            return Optional.ofNullable(rulebook.items().get(course.cause())).map(Doses.AfterEffect::new);
        }
        if (course instanceof Course.TimedCondition old) {
            return Optional.of(
                    new Course.TimedCondition(rulebook.held(old.condition().toString(), sheet.game())));
        }
        return Optional.of(course);
    }

    private static Optional<Exposure> exposure(Exposure old, Rulebook rulebook, Sheet sheet) {
        try {
            // A renamed hazard lists its old id as an alias, and so goes on.
            return Optional.ofNullable(rulebook.hazards().get(rulebook.aliases().getOrDefault(old.id(), old.id())))
                    .map(hazard -> hazard.in(sheet.game()).with(old.options()))
                    .filter(exposure ->
                            exposure.mechanism().getClass() == old.mechanism().getClass()
                                    && exposure.obstacle(sheet).isEmpty());
        } catch (Refusal optionsNoLongerFit) {
            return Optional.empty();
        }
    }
}
