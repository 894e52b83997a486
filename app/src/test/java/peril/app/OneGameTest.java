package peril.app;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.app.campaign.line.Completion;
import peril.app.campaign.line.Usages;
import peril.app.views.cards.KitView;
import peril.app.web.Served;
import peril.creature.GameSystem;
import peril.creature.stats.Stat;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.script.syntax.Usage;
import peril.world.World;

/** A GM of one game walks every page, asks for all help, and mistypes, and never meets a thing of another game. */
class OneGameTest {
    /** Another game's things, which are plain words too. */
    private static final Set<String> PLAIN = Set.of(
            "fire",
            "acid",
            "smoke",
            "level",
            "will",
            "force",
            "negative",
            "positive",
            "pain",
            "lighter",
            "armor",
            "con",
            "con-mod",
            "half-speed",
            "heal",
            "medicine",
            "antidote",
            "dying",
            "wounded",
            "helpless",
            "controlled",
            "guidance",
            "cursed",
            "slowed",
            "drained",
            "malice",
            "monster");

    private static final List<String> MISTYPED = List.of(
            "expose Val zzz",
            "expose Val zzz --temp 0F",
            "expose Val cold --zzz 1",
            "end Val zzz",
            "reveal Val zzz",
            "adjust Val zzz --stage 1",
            "antidote Val zzz",
            "give Val zzz",
            "give Val gas",
            "take Val zzz",
            "take Val zzz --count 2",
            "hand Val zzz --to party",
            "use Val zzz",
            "light Val zzz",
            "douse Val zzz",
            "condition Val 9",
            "condition Val \"1d6 persistent zzz\"",
            "damage Val \"1d6 zzz\"",
            "damage Val zzz",
            "heal Val zzz",
            "save Val zzz 10",
            "save Val all 10",
            "save Val con 10 --fail \"zzz zzz\"",
            "check Val zzz 10",
            "bonus Val zzz 1",
            "bonus Val saves:zzz 1",
            "set Val --gear zzz",
            "set Val --trait zzz",
            "set Val --resist zzz",
            "set Val --immune zzz",
            "set Val --zzz 1",
            "add Bo --zzz 1",
            "rule zzz on",
            "rest Val zzz",
            "weather party zzz",
            "route party 5mi zzz",
            "route party 5mi hills --encounters zzz",
            "when Val has zzz then note x",
            "when Val is zzz then note x",
            "when Val zzz under 3 then note x");

    private static final Pattern LINK = Pattern.compile("(?:href|data-open|data-load)=\"([a-z][^\":#]*)\"");

    /** Where the GM chooses a game, every game is named. */
    private static final Pattern CHOICE_OF_GAME = Pattern.compile("<(?:option|button)[^>]*>(?:"
            + Games.played().stream().map(game -> Pattern.quote(game.title())).collect(Collectors.joining("|"))
            + ")</(?:option|button)>");

