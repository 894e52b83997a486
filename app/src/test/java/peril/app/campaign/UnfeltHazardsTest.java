package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.campaign.history.DiceMode;
import peril.app.campaign.history.LogChunk;
import peril.app.views.PlayerView;
import peril.creature.Highlight;
import peril.creature.stats.Status;
import peril.games.Games;
import peril.hazard.Exposure;
import peril.hazard.Hazard;
import peril.play.Event;

/** Until something is felt, a player has no way to tell themselves from a twin who was never exposed. */
class UnfeltHazardsTest extends AtTheTable {
    private static final String BOOK = """
    Marsh Fever (disease) Saving Throw DC 20 Fortitude; Stage 1 carrier with no ill effect (1 day);
    Stage 2 sickened 1 (1 day); Stage 3 drained 1 (1 day)

    Slow Rot (disease) Saving Throw DC 20 Fortitude; Onset 1 day; Stage 1 carrier (1 day); Stage 2 no effect (1 day);
    Stage 3 enfeebled 1 (1 day)

    Widow Tea (ingested, poison) Saving Throw DC 21 Fortitude; Onset 10 minutes; Stage 1 1d6 poison damage (5 minutes)

    Slow Dart (injury, poison) Saving Throw DC 21 Fortitude; Onset 1 hour; Stage 1 clumsy 1 (1 hour)

    Quick Draught (ingested, poison) Saving Throw DC 12 Fortitude; Stage 1 1d6 poison damage (1 round)

    Grave Mark (curse) Saving Throw DC 20 Will; Stage 1 no ill effect (1 day); Stage 2 doomed 1 (1 day)
    """;

    /** The kinds that are plainly felt as they are met, and the gases and slimes that sting, stink or cling. */
    private static final Set<String> PLAIN = Set.of(
            "surroundings",
            "strike",
            "action",
            "breath",
            "dark",
            "dosed-poison",
            "chloroform",
            "ddt",
            "lead-arsenate-gas",
            "mustard-gas",
            "paris-green-gas",
            "tear-gas",
            "burnt-othur-fumes",
            "crawler-mucus",
            "essence-of-ether",
            "malice");

    private void pasteTheBook() throws IOException {
        Path book = Files.writeString(folder.resolve("book.txt"), BOOK);
        gm.says("pack \"" + book + "\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20 --endurance 2", "special --endurance 2 --fort 0 --reflex 0", "5e", "pf2e"})
    void noHazardOfAnyGameShowsBeforeItIsFelt(String sheet) throws IOException {
        pasteTheBook();
        gm.says("remove all");
        List<Hazard> hazards = gm.world().rulebook().hazardsOf(List.of(Games.named(sheet.split(" ", -1)[0])));
        gm.says("add Folk --hp 90 --count " + (2 * hazards.size() + 1) + " --system " + sheet);
        Map<String, String> unaware = new LinkedHashMap<>();
        int number = 1;
        for (Hazard hazard : hazards) {
            Exposure exposure = hazard.with(hazard.card().firstExample());
            if (exposure.obstacle(gm.world().creature("Folk 1").sheet()).isEmpty()) {
                for (String dc : exposure.mechanism().save() == null ? List.of("") : List.of(" --dc 0", " --dc 18")) {
                    String name = "Folk " + ++number;
                    unaware.put(name, "expose \"" + name + "\" " + typed(exposure) + dc);
                }
            }
        }
        unaware.values().forEach(gm::says);
        int exposed = unaware.size();

        for (String time : List.of("3s", "5min", "15h", "1d", "2d")) {
            gm.says("advance " + time + " --through");
            // Smoke would choke the down for days.
            gm.world().creatures().stream()
                    .filter(folk -> folk.vitals().status() == Status.DOWN)
                    .forEach(folk -> gm.says("set \"" + folk.name() + "\" --status dead"));
            firstHeard().forEach((name, line) -> {
                String command = unaware.remove(name);
                assertThat(command == null || isHarm(line.event()))
                        .as("%s: %s", command, line.event())
                        .isTrue();
            });
            unaware.forEach(
                    (name, command) -> assertThat(seenBy(name)).as(command).isEqualTo(seenBy("Folk 1")));
            assertThat(gm.rolls())
                    .noneMatch(
                            roll -> unaware.containsKey(roll.question().who()) && DiceMode.ALL.rolls(roll.question()));
        }
        assertThat(unaware.size()).as("some feel it, and some never do").isBetween(1, exposed - 5);
    }

