package peril.group;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.Picks.pick;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.creature.Gear;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;

class CommonStoreTest {
    private final Table table = Table.with("add Scout --hp 30\nadd Doc --hp 9\nadd Mule --hp 19 --eats 3 --drinks 3");

    /** "party 4, Scout 2": each stock that is not empty. */
    private String held(String thing) {
        return table.world().journey().stores().stocks().stream()
                .filter(stock -> stock.thing().equals(thing) && stock.count() > 0)
                .map(stock ->
                        (stock.isCommon() ? stock.group() : stock.bearer()) + " " + English.decimal(stock.count()))
                .collect(Collectors.joining(", "));
    }

    @Test
    void itIsSpentAfterOnesOwnAndBeforeAnyoneElses() {
        table.play("give Scout stimpak\ngive Doc stimpak --count 2\ngive party stimpak --count 1 --common");
        table.play("use Scout stimpak", 1, 1);
        assertThat(held("stimpak")).isEqualTo("party 1, Doc 2");
        table.play("use Scout stimpak", 1, 1);
        assertThat(held("stimpak")).isEqualTo("Doc 2");
    }

    @Test
    void takeReachesItOnlyWhenTold() {
        table.play("give party water --count 9 --common\ntake Doc water").says("add --common");
        table.play("take party water --count 2.5 --common");
        assertThat(held("water")).isEqualTo("party 6.5");
        table.play("take party water --common");
        assertThat(held("water")).isEmpty();
    }

    @Test
    void moversTakeTheirShareOfFoodAndWaterByAppetiteAndNothingElse() {
        table.play("give party water --count 14 --common\ngive party torch --count 3 --common\nmove Scout,Mule ahead")
                .says("From the common store of party to that of ahead: 11 water.");
        assertThat(held("water")).isEqualTo("party 3, ahead 11");
        assertThat(held("torch")).isEqualTo("party 3");
    }

    @Test
    void theLastAliveTakeAll() {
        table.play("give party food --count 7 --common\ngive party torch --common\nset Mule --status dead")
                .play("move Mule grave\nmove Mule party\nmove Scout,Doc ahead");
        assertThat(List.of(held("food"), held("torch"))).containsExactly("ahead 7", "ahead 1");
    }

    @Test
    void whoeverIsRemovedLeavesTheirLoad() {
        table.play("give Mule water --count 40\nremove Mule").says("Leaves in the common store: 40 water.");
        table.play("advance 1d").says("38 left");
    }

    @Test
    void aQuarantineLeavesTheTownItsWater() {
        Table town = Table.with("add Townie --count 200 --group town --hp 6\ngive town water --count 2000 --common")
                .play("when town hp under 6 then move them ward\ndamage \"Townie 1\" 1\nadvance 2d");
        assertThat(town.world().journey().stores().total("town", "water")).isEqualTo(1990 - 2 * 199);
        assertThat(town.world().journey().stores().total("ward", "water")).isEqualTo(10 - 2);
    }

    @Test
    void thingsAreHandedBetweenPeopleAndCommonStores() {
        table.play("give Mule water --count 10\nhand Mule water --count 4 --to Scout")
                .says("Mule  Hands 4 water to Scout.")
                .play("hand Mule water --count 2 --to party\nhand party water --count 3 --to Doc");
        assertThat(held("water")).isEqualTo("Scout 3, Doc 3, Mule 4");
        table.play("hand Doc water --count 5 --to Scout").says("Hands 3 water to Scout, which is all they had.");
        table.play("hand party water --count all --to party");
        assertThat(held("water")).isEqualTo("party 10");
    }

    @Test
    void waterHandedToTheThirstyIsDrunkAtOnce() {
        table.play("give Mule water --count 20\nmove Scout cell\nadvance 1d")
                .leaves("Scout", "up 30/30; thirst")
                .play("hand Mule water --count 2 --to Scout")
                .leaves("Scout", "up 30/30");
    }

    @Test
    void gearChangesHandsAndTheDeadMayBeLooted() {
        table.play("give Doc gas-mask\nset Doc --status dead\nhand Doc gas-mask --to Scout");
        assertThat(table.world().creature("Doc").sheet().gear()).isEmpty();
        assertThat(table.world().creature("Scout").sheet().gear())
                .extracting(Gear::id)
                .containsExactly("gas-mask");
    }

    @Test
    void whatCannotBeHandedOverIsRefused() {
        table.refuses("hand Doc water --to Scout", "Nobody in party has been given any water")
                .refuses("hand Doc gas-mask --to Scout", "Doc has no gas mask")
                .refuses("give Doc gas-mask --common", "is not counted", "--common")
                .play("give Doc water --count 4")
                .refuses("hand Doc water", "--to")
                .refuses("hand Doc water --to Doc", "themselves")
                .refuses("hand Doc water --count 0 --to Scout", "more than 0")
                .refuses("hand Doc water --count all --to Scout,Mule", "who gets how much");
    }

    @Test
    void noMoveRemoveOrHandMakesOrLosesAnyStores() {
        List<String> things = List.of("food", "water", "stimpak", "torch");
        int changes = 0;
        for (long seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            Table game = Table.with("add Ash --hp 9 --eats 0.5 --drinks 0\nadd Mule --hp 9 --eats 3 --drinks 2.5"
                    + "\nadd Man --count 4 --hp 9\nadd Elm --hp 9 --group camp\nset \"Man 4\" --status dead");
            for (String thing : things) {
                String count = " --count " + (1 + random.nextInt(30)) + (things.indexOf(thing) < 2 ? ".5" : "");
                game.play("give all " + thing + count + " --common\ngive Mule,Elm " + thing + count);
            }
            List<Double> given = totals(game, things);
            for (int i = 0; i < 20 && game.world().creatures().size() > 1; i++) {
                Stores before = game.world().journey().stores();
                String line = switch (random.nextInt(7)) {
                    case 0 ->
                        "remove "
                                + Words.quote(
                                        pick(random, game.world().creatures()).name());
                    case 1, 2, 3 -> "move " + who(game, random) + " " + pick(random, List.of("party", "camp", "far"));
                    default ->
                        "hand " + who(game, random) + " " + pick(random, things) + " --count "
                                + pick(random, List.of("1", "7", "all")) + " --to " + who(game, random);
                };
                try {
                    game.play(line);
                } catch (Refusal unsuited) {
                    continue;
                }
                Stores after = game.world().journey().stores();
                assertThat(totals(game, things)).as("seed %d: %s", seed, line).isEqualTo(given);
                assertThat(after.stocks())
                        .allMatch(stock -> stock.count() >= 0
                                && game.world().journey().group(stock.group()).counts(stock.thing())
                                && (stock.isCommon()
                                        || game.world()
                                                .creature(stock.bearer())
                                                .sheet()
                                                .group()
                                                .equals(stock.group())));
                changes += after.equals(before) ? 0 : 1;
            }
        }
        assertThat(changes).isGreaterThan(400);
    }

    private static String who(Table game, Random random) {
        List<String> names = Stream.concat(
                        game.world().creatures().stream().map(Creature::name),
                        game.world().journey().groups().stream().map(Group::name))
                .toList();
        return Words.quote(pick(random, names) + (random.nextInt(4) == 0 ? "," + pick(random, names) : ""));
    }

    private static List<Double> totals(Table game, List<String> things) {
        return things.stream()
                .map(thing -> game.world().journey().stores().stocks().stream()
                        .filter(stock -> stock.thing().equals(thing))
                        .mapToDouble(Stores.Stock::count)
                        .sum())
                .toList();
    }
}
