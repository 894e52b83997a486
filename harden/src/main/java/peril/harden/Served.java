package peril.harden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One request to a table that is started for it, and the status that must come back.
 *
 * @param path relative to the GM's link
 */
record Served(String name, String path, String type, Supplier<String> body, int status) implements Limits.Check {
    private static final int LONGEST_REQUEST = 256 * 1024;

    static Stream<Served> all() {
        return Stream.of(
                request(LONGEST_REQUEST, 200),
                request(LONGEST_REQUEST + 1, 413),
                trials(1_000_000, 200),
                trials(1_000_001, 400),
                upload(Bounds.TEN_MB, 200),
                upload(Bounds.TEN_MB + 1, 400));
    }

    private static Served request(int bytes, int status) {
        String json = "{\"line\": \"add Scout --hp 22\"}";
        return new Served(
                "web request bytes: " + bytes,
                "/api/command",
                "application/json",
                () -> json + " ".repeat(bytes - json.length()),
                status);
    }

    private static Served trials(int trials, int status) {
        String json = "{\"lines\": [\"add Scout --hp 22\", \"damage Scout 4d6\"], \"trials\": " + trials + "}";
        return new Served("web trials: " + trials, "/api/odds", "application/json", () -> json, status);
    }

    private static Served upload(int bytes, int status) {
        String table = "Name,HP\nScout,22";
        String start = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"party.csv\"\r\n\r\n";
        return new Served(
                "web upload bytes: " + bytes,
                "upload",
                "multipart/form-data; boundary=cut",
                () -> start + table + "\n".repeat(bytes - table.length()) + "\r\n--cut--\r\n",
                status);
    }

    @Override
    public boolean passes(Path launcher, Path folder) throws IOException, InterruptedException {
        Trial.launch(launcher, folder, List.of("new", Trial.CAMPAIGN)).start().waitFor();
        Process table = Trial.launch(
                        launcher, folder, List.of("serve", "-c", Trial.CAMPAIGN, "--port", "0", "--no-open"))
                .redirectOutput(ProcessBuilder.Redirect.PIPE)
                .start();
        try {
            URI link = URI.create(String.valueOf(table.inputReader(UTF_8).readLine()));
            HttpRequest request = HttpRequest.newBuilder(link.resolve(path))
                    .header("Authorization", "Bearer " + link.getPath().split("/", -1)[2])
                    .header("Content-Type", type)
                    .timeout(Trial.ALLOWED)
                    .POST(HttpRequest.BodyPublishers.ofString(body.get()))
                    .build();
            HttpResponse<String> answer = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .build()
                    .send(request, HttpResponse.BodyHandlers.ofString());
            return report(
                    answer.statusCode() == status,
                    table.info().totalCpuDuration().orElse(Duration.ZERO),
                    "status " + answer.statusCode() + ", not " + status + "\n" + answer.body());
        } finally {
            table.destroy();
            table.waitFor();
        }
    }
}
