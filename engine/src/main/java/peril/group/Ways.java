package peril.group;

import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.journey.Camp;

/**
 * What a group does for whoever is in it.
 *
 * @param aid as in {@link Routine#aid}
 * @param toInherit what a group that nobody has been in is yet to take from its first member's last group
 * @param arriving the ids of those who have moved in, and are yet to enter its camp. Between commands there are none,
 *     unless a roll waits.
 */
public record Ways(Camp camp, @Nullable String aid, Set<Way> toInherit, Set<String> arriving) {
    public static final Ways NONE = new Ways(Camp.NONE, null, Set.of(), Set.of());
    public static final Ways TO_INHERIT = new Ways(Camp.NONE, null, Set.of(Way.values()), Set.of());

    /** What a group made by a move begins with. */
    public enum Way {
        WEATHER,
        CAMP,
        AID,
        ORDERS
    }

    public Ways {
        toInherit = Set.copyOf(toInherit);
        arriving = Set.copyOf(arriving);
    }

    public boolean inherits(Way way) {
        return toInherit.contains(way);
    }

    /** These ways after the GM has set this one, which is then no longer to be inherited. */
    public Ways havingChosen(Way way) {
        return new Ways(
                camp, aid, toInherit.stream().filter(each -> each != way).collect(Collectors.toSet()), arriving);
    }

    /** Once someone has been in it. */
    public Ways founded() {
        return new Ways(camp, aid, Set.of(), arriving);
    }

    public Ways withCamp(Camp next) {
        return new Ways(next, aid, toInherit, arriving);
    }

    public Ways withAid(@Nullable String next) {
        return new Ways(camp, next, toInherit, arriving);
    }

    public Ways withArriving(Set<String> next) {
        return new Ways(camp, aid, toInherit, next);
    }

    /** Someone who has just been added to the group. */
    public Creature newcomer(Sheet sheet, long now) {
        return sheet.isObject()
                ? Creature.fresh(sheet)
                : Creature.fresh(
                                aid == null
                                        ? sheet
                                        : sheet.withRoutine(sheet.routine().withAid(aid)))
                        .with(camp.forNewcomer(now));
    }
}
