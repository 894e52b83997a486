package peril.games.wasteland;

import java.util.List;
import java.util.Map;
import peril.creature.Ruling;
import peril.creature.Sheet;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.creature.stats.Stats;
import peril.games.common.AbilityScores;

/** The numbers that count where a character of one game meets a hazard that was written for the other. */
final class StandIns {
    private static final int CON_PER_ENDURANCE = 2;

    static final Ruling CHANGED_SCORE = new Ruling(
            "changed-score",
            "a change to a percentile character's scores moves their saves, but never their hit points or poison"
                    + " resistance. Harm to a score heals as a d20 character's does.");
    static final Ruling SCORE_AT_ZERO = new Ruling(
            "score-at-zero", "a percentile character is down at Con 0, and helpless with any other score at 0.");

    private StandIns() {}

    /** A d20 character's Endurance, or with no Con either the average one. */
    static int endurance(Stats given) {
        return (given.has(Stat.CON) ? given.get(Stat.CON) : Ability.AVERAGE) / CON_PER_ENDURANCE;
    }

    /** A percentile character's scores, with the saves and skills that rest on them. */
    static Map<Stat, Integer> scores(Stats given, List<Stat> stats) {
        int endurance = given.has(WastelandGame.ENDURANCE) ? given.get(WastelandGame.ENDURANCE) : endurance(given);
        int con = Math.min(CON_PER_ENDURANCE * endurance, Stat.CON.most());
        return AbilityScores.withDefaults(Map.of(WastelandGame.ENDURANCE, endurance, Stat.CON, con), stats);
    }

    static Ruling ofEndurance(Sheet sheet) {
        return new Ruling(
                "endurance",
                "with no Endurance given, it counts as " + sheet.get(WastelandGame.ENDURANCE)
                        + (sheet.stats().has(Stat.CON)
                                ? ", which is half the sheet's Con, rounded down."
                                : ", the average."));
    }

    static Ruling ofScores(Sheet sheet) {
        return new Ruling(
                "scores",
                "a percentile character counts as having Con "
                        + sheet.raisedBy(Map.of()).get(Stat.CON)
                        + (sheet.stats().has(WastelandGame.ENDURANCE)
                                ? ", twice their Endurance,"
                                : ", as they have no Endurance,")
                        + " and other scores of 10, with saves at the modifiers unless given.");
    }
}
