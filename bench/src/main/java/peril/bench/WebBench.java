package peril.bench;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The web table on loopback: {@code ./peril serve} in its own process, with eight pages open in Chromium. */
final class WebBench {
    private static final int COMMANDS = 10_000;
    private static final int CLICKS = 300;
    private static final int PAUSE_MILLIS = 250;
    private static final List<String> PARTY = List.of("Scout", "Doc", "Mara", "Tank", "Wren", "Drifter");
    private static final List<String> EVENING = List.of(
            "expose all cold --temp -10F --for 3h",
            "light Scout torch",
            "advance 1h --through",
            "damage Doc 2d6",
            "expose Wren dysentery",
            "advance 10min --through",
            "expose Drifter small-radscorpion",
            "advance 1r --through",
            "note The wind rises",
            "set all --current-hp 400 --con-damage 0 --str-damage 0 --dex-damage 0 --status up");

    private static final List<String> OUTBREAK = List.of(
            "add Villager --count 1000 --group town --hp 6",
            "expose \"Villager 1\",\"Villager 2\" smallpox --no-save",
            "mingle town 2",
            "advance 35d --through");

    /** From the click until the clock has changed and the page is laid out, and until the frame that shows it. */
    private static final String CLICK = """
            () => new Promise((done) => {
              const clock = () => document.querySelector(".now").textContent;
              const before = clock();
              const start = performance.now();
              addEventListener("patched", function look() {
                if (clock() === before) return;
                removeEventListener("patched", look);
                document.body.getBoundingClientRect();
                const laidOut = performance.now() - start;
                requestAnimationFrame(() => setTimeout(() => done([laidOut, performance.now() - start])));
              });
              document.querySelector("[value='advance 1r']").click();
            })""";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private record Served(Process process, URI link) implements AutoCloseable {
        static Served start(Path campaign) throws IOException {
            ProcessBuilder serve = new ProcessBuilder(
                            "./peril", "serve", "-c", campaign.toString(), "--port", "0", "--no-open")
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            // Or it would join the user's own recent campaigns.
            serve.environment().put("XDG_DATA_HOME", String.valueOf(campaign.getParent()));
            Process process = serve.start();
            BufferedReader out = process.inputReader(StandardCharsets.UTF_8);
            return new Served(
                    process, URI.create(Objects.requireNonNull(out.readLine(), "peril serve printed no link.")));
        }

        String get(String page) throws IOException, InterruptedException {
            return send(HttpRequest.newBuilder(link.resolve(page)));
        }

        void command(String line) throws IOException, InterruptedException {
            Timing.kept = post("do", "line=" + URLEncoder.encode(line, StandardCharsets.UTF_8));
        }

        String post(String page, String form) throws IOException, InterruptedException {
            return send(HttpRequest.newBuilder(link.resolve(page))
                    .header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(form)));
        }

