package peril.hazard;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.dice.Secrecy;
import peril.text.English;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.units.Clock;
import peril.units.Durations;

/** A change that the GM makes to a running hazard. Null fields are left alone. {@code due} is in seconds from now. */
public record Adjustment(
        @Nullable Integer stage,
        @Nullable Integer streak,
        @Nullable Integer count,
        @Nullable Integer doses,
        @Nullable Long due) {
    /** The doses or saves that were typed, if either was. */
    public @Nullable Integer counted() {
        return doses == null ? count : doses;
    }

    public Progress applyTo(Progress progress, Mechanism mechanism) {
        Progress moved = stage == null ? progress : mechanism.movedTo(stage, progress);
        Integer counted = counted();
        return moved.withStreak(streak == null ? moved.streak() : streak)
                .withCount(counted == null ? moved.count() : counted);
    }

    /** Why this adjustment suits no stage of the exposure; empty if it may suit one. */
    public Optional<Fault> obstacle(Exposure exposure) {
        return obstacle(exposure, 0, exposure.mechanism().lastStage());
    }

    /** Why this adjustment cannot be made to an exposure that is in one of these stages; empty if it may be. */
    private Optional<Fault> obstacle(Exposure exposure, int from, int to) {
        Mechanism mechanism = exposure.mechanism();
        boolean dosed = !mechanism.doseRounds().isEmpty();
        if (doses != null && !dosed) {
            return Optional.of(Fault.of(
                            exposure.id() + " does not count doses.",
                            Mend.advice("Leave out ", Message.option("doses"), "; to give another, use expose."))
                    .about("--doses"));
        }
        if (stage != null && stage > mechanism.lastStage()) {
            return tooHigh(exposure.id(), "stage", stage, mechanism.lastStage());
        }
        int mostStreak = 0;
        int mostCount = 0;
        for (int each = stage == null ? from : stage; each <= (stage == null ? to : stage); each++) {
            mostStreak = Math.max(mostStreak, mechanism.mostStreak(each));
            mostCount = Math.max(mostCount, mechanism.mostCount(each));
        }
        String what = exposure.id()
                + (stage != null
                        ? " in stage " + stage
                        : from == to && mechanism.lastStage() > 0 ? " in stage " + from : "");
        Integer counted = counted();
        if (streak != null && streak > mostStreak) {
            return tooHigh(what, "streak", streak, mostStreak);
        }
        if (counted != null && counted > mostCount) {
            return tooHigh(what, doses == null ? "count" : "doses", counted, mostCount);
        }
        return dosed && counted != null && stage != null && stage > counted
                ? Optional.of(Fault.of(
                                "Dose " + stage + " cannot be at work after " + English.counted(counted, "dose") + ".",
                                Mend.advice("Give more doses, or a lower ", Message.option("stage"), "."))
                        .about("--stage"))
                : Optional.empty();
    }

    private static Optional<Fault> tooHigh(String what, String option, int typed, int most) {
        Message name = Message.option(option);
        Fault fault = most == 0
                ? Fault.of(what + " has no " + option + " to set.", Mend.advice("Leave out ", name, "."))
                : Fault.of(
                        Message.of(name, " cannot be " + typed + " for " + what + "."),
                        Mend.advice("Give a whole number from 0 to " + most + "."));
        return Optional.of(fault.about("--" + option));
    }

    /** Adjusts a hazard, or says that it is not running. {@code usual} is the hazard with no options. */
    public void apply(CreatureStep step, String hazard, @Nullable Exposure usual) {
        Entry entry = step.agenda().find(hazard);
        Course.Running running = entry == null ? null : entry.running();
        Exposure exposure = running == null ? usual : running.exposure();
        step.body().about(hazard, Secrecy.HIDDEN);
        if (exposure != null
                && (running != null || !exposure.mechanism().doseRounds().isEmpty())) {
            // A stage past the last is the mechanism's own bookkeeping, so it is not counted.
            int reached = Math.min(
                    exposure.mechanism().lastStage(),
                    step.agenda().entries().stream()
                            .filter(each -> each.runs(hazard))
                            .mapToInt(each -> each.progress().stage())
                            .max()
                            .orElse(0));
            Optional<Fault> why = obstacle(exposure, reached, reached);
            if (why.isPresent()) {
                Fault fault = why.get();
                throw new Refusal(fault.after(step.body().sheet().name() + ":").about(fault.argument()));
            }
        }
        boolean done = exposure != null
                && exposure.obstacle(step.body().sheet()).isEmpty()
                && exposure.mechanism().adjust(step, exposure, this);
        step.body()
                .aside(voice -> done
                        ? English.capital(voice.cause()) + " is set: " + this + "."
                        : "Is free of " + voice.cause() + ", so nothing changes. Expose them first.");
    }

    /** Adjusts the first course of a hazard. False if there is none. */
    boolean applyToFirst(CreatureStep step, String hazard) {
        Entry entry = step.agenda().find(hazard);
        Course.Running running = entry == null ? null : entry.running();
        if (entry == null || running == null) {
            return false;
        }
        Course.Running next = running.with(applyTo(running.progress(), running.mechanism()));
        long left = due == null ? timeLeft(entry, next, step.now()) : due;
        long at = left == Clock.NEVER ? Clock.NEVER : step.now() + left;
        step.set(step.agenda().replace(entry, List.of(entry.with(next).dueAt(at))));
        return true;
    }

    /** The time until the entry next fires. If it has moved to another stage, the wait is made to fit that stage. */
    private static long timeLeft(Entry entry, Course.Running next, long now) {
        int stage = next.progress().stage();
        long left = entry.due() == Clock.NEVER ? Clock.NEVER : entry.due() - now;
        if (stage == 0 || stage == entry.progress().stage()) {
            return left;
        }
        OptionalLong hour = next.mechanism().timeOfDay(next.progress());
        return hour.isPresent()
                ? Clock.next(hour.getAsLong(), now) - now
                : Math.min(left, next.mechanism().longestInterval(stage));
    }

    @Override
    public String toString() {
        return Stream.of(
                        stage == null ? "" : "stage " + stage,
                        streak == null ? "" : "streak " + streak,
                        counted() == null ? "" : "count " + counted(),
                        due == null ? "" : "due in " + Durations.say(due))
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
