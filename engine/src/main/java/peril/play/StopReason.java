package peril.play;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.creature.Sheet;
import peril.creature.stats.Status;
import peril.group.GroupScene;
import peril.group.Stores;
import peril.group.Supply;
import peril.hazard.Creature;
import peril.hazard.Entry;
import peril.hazard.Item;
import peril.text.English;
import peril.world.World;

/**
 * One reason for which a campaign's time has stopped.
 *
 * @param who the id of the character whom it is about; empty for the party
 * @param subject the id of the condition or hazard, if it is about one
 * @param text the sentence for the GM
 */
public record StopReason(String who, Cause kind, String subject, String text) {
    /** The most urgent comes first. */
    public enum Cause {
        DYING,
        /** A condition that its pack calls urgent, such as drowning. */
        URGENT_CONDITION,
        DOWN,
        /** A death does not stop time by itself. It is given in place of an earlier reason about the one who died. */
        DEAD,
        HELPLESS,
        DARKNESS,
        SYMPTOMS,
        /** A group has run out of something. The subject is the group and the thing, with a comma between. */
        STORES,
        /** An encounter that the GM is to play. The subject is the group, as it is for a place. */
        ENCOUNTER,
        /** The end of a leg that has a name. */
        PLACE,
        REMINDER
    }

    /** A sentence that stays true whatever happens. */
    static StopReason reminder(String text) {
        return new StopReason("", Cause.REMINDER, "", text);
    }

    static StopReason outOf(String group, String thing, double left) {
        return new StopReason(
                "",
                Cause.STORES,
                group + "," + thing,
                English.capital(group) + (left == 0 ? " is out of " : " is short of ") + Item.nameOf(thing) + ".");
    }

    static StopReason about(Creature who, Cause kind, String subject) {
        String what = switch (kind) {
            case DYING -> "is dying";
            case DOWN -> "is down";
            case DEAD -> "is dead";
            case SYMPTOMS -> "shows first symptoms of " + subject;
            default -> "is " + subject.replace('-', ' ');
        };
        return new StopReason(who.id(), kind, subject, who.name() + " " + what + ".");
    }

    /** Those that still hold in this world, the most urgent first, under the names that people have now. */
    public static List<StopReason> current(List<StopReason> reasons, World world) {
        return reasons.stream()
                .filter(reason -> reason.holdsIn(world))
                .map(reason -> world.withId(reason.who)
                        .map(who -> about(who, reason.kind, reason.subject))
                        .orElse(reason))
                .distinct()
                .sorted(Comparator.comparing(StopReason::kind))
                .toList();
    }

    boolean holdsIn(World world) {
        Optional<Creature> person = world.withId(who);
        Optional<Status> status = person.map(creature -> creature.vitals().status());
        return switch (kind) {
            case DYING -> status.equals(Optional.of(Status.DYING));
            case DOWN -> status.equals(Optional.of(Status.DOWN));
            case DEAD -> status.equals(Optional.of(Status.DEAD));
            case URGENT_CONDITION, HELPLESS ->
                person.isPresent() && world.scene().conditions(person.get()).contains(subject);
            case SYMPTOMS ->
                person.isPresent() && person.get().agenda().hazards().contains(subject);
            case DARKNESS -> inTheDark(world).findAny().isPresent();
            case STORES -> isStillOut(world);
            case ENCOUNTER, PLACE, REMINDER -> true;
        };
    }

    private boolean isStillOut(World world) {
        String group = subject.substring(0, Math.max(0, subject.indexOf(',')));
        String thing = subject.substring(subject.indexOf(',') + 1);
        Stores stores = world.journey().stores();
        GroupScene scene = world.scene(world.journey().group(group));
        Supply supply = Supply.of(scene, thing);
        return scene.group().counts(thing)
                && (supply.count() == 0
                        || (supply.count() < supply.eachDay()
                                && scene.members().stream()
                                        .anyMatch(member ->
                                                !member.vitals().isDead() && stores.wentShort(member.id(), thing))));
    }

    /** Those who are in darkness, and whose group has no light burning. */
    static Stream<Sheet> inTheDark(World world) {
        return world.creatures().stream()
                .filter(creature -> creature.agenda().entries().stream()
                        .map(Entry::running)
                        .anyMatch(running ->
                                running != null && running.mechanism().isDarkness()))
                .map(Creature::sheet)
                .filter(sheet -> world.scene().reach(sheet) < 0);
    }
}
