package peril.app.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.ok;

import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.campaign.line.Usages;
import peril.app.web.Served;

/** While a GM's browser hides secrets, it is not sent them. */
class HiddenSecretsTest {
    private static final String HIDDEN = "secrets=hidden";
    private static final Pattern SECRET = Pattern.compile("(?i)anthrax|ebola|traitor");
    private static final String[] SECRETS = {
        "expose Doc ebola --no-save",
        "adjust Doc ebola --stage sick",
        "note Doc is a traitor --in 2d",
        "expose Scout anthrax --rolls 1"
    };

    @TempDir
    Path folder;

    private Served table(String... secrets) throws IOException {
        Served table = new Served(folder, Served.SCOUT, Served.DOC, "expose all darkness");
        table.play(secrets);
        return table;
    }

    private static HttpResponse<String> post(Served table, String path, Object... fields) {
        return Served.send(Served.form(table.gm(path), fields).header("Cookie", HIDDEN));
    }

    /** The secret words in every page and dialog that links and buttons lead to, in their order, by address. */
    private static Map<String, List<String>> search(Served table, String cookie) {
        Deque<String> unread = new ArrayDeque<>(List.of("table", "download?what=campaign", "complete?line=end+Scout+"));
        Usages.ALL.forEach(verb -> unread.add("ask?who=Scout&who=Doc&verb=" + verb.name()));
        Map<String, List<String>> found = new TreeMap<>();
        while (!unread.isEmpty()) {
            String address = unread.remove();
            if (!found.containsKey(address)) {
                String body = Served.send(
                                HttpRequest.newBuilder(table.gm(address)).header("Cookie", cookie))
                        .body();
                found.put(
                        address,
                        SECRET.matcher(body).results().map(word -> word.group()).toList());
                for (Element link : Jsoup.parse(body).select("a[href], [data-open], [data-load]")) {
                    String next = link.attr("href") + link.attr("data-open") + link.attr("data-load");
                    // The page of one hazard names it, whoever has it; and a player's page has tests of its own.
                    if (!next.matches("(?i)(http|#).*|(ask|odds|brew|hazard).*(hazard|edit|q)=.*")) {
                        unread.add(next);
                    }
                }
            }
        }
        found.values().removeIf(List::isEmpty);
        return found;
    }

    @Test
    void noPageOrDialogTellsTheInfectedFromTheSpared() throws IOException {
        try (Served infected = table(SECRETS);
                Served spared = table()) {
            Map<String, List<String>> catalogues = search(spared, HIDDEN);
            assertThat(search(infected, HIDDEN)).isEqualTo(catalogues);
            assertThat(catalogues).doesNotContainKeys("table", "log", "party");
            assertThat(search(infected, "secrets=shown")).containsKeys("table", "log", "download?what=campaign");
        }
    }

    private static String get(Served table, String path) {
        return Served.send(HttpRequest.newBuilder(table.gm(path)).header("Cookie", HIDDEN))
                .body();
    }

    @Test
    void aDialogDoesNotOpenOnTheOptionsOfASecretExposure() throws IOException {
        try (Served exposed = table("expose Doc ebola --dc 31 --no-save", "expose Doc cold --temp -33F --secret");
                Served spared = table()) {
            for (String hazard : List.of("ebola", "cold")) {
                String dialog = "ask?verb=expose&who=Doc&HAZARD=" + hazard;
                assertThat(get(exposed, dialog)).contains("Expose to").isEqualTo(get(spared, dialog));
            }
        }
    }

    @Test
    void aSecretDailyHazardIsNamedNeitherBeforeDuringNorAfterItsHours() throws IOException {
        try (Served table = table("expose Doc cold --temp 0F --daily 09:00-09:30 --secret")) {
            for (int i = 0; i < 3; i++) {
                assertThat(get(table, "table")).contains("Doc").doesNotContainIgnoringCase("cold");
                assertThat(get(table, "running-hazard?who=Doc&HAZARD=cold"))
                        .isEqualTo(get(table, "running-hazard?who=Scout&HAZARD=cold")
                                .replace("Scout", "Doc"));
                assertThat(ok(Served.get(table.gm("table")))).contains("daily 09:00-09:30");
                table.play("advance 70min --through");
            }
        }
    }

    private static String revision(Served table) {
        return Jsoup.parse(get(table, "table")).select("#history").attr("data-revision");
    }

