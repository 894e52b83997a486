package peril.app.web.hazards;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;

import java.net.http.HttpResponse;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import peril.app.views.cards.HazardSearch;
import peril.app.web.AtTheServer;
import peril.app.web.Forms;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Catalog;
import peril.pack.Packs;
import peril.pack.kinds.HazardKind;
import peril.text.UserText;

class HomebrewPageTest extends AtTheServer {
    private static final String ROT =
            "kind=disease & dc=30 & incubation=2 days & initial=1 Con & secondary=1 Con & name=";

    private HttpResponse<String> save(String fields) {
        return Forms.send(table.gm("save-hazard"), fields);
    }

    private Rulebook rulebook() {
        return table.campaign.snapshot().world().rulebook();
    }

    private void infectScout() {
        ok(save(ROT + "Glow Rot"));
        table.play("expose Scout glow-rot --no-save", "advance 1d");
    }

    @ParameterizedTest
    @EnumSource
    void theFormForEveryKindStartsAsAHazardThatWorksAndCanBeEdited(HazardKind kind) {
        String page = ok(get(table.gm("new-hazard?name=Test&kind=" + UserText.word(kind))));
        assertThat(Forms.text(page)).doesNotContain("--");
        String fields = Pattern.compile("<input [^>]*name=\"([^\"]*)\" value=\"([^\"]*)\"")
                .matcher(page)
                .results()
                .map(input -> input.group(1) + "=" + input.group(2))
                .collect(Collectors.joining(" & "));
        assertThat(Forms.text(ok(Forms.send(table.gm("new-hazard"), fields))))
                .contains("Average")
                .doesNotContain("--");
        ok(save(fields));
        assertThat(ok(get(table.gm("new-hazard?edit=test")))).contains("value=\"Test\"");
    }

    @Test
    void aNameInUseIsRefusedHoweverItIsWritten() {
        infectScout();
        for (String name : List.of("glow rot", "GLOW-ROT!", "Anthrax")) {
            assertThat(Forms.refusalAt("name", 0, save("kind=poison & dc=9 & initial=1 Str & name=" + name)))
                    .contains("in use");
        }
        assertThat(table.creature("Scout").agenda().hazards()).containsExactly("glow-rot");
    }

    @Test
    void renamingKeepsTheInfectedFreesTheOldNameAndIsOneUndo() {
        infectScout();
        long due = table.campaign.snapshot().world().nextDue();
        ok(save(ROT + "Shine Rot & edit=glow-rot"));
        assertThat(table.creature("Scout").agenda().hazards()).containsExactly("shine-rot");
        assertThat(table.campaign.snapshot().world().nextDue()).isEqualTo(due);
        assertThat(rulebook().toString()).isEqualTo(Packs.builtIn().toString().replace("]", ", homebrew-shine-rot]"));
        ok(save(ROT + "Glow Rot"));
        table.play("undo", "undo");
        table.stop();
        table.start();
        assertThat(table.creature("Scout").agenda().hazards()).containsExactly("glow-rot");
        assertThat(rulebook().hazards()).doesNotContainKey("shine-rot");
    }

    @Test
    void aHazardThatAnotherCausesCanBeRenamedButNotMadeUnfit() {
        infectScout();
        ok(save("kind=fallout & name=Pit & causes=glow-rot & columns=1 hour"));
        ok(save(ROT + "Shine Rot & edit=glow-rot"));
        assertThat(rulebook().hazard("glow-rot").id()).isEqualTo("shine-rot");
        assertThat(save("kind=strike & damage=1 & name=Shine Rot & edit=shine-rot")
                        .body())
                .startsWith("Another pack uses this hazard");
    }

    @Test
    void aChangeOfKindWarnsWhomItEnds() {
        infectScout();
        assertThat(ok(Forms.send(table.gm("new-hazard"), "kind=strike & damage=1 & name=Glow Rot & edit=glow-rot")))
                .contains("ends it on Scout");
    }

    @Test
    void aDcAloneIsEnoughForASave() {
        ok(save("kind=strike & name=Beam & damage=2d6 & dc=17"));
        ok(save("kind=surroundings & name=Fog & interval=1 hour & damage=1 & dc=13"));
        assertThat(ok(get(table.gm("hazards?q=homebrew")))).contains("Reflex DC 17", "Fortitude DC 13");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            damage          | 0 | kind=strike & damage=1d
            damage          | 0 | kind=strike & damage=
            dc              | 0 | kind=strike & damage=1 & dc=15+2
            save            | 0 | kind=strike & damage=1 & dc=15 & save=luck
            save            | 0 | kind=poison & initial=1 Str & dc=15 & save=poison-resistance
            routes          | 0 | kind=poison & initial=1 Str & dc=15 & routes=inhaled, sniffed
            aliases         | 0 | kind=strike & damage=1 & aliases=anthrax
            at-once         | 0 | kind=surroundings & interval=1h & damage=1 & at-once=yes & grace=1h
            survival.bonus  | 0 | kind=surroundings & interval=1h & damage=1 & dc=9 & survival.dc=9 & survival.bonus=x
            stages.interval | 1 | kind=staged & dc=9 & stages.interval=1h & stages.interval=often
            stages.interval | 1 | kind=staged & dc=9 & stages.interval=1h & stages.interval=
            doses.threshold | 0 | kind=dosed-poison & doses.threshold=25 & doses.damage=1d6
            """)
    void aFaultStandsBesideItsFieldAndCannotBeDownloaded(String field, int row, String fields) {
        for (String action : List.of("new-hazard", "save-hazard", "download-hazard")) {
            Forms.refusalAt(field, row, Forms.send(table.gm(action), fields + " & name=Mine"));
        }
        assertThat(rulebook().hazards()).doesNotContainKey("mine");
    }

    @Test
    void theFormEditsNoHazardThatItCouldNotHaveMade() {
        String pack =
                "pack: homebrew-rot\nhazards: {rot: {kind: strike, damage: 1d6}, mould: {kind: strike, damage: 1}}";
        ok(Forms.upload(table.gm("upload"), "pack", "rot.yaml", pack));
        assertThat(save("kind=strike & damage=9 & name=Rot & edit=rot").body()).contains("more to it");
        assertThat(ok(get(table.gm("hazards?q=homebrew")))).contains("Mould").doesNotContain("edit=");
        assertThat(ok(get(table.gm("remove-pack?pack=homebrew-rot")))).contains("These go with it: Rot, Mould.");
    }

    @Test
    void aLongDraftFitsInItsAddress() {
        assertThat(ok(get(table.gm("new-hazard?text=" + "%C3%A9".repeat(9000)))))
                .contains("é".repeat(9000));
    }

    @ParameterizedTest
    @CsvSource({
        "unconscious, chloroform, arsenic",
        "fatigued, thirst, arsenic",
        "inhaled, cyanogen, arsenic",
        "poisons, arsenic, anthrax",
        "paralysis, puffer-poison, arsenic",
        "inhaled diseases, anthrax, cyanogen"
    })
    void searchFindsWhatACardSays(String words, String found, String other) {
        assertThat(HazardSearch.find(Catalog.usual(Packs.builtIn()), words).stream()
                        .map(Hazard::id))
                .contains(found)
                .doesNotContain(other);
    }

    @Test
    void noCardSpeaksOfOptions() {
        assertThat(Forms.text(ok(get(table.gm("hazards")))))
                .contains("Radiation")
                .doesNotContain("--");
    }
}
