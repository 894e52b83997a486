package peril.app.web.journey;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import peril.app.web.layout.ShownGroup;
import peril.creature.FirstAid;
import peril.creature.stats.Status;
import peril.hazard.Creature;
import peril.world.World;

/** Who in a group could give first aid, and who does. */
public final class FirstAidChoice {
    private FirstAidChoice() {}

    /** Of a crowd, only the first few. */
    static List<Creature> helpers(ShownGroup group) {
        return group.offered(group.living().stream()
                .filter(member -> member.sheet().protection(FirstAid.ANIMAL).isEmpty())
                .toList());
    }

    /** {@code helper} is an id, or empty for the most skilled, or null for nobody. */
    static boolean isChosen(ShownGroup group, @Nullable String helper) {
        return group.living().stream()
                .allMatch(member -> Objects.equals(member.sheet().routine().aid(), helper));
    }

    /** Whether they are dying with nobody told to help, though someone is there who could. */
    public static boolean isWanted(Creature patient, World world) {
        return patient.vitals().status() == Status.DYING
                && patient.sheet().routine().aid() == null
                && world.members(patient.sheet().group()).stream()
                        .anyMatch(other -> other.vitals().status() == Status.UP
                                && other.sheet().protection(FirstAid.ANIMAL).isEmpty());
    }
}
