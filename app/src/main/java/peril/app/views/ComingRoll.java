package peril.app.views;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.stats.Stat;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Question;
import peril.dice.Waiting;
import peril.group.Coming;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.play.Foresight;
import peril.text.English;
import peril.world.World;

/**
 * The first roll of something that falls due, in words.
 *
 * @param brief the same for the narrow column of a page
 * @param needs "needs 12"; or "needs 12 to 13", if dice that come before it decide; empty if it is no check
 */
record ComingRoll(String what, String brief, String needs, String criticals) {
    /** Null if it has no roll. With {@code playAhead}, it allows for whatever will happen to the creature first. */
    static @Nullable ComingRoll of(Creature creature, Coming coming, boolean playAhead, World world) {
        Due due = coming.due();
        Scene scene = Scene.during(due, world.rules(), world.lights());
        Question present = due.isSelfContained() ? firstRoll(creature, due, scene, false) : null;
        if (present == null) {
            return null;
        }
        Check check = present.check();
        if (check == null) {
            String what = present.label(true) + " (" + present.dice() + ")";
            return new ComingRoll(what, what, "", "");
        }
        List<Foresight.Arrival> arrivals = playAhead ? Foresight.of(world, creature, coming) : List.of();
        List<Check> foreseen = (arrivals.isEmpty() ? List.of(new Foresight.Arrival(creature, due, scene)) : arrivals)
                .stream()
                        .flatMap(arrival -> Stream.of(true, false)
                                .map(helped -> firstRoll(arrival.creature(), arrival.due(), arrival.scene(), helped)))
                        .filter(roll -> roll != null && roll.purpose().equals(present.purpose()))
                        .map(Question::check)
                        .filter(Objects::nonNull)
                        .sorted(Comparator.comparingLong(each -> -passing(each).count()))
                        .toList();
        return foreseen.isEmpty()
                ? between(check, check, present)
                : between(foreseen.get(0), foreseen.get(foreseen.size() - 1), present);
    }

    private static ComingRoll between(Check easiest, Check hardest, Question roll) {
        String target = easiest.sayTarget() + (hardest.dc() > easiest.dc() ? " to " + hardest.dc() : "");
        String keeps = easiest.keeps().isEmpty() ? "" : ", the " + easiest.keeps() + " of two";
        String what = roll.label(true) + ", " + target + keeps;
        String purpose = roll.purpose().equals(Stat.FORT.label()) ? English.capital(Stat.FORT.id()) : roll.purpose();
        // No-break spaces keep the DC and modifier on one line.
        String brief = Question.label(purpose, roll.check(), roll.secrecy().name(roll.cause(), true)) + ", "
                + target.replace(' ', '\u00a0') + keeps;
        return easiest.needs().equals(hardest.needs())
                ? new ComingRoll(what, brief, easiest.needs(), easiest.criticals())
                : new ComingRoll(what, brief, range(easiest, hardest), "");
    }

    private static String range(Check easiest, Check hardest) {
        OptionalInt worst = passing(hardest).min();
        if (worst.isEmpty() || hardest.grading().under()) {
            return easiest.needs() + " at best";
        }
        return "needs " + passing(easiest).min().orElseThrow() + " to " + worst.getAsInt();
    }

    private static IntStream passing(Check check) {
        return IntStream.rangeClosed(check.dice().least(), check.dice().most()).filter(face -> check.passes(face, 0));
    }

    /**
     * Plays the firing up to its first roll that is not a helper's. Any help is taken at its best if {@code
     * helped}, else its worst.
     */
    private static @Nullable Question firstRoll(Creature creature, Due due, Scene scene, boolean helped) {
        try {
            CreatureStep.play(
                    creature,
                    due,
                    scene,
                    question -> {
                        if (question.isBonusDie()) {
                            return Answer.of(0);
                        }
                        if (question.isHelp()) {
                            List<Check.Result> results =
                                    Objects.requireNonNull(question.check()).results();
                            return Answer.of(
                                    results.get(helped ? 0 : results.size() - 1).shown());
                        }
                        throw new Waiting(question);
                    },
                    null);
            return null;
        } catch (Waiting wait) {
            return wait.question();
        }
    }
}
