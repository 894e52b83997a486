package peril.app.web.forms;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.world.World;

/**
 * The choice of whom a command is for: those of the group shown, with any who were picked already.
 *
 * @param boxes by what each sends
 * @param takesNames whether there are others, who have no box and may be typed
 */
public record People(List<Box> boxes, boolean takesNames) {
    static final People NONE = new People(List.of(), false);

    /** One thing to tick. */
    public record Box(String value, String label, boolean ticked) {}

    /** With nobody picked, {@code everyone} ticks the whole group, unless it is a crowd. */
    public static People of(ShownGroup group, List<String> picked, boolean everyone) {
        return of(group, picked, everyone, Set.of());
    }

    /** The same, with a box too for each of those whom the group is fighting. */
    public static People withFoes(ShownGroup group, List<String> picked, boolean everyone) {
        Turns turns = group.world().journey().turns();
        Set<String> fighting = turns == null ? Set.of() : Set.copyOf(turns.order());
        boolean isInIt = group.members().stream().anyMatch(member -> fighting.contains(member.id()));
        return of(group, picked, everyone, isInIt && !group.hidesSecrets() ? fighting : Set.of());
    }

    private static People of(ShownGroup group, List<String> picked, boolean everyone, Set<String> fighting) {
        List<Creature> all = group.world().creatures();
        List<Creature> listed = all.stream()
                .filter(each -> picked.contains(each.name())
                        || fighting.contains(each.id())
                        || (group.holds(each) && (each.isObject() || !group.isCrowd())))
                .toList();
        List<Box> boxes = new ArrayList<>();
        if (group.isCrowd()) {
            boxes.add(new Box(
                    group.everyone(),
                    "All " + group.members().size() + " of " + group.title(),
                    picked.contains(group.everyone())));
        }
        for (Creature each : listed) {
            boolean ticked = picked.isEmpty()
                    ? (listed.size() == 1 && !group.isCrowd()) || (everyone && !each.isObject() && group.holds(each))
                    : picked.contains(each.name());
            boxes.add(new Box(each.name(), each.name(), ticked));
        }
        return new People(boxes, listed.size() < all.size());
    }

    /** Those ticked, and any that were typed. */
    public static List<String> picked(FormData form) {
        return form.all("who").stream().filter(name -> !name.isEmpty()).toList();
    }

    /** As the WHO of a command. Everyone is {@code all} or a group's name, which passes over those whom a command cannot touch. */
    static String who(FormData form, World world) {
        List<String> picked = picked(form);
        if (picked.isEmpty()) {
            throw new Refusal("Nobody is picked.", "Tick at least one name.").about("who");
        }
        ShownGroup group = ShownGroup.of(world, form);
        if (picked.size() > 1 && !group.hidesSecrets() && picked.equals(names(world.characters()))) {
            return "all";
        }
        return picked.size() > 1 && picked.equals(names(group.members()))
                ? group.who()
                : Words.quote(String.join(",", picked));
    }

    private static List<String> names(List<Creature> creatures) {
        return creatures.stream().map(Creature::name).toList();
    }
}
