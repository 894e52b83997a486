package peril.group;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.journey.Sheltered;

/** A group keeps its ways. */
class WaysTest {
    private static final String MILD_DAYS = "weather party --day 60F --night 0F";

    private final Table table = Table.with("add Scout --hp 20\nadd Doc --hp 20 --treat-injury 9");

    private List<String> orders() {
        return table.world().journey().orders().stream()
                .map(order -> order.say(table.world()))
                .toList();
    }

    private boolean isSheltered(String who) {
        return !Sheltered.on(table.world().creature(who).agenda()).isEmpty();
    }

    private boolean isAided(String who) {
        return table.world().creature(who).sheet().routine().aid() != null;
    }

    @Test
    void aNewcomerHasTheCampAndFirstAid() {
        table.play(MILD_DAYS + "\nshelter party --daily 18:00-06:00\naid party\nadd Kid --hp 9\nadvance 12h")
                .leaves("Kid", "up 9/9")
                .play("damage Kid 11\nadvance 1r", 20)
                .says("Doc  Gives Kid first aid");
    }

    @Test
    void whoeverJoinsAnotherGroupHasItsWaysAndKeepsOnlyTheirOwn() {
        table.play("add Elm --hp 9 --group inn\nshelter party\naid party\nmove Scout inn");
        assertThat(List.of(isSheltered("Scout"), isAided("Scout"))).containsOnly(false);
        table.play("shelter Elm --for 1h\naid Elm\nmove Scout,Elm party\nmove Elm inn");
        assertThat(List.of(isSheltered("Scout"), isAided("Scout"), isSheltered("Elm")))
                .containsOnly(true);
    }

    @Test
    void aGroupMadeByAMoveBeginsWithTheWeatherCampAidAndOrdersOnThem() {
        table.play("weather party --day 20F --night 0F --varies 1d4\nshelter party\naid party", 2, 1, 20, 1, 20)
                .play("when party hp under 50% then use them stimpak\nwhen party dying then move them ward")
                .play("when party at 20:00 then heal Doc 1")
                .play("move all north")
                .saysOnly(
                        "Moves to north.",
                        "Moves to north.",
                        "North begins with what party has: weather, camp, first aid, order 1.")
                .play("set Scout --current-hp 9", 1, 1)
                .leaves("Scout", "up 13/20");
        assertThat(table.world().journey().group("north").today())
                .isEqualTo(table.world().journey().group("party").today());
        assertThat(List.of(isSheltered("Scout"), isAided("Scout"))).containsOnly(true);
    }

    @Test
    void aWardThatAnOrderMakesInheritsAllButWhatItWasGiven() {
        table.play(MILD_DAYS + "\naid party\nwhen party hp under 20 then move them ward\nweather ward --stop")
                .play("damage Scout 1")
                .says("Ward begins with what party has: first aid.");
    }

    @Test
    void aGroupThatIsThereAlreadyKeepsItsOwnWaysThoughItIsEmpty() {
        table.play("move all cave\nweather cave --day 60F --night 0F\nmove all party");
        assertThat(table.world().journey().group("party").climate()).isNull();
    }

    @Test
    void walkingFromOneCampToAnotherIsNeverOutInTheCold() {
        table.play(
                        "add Elm --hp 9 --group inn\nshelter party --warms 70F\nshelter inn\nweather all --day 0F --night 0F")
                .play("move Scout inn\nmove Elm party")
                .leaves("Scout", "up 20/20")
                .leaves("Elm", "up 9/9");
    }

    @Test
    void oneMayStepOutOfTheCampAndTheRevivedAreBackInIt() {
        table.play("shelter party\nshelter Scout --stop\nset Doc --status dead\nset Doc --status up");
        assertThat(List.of(isSheltered("Scout"), isSheltered("Doc"))).containsExactly(false, true);
    }

    @Test
    void aCampKeepsItsTimeLeftForANewcomerWhenTheClockIsReset() {
        table.play("shelter party --for 2h\nadvance 1h\nclock --day 9 --time 12:00\nadd Kid --hp 9\nadvance 2h")
                .says("Day 9 13:00  Kid  Leaves the shelter.");
    }

    @Test
    void ifTheNamedHelperCannotTheMostSkilledOfTheRestDoes() {
        table.play("add Kid --hp 9 --treat-injury 4\naid party --by Doc\ndamage Doc 22\nadvance 1r", 20)
                .says("Kid  Gives Doc first aid")
                .play("remove Doc\nadd Late --hp 9\ndamage Late 11\nadvance 1r", 20)
                .says("Kid  Gives Late first aid");
    }

    @ParameterizedTest
    @ValueSource(strings = {"when", "when --once"})
    void anOrdersUseWaitsUntilSomeoneCanCarryItOut(String when) {
        table.play("add Mule --hp 9 --trait animal\ngive Mule stimpak --count 3")
                .play(when + " party hp under 50% then use them stimpak\ncondition Scout,Doc paralyzed --for 1min")
                .play("set Scout --current-hp 9")
                .says("Nobody in party is able")
                .play("advance 59s")
                .saysOnly()
                .play("advance 1min", 1, 1)
                .says("Day 1 08:01", "Uses stimpak")
                .leaves("Scout", "up 13/20");
    }

    @Test
    void theGmsOwnUseNeedsNobody() {
        table.play("remove Doc\ndamage Scout 21\nuse Scout stimpak", 1, 1).leaves("Scout", "up 3/20");
    }

    @Test
    void anOrderIsNotAddedTwiceEvenIfItWasInherited() {
        table.play("when party hp under 50% then use them stimpak\nmove Scout north\nadd Elm --hp 9 --group inn")
                .play("when north,inn HP below 50% then use them Stimpak")
                .says("Order 1 is already standing", "Order 2: when inn");
        assertThat(orders()).hasSize(2);
    }

    @Test
    void aSpentOrderThatIsGivenAgainFiresAgain() {
        table.play("when --once Scout at 09:00 then damage Scout 1\nadvance 2h")
                .play("when --once Scout at 09:00 then damage Scout 1\nadvance 1d")
                .says("may now fire once more", "Day 2 09:00  Order 1");
    }

    @Test
    void anOrderForACharacterGoesWhenTheyDo() {
        table.play("when Scout dying then heal them 1\nwhen Scout,Doc prone then heal them 1\nremove Scout")
                .says("Order 1 is cancelled", "Order 2 is now");
        assertThat(orders()).containsExactly("when Doc prone then heal them 1");
    }

    @Test
    void anInheritedOrderCanBeCancelledForOneGroup() {
        table.play("when party prone then heal them 1\nmove Scout north\ncancel 1 --group North")
                .refuses("cancel 1 --group north", "names no group");
        assertThat(orders()).containsExactly("when party prone then heal them 1");
    }
}
