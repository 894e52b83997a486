package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.effect.Effect;
import peril.hazard.AgendaPart;
import peril.hazard.CreatureStep;
import peril.hazard.Mechanism.Figure;
import peril.hazard.Progress;
import peril.units.Clock;

/**
 * What an {@link Action} goes on to do, in each of its stages.
 *
 * @param beside what lands with no save while a save repeats too; it has an entry of its own
 * @param second what takes the effect's place once a repeated save fails
 * @param secondRepeats what repeats after that
 */
public record Aftermath(
        @Nullable Repeats repeats,
        @Nullable Repeats beside,
        Effect second,
        @Nullable Repeats secondRepeats,
        Again again) {
    static final int FIRST = 1;
    static final int SECOND = 2;
    static final int BESIDE = 4;

    private static final int MOST_ADDED = 19;

    /** What a further use does while it runs. */
    public enum Again {
        /** It restarts the count, but does not undo the stage reached or the harm done. */
        RESTARTS,
        KEEPS,
        /** With no save, what repeats is rolled once more from then on. */
        ADDS
    }

    /** Removes the entry of the effect that repeated alongside the saves, once they are over. */
    public record EndBeside() implements AgendaPart {
        @Override
        public void play(CreatureStep step) {
            step.set(step.agenda()
                    .without(entry ->
                            entry.runs(step.body().cause()) && entry.progress().stage() == BESIDE));
        }
    }

    Stream<Need> needs() {
        return Stream.concat(
                second.needs(),
                Stream.concat(Stream.ofNullable(repeats), Stream.ofNullable(beside))
                        .flatMap(each -> each.save() == null
                                ? each.effect().needs()
                                : each.save().needs(each.effect())));
    }

    @Nullable
    Repeats repeats(Progress progress) {
        return switch (progress.stage()) {
            case FIRST -> repeats;
            case SECOND -> secondRepeats;
            case BESIDE -> beside;
            default -> null;
        };
    }

    /** What is left to run after a further use that does not restart it. */
    Progress usedAgain(Progress progress, Body body) {
        if (again != Again.ADDS || progress.count() == MOST_ADDED) {
            body.tell(voice -> "Has it already.");
            return progress;
        }
        body.tell(voice -> "It worsens: each time, it is now rolled " + (progress.count() + 2) + " times over.");
        return progress.withCount(progress.count() + 1);
    }

    Effect eachTime(Repeats now, Progress progress) {
        return again == Again.ADDS ? now.effect().times(progress.count() + 1) : now.effect();
    }

    /** Whether what repeats has any work to do but to end conditions. */
    boolean doesMoreThanCure(Progress progress) {
        Repeats now = repeats(progress);
        return now != null && (!now.effect().isNothing() || (progress.stage() == FIRST && !second.isNothing()));
    }

    long delay(Progress progress) {
        Repeats now = repeats(progress);
        return now == null ? Clock.NEVER : now.delay();
    }

    OptionalLong timeOfDay(Progress progress) {
        Repeats now = repeats(progress);
        return now == null ? OptionalLong.empty() : now.timeOfDay();
    }

    boolean followsRest(Progress progress) {
        Repeats now = repeats(progress);
        return now != null && now.when() == LaterSaves.When.AFTER_REST;
    }

    int mostCount(int stage) {
        Repeats now = repeats(Progress.FRESH.withStage(stage));
        return now == null ? 0 : again == Again.ADDS ? MOST_ADDED : Math.max(0, now.limit() - 1);
    }

    List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>();
        if (beside != null) {
            figures.add(new Figure("Meanwhile", beside.say(game)));
        }
        if (repeats != null) {
            figures.add(new Figure("Then", repeats.say(game)));
        }
        if (again != Again.RESTARTS) {
            figures.add(new Figure(
                    "While it runs",
                    again == Again.ADDS ? "each hit adds as much again, with no save" : "it does not begin again"));
        }
        Impact.add(figures, "Second failure", second);
        if (secondRepeats != null) {
            figures.add(new Figure("After that", secondRepeats.say(game)));
        }
        return figures;
    }
}
