package peril.games.wasteland;

import java.util.List;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.DoseResistance;
import peril.creature.Handicap;
import peril.creature.Routine;
import peril.creature.Target;
import peril.creature.Treatment;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;
import peril.dice.Question;
import peril.games.common.NaturalD20;

/** Saves on a d20, a healer who adds their ranks on a DC 15 check, and venom that is met with Endurance. */
final class WastelandRolls extends NaturalD20 {
    private static final int HEALER_DC = 15;
    private static final Treatment TREATMENT =
            new Treatment(WastelandGame.TREAT_INJURY, WastelandGame.TREAT_RANKS, WastelandRolls::treat);
    private static final DoseResistance RESISTANCE = new DoseResistance(WastelandGame.ENDURANCE, 4);
    private static final int HANDICAP_PER_POINT = 5;

    @Override
    public int base(Body body, Stat stat) {
        return WastelandGame.ABILITIES.rolled(body, stat, 0);
    }

    @Override
    public Treatment treatment() {
        return TREATMENT;
    }

    private static @Nullable Bonus treat(Body patient, Routine.Care care, Target save, int dc) {
        Check check = new Check(Check.Role.HELP, Dice.D20, care.total(), HEALER_DC, Grading.PLAIN);
        return Saves.roll(patient, Question.HEALER, check).passes()
                ? new Bonus(save, care.ranks(), Bonus.UNTYPED, "treatment")
                : null;
    }

    @Override
    public DoseResistance doseResistance() {
        return RESISTANCE;
    }

    /** A handicap on skills is in percentile points. */
    @Override
    public List<Bonus> fromHandicap(Handicap handicap) {
        int points = handicap.skills() / HANDICAP_PER_POINT;
        return points == 0 ? List.of() : List.of(new Bonus(Target.SURVIVAL, -points, Bonus.UNTYPED, "handicap"));
    }
}
