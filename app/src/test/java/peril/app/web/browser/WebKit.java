package peril.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.http.ClientConfig;

/**
 * Safari's engine, as WebKitGTK has it, started once on a screen of its own. Without its driver and Xvfb a test is
 * skipped, or with -Dperil.browser=required fails.
 */
final class WebKit implements Tab, BeforeEachCallback, AfterEachCallback {
    /** WebDriver tells nothing of a page's errors, so the page keeps them. */
    private static final String LISTEN = """
            void (window.complaints ??= (
              addEventListener("error", (event) => complaints.push(event.message)),
              addEventListener("unhandledrejection", (event) => complaints.push(`${event.reason}`)),
              addEventListener("securitypolicyviolation", (event) => complaints.push(event.violatedDirective)),
              []))""";

    private static final class Running implements AutoCloseable {
        private final List<Process> processes = new ArrayList<>();
        private Path home;
        private RemoteWebDriver driver;

        void start(Path xvfb, Path webDriver) throws IOException {
            home = Files.createTempDirectory("webkit");
            // Otherwise the toolbar keeps the window wider than a phone.
            Files.writeString(
                    Files.createDirectory(home.resolve("gtk-3.0")).resolve("gtk.css"),
                    "* { padding: 0; margin: 0; min-width: 0; }");
            Process screen = run(new ProcessBuilder(
                    xvfb.toString(), "-displayfd", "1", "-screen", "0", "1400x1200x24", "-nolisten", "tcp"));
            String display = screen.inputReader(StandardCharsets.US_ASCII).readLine();
            assertThat(display).as("Xvfb's display").isNotNull();
            int port = freePort();
            ProcessBuilder server = new ProcessBuilder(webDriver.toString(), "--port=" + port);
            server.environment().put("DISPLAY", ":" + display);
            server.environment().put("GDK_BACKEND", "x11");
            server.environment().put("NO_AT_BRIDGE", "1");
            server.environment().put("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
            Stream.of("XDG_CONFIG_HOME", "XDG_DATA_HOME")
                    .forEach(name -> server.environment().put(name, home.toString()));
            run(server.redirectOutput(ProcessBuilder.Redirect.DISCARD));
            assertThat(Tab.await(() -> listens(port), up -> up))
                    .as("WebKitWebDriver listens")
                    .isTrue();
            driver = new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(),
                    new ImmutableCapabilities("browserName", "MiniBrowser"),
                    ClientConfig.defaultConfig().readTimeout(Duration.ofMinutes(1)),
                    false);
        }

        private Process run(ProcessBuilder program) throws IOException {
            Process process =
                    program.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            processes.add(0, process);
            return process;
        }

        private static int freePort() throws IOException {
            try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            }
        }

        private static boolean listens(int port) {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return socket.isConnected();
            } catch (IOException notYet) {
                return false;
            }
        }

        @Override
        public void close() throws IOException {
            try {
                if (driver != null) {
                    driver.quit();
                }
            } finally {
                for (Process process : processes) {
                    process.descendants().forEach(ProcessHandle::destroy);
                    process.destroy();
                }
                try (Stream<Path> files = Files.walk(home)) {
                    files.sorted(Comparator.reverseOrder())
                            .forEach(file -> file.toFile().delete());
                }
            }
        }
    }

    private RemoteWebDriver driver;

    @Override
    public void beforeEach(ExtensionContext context) {
        Path webDriver = Chromium.onPath("WebKitWebDriver");
        Path xvfb = Chromium.onPath("Xvfb");
        // Stored before it starts, so that whatever did start is stopped.
        Running running = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Running.class, unused -> new Running(), Running.class);
        if (running.home == null) {
            try {
                running.start(xvfb, webDriver);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        assertThat(running.driver).as("WebKit has started").isNotNull();
        driver = running.driver;
    }

    @Override
    public void load(URI link) {
        checkNoComplaints();
        driver.get(link.toString());
        evaluate(LISTEN);
    }

    @Override
    public void resize(Device device) {
        int toolbar = ((Number) evaluate("outerHeight - innerHeight")).intValue();
        driver.manage().window().setSize(new Dimension(device.width, device.height + toolbar));
        gives("`${innerWidth} ${innerHeight}`", device.width + " " + device.height);
    }

    @Override
    public Object evaluate(String expression) {
        return driver.executeScript("return " + expression.strip());
    }

    @Override
    public void click(String part) {
        driver.findElement(By.cssSelector(part)).click();
    }

    @Override
    public void type(String keys) {
        new Actions(driver)
                .sendKeys(keys.replace("\n", Keys.RETURN).replace("\t", Keys.TAB))
                .perform();
    }

    private void checkNoComplaints() {
        assertThat(evaluate("window.complaints?.splice(0) ?? []")).isEqualTo(List.of());
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver != null) {
            try {
                checkNoComplaints();
            } finally {
                // Cookies go by host and not by port, so hidden secrets would stay hidden at the next table.
                driver.manage().deleteAllCookies();
                driver.get("about:blank");
            }
        }
    }
}
