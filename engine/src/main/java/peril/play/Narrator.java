package peril.play;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.hazard.Lights;
import peril.hazard.Scene;
import peril.units.Durations;
import peril.world.Command;
import peril.world.Journey;
import peril.world.LightActions;
import peril.world.World;

/** Turns steps into events, adding what can be seen to have changed, and notices when time should stop. */
final class Narrator {
    private static final String LIGHT = "light";

    /** One step for one character, which is put into words if given a narration. */
    @FunctionalInterface
    interface Action {
        Creature take(@Nullable Narration narration);
    }

    /** How many events and stops there were when a draft began. */
    private record Draft(int events, int stops) {}

    private final Event.@Nullable Listener listener;
    private final List<StopReason> stops = new ArrayList<>();
    private final List<Event> drafted = new ArrayList<>();
    private final Deque<Draft> drafts = new ArrayDeque<>();
    private boolean stopping;

    Narrator(Event.@Nullable Listener listener) {
        this.listener = listener;
    }

    /** Starts a command. Reasons to stop are gathered only if it may stop. */
    void begin(boolean mayStop, List<StopReason> earlierStops) {
        stopping = mayStop;
        stops.clear();
        earlierStops.forEach(this::stop);
    }

    boolean isHeard() {
        return listener != null;
    }

    /** Holds back what is told from here on, since it may yet be taken back. Drafts nest. */
    void beginDraft() {
        drafts.push(new Draft(drafted.size(), stops.size()));
    }

    void endDraft(boolean keep) {
        Draft draft = drafts.pop();
        if (!keep) {
            drafted.subList(draft.events(), drafted.size()).clear();
            stops.subList(Math.min(draft.stops(), stops.size()), stops.size()).clear();
        }
        if (drafts.isEmpty()) {
            drafted.forEach(this::emit);
            drafted.clear();
        }
    }

    /** Keeps only the reasons that still hold and are new to any crowd, and gives the journey that remembers them. */
    Journey gatherCrowds(World world) {
        List<StopReason> unused = stops(world);
        return Crowds.gather(stops, world);
    }

    /** Tells the GM alone of something that is no one character's, with any rolls that it took. */
    void rolled(List<Narration.Roll> rolls, long now, String cause, Supplier<String> text) {
        if (listener != null) {
            emit(new Event(now, "", "", cause, Event.Style.PLAY, text.get(), "", rolls, List.of(), null));
        }
    }

    boolean hasStops() {
        return !stops.isEmpty();
    }

    /** The reasons that still hold in this world. The rest are forgotten. */
    List<StopReason> stops(World world) {
        stops.replaceAll(reason -> world.withId(reason.who())
                .filter(who -> who.vitals().isDead())
                .map(who -> StopReason.about(who, StopReason.Cause.DEAD, ""))
                .orElse(reason));
        List<StopReason> current = StopReason.current(stops, world);
        begin(stopping, current);
        return current;
    }

    /** {@code now} is the clock, which a step in a turn may be a few seconds behind. */
    Creature tell(Creature before, Scene scene, long now, Action action) {
        if (listener == null) {
            return action.take(null).withRulings(before.rulings());
        }
        Narration narration = new Narration();
        Creature after = action.take(narration);
        VisibleChanges.tell(before, scene, after, scene, narration);
        Set<String> rulings = narration.nameRulings(before.rulings());
        hear(before, after, scene, now, narration);
        if (stopping) {
            stops.addAll(VisibleChanges.stops(before, scene, after, scene));
            narration
                    .firstSymptoms()
                    .forEach(hazard -> stop(StopReason.about(after, StopReason.Cause.SYMPTOMS, hazard)));
        }
        return after.withRulings(rulings);
    }

