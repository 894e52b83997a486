package peril.app.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import peril.app.web.http.Twin.Call;

/** The requests that the links, buttons and forms of a GM's page or dialog would send. */
final class Controls {
    static final String GM = "/gm/{token}/";

    private Controls() {}

    static Call get(String address) {
        return call(address, "", null);
    }

    static Call post(String address, String... namesAndValues) {
        List<String> fields = new ArrayList<>(List.of("tell=yes"));
        for (int i = 0; i < namesAndValues.length; i += 2) {
            fields.add(field(namesAndValues[i], namesAndValues[i + 1]));
        }
        return call(address, Call.FORM, String.join("&", fields));
    }

    static Call call(String address, String type, String body) {
        String[] parts = address.split("\\?", 2);
        return new Call((address.startsWith("/") ? "" : GM) + parts[0], parts.length > 1 ? parts[1] : "", type, body);
    }

    private static String field(String name, String value) {
        return URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(value, UTF_8);
    }

    static List<Call> in(String html) {
        Document page = Jsoup.parse(html);
        List<Call> calls = new ArrayList<>();
        for (Element link : page.select("a[href], [data-open], [data-load]")) {
            String address = link.attr("href") + link.attr("data-open") + link.attr("data-load");
            if (!address.startsWith("http") && !address.startsWith("#")) {
                calls.add(get(address));
            }
        }
        // What undo and redo do depends on whether the last command was a secret one.
        for (Element button : page.select("button[form=act]:not([disabled], #undo, #redo)")) {
            calls.add(post(
                    button.hasAttr("formaction") ? button.attr("formaction") : "do",
                    button.attr("name"),
                    button.attr("value")));
        }
        for (FormElement form : page.select("form[method=post]").forms()) {
            String body = Stream.concat(
                            form.formData().stream().map(each -> field(each.key(), each.value())),
                            form.select("button[name]:not([form])").stream()
                                    .limit(1)
                                    .map(button -> field(button.attr("name"), button.attr("value"))))
                    .collect(Collectors.joining("&"));
            Stream.concat(
                            Stream.of(form.attr("action"), form.attr("data-preview")),
                            form.select("[formaction]:not([form])").eachAttr("formaction").stream())
                    .filter(address -> !address.isEmpty())
                    .forEach(address -> calls.add(call(address, Call.FORM, body)));
        }
        return calls;
    }
}
