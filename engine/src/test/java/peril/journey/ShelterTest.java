package peril.journey;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.dice.Answer;
import peril.dice.Question;
import peril.hazard.Entry;
import peril.script.Script;
import peril.script.verbs.line.LineContext;
import peril.world.World;

class ShelterTest {
    private final Table table = Table.with("add Fi --system 5e --hp 20");

    /** The hazards that run at each of these times, with no save failed. */
    private List<String> exposedAt(String lines, String... times) {
        List<String> seen = new ArrayList<>();
        World world = table.script(lines).play(ShelterTest::best, null);
        for (String time : times) {
            world = Script.parse("table", "advance to " + time, world, LineContext.withoutFiles("", false))
                    .play(ShelterTest::best, null);
            seen.add(world.creatures().get(world.creatures().size() - 1).agenda().entries().stream()
                    .map(Entry::running)
                    .filter(Objects::nonNull)
                    .map(running -> running.exposure().sayOptions())
                    .collect(Collectors.joining()));
        }
        return seen;
    }

    private static Answer best(Question question) {
        return Answer.of(question.dice().most());
    }

    @Test
    void sheltersAddUp() {
        assertThat(exposedAt(
                        "weather party --day 0F --night 0F\nshelter party --daily 20:00-06:00"
                                + "\nshelter party --daily 12:00-16:00\nshelter party --for 1h",
                        "08:30",
                        "09:30",
                        "12:30",
                        "17:00",
                        "21:00"))
                .containsExactly("", "0F", "", "0F", "");
    }

    @Test
    void whereTwoOverlapTheBetterCounts() {
        assertThat(exposedAt(
                        "weather party --day -40F --night -40F\nshelter party --warms 30F --for 1h\nshelter party --warms 10F",
                        "08:30",
                        "09:30"))
                .containsExactly("-10F", "-30F");
        assertThat(exposedAt(
                        "add Ash --hp 9\nweather party --day 120F --night 60F\nshelter party --warms 50F\nshelter party --warms -20F",
                        "12:30"))
                .containsExactly("hot, 100F");
    }

    @Test
    void stopEndsAllOrTheDailyOneThatIsNamedOrAllButTheDailyOnes() {
        table.play("shelter party --daily 20:00-06:00\nshelter party --daily 12:00-16:00\nshelter Fi --warms 9F");
        table.play("shelter party --stop --daily 12:00-16:00\nshelter party --stop --keep-daily\nadd Kid --hp 9");
        assertThat(table.world().creatures())
                .extracting(each -> Sheltered.on(each.agenda()).toString())
                .containsOnly("[shelter, daily 20:00-06:00]");
        table.play("shelter Fi --stop --daily 01:00-02:00").says("Has no such shelter");
        table.play("shelter party --stop\nadd Late --hp 9");
        assertThat(table.world().creatures())
                .allMatch(each -> Sheltered.on(each.agenda()).isEmpty());
        table.refuses("shelter party --stop --warms 5F", "--stop takes nothing else");
    }

    @Test
    void aCampMadeInATypedBlizzardKeepsItOutOrWarmsItWhileItStands() {
        assertThat(exposedAt(
                        "expose party cold --temp -40F --for 10h\nshelter party --for 1h\nshelter party --warms 30F --daily 10:00-11:00",
                        "08:30",
                        "09:30",
                        "10:30",
                        "11:30",
                        "18:30"))
                .containsExactly("", "-40F", "-10F", "-40F", "");
    }

    @Test
    void aBlizzardTypedLaterGetsInUntilAnotherShelterIsTaken() {
        String overrun = "shelter party\nexpose party cold --temp -40F\nmove all north";
        assertThat(exposedAt(overrun, "08:30")).containsExactly("-40F");
        assertThat(exposedAt(overrun + "\nshelter north --warms 20F", "08:30")).containsExactly("-20F");
        assertThat(exposedAt(overrun + "\nshelter north", "08:30")).containsExactly("");
    }

    @Test
    void aBlizzardThatEndsOutsideDoesNotComeBack() {
        String camp = "expose party cold --temp -40F --for 2h\nshelter party --for 3h";
        assertThat(exposedAt(camp, "11:30")).containsExactly("");
        assertThat(exposedAt(camp + "\nend party cold\nshelter party --stop", "08:30"))
                .containsExactly("");
        assertThat(exposedAt(camp + "\nshelter party --stop", "08:30", "10:30")).containsExactly("-40F", "");
    }

    @Test
    void theWeatherComesBackOnlyOnceTheTypedColdIsOver() {
        assertThat(exposedAt(
                        "weather party --day -60F --night -60F\nexpose party cold --temp -10F --for 2h\nshelter party --warms 20F",
                        "08:30",
                        "10:30"))
                .containsExactly("", "-40F");
    }

    @Test
    void aCampKeepsOutADailyColdWithNoRoll() {
        Table.with("add Ash --hp 9\nexpose Ash cold --temp 0F --daily 20:00-06:00\nshelter Ash --daily 19:00-06:00")
                .play("advance 3d")
                .leaves("Ash", "up 9/9");
    }

    @Test
    void shadeEasesATypedHeatAndAWarmCampNeverWorsensIt() {
        String heat = "add Ash --hp 9\nexpose Ash heat --temp 120F\n";
        assertThat(exposedAt(heat + "shelter Ash --warms -20F", "08:05")).containsExactly("hot, 100F");
        assertThat(exposedAt(heat + "shelter Ash --warms 50F", "08:05")).containsExactly("extreme, 120F");
    }

    @Test
    void joiningACampIsLaterThanTheBlizzard() {
        assertThat(exposedAt(
                        "shelter party\nadd Bo --system 5e --hp 9 --group out\nexpose Bo cold --temp -40F\nmove Bo party",
                        "08:30"))
                .containsExactly("");
    }
}
