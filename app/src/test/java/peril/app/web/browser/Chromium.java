package peril.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.deque.html.axecore.results.AxeResults;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.io.File;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import peril.text.UserText;

/** The Chromium on PATH, started once. Without one a test is skipped, or with -Dperil.browser=required fails. */
final class Chromium implements BeforeEachCallback, AfterEachCallback {
    private static final List<String> WCAG = List.of("wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa");

    private record Running(Playwright playwright, Browser browser) implements AutoCloseable {
        @Override
        public void close() {
            playwright.close();
        }
    }

    private final List<String> complaints = new ArrayList<>();
    private Browser browser;

    @Override
    public void beforeEach(ExtensionContext context) {
        Path program = onPath("chromium-headless-shell", "chromium", "chromium-browser", "chromium.exe");
        browser = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Running.class, unused -> start(program), Running.class)
                .browser();
    }

    /** The first of these programs on PATH. Without one the test is skipped, or with -Dperil.browser=required fails. */
    static Path onPath(String... names) {
        Optional<Path> found = Stream.of(
                        System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if ("required".equals(System.getProperty("peril.browser"))) {
            assertThat(found)
                    .as("%s on PATH, which -Dperil.browser=required asks for", names[0])
                    .isPresent();
        }
        assumeTrue(found.isPresent(), "No " + names[0] + " is on PATH.");
        return found.get();
    }

    static Playwright playwright() {
        PlaywrightAssertions.setDefaultAssertionTimeout(30_000);
        return Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    }

    private static Running start(Path chromium) {
        Playwright playwright = playwright();
        return new Running(
                playwright,
                playwright
                        .chromium()
                        .launch(new BrowserType.LaunchOptions()
                                .setExecutablePath(chromium)
                                .setArgs(List.of("--disable-gpu", "--disable-quic"))));
    }

    Page laptop(URI link) {
        return open(link, new Browser.NewContextOptions().setViewportSize(1366, 768));
    }

    Page phone(URI link) {
        return open(
                link,
                new Browser.NewContextOptions()
                        .setViewportSize(390, 844)
                        .setHasTouch(true)
                        .setIgnoreHTTPSErrors(true));
    }

    private Page open(URI link, Browser.NewContextOptions options) {
        Page page = browser.newContext(options).newPage();
        page.onPageError(complaints::add);
        page.onDialog(dialog -> complaints.add("A script ran: " + dialog.message()));
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                complaints.add(message.text());
            }
        });
        page.navigate(link.toString());
        page.waitForSelector("body[data-touch=live]");
        return page;
    }

    /** The first button in sight whose name begins so. */
    static Locator button(Locator within, String name) {
        return within.getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(Pattern.compile("^" + name.replace("+", "\\+"))))
                .first();
    }

    static Locator row(Page gm, String name) {
        return gm.getByRole(
                AriaRole.ARTICLE, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** Types a line in the command bar, and waits until it is taken. */
    static void command(Page gm, String line) {
        Locator bar = gm.locator("#line");
        bar.fill(line);
        bar.press("Enter");
        PlaywrightAssertions.assertThat(bar).hasValue("");
        bar.blur();
    }

    /** Presses the key that hides or shows secrets, and waits for the page that comes of it. */
    static void toggleSecrets(Page gm) {
        String before = gm.locator("html").getAttribute("data-secrets");
        gm.keyboard().press("Alt+h");
        gm.waitForSelector("html:not([data-secrets=" + before + "]) body[data-touch=live]");
    }

    /** All of WCAG 2.2 AA that axe-core can judge, and then the colours again in the other theme. */
    static void checkAccessible(Page page, String what) {
        theme(page, ColorScheme.DARK);
        check(new AxeBuilder(page).withTags(WCAG), what);
        theme(page, ColorScheme.LIGHT);
        check(new AxeBuilder(page).withRules(List.of("color-contrast", "link-in-text-block")), what + ", light");
    }

    private static void theme(Page page, ColorScheme theme) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(theme));
        page.waitForSelector("html[data-theme=" + UserText.word(theme) + "]");
    }

    private static void check(AxeBuilder axe, String what) {
        AxeResults results = axe.setLegacyMode(true).analyze();
        assertThat(results.getPasses()).as(what).isNotEmpty();
        assertThat(results.getViolations().stream()
                        .flatMap(rule -> rule.getNodes().stream()
                                .limit(3)
                                .map(node -> rule.getId() + " " + node.getHtml() + " " + node.getFailureSummary())))
                .as(what)
                .isEmpty();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (browser != null) {
            List.copyOf(browser.contexts()).forEach(each -> each.close());
        }
        assertThat(complaints).isEmpty();
    }
}
