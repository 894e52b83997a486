package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import peril.app.campaign.history.Roll;
import peril.app.views.json.WorldJson;
import peril.dice.Secrecy;
import peril.dice.SeededDice;
import peril.script.Script;
import peril.world.World;

/** What holds of any evening's play. {@code -Devenings=N} tries more of them. */
class CampaignPropertiesTest {
    @TempDir
    Path folder;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Integer.getInteger("evenings", 5));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void undoGivesBackEachEarlierStateAndRedoEachLaterOne(long seed) {
        Evenings evening = new Evenings(seed);
        try (Gm gm = Gm.in(folder, seed)) {
            evening.party().forEach(gm::says);
            List<String> states = new ArrayList<>(List.of(gm.everything()));
            List<String> lines = new ArrayList<>();
            while (lines.size() < 25) {
                String line = evening.anything(gm);
                if (gm.tries(line)) {
                    lines.add(line);
                    states.add(gm.everything());
                }
            }
            for (int i = lines.size() - 1; i >= 0; i--) {
                assertThat(gm.says("undo")).startsWith("Undone: " + lines.get(i));
                assertThat(gm.everything()).as("before " + lines.get(i)).isEqualTo(states.get(i));
            }
            // The dice came back too, so giving a command again is as good as redoing it.
            for (int i = 0; i < lines.size(); i++) {
                gm.says(i < 10 ? "redo" : lines.get(i));
                assertThat(gm.everything()).as("after " + lines.get(i)).isEqualTo(states.get(i + 1));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aCampaignEqualsItsScriptWhetherPlayedThroughOrContinued(long seed) {
        Evenings evening = new Evenings(seed);
        List<String> lines = Stream.concat(evening.party().stream(), evening.script(25).stream())
                .toList();
        List<String> log = new ArrayList<>();
        World end =
                Script.parse(String.join("\n", lines)).play(new SeededDice(seed), event -> log.add(event.toString()));
        for (boolean through : List.of(true, false)) {
            Gm first = Gm.in(folder, seed);
            first.close();
            for (String line : lines) {
                try (Gm gm = Gm.at(first.file())) {
                    gm.says(through && line.startsWith("advance") ? line + " --through" : line);
                    while (gm.tries("continue")) {
                        assertThat(through).isFalse();
                    }
                }
            }
            try (Gm gm = Gm.at(first.file())) {
                assertThat(gm.lines().stream().map(line -> line.event().toString()))
                        .containsExactlyElementsOf(log);
                assertThat(WorldJson.of(gm.world())).isEqualTo(WorldJson.of(end));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void answeringEveryRollByHandEqualsGivingThemWithRolls(long seed) {
        Evenings evening = new Evenings(seed);
        try (Gm source = Gm.in(folder, seed);
                Gm given = Gm.in(folder, seed + 1000);
                Gm byHand = Gm.in(folder, seed + 2000)) {
            evening.party().forEach(line -> Stream.of(source, given, byHand).forEach(gm -> gm.says(line)));
            byHand.says("dice all all");
            int answers = 0;
            for (String plain : evening.script(20)) {
                String line = plain.startsWith("advance") ? plain + " --through" : plain;
                List<Roll> rolls = source.campaign().execute(line).log().stream()
                        .flatMap(chunk -> chunk.lines().stream())
                        .flatMap(told -> told.rolls().stream())
                        .collect(Collectors.toCollection(ArrayList::new));
                // No player is asked for a secret roll, so a line that makes one has no counterpart by hand.
                if (rolls.stream().anyMatch(roll -> roll.question().secrecy() == Secrecy.HIDDEN)) {
                    source.says("undo");
                    continue;
                }
                String faces = rolls.stream()
                        .flatMap(roll -> roll.answer().faces().stream())
                        .map(String::valueOf)
                        .collect(Collectors.joining(","));
                given.says(faces.isEmpty() ? line : line + " --rolls " + faces);
                for (byHand.says(line); !byHand.waiting().isEmpty(); answers++) {
                    String who = evening.pick(byHand.waiting()).question().who();
                    Roll roll = rolls.stream()
                            .filter(each -> each.question().who().equals(who)
                                    && !each.answer().faces().isEmpty())
                            .findFirst()
                            .orElseThrow();
                    rolls.remove(roll);
                    byHand.says("answer " + who + " " + roll.answer().shown());
                }
                assertThat(rolls)
                        .as(line)
                        .allMatch(roll -> roll.answer().faces().isEmpty());
                assertThat(byHand.says("status --json"))
                        .as(line)
                        .isEqualTo(given.says("status --json"))
                        .isEqualTo(source.says("status --json"));
            }
            assertThat(answers).isPositive();
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void secondThoughtsAboutOneCharacterLeaveTheOthersAlone(long seed) {
        Evenings evening = new Evenings(seed);
        try (Gm gm = Gm.in(folder, seed)) {
            evening.party().forEach(gm::says);
            gm.says("expose Ash " + evening.of("Ash").poison());
            evening.script(20).forEach(gm::says);
            gm.says("advance 1d --through");
            List<String> before = linesOf(gm, "Briar");
            String clock = gm.clock();
            for (String line : List.of(
                    "boost 1 2d6",
                    "reroll 1",
                    "amend 5 " + evening.personal("Ash"),
                    "amend 1 add Ash --hp 3 " + evening.of("Ash").sheet(),
                    "strike 5")) {
                gm.says(line);
                assertThat(linesOf(gm, "Briar")).as(line).isEqualTo(before);
                assertThat(gm.clock()).as(line).isEqualTo(clock);
                assertThat(gm.rolls().stream().map(Roll::number)).as(line).doesNotHaveDuplicates();
            }
        }
    }

    private static List<String> linesOf(Gm gm, String name) {
        return gm.lines().stream()
                .filter(line -> line.event().who().equals(name))
                .map(line -> line.event() + " " + line.rolls())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void amendingACommandToItselfChangesNothing(long seed) {
        Evenings evening = new Evenings(seed);
        try (Gm gm = Gm.in(folder, seed)) {
            List<String> party = evening.party();
            party.forEach(gm::says);
            gm.says("dice Briar all");
            for (int played = 0; played < 25; ) {
                String line = evening.anything(gm);
                played += !line.matches("(amend|strike|boost|reroll).*") && gm.tries(line) ? 1 : 0;
            }
            String status = gm.says("status");
            Map<String, List<String>> lines =
                    Evenings.NAMES.stream().collect(Collectors.toMap(name -> name, name -> linesOf(gm, name)));
            assertThat(gm.says("amend 1 " + party.get(0))).doesNotContain("Was:", "Now:");
            assertThat(gm.says("status")).isEqualTo(status);
            lines.forEach((name, was) -> assertThat(linesOf(gm, name)).isEqualTo(was));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSecretlyInfectedCharactersPlayerSeesTheSameBytesAsAHealthyOnes(long seed) {
        Evenings evening = new Evenings(seed);
        try (Gm infected = Gm.in(folder, seed);
                Gm saved = Gm.in(folder, seed);
                Gm unexposed = Gm.in(folder, seed)) {
            List<Gm> all = List.of(infected, saved, unexposed);
            evening.party().forEach(line -> all.forEach(gm -> gm.says(line)));
            all.forEach(gm -> gm.says("dice Ash all"));
            String disease = evening.of("Ash").disease();
            infected.says("expose Ash " + disease + " 1y --rolls 1");
            saved.says("expose Ash " + disease + " 1y --rolls 20");
            assertThat(infected.says("status")).contains(disease.replaceFirst(" .*", ""));
            for (int i = 0; i < 25; i++) {
                String line = evening.anything(saved);
                // These go by the GM's numbers, or jump to what only the GM knows is due.
                if (!line.matches("(amend|strike|boost|reroll|advance next).*")) {
                    all.forEach(gm -> gm.tries(line));
                }
                for (String name : List.of("Ash", "Briar")) {
                    assertThat(infected.seenBy(name))
                            .as(line)
                            .isEqualTo(saved.seenBy(name))
                            .isEqualTo(unexposed.seenBy(name))
                            .doesNotContain("DC ", "Move on", "anthrax", "hantavirus");
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRestoredCampaignHasTheSamePastAndFuture(long seed) throws IOException {
        Evenings evening = new Evenings(seed);
        try (Gm gm = Gm.in(folder, seed)) {
            evening.party().forEach(gm::says);
            for (int i = 1; i <= 30; i++) {
                gm.tries(i % 6 == 0 ? "undo" : evening.anything(gm));
            }
            Path export = Files.writeString(folder.resolve("export.json"), gm.says("export"));
            Path file = folder.resolve("restored");
            try (Gm restored = new Gm(Campaign.restore(export, file), file)) {
                assertThat(restored.says("recover")).isEqualTo(gm.says("recover"));
                for (String line : List.of("redo", "answer --all", "advance 1d", "undo", "undo", "undo", "undo")) {
                    assertThat(restored.tries(line)).isEqualTo(gm.tries(line));
                    assertThat(restored.everything() + restored.seenBy("Ash"))
                            .isEqualTo(gm.everything() + gm.seenBy("Ash"));
                }
            }
        }
    }
}
