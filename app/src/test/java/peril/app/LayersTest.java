package peril.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.creature.GameSystem;
import peril.dice.SeededDice;
import peril.games.Games;

/** Holds both modules to the layers of docs/architecture.md. */
class LayersTest {
    /** From the top down. A package may use only those after it. */
    private static final List<String> LAYERS = List.of(
            "peril.app.cli",
            "peril.app.cli.serve",
            "peril.app.cli.odds",
            "peril.app.cli.program",
            "peril.app.web",
            "peril.app.web.campaigns",
            "peril.app.web.party",
            "peril.app.web.ports",
            "peril.app.web.table",
            "peril.app.web.road",
            "peril.app.web.remedies",
            "peril.app.web.odds",
            "peril.app.web.journey",
            "peril.app.web.player",
            "peril.app.web.log",
            "peril.app.web.files",
            "peril.app.web.dialogs",
            "peril.app.web.hazards",
            "peril.app.web.commands",
            "peril.app.web.forms",
            "peril.app.web.layout",
            "peril.app.web.http",
            "peril.app.views.console",
            "peril.app.views.json",
            "peril.app.views.odds",
            "peril.app.views.cards",
            "peril.app.views.redaction",
            "peril.app.views",
            "peril.app.views.format",
            "peril.app.homebrew",
            "peril.app.campaign.folder",
            "peril.app.campaign",
            "peril.app.campaign.store",
            "peril.app.campaign.history",
            "peril.app.campaign.line",
            "peril.app.imports",
            "peril.app.imports.games.wasteland",
            "peril.app.imports.games.fifth",
            "peril.app.imports.games.pathfinder",
            "peril.app.imports.games.thirdedition",
            "peril.app.imports.games",
            "peril.app.imports.builders",
            "peril.app.imports.foundry",
            "peril.app.imports.statblock",
            "peril.app.imports.draft",
            "peril.app.imports.table",
            "peril.app.imports.document",
            "peril",
            "peril.save",
            "peril.odds.analysis",
            "peril.odds",
            "peril.odds.result",
            "peril.odds.exact",
            "peril.odds.sample",
            "peril.odds.party",
            "peril.odds.walk",
            "peril.odds.model",
            "peril.odds.work",
            "peril.script",
            "peril.script.verbs",
            "peril.script.verbs.triggers",
            "peril.script.verbs.party",
            "peril.script.verbs.stores",
            "peril.script.verbs.effects",
            "peril.script.verbs.hazards",
            "peril.script.verbs.care",
            "peril.script.verbs.groups",
            "peril.script.verbs.travel",
            "peril.script.verbs.time",
            "peril.script.verbs.rules",
            "peril.script.verbs.line",
            "peril.script.syntax",
            "peril.pack",
            "peril.pack.kinds",
            "peril.pack.yaml",
            "peril.games.fifth.paste",
            "peril.games.pathfinder.paste",
            "peril.games.thirdedition.paste",
            "peril.paste",
            "peril.files",
            "peril.play",
            "peril.world",
            "peril.route",
            "peril.group",
            "peril.item",
            "peril.journey",
            "peril.hazard.mechanism",
            "peril.hazard",
            "peril.games",
            "peril.games.wasteland",
            "peril.games.objects",
            "peril.games.fifth",
            "peril.games.pathfinder",
            "peril.games.thirdedition",
            "peril.games.common",
            "peril.effect",
            "peril.creature.rules",
            "peril.creature",
            "peril.creature.stats",
            "peril.terrain",
            "peril.dice",
            "peril.units",
            "peril.text");

    private static final String REGISTRIES = "peril\\.(games\\.Games|pack\\.PasteStyles|app\\.imports\\.GameReaders)";

    /** Where a game's name means something else. */
    private static final List<String> OTHER_MEANINGS = List.of(
            // The die.
            "PendingRoll.java: d20",
            "Exhaustion.java: d20",
            "Deeds.java: d20",
            "ActiveEffects.java: d20",
            "Dnd5e.java: d20",
            // The family of games that these programs serve.
            "HeroLab.java: d20",
            "Pcgen.java: d20",
            // A cell of a book's table, and an XML element.
            "EffectParser.java: special",
            "HeroLab.java: special",
            "Attacks.java: special",
            "PrintedAbilities.java: special",
            "WebPage.java: special",
            // The first edition, whose book has the name too.
            "peril-pf1e.yaml: pathfinder",
            // A pack of format 1.
            "PackUpgrade.java: wasteland");

    /** A comment, a character, or a string. */
    private static final Pattern JAVA_TOKEN = Pattern.compile(
            "(?s)/\\*.*?\\*/|//[^\\n]*+|'(?:\\\\.|[^'])++'|\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\]++)*+\"");

    private static final String[] RULES = from("peril.play");
    static final JavaClasses PERIL = new ClassFileImporter()
            .withImportOption(location -> !location.contains(LayersTest.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .getPath()))
            .importPackages("peril");

    private static String[] from(String layer) {
        return LAYERS.subList(LAYERS.indexOf(layer), LAYERS.size()).toArray(String[]::new);
    }

    @Test
    void everyPackageHasItsLayer() {
        assertThat(PERIL.stream().map(JavaClass::getPackageName).distinct())
                .contains(RULES)
                .isSubsetOf(LAYERS);
    }

