package peril.script.verbs.hazards;

import java.util.List;
import java.util.Optional;
import peril.creature.Moment;
import peril.group.Seat;
import peril.group.Turns;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Hazard;
import peril.hazard.TurnPoint;
import peril.text.UserText;
import peril.units.Durations;
import peril.world.World;

/**
 * The monster in a fight for which an action is named. It may strike in another's turn, as with an opportunity attack,
 * and "the monster's next turn" is then still its own.
 */
record Attacker(String name, int seat, boolean isActing) {
    /**
     * The monster in the fight that this action is named for. It is empty unless exactly one matches; the action
     * then counts from whoever's turn it is.
     */
    static Optional<Attacker> of(Hazard hazard, World world) {
        Turns turns = world.journey().turns();
        if (turns == null || hazard.card().builtIn() || !hazard.isAction()) {
            return Optional.empty();
        }
        List<Creature> meant = world.creatures().stream()
                .filter(each -> !each.vitals().isDead() && isNamedFor(hazard, each) && turns.indexOf(each.id()) >= 0)
                .toList();
        if (meant.size() != 1) {
            return Optional.empty();
        }
        Seat seat = turns.seats().get(turns.indexOf(meant.get(0).id()));
        return Optional.of(
                new Attacker(meant.get(0).name(), seat.number(), seat.who().equals(turns.whose())));
    }

    /** "Wyvern Sting" is named for Wyvern, and for Wyvern 2. */
    private static boolean isNamedFor(Hazard hazard, Creature creature) {
        String kind = UserText.key(creature.name()).replaceFirst(" \\d+$", "");
        return UserText.key(hazard.card().name().replace('-', ' ')).startsWith(kind.replace('-', ' ') + " ");
    }

    /** Makes the effects that have just begun, and that count from the monster's turn, count from this attacker's. */
    void claim(CreatureStep step, Agenda before) {
        Agenda claimed =
                step.agenda().map(entry -> before.entries().contains(entry) ? entry : claim(entry, step.now()));
        if (!claimed.equals(step.agenda())) {
            step.set(claimed);
            if (!isActing) {
                step.body().aside(voice -> "That counts from " + name + "'s turn.");
            }
        }
    }

    private Entry claim(Entry entry, long now) {
        if (TurnPoint.SOURCE_END.equals(entry.point())) {
            return entry.endingAt(entry.until(), TurnPoint.nextOf(seat, Moment.END));
        }
        return entry.point() == null && entry.until() == now + Durations.ROUND
                ? entry.endingAt(entry.until(), TurnPoint.nextOf(seat, Moment.START))
                : entry;
    }
}
