package peril.group;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.hazard.Rulebook;
import peril.text.English;
import peril.units.Clock;

/** Food and water: each dawn's shares, and the hunger and thirst of those who go without. */
public record Meals() implements GroupCourse.Scheduled {
    /** The topic under which the log tells of a meal. */
    public static final String CAUSE = Helping.CAUSE;

    public static final Tie SHARED_STORES = Tie.members("they share counted stores");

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
                && !Gains.wouldPerish(scene.stores(), scene.group().name())
                && !isAnyoneShort(scene);
    }

    private static boolean isAnyoneShort(GroupScene scene) {
        return scene.mayBeShort()
                && scene.members().stream()
                        .anyMatch(member -> !member.vitals().isDead() && isShort(member.sheet(), scene.stores()));
    }

    @Override
    public Tie tie(GroupScene scene) {
        if (isCounted(scene.group())) {
            return SHARED_STORES;
        }
        boolean anyShort = scene.members().stream().anyMatch(member -> isShort(member.sheet(), scene.stores()));
        return anyShort ? Tie.members("they are on short rations") : Tie.NONE;
    }

    private static boolean isCounted(Group group) {
        return group.counts(Stores.FOOD) || group.counts(Stores.WATER);
    }

    private static boolean isShort(Sheet member, Stores stores) {
        return member.routine().isOnShortRations()
                || stores.wentShort(member.id(), Stores.FOOD)
                || stores.wentShort(member.id(), Stores.WATER);
    }

    /** The living members take the coming day's food and water. */
    @Override
    public void fire(GroupStep step) {
        boolean anyShort = isAnyoneShort(step.scene());
        int[] members = anyShort || isCounted(step.group()) ? step.living() : new int[0];
        for (String thing : Stores.PROVISIONS) {
            if (anyShort || step.group().counts(thing)) {
                serve(step, thing, members, true);
            }
        }
        Gains.perish(step);
    }

    /** A share that was missed is taken as soon as there is one. Half a share of water is made up only where it is free. */
    public static void feedThoseWithout(GroupStep step) {
        for (String thing : Stores.PROVISIONS) {
            Stores stores = step.stores();
            boolean counted = step.group().counts(thing);
            if (counted
                    && (stores.lacking().isEmpty() || stores.total(step.group().name(), thing) == 0)) {
                continue;
            }
            int[] members = IntStream.of(step.living())
                    .filter(place -> {
                        Sheet sheet = step.sheet(place);
                        Helping.Size had = stores.had(sheet.id(), thing);
                        return had == Helping.Size.NONE
                                || (had.isHalf()
                                        && !counted
                                        && thing.equals(Stores.WATER)
                                        && sheet.routine().water() == Routine.Rations.NORMAL);
                    })
                    .toArray();
            if (members.length > 0) {
                serve(step, thing, members, false);
            }
        }
    }

    private static void serve(GroupStep step, String thing, int[] members, boolean atDawn) {
        Stores before = step.stores();
        Group group = step.group();
        List<Sheet> eaters = new ArrayList<>(members.length);
        for (int place : members) {
            eaters.add(step.sheet(place));
        }
        Meal meal = step.remember(new Meal.Table(before, group.name(), thing, group.counts(thing), eaters));
        step.set(meal.stores());
        if (meal.taken() > 0) {
            step.tell(Helping.CAUSE, List.of(), () -> say(step.scene(), thing, meal));
        }
        if (meal.ranOut()) {
            step.ranOut(thing);
        }
        for (int i = 0; i < members.length; i++) {
            Helping.Size size = meal.sizes().get(i);
            Helping.Size had = before.had(eaters.get(i).id(), thing);
            if (size == Helping.Size.NONE ? atDawn : size != Helping.Size.WHOLE || had != Helping.Size.WHOLE) {
                Rulebook rulebook = step.rulebook();
                step.attempt(
                        members[i],
                        List.of(thing, size, had),
                        each -> Helping.of(thing, size, had, each.body().sheet().game(), rulebook)
                                .play(each));
            }
        }
    }

    private static String say(GroupScene scene, String thing, Meal meal) {
        Supply left = Supply.of(scene, thing);
        return English.capital(scene.group().name()) + " takes " + English.decimal(meal.taken()) + " " + thing
                + (meal.sizes().contains(Helping.Size.CUT_TO_HALF) ? ", in half shares as there is too little: " : ": ")
                + English.decimal(left.count()) + " left" + (left.count() == 0 ? "" : ", for " + left.say()) + ".";
    }
}
