package peril.hazard;

import java.util.List;
import java.util.Optional;
import peril.creature.Body;
import peril.creature.Narration;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Secrecy;
import peril.text.English;
import peril.text.Fault;
import peril.units.Clock;
import peril.units.Durations;

/** How any hazard begins and ends, whatever its mechanism. */
public final class Exposures {
    public static final int CERTAIN = 100;

    private Exposures() {}

    /** Exposes a character once, until an instant or {@link Clock#NEVER}, with this percent chance. */
    public static void expose(CreatureStep step, Exposure exposure, long until, int percent) {
        if (strikes(step, exposure, percent)) {
            if (exposure.mechanism().isSurroundings()) {
                overrule(step, exposure);
            }
            begin(step, exposure, until);
        }
    }

    /**
     * Exposes them, or only tells the GM why not. It is for exposures that no command asked for, which cannot be
     * refused.
     */
    public static void exposeIfAble(CreatureStep step, Exposure exposure) {
        Optional<Fault> obstacle = exposure.obstacle(step.body().sheet());
        if (obstacle.isEmpty()) {
            expose(step, exposure, Clock.NEVER, CERTAIN);
        } else {
            step.body().aside(voice -> "Skipped. " + obstacle.get());
        }
    }

    /** Sets surroundings to come each day, starting now if the hour is right. */
    public static void exposeDaily(CreatureStep step, Course.Daily daily, long until) {
        long now = step.now();
        long next = Clock.next(daily.from(), now);
        long ends = next - Durations.DAY + daily.length();
        daily.exposure().introduce(step.body());
        step.body()
                .aside(voice -> English.capital(voice.cause()) + " each day from " + Clock.time(daily.from()) + " to "
                        + Clock.time(daily.from() + daily.length())
                        + (until == Clock.NEVER ? "." : ", until " + Clock.say(until) + "."));
        overrule(step, daily.exposure());
        step.set(step.agenda().plus(new Entry(daily, next, until)));
        if (now < ends && strikes(step, daily.exposure(), daily.percent())) {
            begin(step, daily.exposure(), Math.min(ends, until));
        } else {
            leave(step, daily.cause());
        }
    }

    static void beginTheDay(CreatureStep step, Entry entry, Course.Daily daily) {
        step.set(step.agenda().replace(entry, List.of(entry.dueAt(Clock.next(daily.from(), step.now())))));
        if (strikes(step, daily.exposure(), daily.percent())) {
            long until = Math.min(step.now() + daily.length(), entry.until());
            for (Entry other : step.agenda().entries()) {
                if (other.course().intercepts(step, daily.exposure(), until)) {
                    return;
                }
            }
            begin(step, daily.exposure(), until);
        }
    }

    /** Ends a hazard at the GM's command, along with any daily repeat of it. */
    public static void end(CreatureStep step, String hazard) {
        Body body = step.body();
        body.about(hazard, Secrecy.NAMED);
        List<Course> dropped = dropRoutines(step, hazard);
        boolean routine = !dropped.isEmpty();
        if (dropped.stream().anyMatch(Course.Daily.class::isInstance)) {
            body.aside(Exposures::routineEnds);
        } else if (routine) {
            body.aside(voice -> "No more " + voice.cause() + " outside.");
        }
        if (!leaveToWeather(step, hazard) && !leave(step, hazard) && !routine) {
            body.aside(voice -> "Already free of " + voice.cause() + ", so nothing ends." + timedConditions(step));
        }
    }

    /**
     * A sentence that names any timed conditions that remain, as after a poison, and says how to end them; or else
     * empty.
     */
    private static String timedConditions(CreatureStep step) {
        List<String> ids = step.agenda().entries().stream()
                .filter(entry -> entry.course() instanceof Course.TimedCondition && entry.until() != Clock.NEVER)
                .map(entry -> entry.course().cause())
                .distinct()
                .toList();
        return ids.isEmpty()
                ? ""
                : " Still " + String.join(" and ", ids) + " for a time: to end that, remove the condition.";
    }

    /**
     * If the weather also brings a hazard that is being ended, hands it over to the weather. Returns whether it
     * did.
     */
    private static boolean leaveToWeather(CreatureStep step, String hazard) {
        Entry had = step.agenda().find(hazard);
        for (Entry entry : had == null ? List.<Entry>of() : step.agenda().entries()) {
            Exposure wanted = entry.course().wants(step, hazard);
            if (wanted != null
                    && had != null
                    && ((Course.Running) had.course()).exposure().equals(wanted)) {
                step.body()
                        .aside(voice ->
                                "The weather brings " + hazard + ", so it goes on. Use shelter, or weather --stop.");
                return true;
            }
            if (wanted != null) {
                begin(step, wanted, Clock.NEVER);
                return true;
            }
        }
        return false;
    }

