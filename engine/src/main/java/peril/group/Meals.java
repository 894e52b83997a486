package peril.group;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.creature.RecoveryLimits;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.dice.Secrecy;
import peril.hazard.Creature;
import peril.hazard.Hazard;
import peril.journey.GoingWithout;
import peril.journey.ShortMeal;
import peril.text.English;
import peril.units.Clock;

/** Food and water: each dawn's shares, and the hunger and thirst of those who go without. */
public record Meals() implements GroupCourse.Scheduled {
    public static final Tie SHARED_STORES = Tie.members("they share counted stores");

    private static final String CAUSE = "meals";

    @Override
    public Slot slot() {
        return Slot.MEALS;
    }

    @Override
    public long next(long now) {
        return Clock.next(Clock.DAWN, now);
    }

    /** Where all is free and everyone has a whole share, a meal changes nothing. */
    @Override
    public boolean isIdle(GroupScene scene) {
        return !isCounted(scene.group())
                && scene.members().stream()
                        .noneMatch(member -> !member.vitals().isDead() && isShort(member, scene.stores()));
    }

    @Override
    public Tie tie(GroupScene scene) {
        if (isCounted(scene.group())) {
            return SHARED_STORES;
        }
        boolean anyShort = scene.members().stream().anyMatch(member -> isShort(member, scene.stores()));
        return anyShort ? Tie.members("they are on short rations") : Tie.NONE;
    }

    private static boolean isCounted(Group group) {
        return group.counts(Stores.FOOD) || group.counts(Stores.WATER);
    }

    private static boolean isShort(Creature member, Stores stores) {
        return member.sheet().routine().rations().shares() < 1 || stores.isLacking(member.id());
    }

    /** Each living member, in the order added, takes the coming day's food and water. */
    @Override
    public void fire(GroupStep step) {
        int[] members = step.living();
        boolean allEat = step.stores().lacking().isEmpty();
        for (int i = 0; allEat && i < members.length; i++) {
            allEat = step.get(members[i]).sheet().routine().rations().shares() >= 1;
        }
        for (String thing : Stores.PROVISIONS) {
            if (!allEat || step.group().counts(thing)) {
                serve(step, thing, members, true);
            }
        }
    }

    /** A share that was missed is taken as soon as there is one. */
    public static void feedThoseWithout(GroupStep step) {
        for (String thing : Stores.PROVISIONS) {
            Set<Stores.Lack> lacking = step.stores().lacking();
            int[] members = IntStream.of(step.living())
                    .filter(place ->
                            lacking.contains(new Stores.Lack(step.get(place).id(), thing)))
                    .toArray();
            serve(step, thing, members, false);
        }
    }

    private static void serve(GroupStep step, String thing, int[] members, boolean atDawn) {
        Group group = step.group();
        Stores stores = step.stores();
        Withdrawal store = new Withdrawal(stores.stocks(), group.name(), thing);
        Set<Stores.Lack> lacking = new HashSet<>(stores.lacking());
        double had = store.left();
        double[] taken = new double[members.length];
        boolean ranShort = false;
        for (int i = 0; i < members.length; i++) {
            Sheet sheet = step.get(members[i]).sheet();
            taken[i] = take(sheet, thing, group.counts(thing) ? store : null);
            Stores.Lack lack = new Stores.Lack(sheet.id(), thing);
            if (goesWithout(sheet, thing, taken[i])) {
                ranShort |= lacking.add(lack) && Supply.share(sheet, thing) > 0;
            } else {
                lacking.remove(lack);
            }
        }
        step.set(new Stores(store.stocks(), lacking));
        if (store.left() < had) {
            step.tell(CAUSE, List.of(), () -> say(step.scene(), thing, had - store.left()));
        }
        if (ranShort || (store.left() < had && store.left() == 0)) {
            step.ranOut(thing);
        }
        for (int i = 0; i < members.length; i++) {
            boolean lacked = stores.lacking()
                    .contains(new Stores.Lack(step.get(members[i]).id(), thing));
            digest(step, members[i], thing, taken[i], lacked, atDawn);
        }
    }

    /** Their whole share or nothing, but that triple rations fall back to one. With no store, it is free. */
    private static double take(Sheet sheet, String thing, @Nullable Withdrawal store) {
        double share = Supply.share(sheet, thing);
        if (store == null || store.take(sheet.name(), share)) {
            return share;
        }
        double one = Supply.appetite(sheet, thing);
        return one < share && store.take(sheet.name(), one) ? one : 0;
    }

    private static boolean goesWithout(Sheet sheet, String thing, double taken) {
        return taken == 0 && Supply.appetite(sheet, thing) > 0;
    }

    private static void digest(GroupStep step, int place, String thing, double taken, boolean lacked, boolean atDawn) {
        Sheet sheet = step.get(place).sheet();
        boolean without = goesWithout(sheet, thing, taken);
        RecoveryLimits.Meal meal = thing.equals(Stores.FOOD) ? meal(sheet, taken) : RecoveryLimits.Meal.FULL;
        if (without ? !atDawn : !lacked && meal == RecoveryLimits.Meal.FULL) {
            return;
        }
        List<Hazard> hazards =
                step.rulebook().broughtOn(sheet.game(), role -> role.lackOf().equals(thing));
        step.attempt(place, List.of(thing, meal, without, lacked, hazards), each -> {
            each.body().about(CAUSE, Secrecy.NAMED);
            if (without || lacked) {
                each.body()
                        .tell(voice -> without ? "Goes without " + thing + "." : "Has their share of " + thing + ".");
            } else if (meal == RecoveryLimits.Meal.SHORT_OF_TRIPLE) {
                each.body().tell(voice -> "There is too little for triple rations, so has one share.");
            }
            if (thing.equals(Stores.FOOD)) {
                ShortMeal.eat(each, meal);
            }
            for (Hazard hazard : hazards) {
                if (without) {
                    GoingWithout.begin(each, hazard, !lacked);
                } else {
                    GoingWithout.end(each, hazard);
                }
            }
            each.refresh();
        });
    }

    private static RecoveryLimits.Meal meal(Sheet sheet, double taken) {
        if (sheet.routine().rations() == Routine.Rations.HALF && taken > 0) {
            return RecoveryLimits.Meal.HALF;
        }
        return sheet.routine().rations() == Routine.Rations.TRIPLE && taken < Supply.share(sheet, Stores.FOOD)
                ? RecoveryLimits.Meal.SHORT_OF_TRIPLE
                : RecoveryLimits.Meal.FULL;
    }

    private static String say(GroupScene scene, String thing, double taken) {
        Supply left = Supply.of(scene, thing);
        return English.capital(scene.group().name()) + " takes " + English.decimal(taken) + " " + thing + ": "
                + English.decimal(left.count()) + " left" + (left.count() == 0 ? "" : ", for " + left.say()) + ".";
    }
}
