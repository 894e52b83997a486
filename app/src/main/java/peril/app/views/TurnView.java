package peril.app.views;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import peril.creature.Moment;
import peril.group.TurnTime;
import peril.group.Turns;
import peril.group.When;
import peril.hazard.Creature;
import peril.text.UserText;
import peril.world.World;

/**
 * A moment of a fight, as the table would say it.
 *
 * @param whose a name; empty for the end of the round
 * @param own whether it is the turn of the one whom it befalls
 */
public record TurnView(int round, String whose, Moment moment, boolean own, Nearness nearness) {
    /**
     * Which of that creature's turns it is. For the end of a round it says which round, and {@code NEXT} is not
     * used.
     */
    public enum Nearness {
        THIS,
        NEXT,
        LATER
    }

    /** Null if it is told by the clock. {@code owner} is the id of whoever it befalls, or empty. */
    static @Nullable TurnView of(When when, String owner, World world) {
        Turns turns = world.journey().turns();
        TurnTime time = when.turn();
        if (turns == null || time == null) {
            return null;
        }
        int roundsOn = time.round() - turns.round();
        // The dead take no turn, so what ends at their place is seen to end as the next turn starts.
        for (int i = time.index(); i < turns.seats().size(); i++) {
            boolean present = roundsOn == 0 && i == turns.current();
            Optional<Creature> holder = world.withId(turns.seats().get(i).who())
                    .filter(each -> present || !each.vitals().isDead());
            if (holder.isPresent()) {
                boolean next = roundsOn == (i > turns.current() ? 0 : 1);
                return new TurnView(
                        time.round(),
                        holder.get().name(),
                        i == time.index() ? time.moment() : Moment.START,
                        holder.get().id().equals(owner),
                        present ? Nearness.THIS : next ? Nearness.NEXT : Nearness.LATER);
            }
        }
        return new TurnView(time.round(), "", Moment.END, false, roundsOn == 0 ? Nearness.THIS : Nearness.LATER);
    }

    /** "at the start of Ogre's next turn". */
    @Override
    public String toString() {
        if (whose.isEmpty()) {
            return "at the end of " + (nearness == Nearness.THIS ? "this round" : "round " + round);
        }
        String holder = own ? "their" : whose + "'s";
        return "at the " + UserText.word(moment) + " of "
                + switch (nearness) {
                    case THIS -> "this turn";
                    case NEXT -> holder + " next turn";
                    case LATER -> holder + " turn in round " + round;
                };
    }
}