    @Test
    void aChangeIsNotAppliedTwiceNorFromAPageThatIsBehind() throws IOException {
        try (Served table = table()) {
            String seen = revision(table);
            table.play("note Doc is a traitor --in 2d");
            ok(post(table, "do", "line", "note So is Scout", "revision", seen));
            assertThat(post(table, "do", "line", "note So is Scout", "revision", seen)
                            .statusCode())
                    .isEqualTo(409);

            seen = revision(table);
            table.play("damage Scout 2");
            assertThat(post(table, "do", "line", "undo", "revision", seen).statusCode())
                    .isEqualTo(409);
            assertThat(ok(post(table, "do", "line", "undo", "revision", revision(table))))
                    .isEqualTo("Done.");
            assertThat(table.creature("Scout").hp()).isEqualTo(22);
        }
    }

    @Test
    void aFoeWhoIsNamedIsHurtAndASlipAboutThemIsExplained() throws IOException {
        try (Served table = table("add Raider --hp 9 --group ambush")) {
            assertThat(ok(post(table, "do", "line", "damage Raider 4", "tell", "yes")))
                    .isEmpty();
            assertThat(table.creature("Raider").hp()).isEqualTo(5);
            assertThat(post(table, "do", "line", "light Raider torhc").body()).contains("Did you mean torch?");
        }
    }

    @Test
    void aLightIsSeenByThoseBesideItWhateverOtherGroupsThereAre() throws IOException {
        try (Served table = table("add Guide --hp 9 --group tunnel", "light Doc torch")) {
            assertThat(ok(Served.get(table.player("Scout", "story")))).contains("Doc lights a torch");
            assertThat(ok(Served.get(table.player("Guide", "story")))).doesNotContain("torch");
        }
    }

    @Test
    void theLogIsPagedInThePlayersLines() throws IOException {
        try (Served table = table("add Porter --count 200 --hp 6")) {
            Document latest = Jsoup.parse(get(table, "log"));
            Document earlier =
                    Jsoup.parse(get(table, latest.select("a:contains(Earlier)").attr("href")));
            assertThat(latest.select("#entries p.day b").eachText())
                    .hasSize(150)
                    .startsWith("Porter 200")
                    .endsWith("Porter 51");
            assertThat(earlier.select("#entries p.day b").eachText())
                    .startsWith("Porter 50")
                    .endsWith("Doc", "Scout");
            assertThat(earlier.select("a:contains(Earlier)")).isEmpty();
        }
    }

    @Test
    void anOutbreakKeepsItsTotalsAndItsCurve() throws IOException {
        try (Served table = table(
                "add Villager --count 30 --group town --hp 20",
                "expose town anthrax",
                "advance 3d --through",
                "move \"Villager 1\",\"Villager 2\" ward")) {
            String parts = "#crowd .totals, #crowd figure";
            assertThat(Jsoup.parse(get(table, "table?group=town")).select(parts).outerHtml())
                    .contains("2 who moved away")
                    .doesNotContain("<b>0</b> ill")
                    .isEqualTo(Jsoup.parse(ok(Served.get(table.gm("table?group=town"))))
                            .select(parts)
                            .outerHtml());
        }
    }

    @Test
    void theRefusalWhileARollWaitsSaysOnlyWhoRolls() throws IOException {
        try (Served table = table("dice Scout saves", "save Scout fort 27")) {
            assertThat(post(table, "do", "line", "advance 1h").body())
                    .contains("Time waits for a roll by Scout")
                    .doesNotContain("27", "DC", "needs");
        }
    }

    @Test
    void norDoesAnUpdateAReplyARefusalOrAWhatIf() throws Exception {
        try (Served table = table(SECRETS)) {
            StringBuilder sent = new StringBuilder(Served.Listening.to(table.gm("live?page=table"), "Cookie", HIDDEN)
                    .next());
            for (String line : List.of(
                    "status",
                    "log --last 9",
                    "undo",
                    "redo",
                    "reroll 1",
                    "strike 6",
                    "end Scout ebola",
                    "advance 9d")) {
                sent.append(post(table, "do", "line", line, "tell", "yes").body());
            }
            sent.append(ok(post(table, "expose-odds", "who", "Scout", "HAZARD", "arsenic")));
            sent.append(Served.send(HttpRequest.newBuilder(table.gm("odds?ask=party&lines=end+Scout+anthrax"))
                            .header("Cookie", HIDDEN))
                    .body());
            assertThat(sent.toString()).contains("An illness").doesNotContainPattern(SECRET);
            assertThat(ok(post(table, "do", "line", "light Scout torch", "tell", "yes")))
                    .contains("torch");
        }
    }
}
