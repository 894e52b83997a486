package peril.journey;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.Picks.pick;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import peril.Game;
import peril.dice.SeededDice;
import peril.group.Stores;
import peril.hazard.Creature;
import peril.play.Event;
import peril.script.Script;
import peril.units.Durations;
import peril.world.World;

class JourneyPropertiesTest {
    private static final int SEEDS = 120;

    private record Played(String log, World world) {}

    private static Played play(List<String> lines, long seed) {
        StringBuilder log = new StringBuilder();
        World world = Script.parse(String.join("\n", lines))
                .play(new SeededDice(seed), event -> log.append(event).append('\n'));
        return new Played(log.toString(), world);
    }

    @Test
    void oneLongAdvanceEqualsAnySplitOfIt() {
        for (long seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            List<String> whole = Journeys.lines(seed, false);
            List<String> split = new ArrayList<>();
            for (String line : whole) {
                long left = line.startsWith("advance") ? Durations.parse(line.substring("advance ".length())) : 0;
                split.add(left == 0 ? line : "");
                while (left > 0) {
                    long unit = pick(random, List.of(1L, Durations.ROUND, Durations.HOUR, Durations.HOUR));
                    long piece = Math.min(left, unit * (1 + random.nextInt(12)));
                    split.add("advance " + piece + "s");
                    left -= piece;
                }
            }
            Played one = play(whole, seed);
            Played many = play(split, seed);
            assertThat(many.log()).as(String.join("\n", whole)).isEqualTo(one.log());
            assertThat(many.world()).as(String.join("\n", whole)).isEqualTo(one.world());
        }
    }

    @Test
    void nobodyListeningChangesNothing() {
        for (long seed = 0; seed < SEEDS; seed++) {
            List<String> lines = Journeys.lines(seed, true);
            World unheard = Script.parse(String.join("\n", lines)).play(new SeededDice(seed), null);
            World heard = play(lines, seed).world();
            // Only a log names a ruling.
            List<Creature> untold = heard.creatures().stream()
                    .map(creature -> creature.withRulings(Set.of()))
                    .toList();
            assertThat(unheard).as(String.join("\n", lines)).isEqualTo(heard.withCreatures(untold));
        }
    }

    @Test
    void savingAndLoadingAtEachLineEqualsPlayingOn() {
        for (long seed = 0; seed < SEEDS / 4; seed++) {
            List<String> lines = Journeys.lines(seed, true);
            StringBuilder log = new StringBuilder();
            Game game = new Game(seed);
            for (String line : lines) {
                game.listen(told -> log.append(told).append('\n'));
                game.play(line);
                game = Game.load(game.save());
            }
            assertThat(log.toString())
                    .as(String.join("\n", lines))
                    .isEqualTo(play(lines, seed).log());
        }
    }

    @Test
    void whatWasGivenIsWhatWasUsedAndWhatIsLeft() {
        double eaten = 0;
        double used = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            List<String> lines = new ArrayList<>(Journeys.lines(seed, true));
            lines.removeIf(line -> line.matches("give \\w+ (food|stimpak).*"));
            lines.add(5, "give Ash,Cole,Elm food --count 4.5\ngive Briar,Elm stimpak --count 2");
            Played played = play(lines, seed);
            List<Stores.Stock> stocks = played.world().journey().stores().stocks();
            double food = sum(played.log(), "takes ([\\d.]+) food[:,]");
            long stimpaks = played.log()
                    .lines()
                    .filter(line -> line.contains("Uses stimpak"))
                    .count();

            assertThat(stocks).allMatch(stock -> stock.count() >= 0);
            assertThat(food + left(stocks, "food")).as(played.log()).isEqualTo(13.5);
            assertThat(stimpaks + left(stocks, "stimpak")).as(played.log()).isEqualTo(4);
            eaten += food;
            used += (double) stimpaks;
        }
        assertThat(List.of(eaten, used)).allMatch(total -> total > 10);
    }

    private static double sum(String log, String amount) {
        Matcher found = Pattern.compile(amount).matcher(log);
        return found.results()
                .mapToDouble(each -> Double.parseDouble(each.group(1)))
                .sum();
    }

    private static double left(List<Stores.Stock> stocks, String thing) {
        return stocks.stream()
                .filter(stock -> stock.thing().equals(thing))
                .mapToDouble(Stores.Stock::count)
                .sum();
    }

    @Test
    void aSecretlyInfectedCharactersPlayerSeesTheSameUnderAnyOrders() {
        for (long seed = 0; seed < SEEDS; seed++) {
            List<String> lines = new ArrayList<>(Journeys.lines(seed, true));
            lines.removeIf(line -> line.contains("pneumonia"));
            lines.add(
                    5,
                    "when all has tuberculosis then move them camp\nwhen --once Ash at 21:00 then use Ash sporekill");
            String healthy = seen(lines, seed);
            lines.add(5, "expose Ash tuberculosis --no-save --incubation 1y");

            assertThat(seen(lines, seed))
                    .as(String.join("\n", lines))
                    .isEqualTo(healthy)
                    .doesNotContain("Order");
        }
    }

    private static String seen(List<String> lines, long seed) {
        List<Event> log = new ArrayList<>();
        Script.parse(String.join("\n", lines)).play(new SeededDice(seed), log::add);
        return log.stream()
                .filter(event -> !event.seen().isEmpty())
                .map(event -> Event.say(event.at(), event.who(), false, event.seen()))
                .collect(Collectors.joining("\n"));
    }
}