    /** Names a secret hazard to the player whose character has it. */
    public static void reveal(CreatureStep step, String hazard) {
        Body body = step.body();
        body.about(hazard, Secrecy.NAMED);
        if (step.agenda().find(hazard) != null) {
            step.set(step.agenda()
                    .map(entry -> entry.runs(hazard) && entry.course() instanceof Course.Running running
                            ? entry.with(
                                    new Course.Running(running.exposure(), running.progress(), true, running.lifted()))
                            : entry));
            body.tell(voice -> "Learns that it is " + voice.cause() + ".");
        } else {
            body.aside(voice -> "Is free of " + voice.cause() + ", so there is nothing to reveal.");
        }
    }

    /** Ends each running course of a hazard. False if there was none. */
    public static boolean leave(CreatureStep step, String hazard) {
        return leave(step, hazard, true);
    }

    /** Like {@link #leave}, but tells the player nothing. */
    public static void leaveUnseen(CreatureStep step, String hazard) {
        boolean unused = leave(step, hazard, false);
    }

    private static boolean leave(CreatureStep step, String hazard, boolean seen) {
        List<Entry> ended = step.agenda().entries().stream()
                .filter(entry -> entry.runs(hazard))
                .toList();
        if (!ended.isEmpty()) {
            step.set(step.agenda().without(ended::contains));
            left(step, ended, seen);
        }
        return !ended.isEmpty();
    }

    static void runOut(CreatureStep step, Entry entry) {
        Course.Running running = entry.running();
        if (running != null && leaveToWeather(step, running.cause())) {
            return;
        }
        // A hazard may keep several entries, which then run out together.
        List<Entry> ended = running == null
                ? List.of(entry)
                : step.agenda().entries().stream()
                        .filter(other -> other.runs(running.cause()) && other.until() == entry.until())
                        .toList();
        ended.forEach(each -> step.set(step.agenda().replace(each, List.of())));
        if (running != null && step.agenda().find(running.cause()) == null) {
            left(step, ended, true);
        } else {
            entry.course().runOut(step);
        }
    }

    static String routineEnds(Narration.Voice voice) {
        return "No more daily " + voice.cause() + ".";
    }

    private static void left(CreatureStep step, List<Entry> entries, boolean seen) {
        Course.Running running = (Course.Running) entries.get(0).course();
        Body body = step.body();
        body.about(
                running.cause(),
                seen ? running.secrecy() : Secrecy.HIDDEN,
                running.exposure().onceFelt());
        body.tell(voice ->
                (running.mechanism().isSurroundings() ? "No longer exposed to " : "Clear of ") + voice.cause() + ".");
        entries.forEach(entry -> running.mechanism().leave(step, entry));
    }

    /** Makes the GM's latest exposure to surroundings override any earlier one, and any shelter. */
    private static void overrule(CreatureStep step, Exposure typed) {
        step.set(step.agenda()
                .without(entry -> entry.course().brings(typed.id()))
                .map(entry -> entry.with(entry.course().after(typed))));
    }

    private static List<Course> dropRoutines(CreatureStep step, String hazard) {
        List<Course> routines = step.agenda().entries().stream()
                .map(Entry::course)
                .filter(course -> course.brings(hazard))
                .toList();
        step.set(step.agenda().without(entry -> entry.course().brings(hazard)));
        return routines;
    }

    private static boolean strikes(CreatureStep step, Exposure exposure, int percent) {
        Body body = step.body();
        exposure.introduce(body);
        if (percent == CERTAIN) {
            return true;
        }
        Check check = Check.percent(percent);
        Answer answer = body.roll("chance", check);
        boolean hits = check.passes(answer.shown(), answer.boost());
        body.aside(voice -> percent + "% chance of " + voice.cause() + ": d% shows " + answer.total()
                + (hits ? ", a hit." : ", a miss."));
        return hits;
    }

    /** Begins an exposure, or changes one that is under way. Any daily routine is left as it is. */
    public static void begin(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        exposure.introduce(body);
        body.tell(voice -> {
            String options = exposure.sayOptions();
            return "Exposed to " + voice.cause()
                    + voice.aside((options.isEmpty() ? "" : " (" + options + ")")
                            + (until == Clock.NEVER ? "" : " for " + Durations.say(until - step.now())))
                    + ".";
        });
        body.mark(narration -> {
            if (!exposure.reminder().isEmpty()) {
                narration.remind(exposure.reminder());
            }
            if (!exposure.flameReminder().isEmpty()
                    && step.scene().lights().hasFlame(body.sheet().name())) {
                narration.remind(exposure.flameReminder());
            }
        });
        exposure.mechanism().expose(step, exposure, until);
    }

    /** Whether gear or a trait keeps this off, saying so if it does. */
    public static boolean isProtected(Body body, String protection) {
        String protector = body.sheet().protection(protection);
        if (!protector.isEmpty()) {
            body.tell(voice -> "The " + protector + " keeps out " + voice.cause() + ".");
        }
        return !protector.isEmpty();
    }
}
