package peril.games.fifth;

import java.util.List;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.HouseRule;
import peril.creature.Target;
import peril.creature.Vitals;

/** What levels of exhaustion do, in the rules of 2024 and of 2014. */
final class Exhaustion {
    static final HouseRule EDITION = new HouseRule(
            "exhaustion",
            "Exhaustion",
            "In 2024's rules each level is -2 on every d20. In 2014's, 1 gives disadvantage on checks, 3 on saves, and 4"
                    + " halves maximum hit points; and no level eases while they go without food or water.",
            List.of("2024", "2014"),
            "2024");

    private static final String NAME = "exhaustion";
    private static final int PENALTY_PER_LEVEL = -2;
    private static final int FEET_PER_LEVEL = 5;
    private static final int HALVES_SPEED = 2;
    private static final int HINDERS_SAVES = 3;
    private static final int HALVES_HIT_POINTS = 4;
    private static final int STOPS = 5;

    private Exhaustion() {}

    static boolean isOld(Body body) {
        return !body.rules().value(EDITION).equals(EDITION.usual());
    }

    static List<Bonus> penalties(Body body) {
        int level = body.vitals().get(FifthEdition.EXHAUSTION);
        if (level == 0) {
            return List.of();
        }
        return List.of(
                isOld(body)
                        ? new Bonus(
                                new Target(level < HINDERS_SAVES ? Target.CHECKS : Target.ALL, ""),
                                0,
                                Bonus.DISADVANTAGE,
                                NAME)
                        : new Bonus(new Target(Target.ALL, ""), PENALTY_PER_LEVEL * level, Bonus.UNTYPED, NAME));
    }

    /** What is left of a Speed. */
    static int speed(Body body, int full) {
        int level = body.vitals().get(FifthEdition.EXHAUSTION);
        if (!isOld(body)) {
            return Math.max(0, full - FEET_PER_LEVEL * level);
        }
        return level >= STOPS ? 0 : level >= HALVES_SPEED ? full / 2 : full;
    }

    /** With the maximum halved or whole, as the level calls for. Hit points stay, unless they are over it. */
    static Vitals withMaximum(Body body, Vitals vitals) {
        int halved = vitals.get(FifthEdition.EXHAUSTION) >= HALVES_HIT_POINTS && isOld(body) ? 1 : 0;
        return halved == vitals.get(FifthEdition.HALVED)
                ? vitals
                : vitals.with(FifthEdition.HALVED, halved).withHp(body.sheet(), vitals.hp(body.sheet()));
    }

    static boolean kills(Vitals vitals) {
        return vitals.get(FifthEdition.EXHAUSTION) == FifthEdition.EXHAUSTION.most();
    }
}
