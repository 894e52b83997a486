package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.dice.Answer;
import peril.dice.Question;
import peril.play.Event;
import peril.script.Script;
import peril.script.syntax.Words;

/** Seeded fights in which every die is rolled by hand, so that each start and end of a turn waits and is taken up again. */
class FightByHandTest {
    private static final Map<String, List<String>> BLOWS = Map.of(
            "d20", List.of("damage X 13", "expose X fire", "expose X smoke --for 2r", "expose X tear-gas"),
            "5e", List.of("damage X 12", "expose X fire --for 2r", "expose X crawler-mucus"),
            "pf2e", List.of("damage X 12", "condition X 1d2 persistent bleed", "condition X frightened 2"));

    private static List<String> fight(String game, Random random) {
        List<String> names = new ArrayList<>(List.of("A", "B", "C", "D"));
        List<String> lines = new ArrayList<>(List.of("rule system " + game));
        names.forEach(name -> lines.add("add " + name + " --hp 12"));
        lines.add("aid party");
        Collections.shuffle(names, random);
        for (int i = 0; i < 10; i++) {
            List<String> blows = BLOWS.get(game);
            lines.add((i % 4 == 3 ? "condition X blinded --for 1r" : blows.get(random.nextInt(blows.size())))
                    .replace("X", names.get(random.nextInt(names.size()))));
            lines.addAll(
                    switch (i) {
                        case 0 -> List.of();
                        case 1 -> List.of("advance 2s", "turns " + String.join(",", names.subList(0, 3)));
                        case 6 -> List.of("turns --add " + names.get(3) + " --after " + names.get(0));
                        default -> List.of("turn", "turn");
                    });
        }
        lines.add("advance 2r --through");
        return lines;
    }

    /** The same for a roll however often it is asked for. */
    private static int face(Question question) {
        int faces = question.dice().most() - question.dice().least() + 1;
        return question.dice().least()
                + new Random((question.who() + question.purpose()).hashCode() * 7919L + question.at()).nextInt(faces);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "5e", "pf2e"})
    void itEndsAsTheScriptDoesAndItsLogKeepsToTheClock(String game, @TempDir Path folder) {
        Random random = new Random(game.hashCode());
        for (int trial = 0; trial < 2; trial++) {
            List<String> lines = fight(game, random);
            try (Gm gm = Gm.in(folder, 1)) {
                int answers = 0;
                for (String line : lines) {
                    gm.says(line + (line.startsWith("aid") ? "\ndice all all" : ""));
                    for (; !gm.waiting().isEmpty(); answers++) {
                        Question asked = gm.waiting().get(0).question();
                        gm.says("answer " + Words.quote(asked.who()) + " " + face(asked));
                    }
                    assertThat(gm.lines())
                            .extracting(logged -> logged.event().at())
                            .isSorted()
                            .last()
                            .matches(at -> at <= gm.world().now());
                }
                List<Event> played = new ArrayList<>();
                Script.parse(String.join("\n", lines)).play(question -> Answer.of(face(question)), played::add);

                assertThat(answers).isPositive();
                assertThat(gm.lines().stream().map(logged -> logged.event().toString()))
                        .as(String.join("\n", lines))
                        .containsAll(played.stream().map(Event::toString).toList());
            }
        }
    }
}
