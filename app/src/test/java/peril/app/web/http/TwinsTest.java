package peril.app.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.http.Controls.GM;
import static peril.app.web.http.Controls.get;
import static peril.app.web.http.Controls.post;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.campaign.line.Usages;
import peril.app.web.DeclaredRoutes;
import peril.app.web.Served;
import peril.app.web.http.Twin.Call;
import peril.app.web.http.Twin.Reply;

/**
 * Two campaigns that differ only in secrets send the same bytes to a GM's browser that hides secrets, and to a phone.
 * The routes are read from the server, and one that never gets past a refusal of its input fails the test.
 */
class TwinsTest {
    private static final long SEED = 21;
    private static final String PLAYER = "/player/{token}/";

    private static final Pattern KIND = Pattern.compile("\\b(verb|line|what)=[a-z]*");

    /** The GM's token opens these to a program, which is told everything. */
    private static final Set<String> FOR_PROGRAMS = Set.of("GET /", "POST /api/command", "POST /api/odds");

    /** Each secret goes to one twin alone. None rolls a die that a player would see, or comes to light in time. */
    private static final List<List<String>> SECRETS = List.of(
            List.of("expose Scout grey-rot --no-save"),
            List.of("expose Scout pale-rot --rolls 20"),
            List.of("expose Scout pale-rot --no-save --dc 31 --incubation 700d"),
            List.of("note Doc is a traitor --in 600d"),
            List.of("note The well is poisoned", "undo"),
            List.of("when party hp under -500 then move them sickbay"),
            List.of("mingle party 2"),
            List.of("add Raider --count 2 --hp 9 --group ambush", "give ambush food --count 400", "light ambush torch"),
            List.of("add Wolf --system 5e --hp 11 --group pack", "damage Wolf 3", "remove Wolf"),
            List.of("add Ogre --system pf2e --hp 50 --group cave", "weather cave --day 60F --night 50F"),
            List.of("expose Scout radiation --source area --intensity light --daily 03:00-03:01 --chance 1%"));

    /** What the players see happen. The two lines of a pair differ only in what they cannot see. */
    private static final List<List<String>> IN_THE_OPEN = List.of(
            List.of("give Scout water --count 60"),
            List.of("give Doc antitoxin --count 2"),
            List.of("weather party temperate"),
            List.of("shelter party"),
            List.of("route party 400mi hills --to Mine", "route party 500mi swamp --to Mine --lost-dc 30"),
            List.of("damage Doc 1d6"),
            List.of("advance 10min"),
            List.of("expose Scout darkness --for 500d", "expose Scout darkness --for 400d"),
            List.of("condition Doc shaken --for 500d", "condition Doc shaken --for 400d"),
            List.of("bonus Scout fort 2 --for 500d", "bonus Scout fort 2 --for 400d"));

    /** For routes whose pages offer no form that is right as it stands. */
    private static final List<Call> SAMPLES = List.of(
            get("complete?line=end+Scout+"),
            get("complete?line=damage+"),
            get("complete?line=weather+"),
            get("log?who=Raider+1"),
            get("log?command=4&before=50000&back=2"),
            get("person?who=Raider+1"),
            get("running-hazard?who=Scout&HAZARD=grey-rot"),
            get("ask?verb=expose&who=Scout&HAZARD=grey-rot"),
            get("ask?verb=set&who=Doc"),
            get("paste-affliction"),
            post("latecomer", "NAME", "Rat", "--hp", "2", "--group", "party"),
            get(PLAYER + "story?before=3"),
            get("/api/state?as=Scout"),
            post("hit-points", "keeper", "players"),
            post("sheet", "NAME", "Guide", "--hp", "12"),
            post(
                    "paste-add",
                    "text",
                    "Eel Spit (poison) Saving Throw DC 19 Fortitude; Stage 1 1 poison damage (1 round)"),
            post(
                    "paste-expose",
                    "who",
                    "Doc",
                    "text",
                    "Gnat Bite (poison) Saving Throw DC 2 Fortitude; Stage 1 1 poison damage (1 round)"),
            Controls.call(
                    "upload",
                    "multipart/form-data; boundary=cut",
                    "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"party.csv\"\r\n\r\nName,HP\nMule,9\r\n--cut--\r\n"));

