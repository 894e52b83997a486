package peril.odds;

import peril.group.Group;
import peril.route.March;
import peril.route.Travel;
import peril.script.Script;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.script.verbs.travel.MarchVerb;
import peril.world.World;

/** The rest of a group's route, as a question of odds. A group that is halted is taken to set out now, as it last marched. */
public record RoadAhead(StartingPoint start, String group) {
    private static final LineContext NO_FILES = LineContext.withoutFiles("A march names no file.", false);

    /** Whether the group has somewhere to go, and someone alive to go there. */
    public static boolean liesAhead(World world, Group group) {
        return !Travel.of(group).route().hasArrived()
                && world.members(group.name()).stream()
                        .anyMatch(member -> !member.vitals().isDead());
    }

    public boolean isUnderWay() {
        return March.of(start.world().journey().group(group)) != null;
    }

    /** The order that they have, or would have. */
    public March march() {
        return start.world().itinerary(start.world().journey().group(group)).march();
    }

    /** The command that sets them marching so. */
    public String line(March march) {
        return MarchVerb.line(start.world(), group, march);
    }

    /** These lines, after the one that sets them out if they are halted. */
    public String settingOut(String lines) {
        return isUnderWay() ? lines : (line(march()) + "\n" + lines).strip();
    }

    /** Up to their arrival, after these lines, which may be empty. */
    public Query after(String lines) {
        return new Query(Script.after(start, "what-if", settingOut(lines), NO_FILES), Query.Horizon.ARRIVAL, false);
    }
}
