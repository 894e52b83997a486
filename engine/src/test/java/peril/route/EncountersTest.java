package peril.route;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.route.Trek.store;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

class EncountersTest {
    private final Table table = Table.with("add Scout --hp 30\nadd Doc --hp 20").homebrew("""
            encounters:
              wilds:
                every: 6 hours
                chance: 2 in 6
                entries:
                  - {weight: 3, text: Raiders}
                  - {weight: 2, text: A pit, when: night, effect: 1d6}
                  - {text: Hail, who: all, effect: 2}
              owls: {every: 1h, chance: always, entries: [{text: An owl, when: 22:00-23:00}]}""");

    @Test
    void theChanceIsRolledInSecretAfterEachIntervalMovingOrNot() {
        table.play("route party 30mi plains --road --encounters wilds\nadvance 6h", 3)
                .says("14:00  No encounter for party (3, for 2 in 6)")
                .shows()
                .play("advance 18h", 2, 4, 2, 5, 6, 1, 4)
                .says("20:00  Encounter for party: A pit.", "Doc", "Day 2 08:00  Encounter for party: Hail.")
                .leaves("Scout", "up 28/30")
                .leaves("Doc", "up 14/20");
        assertThat(table.rolled()).containsExactly("1d6", "1d6", "1d2", "1d6", "1d6", "1d6", "1d4");
    }

    @Test
    void theIntervalIsCountedFromEnteringTheLegAndEndsWithIt() {
        table.play(
                        "route party 18mi plains --road --encounters wilds\nroute party 9mi plains --road --encounters wilds")
                .play("march party\nadvance to 21:00", 6)
                .says("20:00  No encounter")
                .play("advance 9d", 6, 6);
    }

    @Test
    void onlyWhatFitsTheHourIsMetAndWhatIsCertainIsNotRolled() {
        table.play("route party 30mi plains --encounters owls\nadvance 1d")
                .says("21:00  No encounter", "22:00  Encounter for party: An owl.", "23:00  No encounter");
    }

    @Test
    void theDeadMeetNothing() {
        table.play("set Scout --status dead\nclock --time 14:00\nroute party 30mi plains --encounters wilds")
                .play("advance 6h", 1, 4, 5)
                .leaves("Doc", "up 15/20")
                .play("set Doc --status dead\nadvance 2d");
    }

    @Test
    void theShippedTableFillsTheStores() {
        table.play("give party water --count 4 --common\nroute party 30mi desert --encounters ash-flats")
                .play("advance 6h", 1, 4, 1, 3, 4)
                .says("A sealed cistern");
        assertThat(store(table, "water")).isEqualTo(11);
    }

    @Test
    void withinAnInstantTheRoadComesBeforeTheMealAndTheNewDayLast() {
        table.play("""
                give party food --count 9 --common
                clock --time 21:00
                route party 13.5mi plains --road
                route party 99mi hills --encounters wilds
                march party --from 21:00 --hours 9 --forage Scout""")
                .play("advance 9h", 20, 20, 20)
                .says("06:00  Scout  Con", "06:00  Doc  Con", "end of leg 1", "foraging", "takes 2 food");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {every: 6h, chance: 7 in 6, entries: [{text: A}]}                                 | cannot be a chance
            {every: 1 round, chance: 1 in 6, entries: [{text: A}]}                            | too often
            {every: 6h, chance: 5%, entries: []}                                              | takes 1 to 1,000 rows
            {every: 6h, chance: 5%, entries: [{weight: 2}]}                                   | text is missing
            {every: 6h, chance: 5%, entries: [{text: A, when: nihgt}]}                        | Did you mean night?
            {every: 6h, chance: 5%, entries: [{text: A, who: all}]}                           | this entry has none
            {every: 6h, chance: 5%, entries: [{text: A, effect: expose nothing-at-all}]}      | Unknown hazard
            {every: 6h, chance: 5%, entries: [{text: A, weight: 600}, {text: B, weight: 401}]} | more than 1,000
            """)
    void aFaultInATableIsRefusedAtItsLine(String row, String fault) {
        assertThatThrownBy(() -> table.homebrew("encounters:\n  bad: " + row))
                .hasMessageContainingAll("brew.yaml:3", fault);
    }
}
