package peril.odds.model;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import peril.hazard.CreatureRoll;

/** What happens next in one situation: a transition, and the situation that each of its moves leads to. */
public final class Step {
    /**
     * Where a move leads.
     *
     * @param later what is added to the offset
     * @param result that of a {@link CreatureRoll}
     */
    public record Link(Situation situation, long later, int result) {
        Link(Situation situation, long later) {
            this(situation, later, 0);
        }
    }

    private static final Link[] NONE = {};

    public final Transition transition;
    private final Function<Object, Link> follow;
    private @Nullable Link[] links = NONE;

    Step(Transition transition, Function<Object, Link> follow) {
        this.transition = transition;
        this.follow = follow;
    }

    public Link link(int move) {
        Link link = move < links.length ? links[move] : null;
        return link != null ? link : learn(move);
    }

    private Link learn(int move) {
        links = Arrays.copyOf(links, Math.max(links.length, transition.moves()));
        Link link = follow.apply(transition.move(move));
        links[move] = link;
        return link;
    }
}
