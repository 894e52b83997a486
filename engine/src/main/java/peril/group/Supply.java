package peril.group;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import peril.creature.Routine;
import peril.creature.Sheet;
import peril.text.English;

/**
 * A group's store of one thing.
 *
 * @param plenty whether it is free for now
 * @param eachDay what its living members take at a dawn; 0 unless it is food or water
 * @param perishing how much of the count lasts only until the next meal
 */
public record Supply(String thing, double count, boolean plenty, double eachDay, double perishing) {
    /** All that a group counts or has plenty of: food, water, and then the rest by name. */
    public static List<Supply> of(GroupScene scene) {
        Group group = scene.group();
        Set<String> things = new TreeSet<>(group.counted());
        things.addAll(group.plenty());
        return Stream.concat(Stores.PROVISIONS.stream().filter(things::contains), things.stream())
                .distinct()
                .map(thing -> of(scene, thing))
                .toList();
    }

    public static Supply of(GroupScene scene, String thing) {
        double eachDay = !Stores.PROVISIONS.contains(thing)
                ? 0
                : scene.members().stream()
                        .filter(member -> !member.vitals().isDead())
                        .mapToDouble(member -> share(member.sheet(), thing))
                        .sum();
        return new Supply(
                thing,
                scene.stores().total(scene.group().name(), thing),
                scene.group().plenty().contains(thing),
                eachDay,
                scene.stores().perishing(scene.group().name(), thing));
    }

    /** Whether a dawn may come at which this character has no share: their food or water is counted, or they take none. */
    public static boolean mayGoWithout(Group group, Sheet sheet) {
        return !sheet.isObject()
                && (mayGoWithout(group, sheet, Stores.FOOD) || mayGoWithout(group, sheet, Stores.WATER));
    }

    private static boolean mayGoWithout(Group group, Sheet sheet, String thing) {
        return appetite(sheet, thing) > 0 && (group.counts(thing) || share(sheet, thing) == 0);
    }

    /** One share of food or water. */
    public static double appetite(Sheet sheet, String thing) {
        Routine.Appetite appetite = sheet.routine().appetite();
        return thing.equals(Stores.FOOD) ? appetite.eats() : appetite.drinks();
    }

    /** What they mean to take at dawn, on their rations. */
    public static double share(Sheet sheet, String thing) {
        Routine routine = sheet.routine();
        return appetite(sheet, thing) * (thing.equals(Stores.FOOD) ? routine.rations() : routine.water()).shares();
    }

    /** The dawns at which everyone can still have their share; empty if nobody takes any. */
    public OptionalLong daysLeft() {
        return eachDay == 0 || plenty
                ? OptionalLong.empty()
                : OptionalLong.of((long) ((count - Math.max(0, perishing - eachDay)) / eachDay));
    }

    /** "plenty", "3 days", "under a day", "none", or for what nobody eats "4". */
    public String say() {
        if (plenty || count == 0) {
            return plenty ? "plenty" : "none";
        }
        OptionalLong days = daysLeft();
        return days.isEmpty()
                ? English.decimal(count)
                : days.getAsLong() == 0 ? "under a day" : English.counted(days.getAsLong(), "day");
    }
}
