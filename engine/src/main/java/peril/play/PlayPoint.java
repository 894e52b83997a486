package peril.play;

import org.jspecify.annotations.Nullable;
import peril.world.Command;
import peril.world.World;

/**
 * All that a play holds between two commands, or two instants, except its creatures.
 *
 * @param setting the creatures in it may be out of date
 * @param advance the one that is under way, if it has time left
 * @param diverged see {@link Play#hasDiverged}
 */
public record PlayPoint(World setting, Command.@Nullable Advance advance, boolean diverged) {}
