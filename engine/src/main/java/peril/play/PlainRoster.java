package peril.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import peril.hazard.Creature;
import peril.world.World;

/** Holds the creatures as they are given. */
final class PlainRoster implements Roster {
    private final List<Creature> creatures = new ArrayList<>();
    private final List<Creature> view = Collections.unmodifiableList(creatures);

    @Override
    public List<Creature> creatures() {
        return view;
    }

    @Override
    public void set(int place, Creature next, World setting) {
        creatures.set(place, next);
    }

    @Override
    public void setAll(World world) {
        creatures.clear();
        creatures.addAll(world.creatures());
    }
}
