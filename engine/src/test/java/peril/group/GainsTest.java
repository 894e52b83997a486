package peril.group;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import peril.Table;

class GainsTest {
    private static final String THREE = """
            add Druid --system 5e --hp 24
            add Val --system 5e --hp 30
            add Rogue --system 5e --hp 20
            """;

    private static double count(Table table, String thing) {
        return table.world().journey().stores().total("party", thing);
    }

    @Test
    void aGainGoesToTheCommonStoreAndALossTakesWhatThereIs() {
        Table table = Table.with(THREE + "give Val food --count 2\ngive Val water --count 3")
                .play("check Druid survival 10 --pass gain 1d6+2 food and lose 1d4 water", 12, 3, 4)
                .says("Gains 5 food", "Loses 4 water", "Party has 7 food.", "Party has 0 water.");
        assertThat(table.world().journey().stores().stocks())
                .contains(new Stores.Stock(Stores.COMMON, "party", "food", 5));
        assertThat(table.world().creature("Druid").agenda().entries()).isEmpty();
    }

    @Test
    void whatIsNotCountedStaysFree() {
        Table table = Table.with(THREE).play("use Druid create-water").says("does not count water");
        assertThat(table.world().journey().stores()).isEqualTo(Stores.NONE);
    }

    @Test
    void berriesAreEatenFirstAndTheRestIsLost() {
        Table table = Table.with(THREE + "give party food --count 2\nuse Druid goodberry");
        assertThat(table.world()
                        .supplies(table.world().journey().group("party"))
                        .get(0)
                        .daysLeft())
                .hasValue(3);
        table.play("advance to dawn").says("takes 3 food", "loses the 7 food that would not keep: 6 left");
    }

    @Test
    void thoseGoingWithoutEatAtOnce() {
        Table table = Table.with(THREE + "give party food --count 0\nadvance to dawn\nadvance 2h")
                .leaves("Val", "up 30/30; hunger");
        table.play("use Druid goodberry").leaves("Val", "up 30/30");
        assertThat(count(table, "food")).isEqualTo(7);
    }

    @Test
    void aGainThatComesLaterFeedsAtOnceToo() {
        Table.with(THREE + "give party food --count 0\nadvance to dawn")
                .homebrew("items:\n  snare: {effect: none, then: {after: 2 hours, effect: gain 3 food}}")
                .play("use Val snare\nadvance 2h")
                .leaves("Rogue", "up 20/20");
    }

    @Test
    void berriesDoNotKeepByChangingHands() {
        Table table = Table.with(THREE + "give party food --count 0 --common\nuse Druid goodberry")
                .play("hand party food --count 4 --to Val\nmove Rogue scouts\nadvance to dawn")
                .leaves("Rogue", "up 20/20");
        assertThat(table.world().journey().stores().stocks()).allMatch(stock -> stock.count() == 0);
    }

    @Test
    void aDruidFeedsThePartyForAsLongAsTheyAreUp() {
        Table table = Table.with(
                        THREE
                                + "give party food --count 0 --common\ngive Druid goodberry --count 1 --refills\nwhen party at 21:00 then use Druid goodberry")
                .play("advance 30d")
                .leaves("Val", "up 30/30");
        assertThat(count(table, "goodberry")).isEqualTo(1);
        table.play("condition Druid paralyzed\nadvance 1d")
                .says("Nobody who has goodberry can use it now")
                .leaves("Val", "up 30/30; hunger");
    }

    @Test
    void aRefillComesOnlyWithARestThatIsFinished() {
        Table table = Table.with(
                        THREE
                                + "give Druid cure-wounds --count 2 --refills\ntake Druid cure-wounds --count 1\nrest Druid none")
                .play("advance 1d\nrest Druid short\nadvance 1h\nrest Druid long\nadvance 7h");
        assertThat(count(table, "cure-wounds")).isEqualTo(1);
        table.play("advance 1h").says("Cure wounds is back to 2.");
        table.play("take Druid cure-wounds\nrest Druid nightly\nadvance 2d");
        assertThat(count(table, "cure-wounds")).isZero();
    }

    @Test
    void aSpellFollowsItsCasterAndIsNotLeftBehind() {
        Table table = Table.with(THREE + "give Druid bless --count 1 --refills\nuse Val bless")
                .play("rename Druid Fern\nmove Fern scouts\nadvance 1d");
        assertThat(table.world().journey().stores().total("scouts", "bless")).isEqualTo(1);
        assertThat(table.play("remove Fern").world().journey().stores().stocks())
                .isEmpty();
    }

    @Test
    void oneWhoIsNamedCastsOnlyTheirOwn() {
        Table.with(THREE + "give Druid bless --count 1 --refills")
                .play("use Val bless --by Rogue")
                .says("Nobody who has bless can use it now");
    }

    @Test
    void aCountIsRolledForEachHolder() {
        Table table = Table.with(THREE)
                .play(
                        "give Val,Rogue potion-of-healing --count 1d4\ngive party food --count 2d6+1 --common",
                        1,
                        3,
                        5,
                        6)
                .says("for Val: 1.", "for Rogue: 3.");
        assertThat(List.of(count(table, "potion-of-healing"), count(table, "food")))
                .containsExactly(4.0, 12.0);
        assertThat(count(table.play("take party food --count 1d6 --common", 5), "food"))
                .isEqualTo(7);
    }

    @Test
    void theGmsOwnThingsAreCountedLikeAnyOther() {
        Table table = Table.with(THREE)
                .refuses("give Val arrows --count 20", "--custom")
                .refuses("check Val str 5 --fail lose 2 arrows", "arrows")
                .play(
                        "give Val silver arrows --count 20 --custom\nwhen party silver arrows under 10 then note Fletch some")
                .play(
                        "use Val silver arrows\nhand Val silver-arrows --count 4 --to Rogue\ntake Val silver arrows --count 5")
                .homebrew("items:\n  salve: {effect: heal 1}")
                .play("check Val str 15 --fail lose 5 silver arrows", 2)
                .says("Fletch some");
        assertThat(count(table, "silver-arrows")).isEqualTo(9);
    }

    @Test
    void whatMakesNoSenseIsRefused() {
        Table.with(THREE)
                .refuses("give party bless --refills --common", "someone keeps")
                .refuses("give Val bless --refills --count plenty", "someone keeps")
                .refuses("give Val gas-mask --refills", "not counted")
                .refuses("give Val gas-mask --custom", "is gear")
                .refuses("give Val 20 arrows --custom", "after --count")
                .refuses("check Val str 5 --fail lose 1d4 Con", "for the stores")
                .refuses("check Val str 5 --fail gain 1 exhaustion", "for the stores")
                .refuses("check Val str 5 --fail lose 2 watr", "water")
                .refuses("check Val str 5 --fail lose 2 food until dawn", "until dawn");
    }
}