        private static String send(HttpRequest.Builder request) throws IOException, InterruptedException {
            HttpResponse<String> response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 200) {
                throw new IOException(response.body());
            }
            return response.body();
        }

        @Override
        public void close() {
            process.destroy();
            process.onExit().join();
        }
    }

    private WebBench() {}

    static void run() throws Exception {
        Path folder = Files.createTempDirectory(Path.of("bench/target"), "web");
        Path campaign = folder.resolve("long.campaign");
        Timing.output("./peril", "new", campaign.toString(), "--seed", "1");
        String chromium = Timing.output("sh", "-c", "command -v chromium || command -v chromium-browser")
                .strip();
        try (Served table = Served.start(campaign);
                Playwright playwright = Playwright.create(
                        new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))) {
            for (String name : PARTY) {
                table.command("add " + name + " --level 3 --hp 400 --con 18 --fort 3 --endurance 5");
            }
            Browser browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(Path.of(chromium))
                            .setArgs(List.of("--disable-gpu", "--disable-quic")));
            Page gm = openPages(browser, table);
            for (int played = 1; played <= COMMANDS; played++) {
                table.command(EVENING.get((played - 1) % EVENING.size()));
                if (played % 100 == 0) {
                    // Lets Playwright drain what it has been told of the sockets.
                    gm.title();
                }
                if (played == 1_000 || played % 5_000 == 0) {
                    reportMemory(table, played);
                }
            }
            reportClicks(gm, "");
            reportPages(table);
            List.copyOf(browser.contexts()).forEach(BrowserContext::close);
            reportTown(browser, folder.resolve("town.campaign"));
        }
        Path empty = folder.resolve("empty.campaign");
        Timing.output("./peril", "new", empty.toString());
        reportLaunch("a new campaign", empty);
        reportLaunch("10,000 commands", campaign);
    }

    /** Six players, the Party page and the GM's screen, which is returned. */
    private static Page openPages(Browser browser, Served table) throws Exception {
        Matcher links = Pattern.compile("href=\"(http[^\"]+/sheet)\"").matcher(table.get("party"));
        while (links.find()) {
            open(browser, links.group(1), 390, 844);
        }
        open(browser, table.link().resolve("party").toString(), 1366, 768);
        Page gm = open(browser, table.link().toString(), 1366, 768);
        Timing.report("pages open", browser.contexts().size(), "");
        return gm;
    }

    private static Page open(Browser browser, String link, int width, int height) {
        Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(width, height));
        page.navigate(link);
        page.waitForSelector("body[data-touch=live]");
        return page;
    }

    /** A town of 1,000 at the height of its outbreak, with its curve and the list of the ill open. */
    private static void reportTown(Browser browser, Path campaign) throws Exception {
        Timing.output("./peril", "new", campaign.toString(), "--seed", "1");
        try (Served table = Served.start(campaign)) {
            for (String line : OUTBREAK) {
                table.command(line);
            }
            Page gm = open(browser, table.link().resolve("table?list=ill").toString(), 1366, 768);
            reportClicks(gm, "a town of 1,000, ");
        }
    }

    private static void reportClicks(Page gm, String where) {
        double[][] millis = new double[2][CLICKS];
        for (int i = 0; i < CLICKS; i++) {
            gm.waitForTimeout(PAUSE_MILLIS);
            List<?> times = (List<?>) Objects.requireNonNull(gm.evaluate(CLICK));
            for (int which = 0; which < millis.length; which++) {
                millis[which][i] = ((Number) times.get(which)).doubleValue();
            }
        }
        Timing.report(where + "click to updated page, median", Timing.percentile(millis[0], 50), "ms");
        Timing.report(where + "click to updated page, 95th percentile", Timing.percentile(millis[0], 95), "ms");
        Timing.report(where + "click to painted frame, 95th percentile", Timing.percentile(millis[1], 95), "ms");
    }

    private static void reportPages(Served table) throws Exception {
        for (String page : List.of("table", "party", "hazards", "log", "odds")) {
            Timing.report("the " + page + " page, served", Timing.median(9, () -> table.get(page)), "ms");
        }
        for (String question : List.of("ask=hazard&hazard=smallpox&--hp=22&--con=13", "ask=party")) {
            Timing.report("odds with charts, " + question, Timing.median(5, () -> table.post("odds", question)), "ms");
        }
    }

    private static void reportMemory(Served table, int played) throws Exception {
        String pid = Long.toString(table.process().pid());
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        String histogram = Timing.output(jcmd, pid, "GC.class_histogram").strip();
        Timing.report(
                "live heap after " + played + " commands",
                Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1e6,
                "MB");
        Timing.report(
                "resident memory after " + played + " commands",
                Long.parseLong(Timing.output("ps", "-o", "rss=", "-p", pid).strip()) / 1e3,
                "MB");
    }

    private static void reportLaunch(String what, Path campaign) throws Exception {
        double[] millis = new double[7];
        for (int run = 0; run < millis.length; run++) {
            long start = System.nanoTime();
            try (Served table = Served.start(campaign)) {
                Timing.kept = table.get("table");
                millis[run] = (System.nanoTime() - start) / 1e6;
            }
        }
        Timing.report("launch to first page, " + what, Timing.percentile(millis, 50), "ms");
    }
}