    /** What is plainly felt is hidden by hand, so that it is tried too. */
    private static String typed(Exposure exposure) {
        boolean bite = "injury".equals(exposure.options().get("route"))
                && exposure.mechanism().longestOnset() == 0;
        boolean plain = bite || PLAIN.contains(exposure.hazard().kind()) || PLAIN.contains(exposure.id());
        return exposure.id()
                + exposure.hazard().card().firstExample().entrySet().stream()
                        .map(option -> " --" + option.getKey() + " " + option.getValue())
                        .collect(Collectors.joining())
                + (plain ? " --secret" : "");
    }

    /** The first line after joining that each player hears, or is asked to roll for. */
    private Map<String, LogChunk.Line> firstHeard() {
        Map<String, LogChunk.Line> first = new HashMap<>();
        gm.lines().stream()
                .filter(line -> line.event().health() != null)
                .filter(line -> !line.event().seen().isEmpty()
                        || line.rolls().stream().anyMatch(roll -> DiceMode.ALL.rolls(roll.question())))
                .forEach(line -> first.putIfAbsent(line.event().who(), line));
        return first;
    }

    private static boolean isHarm(Event event) {
        Event.Health health = event.health();
        return (health != null && (health.change() < 0 || !health.scores().isEmpty()))
                || event.highlights().stream()
                        .map(Highlight::text)
                        .anyMatch(said -> !said.startsWith("symptoms of") && !said.startsWith("caught"));
    }

    /** The phone is drawn from the view, which holds the log. */
    private String seenBy(String name) {
        return (PlayerView.of(gm.campaign(), name) + gm.says("status --json --as \"" + name + "\"")).replace(name, "");
    }

    @Test
    void aCarrierStopsNoTimeAndSetsOffNoOrderUntilTheyAreIll() throws IOException {
        pasteTheBook();
        gm.says(
                "add Kyra --system pf2e --hp 30\ndice Kyra all\nwhen Kyra has disease then rest them bed\nexpose Kyra slow-rot --no-save\nadvance 1d");
        assertThat(gm.says("advance 1d --rolls 15"))
                .contains("Stage 2")
                .doesNotContain("First symptoms", "Keeps to bed");
        restart();

        assertThat(gm.says("advance 9d --rolls 15")).contains("First symptoms of slow rot", "Keeps to bed");
        assertThat(gm.clock()).isEqualTo("Day 4 08:00");
        assertThat(gm.says("status --as Kyra")).contains("an illness");

        gm.says("dice Kyra auto\nadvance 1d --rolls 20");
        assertThat(gm.says("status --as Kyra"))
                .as("what was felt is not forgotten")
                .contains("an illness")
                .doesNotContain("enfeebled");
    }

    @Test
    void aSicknessThatCostsNothingIsNotFeltUntilItDoes() {
        gm.says("expose Scout radiation-sickness --degree mild --no-save");
        assertThat(gm.says("advance 1d --rolls 2")).contains("Feels nothing").doesNotContain("First symptoms");
        assertThat(gm.seenBy("Scout")).doesNotContain("illness", "damage");

        assertThat(gm.says("advance 5d --rolls 2,3")).contains("First symptoms");
        assertThat(gm.clock()).isEqualTo("Day 3 08:00");
    }

    @Test
    void aSecretFallOrPoisonIsNoIllness() {
        gm.says(
                "dice Scout saves\nexpose Scout falling --height 10ft --secret --rolls 2,3\nexpose Scout arsenic --rolls 2,1\nadvance 1min");
        restart();

        assertThat(gm.seenBy("Scout"))
                .contains("3 damage from something unknown", "Fortitude against something unknown", "A burning stomach")
                .doesNotContain("illness", "arsenic", "falling");
    }

    @Test
    void anOrderAnswersAPoisonOnlyOnceItIsFelt() {
        gm.says("when party has poison then use them antivenom");

        assertThat(gm.says("expose Scout arsenic --rolls 20")).doesNotContain("antivenom");
        assertThat(gm.says("expose Doc arsenic --rolls 1,1")).contains("Uses antivenom");
    }

    @Test
    void aBiteIsNamedAtOnceAndSoIsWhatTheGmLeavesOpen() {
        gm.says(
                "expose Scout rattlesnake-venom --rolls 20\nexpose Scout arsenic --secret=no --rolls 20\nexpose Scout radiation --source area --intensity light --secret=no");

        assertThat(gm.says("log --as Scout"))
                .contains("Exposed to rattlesnake venom", "Exposed to arsenic", "Exposed to radiation");
    }
}
