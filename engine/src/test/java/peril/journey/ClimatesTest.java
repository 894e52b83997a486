package peril.journey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import peril.dice.SeededDice;
import peril.games.Games;
import peril.hazard.Climate;
import peril.odds.Odds;
import peril.odds.Query;
import peril.odds.Sampling;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.script.Script;

/** Keeps the figures on each climate's card true. */
class ClimatesTest {
    private static final int WEEKS = 100;
    private static final String PARTY = "add Walker --count 4 --level 3 --hp 22 --con 13 --fort 3 --survival 4\n";
    private static final String PREPARED = "give party cold-gear,heat-gear\nshelter party --daily 18:00-06:00\n";

    static Stream<String> climates() {
        return Packs.builtIn().climates().keySet().stream();
    }

    @ParameterizedTest
    @MethodSource("climates")
    void theCardSaysWhatAWeekDoes(String id) {
        Climate climate = Packs.builtIn().climate(id);

        assertThat(climate.text())
                .contains("kills %d%% of a prepared party and %d%% of an unprepared one"
                        .formatted(dead(PREPARED, id), dead("", id)));
    }

    /** The percentage, to the nearest 5. */
    private static long dead(String preparation, String climate) {
        Script week = Script.parse(PARTY + preparation + "aid party\nweather party " + climate + "\nadvance 7d");
        long dead = 0;
        for (int seed = 0; seed < WEEKS; seed++) {
            dead += week.play(new SeededDice(seed), null).creatures().stream()
                    .filter(walker -> walker.vitals().isDead())
                    .count();
        }
        return 5 * Math.round(20.0 * dead / (4 * WEEKS));
    }

    @ParameterizedTest
    @CsvSource({
        "5e, --hp 24 --con 14 --con-save 2 --medicine 2",
        "pf2e, --hp 38 --con-mod 2 --fort 9 --medicine 7",
        "pf1e, --hp 22 --con 13 --fort 3 --medicine 4",
        "3.5, --hp 22 --con 13 --fort 3 --medicine 4"
    })
    void eachGameHasItsOwnFigures(String game, String sheet) {
        Catalog catalog = new Catalog(Packs.builtIn(), List.of(Games.named(game)));
        String party = "rule system " + game + "\nadd Walker --count 4 --level 3 " + sheet + "\naid party\n";
        String prepared =
                "give party cold-gear\nshelter party --daily 18:00-06:00\nshelter party --daily 12:00-16:00\n";
        for (Climate climate : Packs.builtIn().climates().values()) {
            Matcher card = Pattern.compile("kills (\\d+)% of a prepared party and (\\d+)%")
                    .matcher(catalog.weekIn(climate));
            assertThat(card.find()).as(climate.id()).isTrue();
            assertThat(sampled(party + prepared, climate))
                    .as("prepared, " + climate.id())
                    .isCloseTo(Double.parseDouble(card.group(1)), within(10.0));
            assertThat(sampled(party, climate))
                    .as("unprepared, " + climate.id())
                    .isCloseTo(Double.parseDouble(card.group(2)), within(10.0));
        }
    }

    /** The percentage, from a sample small enough to be quick. */
    private static double sampled(String party, Climate climate) {
        Query week = new Query(Script.parse(party + "weather party " + climate.id() + "\nadvance 7d"), false, false);
        return 25 * Odds.simulate(week, new Sampling(60, 1, 1), Odds.UNWATCHED).meanDeaths();
    }
}
