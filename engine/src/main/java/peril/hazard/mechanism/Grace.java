package peril.hazard.mechanism;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.creature.Target;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.units.Durations;

/** The time before surroundings begin to do harm, in seconds. It may grow with Con or with its modifier. */
public record Grace(long base, long perCon, long perModifier, long least) {
    public static Grace fixed(long seconds) {
        return new Grace(seconds, 0, 0, 0);
    }

    public boolean isNone() {
        return base + perCon + perModifier + least == 0;
    }

    long seconds(Body body) {
        if (perCon + perModifier != 0) {
            body.countOn(Stat.CON);
        }
        long seconds = base + (perCon == 0 ? 0 : perCon * body.score(Ability.CON));
        if (perModifier != 0) {
            GameSystem game = body.sheet().game();
            seconds += perModifier * game.rolls().base(body, Target.of(Stat.CON).stat(game));
        }
        return Math.max(least, seconds);
    }

    /** For a Con of 12. */
    long typical() {
        return Math.max(least, base + 12 * perCon + perModifier);
    }

    Stream<Need> needs() {
        return Stream.concat(
                perCon == 0
                        ? Stream.empty()
                        : Stream.of(Need.rule(
                                "a Con score", game -> game.abilities().contains(Ability.CON))),
                perModifier == 0 ? Stream.empty() : Stream.of(Need.stat(Stat.CON)));
    }

    @Override
    public String toString() {
        return Stream.of(
                                base == 0 ? "" : Durations.say(base),
                                perCon == 0 ? "" : Durations.say(perCon) + " per point of Con",
                                perModifier == 0 ? "" : Durations.say(perModifier) + " per point of Con modifier")
                        .filter(words -> !words.isEmpty())
                        .collect(Collectors.joining(" + "))
                + (least == 0 ? "" : ", at least " + Durations.say(least));
    }
}
