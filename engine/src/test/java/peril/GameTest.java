package peril;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.dice.SeededDice;
import peril.script.Script;
import peril.world.World;

@Isolated
class GameTest {
    private final Game game = new Game(7);
    private final List<LogLine> log = new ArrayList<>();

    GameTest() {
        game.add("Scout", Map.of("hp", 22, "con", 13, "fort", 3));
        game.listen(log::add);
    }

    @Test
    void callsPlayAsTheirScriptDoes() {
        game.expose("scout", "cold", Map.of("temp", "-10F", "for", Duration.ofHours(6)));
        game.advance(Duration.ofHours(3));
        game.play("expose Scout anthrax\nadvance 4d");

        List<String> scripted = new ArrayList<>();
        World end = Script.parse("""
                        add Scout --hp 22 --con 13 --fort 3
                        expose Scout cold --temp -10F --for 6h
                        advance 3h
                        expose Scout anthrax
                        advance 4d""").play(new SeededDice(7), event -> scripted.add(event.toString()));
        assertThat(log).map(LogLine::toString).isEqualTo(scripted.subList(1, scripted.size()));
        assertThat(game.member("SCOUT").hp()).isEqualTo(end.creature("Scout").hp());
        assertThat(game.now()).isEqualTo(Duration.ofDays(4).plusHours(11));
    }

    @Test
    void aMemberShowsWoundsScoresAndTroubles() {
        game.play("damage Scout 23\ndamage Scout 3 --ability str");
        game.add("Drifter", Map.of("system", "special", "hp", 45));

        assertThat(game.party()).map(Member::status).containsExactly(Member.Status.DYING, Member.Status.UP);
        assertThat(game.member("Scout").abilities()).containsEntry("str", 7).containsEntry("con", 13);
        assertThat(game.member("Scout").conditions()).contains("helpless");
        assertThat(log.get(0).hpChange()).isEqualTo(-23);
    }

    @Test
    void everyStatusHasItsTwin() {
        assertThat(Stream.of(peril.creature.stats.Status.values()).map(Member.Status::of))
                .containsExactly(Member.Status.values());
    }

    @Test
    void theExposureSaveIsNotForThePlayer() {
        game.expose("Scout", "anthrax", Map.of("dc", 40));

        assertThat(log).isNotEmpty().allMatch(line -> line.playerText().isEmpty());
        assertThat(log.get(0).text()).contains("DC 40");
    }

    @Test
    void aRefusalChangesNothingAndIsNotHeard() {
        Game twin = game.copy();

        assertThatThrownBy(() -> game.play("damage Scout 1d6\nexpose Scout antrax"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("line:2")
                .hasMessageContaining("Did you mean anthrax?");
        assertThat(log).isEmpty();
        game.play("damage Scout 3d6");
        twin.play("damage Scout 3d6");
        assertThat(game.party()).isEqualTo(twin.party());
    }

    @Test
    void aNameFromAChatStaysAName() {
        game.add("Doc \"Bones\" #2 --hp 9", Map.of("hp", 5));

        assertThat(game.member("Doc \"Bones\" #2 --hp 9").hp()).isEqualTo(5);
        assertThatThrownBy(() -> game.add("X\"\nremove Scout #", Map.of("hp", 5)))
                .isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> game.play("pack pom.xml")).hasMessageContaining("reads no file");
    }

    @ParameterizedTest
    @CsvSource({"PT0S,more than 0", "PT-1H,more than 0", "PT1.5S,splits a second", "P36501D,over 100 years"})
    void timeGoesForwardInWholeSeconds(Duration time, String cause) {
        assertThatThrownBy(() -> game.advance(time))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void oddsAreOfAWhatIfWithHomebrewAndChangeNothing() {
        game.addPack("pack: mine\nhazards: {pit: {kind: strike, damage: 1d4*10}}");
        game.play("rule massive-damage off");

        Chances chances = game.odds("expose Scout pit").member("scout");
        assertThat(chances.dead()).isCloseTo(0.25, within(1e-12));
        assertThat(chances.hp()).containsOnlyKeys(-8, 2, 12);
        assertThat(game.simulate("expose Scout pit", 40_000).anyoneDies()).isCloseTo(0.25, within(0.01));
        double bleeding = game.oddsUntilClear("expose Scout pit").anyoneDies();
        assertThat(bleeding).isGreaterThan(0.26);
        assertThat(game.simulateUntilClear("expose Scout pit", 40_000).anyoneDies())
                .isCloseTo(bleeding, within(0.01));
        assertThat(game.member("Scout").hp()).isEqualTo(22);
        assertThat(game.hazards()).contains("pit", "cold");
    }

    @Test
    void oddsThatCannotBeHadSayWhy() {
        assertThatThrownBy(() -> game.odds("damage Scout 1000d1000")).isInstanceOf(TooLargeException.class);
        assertThatThrownBy(() -> game.odds("").member("Scot")).hasMessageContaining("Did you mean Scout?");
    }

    @Test
    void copiesPlayAlikeOnManyThreads() {
        List<Game> copies = Stream.generate(game::copy).limit(16).toList();

        assertThat(copies.parallelStream()
                        .map(copy -> {
                            copy.play("expose Scout smallpox\nexpose Scout cold --temp 0F --for 3h\nadvance 1d");
                            return List.of(copy.party(), copy.odds("advance 14d"));
                        })
                        .distinct())
                .hasSize(1);
    }

    @Test
    void theModuleExportsOnePackage() {
        ModuleDescriptor module = ModuleFinder.of(Path.of("target/classes"))
                .find("dev.peril")
                .orElseThrow()
                .descriptor();

        assertThat(module.exports()).map(ModuleDescriptor.Exports::source).containsExactly("peril");
    }

    @Test
    void theManualNamesEveryMethod() throws IOException {
        String manual = Files.readString(Path.of("../docs/library.md"));

        assertThat(Game.class.getMethods())
                .filteredOn(method -> method.getDeclaringClass() == Game.class)
                .allSatisfy(method -> assertThat(manual).contains("`" + method.getName() + "("));
    }

    @Test
    void theManualShowsTheExampleProjectAndWhatItPrints(@TempDir Path classes) throws Exception {
        Path source = Path.of("../examples/library/src/main/java/example/ColdNight.java");
        String manual = Files.readString(Path.of("../docs/library.md"));
        assertThat(Files.readString(source)).containsIgnoringWhitespaces(block(manual, "java"));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-cp", "target/classes", "-d", classes.toString(), source.toString()))
                .isZero();

        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try (URLClassLoader loader =
                new URLClassLoader(new java.net.URL[] {classes.toUri().toURL()}, Game.class.getClassLoader())) {
            loader.loadClass("example.ColdNight")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(out);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8)).isEqualToNormalizingNewlines(block(manual, "text"));
    }

    private static String block(String manual, String language) {
        int start = manual.indexOf("```" + language + "\n") + language.length() + 4;
        return manual.substring(start, manual.indexOf("```", start));
    }
}
