package peril.app.web.http;

import gg.jte.html.OwaspHtmlTemplateOutput;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import peril.app.views.format.Json;
import peril.text.English;

/** Fills the templates in {@code src/main/jte}, which escape all that they are given. */
public final class Html {

    /** Ids that are too terse to stand as labels. */
    private static final Map<String, String> LABELS =
            Map.of("hp", "Full HP", "fort", "Fortitude", "temp", "Temperature", "for", "How long", "in", "How soon");

    private Html() {}

    @SuppressWarnings("NullAway") // No template names a tag to intercept, so none calls the interceptor.
    public static String render(Template template) {
        StringOutput html = new StringOutput();
        template.render(new OwaspHtmlTemplateOutput(html), null);
        return html.toString();
    }

    public static <A> String render(Template.Of1<A> template, A a) {
        return render((html, none) -> template.render(html, none, a));
    }

    public static <A, B> String render(Template.Of2<A, B> template, A a, B b) {
        return render((html, none) -> template.render(html, none, a, b));
    }

    public static <A, B, C> String render(Template.Of3<A, B, C> template, A a, B b, C c) {
        return render((html, none) -> template.render(html, none, a, b, c));
    }

    public static void send(Context request, Template template) {
        reply(request, render(template));
    }

    public static <A> void send(Context request, Template.Of1<A> template, A a) {
        reply(request, render(template, a));
    }

    public static <A, B> void send(Context request, Template.Of2<A, B> template, A a, B b) {
        reply(request, render(template, a, b));
    }

    public static <A, B, C> void send(Context request, Template.Of3<A, B, C> template, A a, B b, C c) {
        reply(request, render(template, a, b, c));
    }

    /** Whether the browser will show the reply as a page, and no script is asking. */
    public static boolean isWanted(Context request) {
        return Objects.requireNonNullElse(request.header("Accept"), "").contains("text/html");
    }

    public static void reply(Context request, String html) {
        request.contentType("text/html; charset=utf-8").result(html);
    }

    public static void download(Context request, String file, String type, String text) {

        request.header("Content-Disposition", "attachment; filename*=UTF-8''" + encode(file))
                .contentType(type + "; charset=utf-8")
                .result(text);
    }

    /** A relative link, from names and values in turn. */
    public static String link(String path, Object... namesAndValues) {
        return Json.object(namesAndValues).entrySet().stream()
                .map(each ->
                        encode(each.getKey()) + "=" + encode(each.getValue().toString()))
                .collect(Collectors.joining("&", path + "?", ""));
    }

    /** An id as a label: {@code cold-gear} is "Cold gear". */
    public static String label(String id) {
        return LABELS.getOrDefault(
                id,
                English.capital(
                        id.replace('-', ' ').replaceAll("\\bdc\\b", "DC").replaceAll("\\bhp\\b", "HP")));
    }

    /** How much of a bar is filled, from 0 to 100. */
    public static long filled(long part, long whole) {
        return Math.max(0, Math.min(100, (100 * part + whole - 1) / Math.max(1, whole)));
    }

    static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
    }
}
