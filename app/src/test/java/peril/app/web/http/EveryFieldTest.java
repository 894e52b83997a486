package peril.app.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.campaign.line.Usages;
import peril.app.web.Served;
import peril.pack.kinds.HazardKind;
import peril.text.UserText;

/** Types bad values into every box of every form that can be reached, and reads the refusals as a GM would. */
class EveryFieldTest {
    private static final List<String> BAD = List.of("much, (more", "2000000");
    private static final Pattern OPTION = Pattern.compile("(?<![\\w\"-])--[a-z]|Write it like: ");
    private static final Pattern RANGE = Pattern.compile("from -?\\d+ to -?\\d+");
    private static final Pattern BLAMED = Pattern.compile("\\?name=(.*)&index=\\d+");
    private static final String ABSENT = "<absent>";

    @TempDir
    Path folder;

    private final List<String> wrongs = new ArrayList<>();
    private int refusals;

    private static List<String> pages() {
        return Stream.of(
                        Stream.of("table", "party", "log", "commands?who=Scout"),
                        Stream.of("hazard", "party", "compare", "sweep", "tune")
                                .map(question -> "odds?ask=" + question),
                        Stream.of(HazardKind.values()).map(kind -> "new-hazard?kind=" + UserText.word(kind)))
                .flatMap(pages -> pages)
                .toList();
    }

    private static String blamed(HttpResponse<String> response) {
        Matcher field =
                BLAMED.matcher(response.headers().firstValue("Peril-Field").orElse(""));
        return field.matches() ? URLDecoder.decode(field.group(1), StandardCharsets.UTF_8) : "";
    }

    @Test
    void aRefusalStandsBesideItsBoxInTheFormsOwnWords() throws IOException {
        try (Served table = new Served(
                folder,
                "add Scout --hp 22",
                "add Doc --hp 19 --system 5e",
                "give Scout water --count 5",
                "expose Scout cold --temp 0F",
                "save Scout fort 10")) {
            List<PageForm> forms = PageForm.reachedFrom(table, pages());
            Set<String> tried = new HashSet<>();
            for (PageForm form : forms) {
                List<String> boxes = form.boxes().stream()
                        .filter(box -> tried.add(form.purpose() + " " + box))
                        .toList();
                Map<String, String> sound = new HashMap<>();
                if (!boxes.isEmpty()) {
                    String unsound = fillIn(form, sound).body();
                    boxes.forEach(box -> tryBadValues(form, sound, unsound, box));
                }
            }

            assertThat(wrongs).isEmpty();
            assertThat(forms).hasSizeGreaterThan(40);
            assertThat(refusals).isGreaterThan(200);
        }
    }

    /** Sends the form, and fills in any empty field that it asks for, so that a bad value is all that is wrong with it. */
    private static HttpResponse<String> fillIn(PageForm form, Map<String, String> typed) {
        while (true) {
            HttpResponse<String> response = send(form, typed, form.labels());
            String needed = blamed(response);
            if (typed.containsKey(needed) || !form.isEmpty(needed)) {
                return response;
            }
            typed.put(needed, needed.equals("who") ? "Scout" : form.likely(needed));
        }
    }

    private void tryBadValues(PageForm form, Map<String, String> sound, String unsound, String box) {
        Set<String> ranges = new TreeSet<>();
        for (String bad : BAD) {
            Map<String, String> typed = new HashMap<>(sound);
            typed.put(box, bad);
            HttpResponse<String> response = fillIn(form, typed);
            if (response.statusCode() != 400) {
                continue;
            }
            refusals++;
            String said = response.body();
            String where = form.page() + ", " + bad + " in " + box + ": " + said;
            if (OPTION.matcher(said).find()) {
                wrongs.add("Speaks of typing. " + where);
            }
            if (blamed(response).equals(box)) {
                RANGE.matcher(said).results().forEach(range -> ranges.add(range.group()));
            } else if (!said.equals(unsound)
                    && (said.contains(bad) || !form.labels().containsKey(blamed(response)))) {
                // Where two fields disagree, it may stand at either.
                wrongs.add("Stands at [" + blamed(response) + "]. " + where);
            }
            // Advice about an absent field is left out, so only the cause, which comes first, may not name one.
            if (send(form, typed, withEveryOption(form.labels()))
                    .body()
                    .split("\\. ", 2)[0]
                    .contains(ABSENT)) {
                wrongs.add("Names a field that is not there. " + where);
            }
        }
        if (ranges.size() > 1) {
            wrongs.add("Gives two ranges. " + form.page() + ", " + box + ": " + ranges);
        }
    }

    private static Map<String, String> withEveryOption(Map<String, String> labels) {
        Map<String, String> more = new HashMap<>(labels);
        Usages.ALL.stream()
                .flatMap(verb -> verb.options().stream())
                .filter(option ->
                        labels.keySet().stream().noneMatch(name -> name.split("\\.", 2)[0].equals(option.name())))
                .forEach(option -> more.putIfAbsent(option.typed(), ABSENT));
        return more;
    }

    /** Whatever is taken is undone, so that each form meets the table that it was drawn for. */
    private static HttpResponse<String> send(PageForm form, Map<String, String> typed, Map<String, String> labels) {
        long revision = form.table().campaign.revision();
        HttpResponse<String> response = form.send(typed, labels);
        if (form.table().campaign.revision() != revision) {
            form.table().play("undo");
        }
        return response;
    }
}
