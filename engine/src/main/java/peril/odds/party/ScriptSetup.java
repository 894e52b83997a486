package peril.odds.party;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import peril.dice.Chance;
import peril.dice.Waiting;
import peril.hazard.Creature;
import peril.odds.model.VitalsFlags;
import peril.play.Play;
import peril.play.Stepper;
import peril.script.Script;
import peril.world.Command;
import peril.world.Trigger;
import peril.world.World;

/**
 * A script with its first lines played once for all trials: those that only set the party up.
 *
 * @param rest the lines from the first that does more than that
 */
public record ScriptSetup(World world, Iterable<Script.Statement> rest) {
    public static ScriptSetup of(Script script, Trigger.@Nullable OfCharacter sought) {
        World world = script.startingPoint().world();
        int played = 0;
        for (Script.Statement statement : script.statements()) {
            World after = script.startingPoint().unfinished().isEmpty() ? setUp(statement, world, sought) : null;
            if (after == null) {
                break;
            }
            world = after;
            played++;
        }
        int skipped = played;
        return new ScriptSetup(
                world,
                script.statements() instanceof List<Script.Statement> all
                        ? all.subList(skipped, all.size())
                        : () -> StreamSupport.stream(script.statements().spliterator(), false)
                                .skip(skipped)
                                .iterator());
    }

    /** Null if the line takes time, rolls a die, or does anything that a trial would have to record. */
    private static @Nullable World setUp(
            Script.Statement statement, World world, Trigger.@Nullable OfCharacter sought) {
        if (!(statement.command() instanceof Command.Each || statement.command() instanceof Command.Change)) {
            return null;
        }
        AtomicBoolean eventful = new AtomicBoolean();
        Stepper watch = new Stepper() {
            @Override
            public void changed(Creature creature, World setting) {
                if (VitalsFlags.of(
                                        creature.sheet(),
                                        creature.vitals(),
                                        setting.scene().modifiers(creature))
                                != 0
                        || (sought != null && sought.holds(creature, setting.scene()))) {
                    eventful.set(true);
                }
            }

            @Override
            public void ranOut(String group, String thing) {
                eventful.set(true);
            }
        };
        Chance noDice = question -> {
            eventful.set(true);
            throw new Waiting(question);
        };
        Play play = new Play(world, noDice, null, watch);
        world.creatures().forEach(creature -> watch.changed(creature, world));
        try {
            statement.playIn(play);
        } catch (Waiting roll) {
            return null;
        }
        return eventful.get() || play.hasDiverged() ? null : play.world();
    }
}