    private static final int LONGEST_NAME = 4;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^a-z0-9&]+");
    private static final Pattern TAG = Pattern.compile("<[^>]*>");
    private static final Pattern SHOWN = Pattern.compile("(?:placeholder|title|aria-label|<option value)=\"([^\"]*)\"");

    private final Map<String, String> met = new TreeMap<>();
    private Set<String> foreign;

    @ParameterizedTest
    @ValueSource(strings = {"d20", "special", "5e", "pf2e", "pf1e", "3.5"})
    void nothingOfAnotherGameIsMet(String id, @TempDir Path folder) throws IOException {
        GameSystem game = Games.named(id);
        foreign = foreignTo(game);
        try (Served table = new Served(
                folder,
                "rule system " + id,
                "add Val " + game.sampleCharacters().get(1),
                "give Val food --count 5",
                "route party 30mi hills")) {
            walk(table);
            mistype(table);
            askForHelp(table);
        }
        assertThat(met.values().stream().distinct().collect(Collectors.joining("\n")))
                .isEmpty();
    }

    private static Stream<String> words(Catalog catalog) {
        return Stream.of(
                        catalog.hazards().stream().map(Hazard::id),
                        KitView.find(catalog, "").stream().map(KitView::id),
                        catalog.damageTypes().stream(),
                        catalog.games().stream().map(GameSystem::title),
                        catalog.games().stream()
                                .flatMap(game -> game.typedStats().stream())
                                .filter(stat -> stat.kind() != Stat.Category.SCORE)
                                .flatMap(stat -> Stream.of(stat.id(), stat.label())))
                .flatMap(each -> each)
                .map(OneGameTest::joined);
    }

    /** The two games of the wasteland share their packs, and so count as one. */
    private static Set<String> foreignTo(GameSystem game) {
        Catalog all = Catalog.usual(Packs.builtIn()).choosing(Catalog.ALL);
        Catalog own = new Catalog(
                all.rulebook(),
                Games.played().stream()
                        .filter(other -> other.packs().equals(game.packs()))
                        .toList());
        // A symptom may well be "clumsy hands", and a game that lists no types of damage still deals some.
        Stream<String> ownProse = all.rulebook().packs().stream()
                .filter(own::uses)
                .flatMap(pack -> pack.text().lines())
                .filter(line -> line.matches("(?: *|.*\\{)(?:symptoms|source|text|damage):.*") || !line.contains(":"));
        String ownWords = Stream.concat(words(own), ownProse)
                .map(OneGameTest::joined)
                .collect(Collectors.joining("-", "-d20-", game.harm().hasPersistentDamage() ? "-bleed-" : "-"));
        return words(all)
                .filter(word -> !ownWords.contains("-" + word + "-") && !PLAIN.contains(word))
                .collect(Collectors.toSet());
    }

    /** Its words in lower case, with a hyphen between each two. */
    private static String joined(String text) {
        return String.join(
                "-", BETWEEN_WORDS.split(text.toLowerCase(Locale.ROOT).strip(), -1));
    }

    private void see(String where, String text) {
        List<String> words = List.of(joined(text.replace("\n", " and ")).split("-", -1));
        for (int from = 0; from < words.size(); from++) {
            for (int to = from + 1; to <= Math.min(words.size(), from + LONGEST_NAME); to++) {
                String name = String.join("-", words.subList(from, to));
                if (foreign.contains(name)) {
                    met.putIfAbsent(where, where + " has " + name);
                }
            }
        }
    }

    /** Follows every link and opens every dialog, but for those that ask for another game. */
    private void walk(Served table) {
        Deque<String> open = new ArrayDeque<>(List.of("table", "party", "hazards", "odds", "log", "commands"));
        Usages.ALL.forEach(usage -> open.add("ask?verb=" + usage.name() + "&who=Val"));
        Set<String> seen = new HashSet<>(open);
        while (!open.isEmpty()) {
            String page = open.poll();
            String html = Served.get(table.gm(page)).body();
            see(
                    page,
                    TAG.matcher(CHOICE_OF_GAME.matcher(html).replaceAll(""))
                            .replaceAll(tag -> Matcher.quoteReplacement(SHOWN.matcher(tag.group())
                                    .results()
                                    .map(attribute -> attribute.group(1))
                                    .collect(Collectors.joining(" and ", " and ", " and ")))));
            LINK.matcher(html)
                    .results()
                    .map(link -> link.group(1).replace("&amp;", "&"))
                    .filter(link -> !link.matches("(?:download|.*system=all).*"))
                    // One hazard's form and odds stand for all.
                    .filter(link -> seen.add(link.replaceAll("(?i)(hazard|from|id)=(?!cold)[^&]*", "$1")))
                    .forEach(open::add);
        }
        assertThat(seen).hasSizeGreaterThan(Usages.ALL.size() + 10);
    }

    private void mistype(Served table) {
        for (String line : MISTYPED) {
            see(line, peril("-c", table.file, line).refused());
            see("the page's " + line, Served.post(table.gm("do"), "line", line).body());
        }
        see("--outcome", peril("-c", table.file, "odds", "--outcome", "zzz").refused());
        see("--hazard", peril("-c", table.file, "odds", "--hazard", "zzz").refused());
        see("hazards zzz", peril("-c", table.file, "hazards", "zzz").refused());
    }

    private void askForHelp(Served table) {
        World world = table.campaign.snapshot().world();
        for (Usage usage : Usages.ALL) {
            String verb = usage.name();
            see(verb + " --help", peril("-c", table.file, verb, "--help").done().replaceAll("  --system .*", ""));
            if (!usage.arguments().isEmpty() && !verb.equals("export")) {
                see(verb + " alone", peril("-c", table.file, verb).err());
            }
            Stream.concat(
                            Stream.of("", "Val ", "Val 1 ", "Val has ", "Val --"),
                            usage.options().stream()
                                    .filter(option -> !option.name().equals("system"))
                                    .map(option -> "Val --" + option.name() + " "))
                    .map(rest -> verb + " " + rest)
                    .forEach(line -> see(
                            "completing " + line,
                            String.join(" and ", Completion.of(line, world).candidates())));
        }
        see("--help", peril("-c", table.file, "--help").done().replaceFirst(".*", ""));
        see("hazards", peril("-c", table.file, "hazards").done());
        see("the kit", peril("-c", table.file, "hazards", "--kit").done());
        for (Hazard hazard : Catalog.of(world).hazards()) {
            see(
                    "the card of " + hazard.id(),
                    peril("-c", table.file, "hazards", hazard.id()).done());
        }
    }

    @Test
    void anotherGamesThingsAreOnePressAwayAndMarked(@TempDir Path folder) throws IOException {
        try (Served table = new Served(folder, "rule system 5e", "add Val --hp 20")) {
            Map.of(
                            "light",
                            "Flashlight",
                            "use",
                            "Stimpak",
                            "expose",
                            "Tear gas",
                            "give",
                            "gas-mask",
                            "condition",
                            "nauseated")
                    .forEach((verb, thing) -> {
                        String link = "ask?verb=" + verb + "&amp;system=all";
                        assertThat(Served.get(table.gm("ask?verb=" + verb)).body())
                                .contains(link);
                        assertThat(Served.get(table.gm(link.replace("&amp;", "&")))
                                        .body())
                                .containsPattern(thing + "[^\\n]{0,120}d20, percentile");
                    });
            assertThat(peril("-c", table.file, "light Val flashligt").refused())
                    .contains("Did you mean flashlight, which is another game's?");
            assertThat(peril("-c", table.file, "hazards", "tear-gas").done()).contains("poison, d20, percentile");
            assertThat(peril("-c", table.file, "hazards", "--kit", "--system", "all")
                            .done())
                    .containsPattern("gas-mask .*\\(d20, percentile\\)");
        }
    }

    @Test
    void aClimatesCardSpeaksOfTheGmsOwnGame() {
        assertThat(peril("hazards", "arctic", "--system", "pf2e").done())
                .contains("In Pathfinder 2e, a usual day brings cold, and a usual night cold.");
        assertThat(peril("hazards", "desert", "--system", "5e").done())
                .contains("In 5e, a usual day brings heat, and a usual night no harm.");
        assertThat(peril("hazards", "arctic", "--system", "pf1e").done())
                .containsIgnoringWhitespaces("A week kills 65% of a prepared party")
                .doesNotContain("d20 characters");
        assertThat(peril("hazards", "jungle", "--system", "5e").done()).contains("climate", "terrain", "95 F by day");
    }

    @Test
    void fifthEditionListsNoFatigue() {
        assertThat(peril("hazards", "--kit", "conditions", "--system", "5e").done())
                .contains("exhaustion")
                .doesNotContain("fatigued");
    }
}
