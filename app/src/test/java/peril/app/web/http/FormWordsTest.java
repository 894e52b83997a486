package peril.app.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.web.Served;
import peril.games.Games;
import peril.script.verbs.Language;
import peril.script.verbs.line.Verb;

/** Every form speaks of its fields, and never of a command's options. */
class FormWordsTest {
    private static final String OPTION = "(?<![\\w\"-])--[a-z]";

    @TempDir
    Path folder;

    private static String blamed(HttpResponse<String> response) {
        return URLDecoder.decode(response.headers().firstValue("Peril-Field").orElse(""), StandardCharsets.UTF_8);
    }

    /** Sends the dialog's form as a browser would, with one field typed in. */
    private static HttpResponse<String> submit(Served table, Document dialog, String field, String typed) {
        FormElement form = dialog.forms().get(0);
        Map<String, String> fields = new LinkedHashMap<>();
        form.formData().forEach(each -> fields.put(each.key(), each.value()));
        fields.put(field, typed);
        return post(
                table.gm(form.attr("action")),
                fields.entrySet().stream()
                        .flatMap(each -> Stream.of(each.getKey(), each.getValue()))
                        .toArray());
    }

    @Test
    void noDialogNamesAnOptionOrHasAFieldThatDropsWhatItCannotRead() throws IOException {
        try (Served table = new Served(folder, Served.SCOUT)) {
            for (Verb verb : Language.VERBS) {
                Document dialog = Jsoup.parse(ok(get(table.gm("ask?who=Scout&verb=" + verb.name()))));
                assertThat(dialog.text()).as(verb.name()).doesNotContainPattern(OPTION);
                assertThat(dialog.select("input[type=number]")).as(verb.name()).isEmpty();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
        verb=damage&who=Scout&DICE=2d0 > DICE
        verb=damage&DICE=2 > who
        verb=note&TEXT=--in > TEXT
        verb=object&NAME=Door&--hardness=5 > --hp
        verb=expose&who=Scout&HAZARD=cold&--temp=brisk > --temp
        verb=expose&who=Scout&HAZARD=cold&--temp=0F&--daily=late > --daily
        verb=condition&who=Scout&CONDITION=blinded&--for=a while > --for
        """)
    void aRefusalNamesItsField(String fields, String field) throws IOException {
        try (Served table = new Served(folder, Served.SCOUT)) {
            HttpResponse<String> response = post(table.gm("do"), (Object[]) fields.split("[&=]", -1));
            assertThat(blamed(response)).contains("name=" + field + "&");
            assertThat(response.body()).doesNotContainPattern(OPTION);
            assertThat(table.campaign.snapshot().undo()).isEqualTo(Served.SCOUT);
        }
    }

    @Test
    void aBoxWhoseRangeIsItsHazardsGivesNoOther() throws IOException {
        try (Served table = new Served(folder, Served.SCOUT, "expose Scout anthrax --rolls 1")) {
            Function<String, String> refusal = typed -> post(
                            table.gm("do"), "verb", "adjust", "who", "Scout", "HAZARD", "anthrax", "--stage", typed)
                    .body();

            assertThat(refusal.apply("7")).endsWith("Give a whole number from 0 to 1.");
            assertThat(refusal.apply("2000000")).endsWith("Give a whole number from 0 to 1.");
            assertThat(refusal.apply("-1")).endsWith("0 or more.");
        }
    }

    @Test
    void everyGamesSheetSavesUnchangedAndRefusesASumInAnyField() throws IOException {
        for (String game : Games.ids()) {
            try (Served table = new Served(folder, "add Zoë --hp 20 --system " + game)) {
                Document sheet = Jsoup.parse(ok(get(table.gm("ask?verb=set"))));
                assertThat(ok(submit(table, sheet, "NAME", "Zoë"))).isEqualTo("Nothing was changed.");
                List<Element> numbers = sheet.select("input[type=text][name^=--]:not([name=--group])");
                assertThat(numbers).hasSizeGreaterThan(3);
                for (Element number : numbers) {
                    HttpResponse<String> response = submit(table, sheet, number.attr("name"), "2+2");
                    assertThat(blamed(response))
                            .as("%s: %s", game, response.body())
                            .contains(number.attr("name") + "&");
                    assertThat(response.body()).doesNotContainPattern(OPTION);
                }
            }
        }
    }
}
