package peril.play;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Modifiers;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.dice.Chance;
import peril.group.Group;
import peril.group.GroupScene;
import peril.group.GroupStep;
import peril.group.Stores;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Rulebook;
import peril.hazard.Scene;

/** A group's step in the world that is being played. */
record GroupPlay(PlayState state, String name) implements GroupStep {
    @Override
    public long now() {
        return state.now();
    }

    @Override
    public Rulebook rulebook() {
        return state.setting().rulebook();
    }

    @Override
    public Chance chance() {
        return state.chance;
    }

    @Override
    public Group group() {
        return state.journey().group(name);
    }

    @Override
    public void set(Group group) {
        state.set(state.journey().with(group));
    }

    @Override
    public Stores stores() {
        return state.journey().stores();
    }

    @Override
    public void set(Stores stores) {
        state.set(state.journey().with(stores));
    }

    @Override
    public GroupScene scene() {
        return state.scene(group());
    }

    @Override
    public int[] living() {
        return state.index.living(name);
    }

    @Override
    public boolean isContagious(int place) {
        return state.index.contagious.get(place);
    }

    @Override
    public Creature get(int place) {
        return state.get(place);
    }

    @Override
    public <T> T view(int place, BiFunction<Creature, Scene, T> view) {
        return state.roster.view(place, view, state.setting());
    }

    @Override
    public int look(int place, ToIntFunction<Creature> figure) {
        return state.roster.look(place, figure);
    }

    @Override
    public OptionalInt ask(int place, CreatureRoll roll) {
        return state.roll(place, roll, surroundings());
    }

    @Override
    public Sheet sheet(int place) {
        return state.roster.sheet(place);
    }

    @Override
    public boolean isDue(int place) {
        return state.roster.isDue(place, Due.Phase.GROUP, state.setting());
    }

    @Override
    public boolean act(int place, @Nullable Object kind, Consumer<CreatureStep> work) {
        return state.act(place, kind, work);
    }

    @Override
    public <T> T remember(Supplier<T> inputs) {
        return state.stepper.remember(inputs);
    }

    @Override
    public void roll(int place, Consumer<Body> work) {
        if (state.narrator.isHeard()) {
            state.attempt(place, null, step -> work.accept(step.body()));
        } else {
            work.accept(new Body(
                    sheet(place),
                    state.roster.vitals(place),
                    Modifiers.NONE,
                    state.setting().rules(),
                    now(),
                    chance(),
                    null));
        }
    }

    @Override
    public void tell(String cause, List<Narration.Roll> rolls, Supplier<String> text) {
        state.narrator.rolled(rolls, now(), cause, text);
    }

    @Override
    public void ranOut(String thing) {
        state.ranOut(name, thing);
    }

    @Override
    public Scene surroundings() {
        return state.setting().scene();
    }

    @Override
    public boolean isFighting() {
        Turns turns = state.journey().turns();
        return turns != null && scene().members().stream().anyMatch(member -> turns.indexOf(member.id()) >= 0);
    }

    @Override
    public void reached(Supplier<String> text) {
        stop(StopReason.Cause.PLACE, text);
    }

    @Override
    public void arrived() {
        state.stepper.arrived(name);
    }

    @Override
    public void leaveToTheGm(String cause, List<Narration.Roll> rolls, Supplier<String> text) {
        tell(cause, rolls, text);
        stop(StopReason.Cause.ENCOUNTER, text);
        state.stepper.leftToTheGm(name);
    }

    private void stop(StopReason.Cause kind, Supplier<String> text) {
        if (state.narrator.isHeard()) {
            state.narrator.stop(new StopReason("", kind, name, text.get()));
        }
    }
}
