package peril.app.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.creature.Moment;
import peril.dice.Question;
import peril.dice.SeededDice;
import peril.group.TurnTime;
import peril.group.Turns;
import peril.play.Event;
import peril.play.Play;
import peril.script.Script;
import peril.world.Command;
import peril.world.World;

/** Seeded fights, in which all that "Due next" foretells is held to what then happens. */
class DueInTurnsTest {
    private static final Map<String, List<String>> BLOWS = Map.of(
            "d20",
            List.of("damage V 41", "expose V fire", "expose V arsenic", "expose V smoke --for Nr", "expose V tear-gas"),
            "5e",
            List.of("damage V 40", "expose V fire --for Nr", "expose V crawler-mucus", "expose V burnt-othur-fumes"),
            "pf2e",
            List.of(
                    "condition V dying 1",
                    "condition V 1d4 persistent bleed",
                    "condition V frightened N",
                    "expose V suffocation\nadjust V suffocation --due Nr"));
    private static final List<String> IN_ANY_GAME = List.of(
            "bonus V saves 3 --for Nr", "bonus V saves -2 --name hex --for next-turn", "condition V blinded --for Nr");
    private static final Pattern RANGE = Pattern.compile("needs (\\d+) to (\\d+)");

    /** A roll, and where the fight stood as it was made. */
    private record Made(Question question, TurnTime time) {}

    private final List<Event> log = new ArrayList<>();
    private final List<Made> rolls = new ArrayList<>();
    private Play play;

    private World fight(String game, Random random) {
        List<String> order = new ArrayList<>(List.of("V", "A", "B", "C").subList(0, 2 + random.nextInt(3)));
        StringBuilder lines = new StringBuilder("rule system " + game);
        order.forEach(name -> lines.append("\nadd " + name + " --hp 40"));
        Collections.shuffle(order, random);
        List<String> blows = new ArrayList<>(BLOWS.get(game));
        blows.addAll(IN_ANY_GAME);
        Collections.shuffle(blows, random);
        for (int i = 0; i < 4; i++) {
            // The first blow falls before the fight, and out of step with its rounds.
            lines.append(i == 1 ? "\nadvance " + (1 + random.nextInt(6)) + "s\nturns " + String.join(",", order) : "")
                    .append("\n" + blows.get(i).replace("N", Integer.toString(1 + random.nextInt(3))))
                    .append("\nturn".repeat(i == 0 ? 0 : random.nextInt(3)));
        }
        return Script.parse(lines.toString()).play(new SeededDice(random.nextLong()), log::add);
    }

    private TurnTime present() {
        Turns turns = Objects.requireNonNull(play.world().journey().turns());
        return new TurnTime(
                turns.round(),
                turns.isRoundOver() ? TurnTime.ROUND_END : turns.current(),
                turns.stage() == Turns.Stage.ENDING || turns.isRoundOver() ? Moment.END : Moment.START);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "5e", "pf2e"})
    void eachRollComesWhenItWasForetoldAndNeedsWhatWasSaidAndTheLogKeepsToTheClock(String game) {
        Random random = new Random(game.hashCode());
        int checked = 0;
        for (int trial = 0; trial < 120; trial++) {
            log.clear();
            rolls.clear();
            World world = fight(game, random);
            List<DueEvent> foretold = DueEvent.in(world);
            SeededDice dice = new SeededDice(random.nextLong());
            play = new Play(
                    world,
                    question -> {
                        rolls.add(new Made(question, present()));
                        return dice.answer(question);
                    },
                    event -> {
                        assertThat(event.at()).isLessThanOrEqualTo(play.now());
                        log.add(event);
                    });
            for (int turn = 0; turn < 48; turn++) {
                play.run(new Command.Turn(false));
            }
            assertThat(log).extracting(Event::at).isSorted();
            for (DueEvent due : foretold) {
                checked += check(due, game + " trial " + trial + ": " + due + "\n" + log);
            }
        }
        assertThat(checked).isGreaterThan(30);
    }

    /** How many rolls were held to it: none if it has no check, or something ended it first. */
    private int check(DueEvent due, String story) {
        Made made = rolls.stream()
                .filter(roll -> roll.question().cause().equals(due.cause())
                        && roll.question().check() != null)
                .findFirst()
                .orElse(null);

        if (due.needs().isEmpty() || made == null) {
            return 0;
        }
        assertThat(made.time()).as(story).isEqualTo(due.when().turn());
        String needed = made.question().check().needs();
        Matcher range = RANGE.matcher(due.needs());
        if (range.matches()) {
            assertThat(Integer.parseInt(needed.replace("cannot fail", "1").replace("needs ", "")))
                    .as(story)
                    .isBetween(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)));
        } else {
            assertThat(needed).as(story).isEqualTo(due.needs());
        }
        return 1;
    }
}