    private final Random random = new Random(SEED);
    private final Set<String> exercised = new HashSet<>(FOR_PROGRAMS);
    private Twin one;
    private Twin other;
    private DeclaredRoutes routes;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        one = new Twin(folder);
        other = new Twin(folder);
        routes = DeclaredRoutes.of(one.table);
        both(Served.SCOUT, Served.DOC, "light Doc halogen-lantern");
        one.table.play(
                "light Doc halogen-lantern --left 500d",
                "expose Doc grey-rot --no-save",
                "adjust Doc grey-rot --stage sick --due 600d");
        other.table.play(
                "light Doc halogen-lantern --left 400d",
                "expose Doc pale-rot --no-save",
                "adjust Doc pale-rot --stage sick --streak 1 --due 500d");
    }

    @AfterEach
    void close() {
        try (Twin unused = other) {
            one.close();
        }
    }

    @Test
    void noByteTellsTwinsApart() throws InterruptedException {
        travel();
        keepOwnHitPoints();
        one.table.play("note The bridge falls --in 20min");
        other.table.play("note A rider comes --in 20min");
        open("advance 1h", "advance 3h");
        assertThat(compare(get("table")).body()).contains("Time has stopped");
        open("continue --drop");
        fight();
        one.hangUp();
        other.hangUp();
        tryEverything();
        compare(post("do", "line", "move party tunnel"));
        compare(get("table"));
        assertThat(Stream.concat(
                                routes.http().stream().map(route -> route.method() + " " + route.path()),
                                routes.sockets().stream())
                        .filter(route -> !exercised.contains(route)))
                .as("Each route must answer, or be refused as secret. Give one that did neither a call in SAMPLES.")
                .isEmpty();
    }

    /** A party's day in a random order, with each secret given at a random moment to a random twin. */
    private void travel() throws InterruptedException {
        List<List<String>> steps = new ArrayList<>(SECRETS);
        steps.addAll(IN_THE_OPEN);
        Collections.shuffle(steps, random);
        compareSockets();
        for (List<String> step : steps) {
            if (SECRETS.contains(step)) {
                (random.nextBoolean() ? one : other).table.play(step.toArray(String[]::new));
                compareSockets();
            } else {
                open(step.get(0), step.get(step.size() - 1));
            }
        }
        assertThat(Served.get(one.table.gm("table")).body()).contains("grey-rot");
        assertThat(compare(get("table")).body()).contains("An illness", "Darkness", "Shaken", "water");
    }

    /** Before each act one twin has a secret command, which no page has yet been told of. */
    private void keepOwnHitPoints() throws InterruptedException {
        act(400, "a0", "act", "damage", "amount", "3");
        change(post("hit-points", "keeper", "players"));
        open("give Scout stimpak --count 3");
        open("dice Scout all");
        one.table.play("add Spy --hp 4 --group shadows", "give Spy stimpak --count 7");
        one.table.play("when Scout hp under 20 then give Spy stimpak");
        act(200, "a1", "act", "damage", "amount", "9");
        act(200, "a1", "act", "damage", "amount", "9");
        act(200, "a2", "act", "heal", "amount", "1");
        act(200, "a3", "act", "temporary", "amount", "2");
        act(202, "a4", "act", "use", "item", "stimpak");
        act(400, "a4", "act", "use", "item", "stimpak", "dice", "2d6+2", "shown", "99");
        act(200, "a4", "act", "use", "item", "stimpak", "dice", "2d6+2", "shown", "5");
        act(400, "a5", "act", "use", "item", "antitoxin");
        act(400, "a5", "act", "hit-die");
        act(200, "a5", "act", "heal", "amount", "20");
        assertThat(compare(post("do", "line", "undo")).body()).contains("Scout's player: heal Scout 20");
        open("dice Scout auto");
    }

    private void act(int status, String key, String... fields) throws InterruptedException {
        Served table = (random.nextBoolean() ? one : other).table;
        if (table.campaign.snapshot().waiting().isEmpty()) {
            table.play("note A secret --in 700d");
        }
        String[] all = Stream.concat(Stream.of("key", key.repeat(8)), Stream.of(fields))
                .toArray(String[]::new);
        Reply reply = compare(post(PLAYER + "act", all));
        assertThat(reply.status()).as(reply.body()).isEqualTo(status);
        compareSockets();
    }

    /** With a foe whose wounds differ, one who is in one twin alone, and rolls that wait here and elsewhere. */
    private void fight() throws InterruptedException {
        both("add Bandit --hp 7 --group road", "dice Bandit saves");
        one.table.play("add Sniper --hp 5 --group roof");
        other.table.play("damage Bandit 3");
        open("turns Bandit,Scout,Sniper,Doc", "turns Bandit,Scout,Doc");
        open("dice Scout saves");
        open("save Scout fort 12", "save Scout fort 17");
        comparePages();
        change(post("do", "line", "advance 1h"));
        change(post(PLAYER + "answer", "ticket", one.table.ticket("Scout"), "shown", "21"));
        change(post(PLAYER + "answer", "ticket", one.table.ticket("Scout"), "shown", "20"));
        open("save Bandit fort 12", "save Bandit will 17");
        act(409, "b1", "act", "damage", "amount", "1");
        change(post("do", "line", "advance 1h"));
        assertThat(compare(get("table")).body()).contains("Someone elsewhere");
        change(post("answer", "rest", "now"));

        open("dice Scout auto");
    }

    private void both(String... lines) {
        one.table.play(lines);
        other.table.play(lines);
    }

    private void open(String line) throws InterruptedException {
        open(line, line);
    }

    /** Gives each twin its line from the browser that hides secrets. */
    private void open(String first, String second) throws InterruptedException {
        Call call = post("do", "line", first);
        Reply reply = compare(call, one.send(call), other.send(post("do", "line", second)));
        assertThat(reply.status()).as("%s: %s", first, reply.body()).isEqualTo(200);
        compareSockets();
    }

    private void change(Call call) throws InterruptedException {
        compare(call);
        compareSockets();
    }

    private void attempt(Call call) {
        compare(call, one.attempt(call), other.attempt(call));
    }

    private Reply compare(Call call) {
        return compare(call, one.send(call), other.send(call));
    }

    private Reply compare(Call call, Reply reply, Reply twin) {
        assertThat(twin.body()).as("%s", call).isEqualTo(reply.body());
        assertThat(twin).as("%s", call).isEqualTo(reply);
        if (reply.status() == 200 || reply.body().contains("may hold secrets, and they are hidden")) {
            exercised.add(call.route());
        }
        return reply;
    }

    private void compareSockets() throws InterruptedException {
        for (String path : routes.sockets()) {
            assertThat(other.heard(path, "page=table")).as(path).isEqualTo(one.heard(path, "page=table"));
            exercised.add(path);
        }
    }

    /** Every route that only reads, and the feed of each that is a page. */
    private List<Reply> comparePages() throws InterruptedException {
        List<Reply> replies = new ArrayList<>();
        for (Call call : declared("GET")) {
            Reply reply = compare(call);
            replies.add(reply);
            String address = Jsoup.parse(reply.body()).body().attr("data-live");
            if (call.path().startsWith(GM) && !address.isEmpty()) {
                Call feed = get(address);
                assertThat(other.firstHeard(feed)).as(address).isEqualTo(one.firstHeard(feed));
            }
        }
        return replies;
    }

    private List<Call> declared(String method) {
        return routes.http().stream()
                .filter(route -> route.method().name().equals(method))
                .filter(route -> route.path().startsWith(GM) || route.path().startsWith(PLAYER))
                .map(route ->
                        method.equals("GET") ? get(route.path() + "?who=Scout") : post(route.path(), "who", "Doc"))
                .toList();
    }

    /** Reads all that the pages lead to, and then sends one of each kind of form, button and command. */
    private void tryEverything() throws InterruptedException {
        Deque<Call> unread = new ArrayDeque<>(SAMPLES);
        Usages.ALL.forEach(verb -> unread.add(get("ask?who=Scout&who=Doc&verb=" + verb.name())));
        comparePages().forEach(page -> unread.addAll(Controls.in(page.body())));
        // What these do depends on whether the last command was a secret one.
        Set<String> kinds = new HashSet<>(Set.of(kind(post("do", "verb", "undo")), kind(post("do", "verb", "redo"))));
        List<Call> changes = new ArrayList<>();
        while (!unread.isEmpty()) {
            Call call = unread.remove();
            if (!SAMPLES.contains(call) && !kinds.add(kind(call))) {
                continue;
            }
            if (call.body() == null) {
                unread.addAll(Controls.in(compare(call).body()));
            } else {
                changes.add(call);
            }
        }
        // A refusal must not offer the name that was nearly typed.

        Stream.of("damage Raidr 1", "dice Ogr all", "weather ambsh", "mingle cav 1", "cancel 7", "strike 999", "status")
                .forEach(line -> changes.add(post("do", "line", line)));
        changes.addAll(declared("POST"));
        changes.forEach(this::attempt);
    }

    /** Calls that differ only in whom or what they name are of one kind. */
    private static String kind(Call call) {
        return call.route()
                + KIND.matcher(call.query() + "&" + call.body())
                        .results()
                        .map(MatchResult::group)
                        .toList();
    }
}
