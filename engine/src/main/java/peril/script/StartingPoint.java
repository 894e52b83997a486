package peril.script;

import java.util.List;
import java.util.function.UnaryOperator;
import peril.dice.Chance;
import peril.world.Command;
import peril.world.World;

/**
 * Where a script starts. In a campaign that waits for a roll, that is in the middle of a command.
 *
 * @param unfinished what is left of that command, to be played before the first line
 * @param thrown wraps a {@link Chance} so that each die already thrown in that command is used once
 */
public record StartingPoint(World world, List<Command> unfinished, UnaryOperator<Chance> thrown) {
    public static StartingPoint of(World world) {
        return new StartingPoint(world, List.of(), UnaryOperator.identity());
    }

    public StartingPoint with(World other) {
        return new StartingPoint(other, unfinished, thrown);
    }
}
