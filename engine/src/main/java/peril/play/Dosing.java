package peril.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import peril.creature.Body;
import peril.creature.Narration;
import peril.creature.Sheet;
import peril.dice.Grade;
import peril.group.Stores;
import peril.group.Withdrawal;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.item.Dose;
import peril.text.English;
import peril.world.Command;

/** One command's uses of an item: who gives each, and what that takes from the stores. */
final class Dosing {
    private final PlayState state;
    private final Command.Act act;
    private final Dose dose;
    private final String thing;
    /** For each group, how many more patients can be served from the item that was last taken from its stores. */
    private final Map<String, Integer> shares = new HashMap<>();

    Dosing(PlayState state, Command.Act act, Dose dose) {
        this.state = state;
        this.act = act;
        this.dose = dose;
        this.thing = dose.item().id();
    }

    /**
     * Gives the item to one patient, and returns false if that waits for a roll. The item is then held for that
     * patient, so that a later one cannot use it up.
     */
    boolean give(int place) {
        // An item's check needs the patient's hazards, which the watched view of them leaves out.
        Creature patient = dose.rules().check() == null ? state.watched(place) : state.get(place);
        String group = patient.sheet().group();
        int giver = dose.needsGiver() ? giver(group) : place;
        Narration.Sentence obstacle = giver < 0 ? dose.nobodyIsAble() : dose.obstacle(patient.agenda(), state.now());
        if (obstacle != null) {
            return passOver(patient, obstacle);
        }
        boolean spends = state.journey().group(group).counts(thing) && shares.getOrDefault(group, 0) == 0;
        Sheet taker = state.roster.sheet(giver);
        // A named giver cannot cast someone else's spell.
        Predicate<Stores.Stock> usable = stock ->
                dose.by().isEmpty() || !stock.refills() || stock.bearer().equals(taker.name());
        Stores stores = state.journey().stores();
        Withdrawal store = new Withdrawal(spends ? stores.stocks() : List.of(), group, thing, usable);
        if (spends && store.left() - 1 < reserved(group)) {
            return passOver(
                    patient,
                    voice -> (store.left() < stores.total(group, thing)
                                    ? "Nobody who has " + dose.item().name() + " can use it now"
                                    : "There is no " + dose.item().name() + " left")
                            + ", so nothing happens.");
        }
        double left = spends ? stores.total(group, thing) - 1 : 0;
        if (!apply(giver, place, step -> {
            if (spends) {
                step.body().aside(voice -> English.decimal(left) + " left.");
            }
        })) {
            return false;
        }
        shares.put(
                group,
                (shares.getOrDefault(group, 0) + dose.rules().serves() - 1)
                        % dose.rules().serves());
        if (spends) {
            Stores after = state.journey().stores().lessOne(taker, thing, usable);
            state.set(state.journey().with(after));
            if (after.isOutOf(group, thing)) {
                state.ranOut(group, thing);
            }
        }
        return true;
    }

    private boolean apply(int giver, int place, Consumer<CreatureStep> after) {
        if (giver == place) {
            return state.act(
                    place,
                    state.stepper.kindOf(act, state.roster.sheet(place)),
                    act.work().andThen(after));
        }
        Creature patient = state.get(place);
        Sheet from = state.get(giver).sheet();
        List<Grade> grade = new ArrayList<>(1);
        return state.act(giver, step -> grade.add(dose.give(step.body(), patient)))
                && state.act(place, step -> {
                    dose.receive(step, from, grade.get(0));
                    step.refresh();
                    after.accept(step);
                });
    }

    private boolean passOver(Creature patient, Narration.Sentence why) {
        state.narrator.announcer(state.now()).announce(patient.sheet(), thing, why);
        return true;
    }

    /** The place of the one named, or else of the most skilled, if they are able; negative if nobody is. */
    private int giver(String group) {
        int best = -1;
        int bestSkill = Integer.MIN_VALUE;
        for (int place : state.index.living(group)) {
            if (dose.by().isEmpty() || dose.by().equals(state.get(place).id())) {
                Body body = state.setting().scene().still(state.get(place));
                if (dose.canBeGivenBy(body) && dose.skillOf(body) > bestSkill) {
                    best = place;
                    bestSkill = dose.skillOf(body);
                }
            }
        }
        return best;
    }

    private long reserved(String group) {
        return state.waiting().stream()
                .map(roll -> state.placeOf(roll.whoId()))
                .filter(place -> place >= 0 && state.roster.sheet(place).group().equals(group))
                .count();
    }
}
