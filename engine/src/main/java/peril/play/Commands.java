package peril.play;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.creature.rules.Arithmetic;
import peril.dice.Answer;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.group.Group;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Rests;
import peril.item.Dose;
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
        state.commanded = true;

        if (command instanceof Command.Each each && !play(each)) {
            Upkeep.afterStep(state);
            return false;
        }
        if (command instanceof Command.Change change) {
            change(change);
        } else if (command instanceof Command.Rolled rolled) {
            change(rolled.change()
                    .apply(rolled.whose().stream()
                            .map(whose -> roll(rolled, whose))
                            .toList()));
        }
        boolean unused = Upkeep.play(state);
        return true;
    }

    private boolean play(Command.Each each) {
        return each.act().isJoint()
                ? state.atomically(() -> {
                    boolean unused = each(each);
                })
                : each(each);
    }

    private boolean each(Command.Each each) {
        Narrator narrator = state.narrator;
        Command.WorldEdit first = each.first();
        if (first != null) {
            change(new Command.Change(first));
        }
        each.skipped()
                .forEach((who, why) ->
                        narrator.aside(state.now(), state.world().creature(who).sheet(), "Skipped. " + why.cause()));
        if (each.who().isEmpty() && each.skipped().isEmpty() && first == null) {
            narrator.aside(
                    state.now(),
                    null,
                    state.world().characters().isEmpty()
                            ? "There is nobody in the party, so nothing happens."
                            : "That names nobody at present, so nothing happens.");
        }
        Collection<String> who = each.who().size() > Group.LARGEST_PARTY ? new HashSet<>(each.who()) : each.who();
        Dose dose = each.act().dose();
        Dosing dosing = dose == null ? null : new Dosing(state, each.act(), dose);
        boolean done = true;
        for (int i = 0; i < state.size(); i++) {
            Sheet sheet = state.roster.sheet(i);
            if (!who.contains(sheet.name())) {
                continue;
            }
            if (each.act().skips(state.roster.vitals(i))) {
                narrator.aside(state.now(), sheet, sheet.isObject() ? "Destroyed, so skipped." : "Dead, so skipped.");
            } else {
                done &= dosing == null
                        ? state.act(
                                i,
                                state.stepper.kindOf(each.act(), sheet),
                                each.act().work())
                        : dosing.give(i);
            }
        }
        return done;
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

    private int roll(Command.Rolled rolled, String whose) {
        Question question =
                new Question(whose, "", state.now(), rolled.thing(), "count", Secrecy.NAMED, rolled.dice(), null);
        Answer answer = state.chance.answer(question);
        int count = Math.max(0, answer.total());
        state.narrator.rolled(
                List.of(new Narration.Roll(question, answer)),
                state.now(),
                rolled.thing(),
                () -> question.label(true) + " for " + whose + ": " + count + Arithmetic.of(rolled.dice(), answer)
                        + ".");
        return count;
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
