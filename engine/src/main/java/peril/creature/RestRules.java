package peril.creature;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game's rests, and what each gives. {@link Sleep} calls these as a nightly or a long rest ends. */
public interface RestRules {
    /** For things, which never rest. */
    RestRules NONE = new RestRules() {
        @Override
        public List<Rest> called() {
            return List.of();
        }

        @Override
        public boolean isNeeded(Body body) {
            return false;
        }

        @Override
        public void recover(Body body) {}
    };

    /** The rests that the GM may call, shortest first. */
    default List<Rest> called() {
        return List.of(new Rest(Rest.Kind.LONG, Rest.NIGHTLY.name(), Rest.NIGHTLY.seconds()));
    }

    default Optional<Rest> find(Rest.Kind kind) {
        return kind == Rest.Kind.NIGHTLY
                ? Optional.of(Rest.NIGHTLY)
                : called().stream().filter(rest -> rest.kind() == kind).findFirst();
    }

    /** Whether a night's rest has anything to heal. */
    boolean isNeeded(Body body);

    /** What a night gives, unless a hazard stops it. */
    void recover(Body body);

    /** What a night's rest gives even when a hazard stops recovery. */
    default void renew(Body body) {}

    /** Why a night gives this creature nothing, such as "the dying do not heal"; empty if it does. */
    default String unable(Body body) {
        return "";
    }

    /** Why this creature cannot begin a called rest, as a sentence; empty if it can. */
    default String cannotBegin(Body body) {
        return "";
    }

    /** Whether damage and fights break a short rest, and put a long one back. */
    default boolean areInterrupted() {
        return false;
    }

    /** Whether a night needs to know {@link RecoveryLimits.Limit#GOING_WITHOUT}. The odds are quicker if it does not. */
    default boolean mindHunger() {
        return false;
    }

    /** What a short rest gives, besides any Hit Dice. */
    default void afterShortRest(Body body) {}

    /** What a short rest spends; null in a game that has none. */
    default @Nullable HitDice hitDice() {
        return null;
    }
}
