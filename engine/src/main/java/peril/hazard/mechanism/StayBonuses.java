package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.BonusTerms;
import peril.creature.Target;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Option;
import peril.hazard.Progress;
import peril.hazard.Save;
import peril.units.Clock;

/**
 * Tracks how long each timed bonus has worked during a stay in {@link Radiation}. Whenever a bonus begins or stops,
 * a note is put on the agenda, and it stays until it has left the window. A bonus with no note has worked
 * throughout.
 */
record StayBonuses(CreatureStep step, Exposure stay, long window) {
    /** The stages of a note. Its {@code count} is the bonus's value, and {@code left} how long a stopped one worked. */
    private static final int BEGUN = 2;

    private static final int STOPPED = 3;

    // The rest of the bonus is kept among the options, under names that no pack can declare.
    private static final String ROLL = "#roll";
    private static final String AGAINST = "#against";
    private static final String TYPE = "#type";
    private static final String NAME = "#name";
    private static final String DICE = "#dice";
    private static final String WHILE_UP = "#while-up";

    static boolean isNote(Progress progress) {
        return progress.stage() >= BEGUN;
    }

    /** {@code stayed} is the length of the stay so far, up to the window. */
    void note(Bonus bonus, boolean begun, long stayed) {
        Progress progress = Progress.FRESH
                .withStage(begun ? BEGUN : STOPPED)
                .withCount(bonus.value())
                .withClock(begun ? 0 : sinceItBegan(bonus, stayed), false);
        Map<String, String> options = new HashMap<>(Map.of(
                ROLL,
                bonus.target().roll(),
                AGAINST,
                bonus.target().against(),
                TYPE,
                bonus.type(),
                NAME,
                bonus.name(),
                DICE,
                bonus.terms().sayDice(),
                WHILE_UP,
                bonus.terms().whileUp() ? Option.YES : ""));
        options.values().removeIf(String::isEmpty);
        options.putAll(stay.options());
        List<Entry> outdated = notes(bonus, BEGUN).toList();
        step.set(step.agenda()
                .without(outdated::contains)
                .plus(new Entry(
                        new Course.Running(stay.hazard().with(options), progress), Clock.NEVER, step.now() + window)));
    }

    /**
     * The bonuses that worked for more than half of a stay this long. The GM is told of any others that would apply
     * to the save.
     */
    List<Bonus> counting(long stayed, @Nullable Save save) {
        Body body = step.body();
        List<Bonus> now = body.modifiers().bonuses();
        List<Bonus> all = new ArrayList<>(now);
        notes().map(StayBonuses::bonus)
                .distinct()
                .filter(bonus -> !now.contains(bonus))
                .forEach(all::add);
        List<Bonus> counting = new ArrayList<>();
        for (Bonus bonus : all) {
            long worked = (now.contains(bonus) ? sinceItBegan(bonus, stayed) : 0)
                    + notes(bonus, STOPPED)
                            .mapToLong(note -> Math.min(note.progress().left(), note.until() - step.now()))
                            .sum();
            if (stayed == 0 ? now.contains(bonus) : 2 * worked > stayed) {
                counting.add(bonus);
            } else if (save != null
                    && bonus.target()
                            .covers(
                                    save.target().stat(body.sheet().game()),
                                    save.target().against())) {
                body.aside(voice -> "The " + bonus + " was not at work for most of the stay, so it does not count.");
            }
        }
        return counting;
    }

    /** Called as the stay ends. */
    void forget() {
        List<Entry> notes = notes().toList();
        step.set(step.agenda().without(notes::contains));
    }

    private long sinceItBegan(Bonus bonus, long stayed) {
        return notes(bonus, BEGUN)
                .mapToLong(note -> step.now() - (note.until() - window))
                .findFirst()
                .orElse(stayed);
    }

    private Stream<Entry> notes(Bonus bonus, int stage) {
        return notes().filter(
                        note -> note.progress().stage() == stage && bonus(note).equals(bonus));
    }

    private Stream<Entry> notes() {
        return step.agenda().entries().stream()
                .filter(entry -> entry.course().cause().equals(stay.id()) && isNote(entry.progress()));
    }

    private static Bonus bonus(Entry note) {
        Map<String, String> options =
                ((Course.Running) note.course()).exposure().options();
        BonusTerms terms =
                options.containsKey(DICE) ? BonusTerms.rolling(options.getOrDefault(DICE, "")) : BonusTerms.PLAIN;
        return new Bonus(
                new Target(options.getOrDefault(ROLL, ""), options.getOrDefault(AGAINST, "")),
                note.progress().count(),
                options.getOrDefault(TYPE, ""),
                options.getOrDefault(NAME, ""),
                options.containsKey(WHILE_UP) ? terms.onlyWhileUp() : terms);
    }
}
