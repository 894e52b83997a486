package peril.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.hazard.Light;
import peril.hazard.Lights;
import peril.text.English;
import peril.text.Mend;
import peril.text.Refusal;
import peril.units.Durations;
import peril.units.Measure;

/** Lighting and dousing. */
public final class LightActions {
    public static final String CAUSE = "light";

    private LightActions() {}

    /** Relights a doused one if there is one, or else takes a new one, from stock if they are counted. */
    public static World light(World world, String bearer, Light light, Command.Announcer announcer) {
        List<Lights.Lamp> lamps = new ArrayList<>(world.lights().lamps());
        Optional<Lights.Lamp> doused = lamps.stream()
                .filter(lamp -> lamp.is(bearer, light) && !lamp.burning())
                .findFirst();
        Sheet sheet = world.creature(bearer).sheet();
        Journey journey = world.journey();
        boolean takesOne = doused.isEmpty() && journey.group(sheet.group()).counts(light.id());
        double stock = journey.stores().atHand(sheet.group(), light.id());
        if (takesOne && stock < 1) {
            throw new Refusal(
                    bearer + " has no " + light.id() + " left.",
                    Mend.syntax("Give more with --count.", "Add some to the stores first."));
        }
        doused.ifPresent(lamps::remove);
        long left = doused.map(Lights.Lamp::time).orElse(light.burns());
        lamps.add(new Lights.Lamp(bearer, sheet.group(), light, true, world.now() + left));
        announcer.announce(
                audience(world, bearer),
                CAUSE,
                voice -> bearer + (doused.isPresent() ? " relights the " : " lights a ") + light.name() + ": "
                        + Measure.DISTANCE.say(light.radius()) + voice.aside(" for " + Durations.say(left)) + "."
                        + (takesOne ? " " + English.decimal(stock - 1) + " in stock." : ""));
        return world.with(new Lights(lamps))
                .with(takesOne ? journey.with(journey.stores().lessOne(sheet, light.id())) : journey);
    }

    /** Whose line of the log a light is: everyone's, unless some are elsewhere and cannot see it. */
    public static @Nullable Sheet audience(World world, String bearer) {
        boolean split = world.characters().stream()
                        .map(each -> each.sheet().group())
                        .distinct()
                        .count()
                > 1;
        return split ? world.find(bearer).map(Creature::sheet).orElse(null) : null;
    }

    /** The GM's word on the time left in the one most lately lit. If there is none, one is burning. */
    public static World setLeft(World world, String bearer, Light light, long left, Command.Announcer announcer) {
        List<Lights.Lamp> lamps = new ArrayList<>(world.lights().lamps());
        Optional<Lights.Lamp> last =
                lamps.stream().filter(lamp -> lamp.is(bearer, light)).reduce((earlier, later) -> later);
        last.ifPresent(lamps::remove);
        boolean burning = last.map(Lights.Lamp::burning).orElse(true);
        lamps.add(new Lights.Lamp(
                bearer, world.creature(bearer).sheet().group(), light, burning, burning ? world.now() + left : left));
        announcer.announce(
                null,
                CAUSE,
                voice -> voice.aside(bearer + "'s " + light.name() + " has " + Durations.say(left) + " left."));
        return world.with(new Lights(lamps));
    }

    /** Puts out every burning light of this kind that these bearers carry. */
    public static World douse(World world, Predicate<String> bearers, Light light, Command.Announcer announcer) {
        Predicate<Lights.Lamp> meant =
                lamp -> lamp.burning() && lamp.light().id().equals(light.id()) && bearers.test(lamp.bearer());
        if (world.lights().lamps().stream().noneMatch(meant)) {
            announcer.announce(
                    null,
                    CAUSE,
                    voice -> voice.aside("No " + light.name() + " of theirs is burning, so nothing is doused."));
            return world;
        }
        if (!light.relights()) {
            String bearer = world.lights().lamps().stream()
                    .filter(meant)
                    .findFirst()
                    .orElseThrow()
                    .bearer();
            announcer.announce(
                    audience(world, bearer),
                    CAUSE,
                    voice -> "A " + light.name() + " cannot be put out, so it burns on.");
            return world;
        }
        List<Lights.Lamp> lamps = new ArrayList<>();
        for (Lights.Lamp lamp : world.lights().lamps()) {
            long left = lamp.left(world.now());
            lamps.add(meant.test(lamp) ? lamp.with(false, left) : lamp);
            if (meant.test(lamp)) {
                announcer.announce(
                        audience(world, lamp.bearer()),
                        CAUSE,
                        voice -> lamp.bearer() + " douses the " + light.name()
                                + voice.aside(", with " + Durations.say(left) + " left") + ".");
            }
        }
        return world.with(new Lights(lamps));
    }
}
