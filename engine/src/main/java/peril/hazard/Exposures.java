package peril.hazard;

import java.util.List;
import peril.character.Body;
import peril.character.Gear;
import peril.character.Tale;
import peril.dice.Answer;
import peril.dice.Check;
import peril.dice.Secrecy;
import peril.text.Typed;
import peril.units.Clock;
import peril.units.Durations;

/** How any hazard begins and ends, whatever its mechanism. */
public final class Exposures {
    public static final int CERTAIN = 100;

    private Exposures() {}

    /** Exposes a character once, until an instant or {@link Clock#NEVER}, with this percent chance. */
    public static void expose(Ordeal ordeal, Exposure exposure, long until, int percent) {
        if (strikes(ordeal, exposure, percent)) {
            if (exposure.mechanism().isSurroundings()) {
                dropRoutine(ordeal, exposure.id());
            }
            begin(ordeal, exposure, until);
        }
    }

    /** Sets surroundings to come each day, starting now if the hour is right. */
    public static void exposeDaily(Ordeal ordeal, Course.Daily daily, long until) {
        long now = ordeal.now();
        long next = Clock.next(daily.from(), now);
        long ends = next - Durations.DAY + daily.length();
        ordeal.body().about(daily.cause(), Secrecy.NAMED);
        ordeal.body()
                .aside(voice -> Typed.capital(voice.cause()) + " each day from " + Clock.time(daily.from()) + " to "
                        + Clock.time(daily.from() + daily.length())
                        + (until == Clock.NEVER ? "." : ", until " + Clock.say(until) + "."));
        dropRoutine(ordeal, daily.cause());
        ordeal.set(ordeal.agenda().plus(new Entry(daily, next, until)));
        if (now < ends && strikes(ordeal, daily.exposure(), daily.percent())) {
            begin(ordeal, daily.exposure(), Math.min(ends, until));
        } else {
            leave(ordeal, daily.cause());
        }
    }

    static void beginTheDay(Ordeal ordeal, Entry entry, Course.Daily daily) {
        ordeal.set(ordeal.agenda()
                .replace(entry, List.of(new Entry(daily, Clock.next(daily.from(), ordeal.now()), entry.until()))));
        if (strikes(ordeal, daily.exposure(), daily.percent())) {
            begin(ordeal, daily.exposure(), Math.min(ordeal.now() + daily.length(), entry.until()));
        }
    }

    /** Ends a hazard on the GM's word, with its daily routine if it has one. */
    public static void end(Ordeal ordeal, String hazard) {
        Body body = ordeal.body();
        body.about(hazard, Secrecy.NAMED);
        boolean routine = dropRoutine(ordeal, hazard);
        if (routine) {
            body.aside(Exposures::routineEnds);
        }
        if (!leave(ordeal, hazard) && !routine) {
            body.aside(voice -> "Already free of " + voice.cause() + ", so nothing ends.");
        }
    }

    /** Names a secret hazard to its victim's player. */
    public static void reveal(Ordeal ordeal, String hazard) {
        Body body = ordeal.body();
        body.about(hazard, Secrecy.NAMED);
        Entry entry = ordeal.agenda().find(hazard);
        if (entry != null && entry.course() instanceof Course.Running running) {
            ordeal.set(ordeal.agenda()
                    .replace(
                            entry,
                            List.of(entry.with(new Course.Running(running.exposure(), running.progress(), true)))));
            body.tell(voice -> "Learns that it is " + voice.cause() + ".");
        } else {
            body.aside(voice -> "Is free of " + voice.cause() + ", so there is nothing to reveal.");
        }
    }

    /** Ends each running course of a hazard. False if there was none. */
    static boolean leave(Ordeal ordeal, String hazard) {
        Entry entry = ordeal.agenda().find(hazard);
        if (entry == null || !(entry.course() instanceof Course.Running running)) {
            return false;
        }
        ordeal.set(ordeal.agenda().without(other -> other.runs(hazard)));
        left(ordeal, entry, running);
        return true;
    }

    static void runOut(Ordeal ordeal, Entry entry) {
        ordeal.set(ordeal.agenda().replace(entry, List.of()));
        Course.Running running = entry.running();
        if (running != null && ordeal.agenda().find(running.cause()) == null) {
            left(ordeal, entry, running);
        } else if (entry.course() instanceof Course.Boon boon) {
            ordeal.body().tell(voice -> "The " + boon.bonus() + " runs out.");
        } else if (entry.course() instanceof Course.Daily) {
            ordeal.body().aside(Exposures::routineEnds);
        }
    }

    private static String routineEnds(Tale.Voice voice) {
        return "No more daily " + voice.cause() + ".";
    }

    private static void left(Ordeal ordeal, Entry entry, Course.Running running) {
        Body body = ordeal.body();
        body.about(running.cause(), running.secrecy());
        body.tell(voice ->
                (running.mechanism().isSurroundings() ? "No longer exposed to " : "Clear of ") + voice.cause() + ".");
        running.mechanism().leave(ordeal, entry);
    }

    private static boolean dropRoutine(Ordeal ordeal, String hazard) {
        Agenda before = ordeal.agenda();
        ordeal.set(before.without(entry ->
                entry.course() instanceof Course.Daily daily && daily.cause().equals(hazard)));
        return ordeal.agenda().entries().size() < before.entries().size();
    }

    private static boolean strikes(Ordeal ordeal, Exposure exposure, int percent) {
        Body body = ordeal.body();
        body.about(exposure.id(), exposure.mechanism().isSecret() ? Secrecy.HIDDEN : Secrecy.NAMED);
        if (percent == CERTAIN) {
            return true;
        }
        Check check = new Check(Check.Kind.PERCENT, 0, percent);
        Answer answer = body.roll("chance", check);
        boolean hits = check.passes(answer.shown(), answer.boost());
        body.aside(voice -> percent + "% chance of " + voice.cause() + ": d% shows " + answer.total()
                + (hits ? ", a hit." : ", a miss."));
        return hits;
    }

    private static void begin(Ordeal ordeal, Exposure exposure, long until) {
        Body body = ordeal.body();
        body.tell(voice -> {
            String options = exposure.sayOptions();
            return "Exposed to " + voice.cause()
                    + voice.aside((options.isEmpty() ? "" : " (" + options + ")")
                            + (until == Clock.NEVER ? "" : " for " + Durations.say(until - ordeal.now())))
                    + ".";
        });
        body.mark(tale -> {
            if (!exposure.reminder().isEmpty()) {
                tale.remind(exposure.reminder());
            }
            if (!exposure.flameReminder().isEmpty()
                    && ordeal.scene().lights().hasFlame(body.sheet().name())) {
                tale.remind(exposure.flameReminder());
            }
        });
        exposure.mechanism().expose(ordeal, exposure, until);
    }

    /** Whether gear or a trait keeps this off, saying so if it does. */
    static boolean isProtected(Body body, String protection) {
        Gear gear = body.sheet().protection(protection);
        if (gear != null) {
            body.tell(voice -> "The " + gear.name() + " keeps out " + voice.cause() + ".");
        }
        return gear != null;
    }
}
