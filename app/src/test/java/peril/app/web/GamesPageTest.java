package peril.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;
import static peril.app.web.Served.post;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the GM's pages offer a table of each game, and a mixed one. */
class GamesPageTest {
    private static final String LIA = "add Lia --system 5e --level 3 --hp 24 --con 14";
    private static final String KYRA = "add Kyra --system pf2e --level 3 --hp 38 --con-mod 2 --fort 9";

    private Served table;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        table = new Served(folder);
    }

    @AfterEach
    void close() {
        table.close();
    }

    private String page(String address) {
        return ok(get(table.gm(address)));
    }

    /** Sends a page's form as it is drawn. */
    private String submit(String address, String to) {
        FormElement form = (FormElement) Jsoup.parse(page(address)).selectFirst("form[data-preview]");
        return ok(post(
                table.gm(to),
                form.formData().stream()
                        .flatMap(field -> Stream.of(field.key(), field.value()))
                        .toArray()));
    }

    @Test
    void aD20TableSeesNothingOfOtherGamesUnlessItAsks() {
        table.play(Served.SCOUT);
        for (String address : List.of(
                "ask?verb=expose",
                "hazards",
                "ask?verb=condition",
                "ask?verb=damage",
                "ask?verb=bonus",
                "ask?verb=set",
                "ask?verb=rule",
                "odds?ask=sweep")) {
            assertThat(page(address))
                    .as(address)
                    .doesNotContain("Wyvern", "exhaustion", "doomed", "necrotic", "con-save", "heavy-armor");
        }
        assertThat(page("ask?verb=expose&system=all")).contains("Wyvern poison");
        assertThat(page("hazards?system=5e&q=poisons"))
                .contains("Wyvern poison")
                .doesNotContain("Sewer plague");
    }

    @Test
    void a5eTableIsOfferedItsOwnWords() {
        table.play(LIA);
        assertThat(page("ask?verb=expose"))
                .contains("Wyvern poison", "Sewer plague")
                .doesNotContain("Anthrax");
        assertThat(page("ask?verb=save")).contains("cha-save").doesNotContain("reflex<", "1d4 Con");
        assertThat(page("ask?verb=damage")).contains("necrotic").doesNotContain("--ability");
        assertThat(page("ask?verb=add"))
                .contains("--con-save", "--resist", "cold-gear")
                .doesNotContain("--fort", "heat-gear");
        assertThat(page("commands")).doesNotContain("verb=treat");
        assertThat(page("rule?cause=dying&id=lia")).contains("three successes").doesNotContain("DC 20");
    }

    @Test
    void aPathfinderTableGivesValuesAndTreatsWithoutRanks() {
        table.play(KYRA);
        assertThat(page("ask?verb=treat")).contains("--skill").doesNotContain("--ranks");
        ok(Forms.send(table.gm("do"), "verb=condition & who=Kyra & CONDITION=sickened & LEVEL=2"));
        assertThat(page("table")).contains("Sickened 2", "condition Kyra sickened 1");
    }

    @Test
    void aValueThatAHazardHoldsCannotBeStepped() {
        table.play(KYRA, "condition Kyra sickened 2 --for 1h");
        assertThat(page("table")).contains("Sickened 2").doesNotContain("More sickened");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cold", "heat", "drowning", "falling", "fire", "thirst", "wyvern-poison"})
    void aMixedPartysExposeDialogWorksAsItIsDrawn(String hazard) {
        table.play(Served.SCOUT, LIA, KYRA);
        assertThat(submit("ask?verb=expose&HAZARD=" + hazard, "expose-odds")).contains("Scout", "Lia", "Kyra");
    }

    @Test
    void anOptionThatOnlyOneGameNeedsIsNotAskedOfAnother() {
        table.play(LIA, KYRA);
        Forms.refusalAt("--temp", 0, Forms.send(table.gm("do"), "verb=expose & HAZARD=heat & who=Kyra"));
        ok(Forms.send(table.gm("do"), "verb=expose & HAZARD=heat & who=Lia & --secret=yes"));
        assertThat(page("table")).contains("Heat");
        assertThat(ok(get(table.player("Lia", "sheet")))).doesNotContainIgnoringCase("heat");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5e", "pf2e"})
    void everyQuestionAndANewHazardBeginWithAnAnswer(String game) {
        table.play("rule system " + game);
        assertThat(submit("odds", "odds")).contains("Mean hit points").doesNotContain("Lasting drain");
        assertThat(submit("odds?ask=sweep", "odds")).contains("%");
        assertThat(submit("odds?ask=tune", "odds")).contains("%");
        assertThat(submit("new-hazard", "new-hazard")).contains("Tough", "poison");
    }
}
