package peril.app.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The manual's recipe for a reverse proxy, on loopback and with a certificate of Caddy's own. */
final class Caddy implements AutoCloseable {
    private static final String ON_LOOPBACK = """
            {
            admin off
            local_certs
            skip_install_trust
            auto_https disable_redirects
            default_bind 127.0.0.1
            }
            """;

    final String url;
    private final Process process;

    Caddy(Path folder, int playersPort) throws IOException {
        Path program = Chromium.onPath("caddy");
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            url = "https://localhost:" + free.getLocalPort();
        }
        Matcher recipe =
                Pattern.compile("(?s)```caddyfile\n(.*?)```").matcher(Files.readString(Path.of("../docs/sharing.md")));
        assertThat(recipe.find()).isTrue();
        Files.writeString(
                folder.resolve("Caddyfile"),
                ON_LOOPBACK + recipe.group(1).replace("table.example.org", url).replace(":7375", ":" + playersPort));
        ProcessBuilder caddy = new ProcessBuilder(program.toString(), "run")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        List.of("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
                .forEach(name -> caddy.environment().put(name, folder.toString()));
        process = caddy.start();
        List<String> log = new ArrayList<>();
        List<String> awaited =
                new ArrayList<>(List.of("serving initial configuration", "certificate obtained successfully"));
        BufferedReader lines = process.inputReader();
        while (!awaited.isEmpty()) {
            String line = lines.readLine();
            assertThat(line).as("Caddy ended: %s", log).isNotNull();
            log.add(line);
            awaited.removeIf(line::contains);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
