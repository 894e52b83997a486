package peril.app.web.http;

import static peril.app.web.Served.get;

import java.net.http.HttpResponse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import peril.app.web.Served;

/** A form of the GM's, which is sent as a browser would send it. */
record PageForm(Served table, String page, FormElement form) {
    /** Every form on these pages and in the dialogs that they lead to. Of those with the same fields, one is kept. */
    static List<PageForm> reachedFrom(Served table, List<String> pages) {
        Deque<String> unread = new ArrayDeque<>(pages);
        Set<String> seen = new HashSet<>(pages);
        Map<String, PageForm> forms = new LinkedHashMap<>();
        while (!unread.isEmpty()) {
            String page = unread.removeFirst();
            HttpResponse<String> response = get(table.gm(page));
            Document html = Jsoup.parse(response.statusCode() == 200 ? response.body() : "");
            html.select("[data-open]").eachAttr("data-open").stream()
                    .filter(seen::add)
                    .forEach(unread::add);
            html.forms().stream()
                    .map(form -> new PageForm(table, page, form))
                    .filter(form -> !form.address().isEmpty()
                            && form.form()
                                    .select("[name=typed-commands], [type=file]")
                                    .isEmpty())
                    .forEach(form ->
                            forms.putIfAbsent(form.purpose() + form.labels().keySet(), form));
        }
        return List.copyOf(forms.values());
    }

    /** What it is sent to, which forms that differ only in a hazard's fields share. */
    String purpose() {
        return address() + form.select("[name=verb]").eachAttr("value");
    }

    boolean isEmpty(String name) {
        return labels().containsKey(name)
                && form.formData().stream()
                        .noneMatch(field ->
                                field.key().equals(name) && !field.value().isEmpty());
    }

    private String address() {
        return form.attr(form.attr("method").equals("post") && form.hasAttr("action") ? "action" : "data-preview");
    }

    /** Those in which anything can be typed. */
    List<String> boxes() {
        return form.select("input[type=text][name], textarea[name]").eachAttr("name").stream()
                .distinct()
                .toList();
    }

    /** By the field's name. */
    Map<String, String> labels() {
        Map<String, String> labels = new LinkedHashMap<>();
        for (Element field : form.select("input[name]:not([type=hidden]), select[name], textarea[name]")) {
            Element label = form.select("label[for]").stream()
                    .filter(each -> each.attr("for").equals(field.id()))
                    .findFirst()
                    .orElse(field.closest("label"));
            labels.putIfAbsent(field.attr("name"), label == null ? field.attr("aria-label") : label.text());
        }
        return labels;
    }

    /** The first value that a box offers, or else a number. */
    String likely(String name) {
        return form.select(".typed:has([name=" + name + "]) option[value]").eachAttr("value").stream()
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse("5");
    }

    /** With these values in the first field of each name, and these labels. */
    HttpResponse<String> send(Map<String, String> typed, Map<String, String> labels) {
        Map<String, String> unsent = new LinkedHashMap<>(typed);
        List<String> body = new ArrayList<>(List.of("rough", "yes"));
        form.formData()
                .forEach(field -> body.addAll(
                        List.of(field.key(), Objects.requireNonNullElse(unsent.remove(field.key()), field.value()))));
        unsent.forEach((name, value) -> body.addAll(List.of(name, value)));
        labels.forEach((name, label) -> body.addAll(List.of("label:" + name, label)));
        return Served.post(table.gm(address()), body.toArray());
    }
}
