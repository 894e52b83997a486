package peril.hazard;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.creature.Target;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.dice.Grade;
import peril.effect.Delivery;
import peril.effect.Effect;

/** A roll that a hazard calls for, and its DC. {@code badlyBy} is as in {@link Attempt}. */
public record Save(Target target, int dc, int badlyBy) {
    public Save(Target target, int dc) {
        this(target, dc, 0);
    }

    public boolean passes(Body body) {
        return roll(body).passes();
    }

    public Grade roll(Body body) {
        return roll(body, null);
    }

    public Grade roll(Body body, @Nullable Bonus help) {
        return Saves.roll(body, new Attempt(target, dc, help, "", badlyBy));
    }

    /** Rolls it, after a healer's check if the hazard can be treated. */
    public Grade rollTreated(Body body, boolean treatable) {
        return treatable ? Saves.rollTreated(body, new Attempt(target, dc, null, "", badlyBy)) : roll(body);
    }

    /** Lands an effect after a save for half. With degrees of success, a critical one takes none and a critical failure double. */
    public void forHalf(Body body, Effect effect, Grade grade, boolean hit) {
        Delivery delivery = delivery(hit).after(grade);
        switch (grade) {
            case CRITICAL_SUCCESS -> body.tell(voice -> "Takes no damage.");
            case SUCCESS -> effect.landAlone(body, delivery.with(Delivery.Share.HALF));
            case FAILURE -> effect.landAlone(body, delivery);
            case CRITICAL_FAILURE -> effect.landAlone(body, delivery.with(Delivery.Share.DOUBLE));
        }
    }

    public Save harder(long by) {
        return new Save(target, (int) Math.min(dc + by, Integer.MAX_VALUE / 2), badlyBy);
    }

    public Delivery delivery(boolean hit) {
        return new Delivery(hit, Delivery.Share.FULL, false, target, dc);
    }

    /** What is needed to roll it and to suffer these effects. */
    public Stream<Need> needs(Effect... effects) {
        return Stream.concat(Stream.of(effects).flatMap(Effect::needs), Stream.of(Need.roll(target)));
    }

    /** The save as a card prints it for this game. A null game means any. */
    public String say(@Nullable GameSystem game) {
        Optional<Stat> stat = Optional.ofNullable(game == null ? null : game.stat(target.roll()))
                .or(target::shared);
        return stat.map(known -> known.label() + (known.kind() == Stat.Category.SAVE ? "" : " check"))
                        .orElse(target.roll())
                + " DC " + dc;
    }
}
