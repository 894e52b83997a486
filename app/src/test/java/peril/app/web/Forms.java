package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.stream.Stream;

/** Sends the GM's forms without a browser. */
public final class Forms {
    private Forms() {}

    /** {@code fields} is like {@code "name=Rot & dc=15"}, with nothing encoded. */
    public static HttpResponse<String> send(URI address, String fields) {
        return Served.post(
                address,
                Stream.of(fields.split(" & ", -1))
                        .flatMap(field -> Stream.of(field.split("=", 2)))
                        .toArray());
    }

    public static HttpResponse<String> upload(URI address, String verb, String name, String text) {
        String body = "--cut\r\nContent-Disposition: form-data; name=\"verb\"\r\n\r\n" + verb
                + "\r\n--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + name + "\"\r\n\r\n" + text
                + "\r\n--cut--\r\n";
        return Served.send(HttpRequest.newBuilder(address)
                .header("Content-Type", "multipart/form-data; boundary=cut")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    /** The words of a refusal that must stand beside this field, and speak of no option, file or pack's key. */
    public static String refusalAt(String field, int row, HttpResponse<String> response) {
        assertThat(response.headers().firstValue("Peril-Field"))
                .as(response.body())
                .contains("?name=" + field + "&index=" + row);
        assertThat(response.body()).doesNotContain("--", ".yaml", "stored pack").doesNotContainPattern("\"[a-z-]+: ");
        return response.body();
    }

    /** What a page's main part shows, without its tags. */
    public static String text(String html) {
        return html.replaceAll("(?s)^.*<main>|</main>.*", "")
                .replaceAll("<[^>]*>", " ")
                .replaceAll("\\s+", " ");
    }
}
