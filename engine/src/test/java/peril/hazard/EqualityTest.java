package peril.hazard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.creature.Condition;
import peril.creature.ConditionChanges;
import peril.creature.GameSystem;
import peril.creature.Vitals;
import peril.creature.stats.Stat;
import peril.creature.stats.Stats;
import peril.creature.stats.Status;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;
import peril.games.Games;
import peril.pack.Packs;

/** Exact odds merge states that are equal, so each written-out {@code equals} must notice every field. */
class EqualityTest {
    private static final GameSystem D20 = Games.named("d20");
    private static final Progress FRESH = Progress.FRESH;

    /** Each value equals its own twin, and nothing else. */
    private static void differ(Supplier<List<?>> values) {
        List<?> some = values.get();
        List<?> twins = values.get();
        for (int i = 0; i < some.size(); i++) {
            assertThat(some.get(i)).hasSameHashCodeAs(twins.get(i)).isNotEqualTo("a stranger");
            for (int j = 0; j < some.size(); j++) {
                assertThat(some.get(i).equals(twins.get(j)))
                        .as("%s and %s", some.get(i), twins.get(j))
                        .isEqualTo(i == j);
            }
        }
    }

    private static Exposure exposure(String hazard, String dc) {
        return Packs.builtIn().hazard(hazard).with(Map.of("dc", dc));
    }

    @Test
    void aHazardSharesTheExposuresItHasLatelyMadeAndDoesNotHoardThem() {
        Exposure first = exposure("smoke", "0");
        assertThat(exposure("smoke", "0")).isSameAs(first);
        for (int dc = 1; dc <= 256; dc++) {
            assertThat(exposure("smoke", "" + dc)).isNotEqualTo(first);
        }
        assertThat(exposure("smoke", "0")).isEqualTo(first).isNotSameAs(first);
    }

    @Test
    void vitalsAndStats() {
        Vitals whole = Vitals.WHOLE;
        differ(() -> List.of(
                whole.withWounds(0),
                whole.withWounds(1),
                whole.withTemporaryHp(1),
                whole.with(D20.tracks().get(0), 1),
                whole.with(D20.tracks().get(11), 1),
                whole.with(Status.DEAD)));
        differ(() -> List.of(new Stats(Map.of()), new Stats(Map.of(Stat.FORT, 0)), new Stats(Map.of(Stat.FORT, 1))));
    }

    @Test
    void conditionsAndDice() {
        Condition plain = Condition.plain("a");
        differ(() -> List.of(
                Condition.plain("a"),
                Condition.plain("b"),
                plain.withValue(1),
                plain.endedByDamage(),
                new Condition("a", Packs.builtIn().condition("blinded").definition()),
                Condition.persistent(Dice.parse("1d4"), "fire"),
                Condition.persistent(Dice.parse("1d6"), "fire")));
        differ(() -> List.of(
                Check.percent(5),
                Check.percent(6),
                new Check(Check.Role.SAVE, Dice.D100, 0, 5, Grading.UNDER),
                new Check(Check.Role.CHANCE, Dice.D20, 0, 5, Grading.UNDER),
                new Check(Check.Role.CHANCE, Dice.D100, 1, 5, Grading.UNDER),
                new Check(Check.Role.CHANCE, Dice.D100, 0, 5, Grading.PLAIN)));
        differ(() -> Stream.of("1d6", "1d8", "1d6+1").map(Dice::parse).toList());
    }

    @Test
    void coursesAndAgendas() {
        differ(() -> List.of(
                FRESH,
                FRESH.withStage(1),
                FRESH.withStreak(1),
                FRESH.withCount(1),
                FRESH.withClock(1, false),
                FRESH.withGiven(1),
                FRESH.withClock(0, true)));
        differ(() -> List.of(
                new Course.Running(exposure("heat", "9"), FRESH),
                new Course.Running(exposure("fire", "9"), FRESH),
                new Course.Running(exposure("heat", "8"), FRESH),
                new Course.Running(exposure("heat", "9"), FRESH.withCount(1)),
                new Course.Running(exposure("heat", "9"), FRESH, false, Set.of("fatigued")),
                new Course.Running(exposure("heat", "9"), FRESH, true)));
        differ(() -> Stream.of(
                        new Entry(new Course.Timed(D20.timers().get(2)), 1, 2),
                        new Entry(new Course.Timed(D20.timers().get(0)), 1, 2),
                        new Entry(new Course.Timed(D20.timers().get(2)), 0, 2),
                        new Entry(new Course.Timed(D20.timers().get(2)), 1, 3))
                .map(Agenda.EMPTY::plus)
                .toList());
    }

    @Test
    void agendaChanges() {
        NextFiring next = new NextFiring(FRESH, 6);
        ConditionChanges none = ConditionChanges.NONE;
        differ(() -> List.of(
                new AgendaChange(next, none, false, D20, 0, true, false),
                new AgendaChange(new NextFiring(FRESH, 7), none, false, D20, 0, true, false),
                new AgendaChange(new NextFiring(FRESH.withStage(1), 6), none, false, D20, 0, true, false),
                new AgendaChange(
                        next,
                        new ConditionChanges(List.of(), List.of("a"), List.of(), List.of(), false, false),
                        false,
                        D20,
                        0,
                        true,
                        false),
                new AgendaChange(next, none, true, D20, 0, true, false),
                new AgendaChange(next, none, false, D20, 0, false, false),
                new AgendaChange(next, none, false, D20, 0, true, true),
                new AgendaChange(next, none, false, D20, 1, true, false)));
    }
}
