package peril.app.views;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Ask;
import peril.app.campaign.Hand;
import peril.app.campaign.Roll;
import peril.app.campaign.Snapshot;
import peril.app.campaign.Stop;
import peril.hazard.Course;
import peril.hazard.Disease;
import peril.hazard.Entry;
import peril.hazard.Lights;
import peril.hazard.Victim;
import peril.play.World;
import peril.script.Words;
import peril.units.Clock;

/** All that the GM's screen shows, secrets included. */
public record GmView(
        long revision,
        long now,
        String clock,
        List<Row> party,
        List<Standing> objects,
        List<Coming> due,
        List<Lamp> lights,
        List<Lights.Stock> stocks,
        List<Ask> waiting,
        List<Roll> rolled,
        @Nullable Stop stop,
        String undo,
        String redo) {
    /** One character. */
    public record Row(Standing standing, List<Trouble> hazards, List<Contagion> contagious, Hand dice) {}

    /** A disease that others can catch, and the command that exposes those who do not have it. */
    public record Contagion(String hazard, String line) {}

    /** A light. {@code radius} is in feet; {@code left} and {@code burns}, its whole life, are in seconds. */
    public record Lamp(
            String bearer,
            String id,
            String name,
            double radius,
            boolean burning,
            boolean low,
            long left,
            long burns) {}

    public static GmView of(Snapshot snapshot) {
        World world = snapshot.world();
        return new GmView(
                snapshot.revision(),
                world.now(),
                Clock.say(world.now()),
                world.characters().stream()
                        .map(victim -> new Row(
                                Standing.of(victim, world),
                                Trouble.of(victim, world.scene()),
                                contagions(victim, world),
                                snapshot.hand(victim.name())))
                        .toList(),
                world.victims().stream()
                        .filter(Victim::isObject)
                        .map(object -> Standing.of(object, world))
                        .toList(),
                Coming.in(world),
                world.lights().lamps().stream()
                        .map(lamp -> new Lamp(
                                lamp.bearer(),
                                lamp.light().id(),
                                lamp.light().name(),
                                lamp.light().radius(),
                                lamp.burning(),
                                lamp.burning() && lamp.dims() <= world.now(),
                                lamp.left(world.now()),
                                lamp.light().burns()))
                        .toList(),
                world.lights().stocks(),
                snapshot.waiting(),
                snapshot.rolled(),
                snapshot.stop(),
                snapshot.undo(),
                snapshot.redo());
    }

    static List<Contagion> contagions(Victim carrier, World world) {
        List<Contagion> found = new ArrayList<>();
        for (Entry entry : carrier.agenda().entries()) {
            Course.Running running = entry.running();
            if (running != null
                    && running.mechanism() instanceof Disease disease
                    && disease.isContagious(running.progress())) {
                String others = world.characters().stream()
                        .filter(other -> !other.vitals().isDead()
                                && other.agenda().find(running.cause()) == null
                                && running.exposure().obstacle(other.sheet()).isEmpty())
                        .map(other -> Words.quote(other.name()))
                        .collect(Collectors.joining(","));
                if (!others.isEmpty()) {
                    found.add(new Contagion(running.cause(), "expose " + others + " " + Words.quote(running.cause())));
                }
            }
        }
        return found;
    }
}