    @Test
    void importsRunDownwardOnly() {
        for (int i = 1; i < LAYERS.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(from(LAYERS.get(i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(LAYERS.get(i - 1))
                    .check(PERIL);
        }
    }

    @Test
    void theRulesUseNoLibraryFileClockOrLogger() {
        classes()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(RULES)
                        .or(resideInAnyPackage(
                                "java.lang",
                                "java.lang.invoke",
                                "java.math",
                                "java.text",
                                "java.util",
                                "java.util.function",
                                "java.util.regex",
                                "java.util.stream",
                                "org.jspecify.."))
                        .or(type(Serializable.class))
                        .or(type(ConcurrentHashMap.class))
                        .or(type(CopyOnWriteArrayList.class))
                        .or(type(AtomicInteger.class)))
                .check(PERIL);
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .accessClassesThat(type(System.class))
                .check(PERIL);
    }

    @Test
    void theRulesAskForChanceAndNeverDrawIt() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .and()
                .doNotBelongToAnyOf(SeededDice.class)
                .should()
                .dependOnClassesThat()
                .areAssignableTo(RandomGenerator.class)
                .orShould()
                .dependOnClassesThat(type(SeededDice.class))
                .orShould()
                .callMethod(Math.class, "random")
                .check(PERIL);
    }

    /** A game's folders have one name: under {@code games} in the engine, and under {@code imports.games} in the app. */
    private static Stream<String> gameFolders() {
        return Games.all().stream().map(LayersTest::folder).distinct();
    }

    private static String folder(GameSystem game) {
        return game.getClass().getPackageName().replaceFirst(".*\\.", "");
    }

    @Test
    void onlyTheRegistriesKnowAGamesClassesAndNoGameKnowsAnother() {
        gameFolders()
                .map(folder -> "..games." + folder + "..")
                .forEach(folder -> noClasses()
                        .that()
                        .resideOutsideOfPackage(folder)
                        .and()
                        .haveNameNotMatching(REGISTRIES)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(folder)
                        .check(PERIL));
    }

    @Test
    void everyFolderUnderGamesIsAGames() {
        assertThat(LAYERS.stream()
                        .filter(layer -> layer.contains(".games."))
                        .map(layer -> layer.replaceFirst(".*\\.games\\.(\\w+).*", "$1"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.concat(gameFolders(), Stream.of("common")).toList());
    }

    @Test
    void nothingOutsideAGamesFolderNamesIt() throws IOException {
        List<String> found = new ArrayList<>();
        int read = 0;
        for (String module : List.of("engine", "app")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main"))) {
                for (Path file : files.filter(each -> each.toString().matches(".*\\.(java|jte|js|yaml)"))
                        .toList()) {
                    found.addAll(gamesNamed(file, Files.readString(file)));
                    read++;
                }
            }
        }

        assertThat(read).isGreaterThan(500);
        assertThat(found.stream().distinct()).containsExactlyInAnyOrderElementsOf(OTHER_MEANINGS);
    }

    @Test
    void aGameIsFoundByItsIdOrTitleInAStringOrAPage() {
        assertThat(gamesNamed(
                        Path.of("play/A.java"),
                        "/* \"pf2e\" */ id.equals(\"5e\"); say(\"In Pathfinder 2e\"); roll(\"1d20\");"))
                .containsExactly("A.java: 5e", "A.java: pathfinder 2e", "A.java: pathfinder");
        assertThat(gamesNamed(Path.of("a.jte"), "<%-- 5e --%><p>A percentile sheet</p>"))
                .containsExactly("a.jte: percentile");
        assertThat(gamesNamed(Path.of("games/fifth/A.java"), "List.of(\"5e\", \"d20\")"))
                .containsExactly("A.java: d20");
    }

    /** Each id or title of a game that a file outside its folder has in a string; or if it is no Java, anywhere but in a comment. */
    private static List<String> gamesNamed(Path file, String source) {
        String text = file.toString().endsWith(".java")
                ? JAVA_TOKEN
                        .matcher(source)
                        .results()
                        .map(MatchResult::group)
                        .filter(token -> token.startsWith("\""))
                        .collect(Collectors.joining(" "))
                : source.replaceAll("(?s)<%--.*?--%>", "");
        // One game's title may hold another's name.
        String lower = Games.played().stream()
                .filter(game -> isIn(file, game))
                .map(GameSystem::title)
                .reduce(text, (left, title) -> left.replace(title, ""))
                .toLowerCase(Locale.ROOT);
        return Games.played().stream()
                .filter(game -> !isIn(file, game))
                .flatMap(game -> Stream.of(game.id(), game.title(), folder(game)))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .filter(name -> lower.contains(name)
                        && Pattern.compile("(?<![\\w#.])" + Pattern.quote(name) + "(?!\\w)")
                                .matcher(lower)
                                .find())
                .map(name -> file.getFileName() + ": " + name)
                .toList();
    }

    @Test
    void onlyTheReadersOfRowsKnowAMechanism() {
        noClasses()
                .that()
                .resideOutsideOfPackages("peril.pack..", "peril.hazard.mechanism")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("peril.hazard.mechanism")
                .check(PERIL);
    }

    @Test
    void eachLibraryStaysBehindOnePackage() {
        onlyIn("peril.app.campaign.store", "java.sql..");
        onlyIn("peril.app.cli..", "picocli..", "org.jline..");
        onlyIn("peril.app.web..", "io.javalin..", "gg.jte..");
    }

    private static void onlyIn(String owner, String... libraries) {
        noClasses()
                .that()
                .resideOutsideOfPackage(owner)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(libraries)
                .check(PERIL);
    }

    private static boolean isIn(Path file, GameSystem game) {
        return file.toString().replace('\\', '/').contains("games/" + folder(game) + "/");
    }
}
