package peril.odds.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.odds.Ask.SCOUT;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.dice.TooLarge;
import peril.hazard.Rulebook;
import peril.odds.Ask;
import peril.odds.Odds;
import peril.odds.Outcome;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.work.Effort;
import peril.odds.work.Workers;
import peril.pack.Packs;
import peril.script.StartingPoint;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;
import peril.world.World;

class SweepTest {
    private static final Rulebook BOOK = Packs.builtIn();
    private static final Outcome DEAD = Outcome.parse("dead", "", BOOK);

    private static Axis axis(String typed) {
        return Axis.parse(typed, BOOK);
    }

    private static Scenario scout(String options) {
        return Scenario.ofOptions(List.of(("--level 3 --hp 22 --con 13 --fort 3 " + options).split(" ")), BOOK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            fort=-2..1          | -2 -1 0 1
            FORT=+1..−1         | 1 0 -1
            dc=10..20:5         | 10 15 20
            temp=20F..-10F      | 20F 10F 0F -10F
            temp=0C..-10C:5     | 0C -5C -10C
            for=1h..3h,1d       | 1h 2h 3h 1d
            voltage=low, high   | low high
            level               | 1 2 3 4 5 6 7 8 9 10
            """)
    void anAxisIsAListOrARange(String typed, String values) {
        assertThat(axis(typed).values()).containsExactly(values.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fort=", "=1..3", "fort=1..", "for=1h..3d", "dc=1..5000", "dc=1..9:0", "distance"})
    void anAxisThatSaysTooLittleOrTooMuchIsRefused(String typed) {
        assertThatThrownBy(() -> axis(typed)).isInstanceOf(Refusal.class);
    }

    @Test
    void diseasesAreTheThirteen() {
        assertThat(axis("hazard=diseases").values()).hasSize(13).contains("anthrax", "tuberculosis");
    }

    @Test
    void eachCellIsTheOddsOfItsOwnScript() {
        Sweep sweep = Sweep.of(
                scout(""),
                List.of(axis("hazard=anthrax,cyanide"), axis("fort=0..4:2")),
                DEAD,
                Precision.USUAL,
                Odds.UNWATCHED);

        assertThat(sweep.cells()).hasSize(6);
        assertThat(sweep.cells().get(1).values()).containsExactly("anthrax", "2");
        for (Sweep.Cell cell : sweep.cells()) {
            String script = "add Scout --level 3 --hp 22 --con 13 --fort %2$s\nexpose Scout %1$s"
                    .formatted(cell.values().toArray());
            assertThat(cell.figure())
                    .isPositive()
                    .isEqualTo(Ask.exact(Ask.untilClear(script)).anyoneDies());
        }
    }

    @Test
    void aCellThatOutgrowsItsShareOfMemoryIsTriedAlone() {
        Query query = Ask.untilClear("add Ox --hp 30 --str 12 --con 12\nexpose Ox hantavirus");
        Effort effort = new Effort(32 << 20, Long.MAX_VALUE, 16);

        assertThatThrownBy(() -> Odds.exact(query, effort.sharedBy(16), Odds.UNWATCHED))
                .isInstanceOf(TooLarge.class);
        assertThat(Workers.map(16, effort, (i, share) -> Odds.exact(query, share, Odds.UNWATCHED)))
                .containsOnly(Ask.exact(query));
    }

    @Test
    void aScriptMarksWhereTheValueGoes() {
        Scenario delivery = Scenario.ofLines(
                "blow.peril",
                SCOUT + "add Doc --hp 9\ndamage Doc {harm}",
                StartingPoint.of(World.fresh(BOOK)),
                LineContext.in(Path.of(""), false),
                false);

        assertThat(Sweep.of(
                                delivery,
                                List.of(axis("harm=1,1d6")),
                                Outcome.parse("mean-hp", "doc", BOOK),
                                Precision.USUAL,
                                Odds.UNWATCHED)
                        .cells())
                .extracting(cell -> Math.round(cell.figure() * 1000))
                .containsExactly(8000L, 5500L);
        assertThatThrownBy(() -> Sweep.of(delivery, List.of(axis("dc=1")), DEAD, Precision.USUAL, Odds.UNWATCHED))
                .hasMessageContainingAll("blow.peril", "{dc}");
    }

    @Test
    void aSlipInOneValueIsRefusedBeforeAnyWork() {
        List<Double> progress = new ArrayList<>();

        assertThatThrownBy(() -> Sweep.of(
                        scout(""), List.of(axis("hazard=anthrax,ebolla")), DEAD, Precision.USUAL, progress::add))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("ebola");
        assertThat(progress).isEmpty();
    }

    @Test
    void tuningFindsTheDcThatASweepShowsToBeNearest() {
        Tuning tuning = Tuning.of(
                scout("--hazard anthrax"), axis("dc"), DEAD, Goal.nearest(0.1), Precision.USUAL, Odds.UNWATCHED);

        List<Sweep.Cell> all = Sweep.of(
                        scout("--hazard anthrax"), List.of(axis("dc=5..25")), DEAD, Precision.USUAL, Odds.UNWATCHED)
                .cells();
        int nearest =
                all.indexOf(Collections.min(all, Comparator.comparingDouble(cell -> Math.abs(cell.figure() - 0.1))));
        assertThat(tuning.best()).isEqualTo(all.get(nearest));
        assertThat(tuning.around()).isEqualTo(all.subList(nearest - 2, nearest + 3));
        assertThat(tuning.reached()).isTrue();
    }

    @Test
    void tuningSearchesAllDurations() {
        Tuning tuning = Tuning.of(
                scout("--hazard drowning"), axis("for"), DEAD, Goal.nearest(0.5), Precision.USUAL, Odds.UNWATCHED);

        List<Sweep.Cell> all = Sweep.of(
                        scout("--hazard drowning"), List.of(axis("for=1r..40r")), DEAD, Precision.USUAL, Odds.UNWATCHED)
                .cells();
        assertThat(tuning.best().figure())
                .isEqualTo(Collections.min(all, Comparator.comparingDouble(cell -> Math.abs(cell.figure() - 0.5)))
                        .figure());
    }

    @Test
    void tuningSaysWhenTheWantedChanceIsOutOfReach() {
        assertThat(Tuning.of(
                                scout("--hazard tear-gas"),
                                axis("dc"),
                                DEAD,
                                Goal.nearest(0.25),
                                Precision.USUAL,
                                Odds.UNWATCHED)
                        .reached())
                .isFalse();
    }
}