    private void hear(Creature before, Creature after, Scene scene, long now, Narration narration) {
        String text = narration.forGm();
        if (!text.isEmpty()) {
            Event.Health health = new Event.Health(
                    after.hp() - before.hp(), after.hp(), after.maxHp(), VisibleChanges.scores(after, scene));
            emit(new Event(
                    now,
                    after.name(),
                    after.id(),
                    narration.cause(),
                    Event.Style.PLAY,
                    text,
                    narration.forPlayer(),
                    narration.rolls(),
                    narration.highlights(),
                    health));
        }
        narration
                .reminders()
                .forEach(reminder ->
                        emit(Event.plain(now, after.sheet(), narration.cause(), Event.Style.REMINDER, reminder, "")));
    }

    void stop(StopReason reason) {
        if (stopping) {
            stops.add(reason);
        }
    }

    /** Tells the GM of something to weigh, for which time stops. */
    void remind(long now, String cause, String text) {
        emit(Event.plain(now, null, cause, Event.Style.REMINDER, text, ""));
        stop(StopReason.reminder(text));
    }

    void aside(long now, @Nullable Sheet who, String text) {
        emit(Event.plain(now, who, "", Event.Style.PLAY, text, ""));
    }

    Command.Announcer announcer(long now) {
        return listener == null
                ? Command.Announcer.SILENT
                : (who, cause, sentence) -> emit(Event.plain(
                        now,
                        who,
                        cause,
                        Event.Style.PLAY,
                        sentence.in(new Narration.Voice(true, cause, true)),
                        sentence.in(new Narration.Voice(false, cause, true))));
    }

    /** Tells who is blinded, or sees again, now that the light has changed. */
    void relight(World before, Scene was, World after) {
        if (listener == null || before.lights().equals(after.lights())) {
            return;
        }
        Scene is = after.scene();
        Map<String, Creature> earlier =
                before.creatures().stream().collect(Collectors.toMap(Creature::id, each -> each));
        for (Creature creature : after.creatures()) {
            Creature old = earlier.getOrDefault(creature.id(), creature);
            Narration narration = new Narration();
            VisibleChanges.tell(old, was, creature, is, narration);
            hear(creature, creature, is, is.now(), narration);
            VisibleChanges.stops(old, was, creature, is).forEach(this::stop);
        }
    }

    /** Warns of lights that enter their last tenth as the clock moves on to this instant. */
    void dimming(World before, long instant) {
        for (Lights.Lamp lamp : before.lights().lamps()) {
            if (listener != null && lamp.burning() && lamp.dims() == instant && lamp.time() > instant) {
                emit(Event.plain(
                        instant,
                        null,
                        LIGHT,
                        Event.Style.REMINDER,
                        lamp.bearer() + "'s " + lamp.light().name() + " has " + Durations.say(lamp.left(instant))
                                + " left.",
                        ""));
            }
        }
    }

    /** Tells of the lights and notes that the end of an instant has taken away. */
    void runOut(World before, World after) {
        if (listener == null) {
            return;
        }
        long now = before.now();
        for (Lights.Lamp lamp : before.lights().lamps()) {
            if (lamp.burning() && lamp.time() <= now) {
                announcer(now)
                        .announce(
                                LightActions.audience(before, lamp.bearer()),
                                LIGHT,
                                voice -> lamp.bearer() + "'s " + lamp.light().name() + " burns out.");
            }
        }
        Scene lastLit = new Scene(now, before.rules(), before.lights(), now);
        relight(before, lastLit, after);
        if (StopReason.inTheDark(after).anyMatch(sheet -> lastLit.reach(sheet) >= 0)) {
            stop(new StopReason("", StopReason.Cause.DARKNESS, "", "The last light goes out in the dark."));
        }
        for (World.Note note : before.notes()) {
            if (note.at() <= now) {
                emit(Event.plain(now, null, "", Event.Style.REMINDER, note.text(), ""));
                stop(StopReason.reminder("Reminder: " + note.text()));
            }
        }
    }

    private void emit(Event event) {
        if (!drafts.isEmpty()) {
            drafted.add(event);
        } else if (listener != null) {
            listener.hear(event);
        }
    }
}
