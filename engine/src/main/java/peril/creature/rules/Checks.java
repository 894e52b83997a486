package peril.creature.rules;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.creature.Target;
import peril.creature.stats.Ability;
import peril.creature.stats.Stat;
import peril.dice.Check;
import peril.dice.Grade;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/** Skill and ability checks that someone sets out to make. Their player is asked for the die, unless the cause is hidden. */
public final class Checks {
    /** {@code margin} is how far the total is over the DC; negative if it falls short. */
    public record Result(Grade grade, int margin) {}

    private Checks() {}

    /** The skills and then the abilities of these games, as they are typed. */
    public static List<String> words(Collection<GameSystem> games) {
        return Stream.of(Stat.Category.SKILL, Stat.Category.SCORE)
                .flatMap(kind ->
                        games.stream().flatMap(game -> game.stats().stream()).filter(stat -> stat.kind() == kind))
                .map(Stat::sharedId)
                .distinct()
                .toList();
    }

    /** Reads a skill or an ability that one of these games has. */
    public static Target parse(String typed, Collection<GameSystem> games) {
        String word = Ability.named(typed)
                .map(UserText::word)
                .orElse(Target.skillCalled(UserText.key(typed).replace(' ', '-'), games));
        List<Stat> named = games.stream()
                .map(game -> game.stat(word))
                .filter(Objects::nonNull)
                .toList();
        if (named.stream().anyMatch(stat -> stat.kind() == Stat.Category.SAVE)) {
            throw new Refusal(
                    Refusal.quote(typed) + " is a save, and not a skill or an ability.", "Call for it with save.");
        }
        return named.stream()
                .filter(stat -> stat.kind() != Stat.Category.NUMBER)
                .findFirst()
                .map(stat -> new Target(stat.sharedId(), ""))
                .orElseThrow(() -> Spelling.unknown("skill or ability", typed, words(games)));
    }

    public static Grade roll(Body body, Stat stat, int dc) {
        return roll(body, stat, dc, null);
    }

    /** {@code circumstance} is one more bonus or penalty, or advantage. */
    public static Grade roll(Body body, Stat stat, int dc, @Nullable Bonus circumstance) {
        return roll(body, stat, dc, circumstance, Check.Role.TASK).grade();
    }

    /**
     * Like {@link #roll}, but also gives the margin. This is slower for the odds, which need an outcome for each
     * face.
     */
    public static Result measure(Body body, Stat stat, int dc, @Nullable Bonus circumstance) {
        return roll(body, stat, dc, circumstance, Check.Role.MEASURED);
    }

    private static Result roll(Body body, Stat stat, int dc, @Nullable Bonus circumstance, Check.Role role) {
        // A Con check needs no action, so the helpless still roll it. In some games it is how they stay alive.
        if (body.isHelpless() && !stat.isCalled(Stat.CON.id())) {
            body.tell(voice -> stat.label() + " check: " + body.modifiers().helplessness(body.sheet())
                    + ", so fails without a roll.");
            return new Result(Grade.FAILURE, -1);
        }
        return Saves.roll(body, new Attempt(Target.of(stat), dc, circumstance, "", 0), stat, role);
    }
}
