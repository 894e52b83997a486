package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.hazard.Course;
import peril.hazard.CreatureStep;
import peril.hazard.Entry;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Mechanism;
import peril.hazard.Progress;
import peril.text.English;
import peril.units.Clock;
import peril.units.Durations;

/**
 * Surroundings that expose the character to another hazard, according to the time spent in them within a sliding
 * window. The exposure comes when a stay ends, and after each full window of a long stay.
 *
 * <p>Progress: during a stay, {@code count} is 1 once a full window has passed. Afterwards, {@code stage} 1 keeps
 * the stay's length in {@code left} until it has left the window. Later stages are the notes of {@link
 * StayBonuses}.
 */
public record Radiation(List<Column> columns, long window) implements Mechanism {
    private static final int REMEMBERED = 1;

    /** What a stay of up to this many seconds brings. */
    public record Column(long upTo, Exposure brings) {}

    @Override
    public Stream<Need> needs() {
        return columns.stream().flatMap(column -> column.brings().mechanism().needs());
    }

    @Override
    public boolean isSurroundings() {
        return true;
    }

    @Override
    public boolean isRunning(Progress progress) {
        return progress.stage() < REMEMBERED;
    }

    @Override
    public boolean isListed(Progress progress) {
        return !StayBonuses.isNote(progress);
    }

    @Override
    public void bonusChanged(CreatureStep step, Entry entry, Bonus bonus, boolean begun) {
        new StayBonuses(step, ((Course.Running) entry.course()).exposure(), window)
                .note(bonus, begun, stayed(entry, step.now()));
    }

    /** The length of this stay so far, up to the window. */
    private long stayed(Entry entry, long now) {
        return entry.progress().count() > 0 ? window : Math.max(0, window - (entry.due() - now));
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        if (!step.alter(exposure, until)) {
            step.start(new Course.Running(exposure, Progress.FRESH), window, until);
        }
    }

    @Override
    public long tellingStay() {
        return columns.get(columns.size() / 2).upTo();
    }

    @Override
    public boolean isSelfContained() {
        return false;
    }

    /** A full window has passed. */
    @Override
    public void fire(CreatureStep step, Entry entry) {
        Course.Running stay = ((Course.Running) entry.course()).with(Progress.FRESH.withCount(1));
        step.set(step.agenda().replace(entry, List.of(entry.with(stay).dueAt(step.now() + window))));
        sicken(step, stay.exposure(), window, window);
    }

    @Override
    public void leave(CreatureStep step, Entry entry) {
        long now = step.now();
        long stayed = stayed(entry, now);
        Course.Running memory = ((Course.Running) entry.course())
                .with(Progress.FRESH.withStage(REMEMBERED).withClock(stayed, false));
        if (stayed > 0) {
            step.set(step.agenda().plus(new Entry(memory, Clock.NEVER, now + window)));
        }
        long spent = 0;
        for (Entry past : step.agenda().entries()) {
            if (past.course() instanceof Course.Running stay
                    && stay.cause().equals(memory.cause())
                    && stay.progress().stage() == REMEMBERED) {
                spent += Math.min(stay.progress().left(), past.until() - now);
            }
        }
        sicken(step, memory.exposure(), spent, stayed);
        new StayBonuses(step, memory.exposure(), window).forget();
    }

    private void sicken(CreatureStep step, Exposure stay, long spent, long stayed) {
        Column column = columns.stream()
                .filter(each -> spent <= each.upTo())
                .findFirst()
                .orElse(columns.get(columns.size() - 1));
        step.body()
                .aside(voice -> English.capital(Durations.say(spent)) + " of " + voice.cause() + " in the last "
                        + Durations.period(window) + ".");
        Exposure brought =
                stay.isSecret() && !column.brings().isSecret() ? column.brings().hidden() : column.brings();
        step.body()
                .savingAs(
                        step.body().sheet(),
                        new StayBonuses(step, stay, window)
                                .counting(stayed, brought.mechanism().save()),
                        () -> Exposures.expose(step, brought, Clock.NEVER, Exposures.CERTAIN));
    }

    /** Nothing is felt in a stay. */
    @Override
    public boolean isSecret() {
        return true;
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>(
                List.of(new Figure("Brings", columns.get(0).brings().id())));
        columns.forEach(column -> figures.add(new Figure(
                "Up to " + Durations.say(column.upTo()), column.brings().sayOptions())));
        return figures;
    }
}
