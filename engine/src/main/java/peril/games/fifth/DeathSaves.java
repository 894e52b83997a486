package peril.games.fifth;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Statuses;
import peril.creature.Target;
import peril.creature.Timer;
import peril.creature.Vitals;
import peril.creature.rules.Arithmetic;
import peril.creature.rules.Healing;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.creature.stats.Status;
import peril.dice.Answer;
import peril.dice.Dice;
import peril.dice.Grade;
import peril.dice.Grading;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.dice.Span;
import peril.text.English;
import peril.units.Durations;

/** A save each round at 0 hit points: three successes are stable, and three failures dead. */
final class DeathSaves {
    private static final Stat STAT = Stat.save(Target.DEATH_SAVE, Question.DEATH_SAVE, null, "");

    static final Target TARGET = Target.of(STAT);
    static final Grading GRADING = new Grading(false, Grading.Naturals.CRITICAL, 0, 0);

    private static final int DC = 10;
    private static final Dice HOURS_TO_WAKE = Dice.parse("1d4");

    private DeathSaves() {}

    /**
     * The timer for death saves, and a waking timer for each number of hours that a stable character may have
     * rolled.
     */
    static Stream<Timer> timers() {
        return Stream.concat(
                        Stream.of(Timer.dying(DeathSaves::roll)),
                        IntStream.rangeClosed(1, HOURS_TO_WAKE.most())
                                .mapToObj(hours -> Timer.recovery(
                                        "stable-" + hours,
                                        "unconsciousness",
                                        hours * Durations.HOUR,
                                        body -> body.vitals().get(FifthEdition.HOURS) == hours
                                                && !Healing.isStopped(body),
                                        Statuses::wake)))
                .map(Timer::first);
    }

    private static void roll(Body body) {
        Grade grade = Saves.roll(body, new Attempt(TARGET, DC), STAT);
        if (grade == Grade.CRITICAL_SUCCESS && !Healing.isStopped(body)) {
            Statuses.wake(body);
            return;
        }
        Vitals counted = grade.passes()
                ? body.vitals().plus(FifthEdition.SUCCESSES, 1)
                : body.vitals().plus(FifthEdition.FAILURES, grade.degrees());
        body.tell(voice -> "Now " + say(counted) + ".");
        Statuses.change(body, counted);
    }

    /** The vitals of someone at 0 hit points, with the status that their successes and failures give. */
    static Vitals settled(Body body, Vitals vitals) {
        if (vitals.get(FifthEdition.FAILURES) == FifthEdition.FAILURES.most()) {
            return vitals.with(Status.DEAD);
        }
        if (vitals.status() == Status.STABLE) {
            return vitals.with(FifthEdition.SUCCESSES, 0).with(FifthEdition.FAILURES, 0);
        }
        return vitals.get(FifthEdition.SUCCESSES) == FifthEdition.SUCCESSES.most() ? stable(body, vitals) : vitals;
    }

    static Vitals stable(Body body, Vitals vitals) {
        String cause = body.cause();
        Secrecy secrecy = body.secrecy();
        body.about("unconsciousness", Secrecy.NAMED);
        Answer hours = body.roll("duration", HOURS_TO_WAKE);
        body.aside(
                voice -> "Will come round in " + Arithmetic.of(new Span(HOURS_TO_WAKE, Durations.HOUR), hours) + ".");
        body.about(cause, secrecy);
        return cleared(vitals).with(Status.STABLE).with(FifthEdition.HOURS, Math.max(1, hours.total()));
    }

    static Vitals cleared(Vitals vitals) {
        return vitals.with(FifthEdition.SUCCESSES, 0)
                .with(FifthEdition.FAILURES, 0)
                .with(FifthEdition.HOURS, 0);
    }

    /** "1 success, 2 failures". */
    static String say(Vitals vitals) {
        int successes = vitals.get(FifthEdition.SUCCESSES);
        return successes
                + (successes == 1 ? " success, " : " successes, ")
                + English.counted(vitals.get(FifthEdition.FAILURES), "failure");
    }
}
