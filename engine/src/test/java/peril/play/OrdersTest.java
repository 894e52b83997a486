package peril.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Game;
import peril.Table;
import peril.text.Refusal;

class OrdersTest {
    private final Table table = Table.with("add Scout --hp 20\nadd Doc --hp 20");

    private long firings() {
        return table.log()
                .lines()
                .filter(line -> line.matches(".*Order \\d+ \\(.*"))
                .count();
    }

    @Test
    void eachFiresAtOnceIfItIsTrueAlreadyAndAgainOnlyAfterBeingFalse() {
        table.play(
                        "set Scout --current-hp 5\nwhen party dying then note Help\nwhen party hp under 10 then rest them bed")
                .says("Order 2 (hp under 10): rest Scout bed")
                .play("damage Scout 1\nheal Scout 10\ndamage Scout 5");
        assertThat(firings()).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d20  | hp under 50%      | damage Ash 10              | damage Ash 1
            d20  | con under 8       | damage Ash 2 --ability con | damage Ash 1 --ability con
            d20  | blinded           | condition Ash fatigued     | expose Ash darkness
            d20  | has hunger        | expose Ash thirst          | expose Ash hunger
            d20  | water under 10    | give Ash water --count 10  | take Ash water --count 0.5
            d20  | at 20:00          | advance to 19:59           | advance 1min
            5e   | exhaustion over 2 | condition Ash exhaustion 2 | condition Ash exhaustion 3
            5e   | dying             | damage Ash 19              | damage Ash 1
            pf2e | dying             | damage Ash 19              | damage Ash 1
            special --endurance 3 | down | damage Ash 19          | damage Ash 1
            """)
    void eachTestTurnsTrueAtItsEdge(String game, String test, String almost, String enough) {
        table.play("add Ash --hp 20 --system " + game + "\nwhen Ash " + test + " then note Now\n" + almost);
        assertThat(firings()).isZero();
        table.play(enough);
        assertThat(firings()).isOne();
    }

    @Test
    void nobodyActsOnAnIncubation() {
        table.play("when party has disease then move them ward\nexpose Doc salmonella --no-save --incubation 1h");
        assertThat(firings()).isZero();
        table.play("advance 1h").says("Day 1 09:00", "move Doc ward");
    }

    @Test
    void aUseIsRepeatedEachRoundWhileItsTestHoldsAndTheItemLasts() {
        table.play("give Doc stimpak --count 2\nwhen party hp under 90% then use them stimpak")
                .play("set Scout --current-hp 1\nadvance 1min", 1, 1, 1, 1)
                .says("Day 1 08:00  Scout  Uses", "Day 1 08:00:06  Scout  Uses")
                .play("give Doc stimpak --count 5\nadvance 1min", 6, 6)
                .leaves("Scout", "up 20/20");
    }

    @Test
    void onceIsOnceForEachAndAGroupsOrderCoversWhoeverIsInIt() {
        table.play("when --once party hp under 20 then heal them 5\nadd Kid --hp 20\nadd Elm --hp 9 --group camp")
                .play("move Doc camp")
                .play("damage all 1\ndamage all 1")
                .leaves("Scout", "up 19/20")
                .leaves("Kid", "up 19/20")
                .leaves("Doc", "up 18/20");
    }

    @Test
    void aStoresOrderFiresOnceForTheGroupAfterItsWholeMealAndNeverIfUncounted() {
        table.play("when party food under 5 then rations party half\nadvance 1d\ngive Doc food --count 5\nadvance 1d")
                .says("Day 3 06:00  Party takes 2 food", "Order 1 (food under 5)");
        assertThat(firings()).isOne();
    }

    @Test
    void anOrderByTheClockIsForEachOnlyIfItSaysThem() {
        table.play("when party at 20:00 then note Camp\nwhen party at 21:00 then rest them bed\nadvance 2d");
        assertThat(firings()).isEqualTo(2 + 4);
    }

    @Test
    void theDeadAreNeverTested() {
        table.play("when party hp under 5 then note Help\ndamage Doc 40");
        assertThat(firings()).isZero();
    }

    @Test
    void aCommandThatIsRefusedAsItFiresIsLoggedAndSkipped() {
        table.play("give Doc torch --count 0\nwhen Doc blinded then light them torch\nexpose Doc darkness")
                .says("Order 1 is skipped: Doc has no torch left");
    }

    @Test
    void aPlayerSeesTheEffectAndNeverTheOrder() {
        table.play("when Doc blinded then rest them bed\ncondition Doc blinded\norders\ncancel 1");
        assertThat(table.events()).noneMatch(event -> event.seen().matches("(?i).*(order|when).*"));
        table.says("Order 1: when Doc blinded then rest them bed", "cancelled")
                .play("orders")
                .says("no standing orders");
    }

    @Test
    void ordersThatAddAndRemoveSomeoneWithoutEndAreRefused() {
        table.play("""
                add Guard --hp 9 --group ward
                add Rat --hp 2 --group ward
                when ward hp under 2 then remove Rat
                remove Rat
                when ward hp under 2 then add Rat --hp 2 --group ward
                when ward hp under 2 then remove them
                when ward hp under 3 then add Cat --hp 1 --group ward""");
        assertThatThrownBy(() -> table.play("add Cat --hp 1 --group ward"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("without end");
    }

    @Test
    @Tag("heavy")
    void dailyOrdersForATownAreRefusedLongBeforeACenturyIsOut() {
        String town = "add Villager --count 1000 --hp 6\n" + "when party at 20:00 then heal party 0\n".repeat(100);
        assertThatThrownBy(() -> new Game(1).play(town + "advance 100y"))
                .hasMessageContainingAll("more than 500,000 times", "order 1 (when party at 20:00");
    }

    @Test
    void ordersThatSetEachOtherOffAreRefusedByName() {
        table.play("when Doc hp under 20 then heal them 1\ndamage Doc 1");
        assertThatThrownBy(() -> table.play("when Doc hp over 19 then damage them 1"))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("Order 1 (when Doc hp under 20", "order 2 (", "without end");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            when partty dying then note Help               | Did you mean party
            when party dead then note Help                 | can never hold
            when party blindded then note Help             | blinded
            when party hp over 100% then note Help         | can never hold
            when party water under 0 then note Help        | can never hold
            when party has falling then note Help          | over at once
            when party dying then advance 1h               | takes time
            when party dying then when Doc up then note Hi | itself an order
            when party dying then use them stimpack        | Did you mean stimpak
            when party dying                               | then
            cancel 1                                       | no order 1
            give Doc water --count -1                      | from 0
            give Doc stimpak --count 1.5                   | --count
            weather camp --day 20F --night 0F              | Unknown group
            weather party --day 20F                        | --night
            weather party dessert                          | Did you mean desert
            shelter party --daily 20:00                    | 20:00-06:00
            move Doc Scout                                 | means a character
            mingle party -1                                | 0
            turn                                           | no fight
            turns Doc,Doc                                  | twice
            """)
    void badInputIsRefusedWithItsCause(String line, String words) {
        table.refuses(line, words);
    }

    @Test
    void aHazardsAdjectiveIsPointedToItsTest() {
        table.refuses("when party thirsty then note Drink", "For the hazard, write: has thirst");
    }

    @Test
    void dosesThatKeepTheirOwnOrderTrueAreRefusedBeforeTheyPileUp() {
        Game game = new Game(1);
        game.play("add Scout --hp 20\ngive Scout buffout --count 100000\ncondition Scout blinded");
        assertThatThrownBy(() -> game.play("when Scout blinded then use them buffout\nadvance 3d"))
                .hasMessageContaining("Order 1 (when Scout blinded then use them buffout) would give Scout a dose");
    }

    @Test
    void aGroupThatEveryoneHasLeftIsNotCalledTheParty() {
        table.play("move Doc camp\nmove Doc party").play("damage camp 1").says("That names nobody at present");
    }
}
