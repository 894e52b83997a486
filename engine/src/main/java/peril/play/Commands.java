package peril.play;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.group.Group;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Item;
import peril.hazard.Rests;
import peril.text.English;
import peril.world.Command;
import peril.world.World;

/** Plays the commands that take no time, whether the GM or a standing order gives them. */
final class Commands {
    private final PlayState state;

    Commands(PlayState state) {
        this.state = state;
    }

    /** False if the command itself waits for a roll. What follows from it may wait too. */
    boolean play(Command command) {

        if (command instanceof Command.Each each && !each(each)) {
            Upkeep.afterStep(state);
            return false;
        }
        if (command instanceof Command.Change change) {
            change(change);
        }
        boolean unused = Upkeep.play(state);
        return true;
    }

    private boolean each(Command.Each each) {
        Narrator narrator = state.narrator;
        Command.WorldEdit first = each.first();
        if (first != null) {
            change(new Command.Change(first));
        }
        each.skipped()
                .forEach((who, why) ->
                        narrator.aside(state.now(), state.world().creature(who).sheet(), "Skipped. " + why));
        if (each.who().isEmpty() && each.skipped().isEmpty() && first == null) {
            narrator.aside(
                    state.now(),
                    null,
                    state.world().characters().isEmpty()
                            ? "There is nobody in the party, so nothing happens."
                            : "That names nobody at present, so nothing happens.");
        }
        Collection<String> who = each.who().size() > Group.LARGEST_PARTY ? new HashSet<>(each.who()) : each.who();
        boolean done = true;
        for (int i = 0; i < state.size(); i++) {
            Sheet sheet = state.roster.sheet(i);
            if (!who.contains(sheet.name())) {
                continue;
            }
            if (each.act().skips(state.roster.vitals(i))) {
                narrator.aside(state.now(), sheet, sheet.isObject() ? "Destroyed, so skipped." : "Dead, so skipped.");
            } else {
                done &= act(i, each.act());
            }
        }
        return done;
    }

    /** Spends any item that is counted. One who waits for a roll keeps their item from those after them. */
    private boolean act(int place, Command.Act act) {
        Sheet sheet = state.roster.sheet(place);
        String thing = act.spends();
        Object kind = state.stepper.kindOf(act, sheet);
        if (thing.isEmpty() || !state.journey().group(sheet.group()).counts(thing)) {
            return state.act(place, kind, act.work());
        }
        double left = state.journey().stores().total(sheet.group(), thing) - 1;
        if (left
                < state.waiting().stream()
                        .filter(roll -> isIn(roll.whoId(), sheet.group()))
                        .count()) {
            state.narrator
                    .announcer(state.now())
                    .announce(
                            sheet, thing, voice -> "There is no " + Item.nameOf(thing) + " left, so nothing happens.");
            return true;
        }
        if (!state.act(
                place,
                kind,
                act.work().andThen(step -> step.body().aside(voice -> English.decimal(left) + " left.")))) {
            return false;
        }
        state.set(state.journey().with(state.journey().stores().lessOne(sheet, thing)));
        if (left < 1) {
            state.ranOut(sheet.group(), thing);
        }
        return true;
    }

    private boolean isIn(String id, String group) {
        int place = state.placeOf(id);
        return place >= 0 && state.get(place).sheet().group().equals(group);
    }

    /** Entering a fight interrupts a rest. A new order for those already in one does not. */
    private void rouse(@Nullable Turns before, @Nullable Turns after) {
        if (after == null || after.equals(before)) {
            return;
        }
        Set<String> entering = new HashSet<>(after.order());
        if (before != null) {
            before.order().forEach(entering::remove);
        }
        for (int i = 0; i < state.size(); i++) {
            Creature creature = state.get(i);
            if (entering.contains(creature.id())
                    && !creature.vitals().isDead()
                    && creature.sheet().game().rests().areInterrupted()) {
                state.attempt(i, null, Rests::fight);
            }
        }
    }

    private void change(Command.Change change) {
        World before = state.world();
        World after = change.worldEdit().apply(before, state.narrator.announcer(state.now()));
        state.set(after);
        state.narrator.relight(before, before.scene(), after);
        rouse(before.journey().turns(), after.journey().turns());
        Consumer<CreatureStep> everyone = change.everyone();
        for (int i = 0; everyone != null && !change.editsOnly() && i < state.size(); i++) {
            state.attempt(i, null, everyone);
        }
    }
}
