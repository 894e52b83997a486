package peril.app.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static peril.app.web.browser.Chromium.button;

import com.microsoft.playwright.JSHandle;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.imports.Samples;
import peril.app.web.Served;

@Isolated
class ImportBrowserTest {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    private Served table;
    private Page gm;
    private Locator dialog;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        table = new Served(folder, Served.SCOUT);
        gm = chromium.laptop(table.gm("party"));
        dialog = gm.locator("#dialog");
    }

    @AfterEach
    void close() {
        table.close();
    }

    /** Every file has the one name, as downloads from one site do. */
    private void drop(String... samples) {
        dropTexts(Stream.of(samples).map(Samples::text).toList());
    }

    private void dropTexts(List<String> texts) {
        JSHandle files = gm.evaluateHandle("""
                texts => {
                  const all = new DataTransfer();
                  texts.forEach(text => all.items.add(new File([text], "character.json")));
                  return all;
                }""", texts);
        gm.dispatchEvent("body", "drop", Map.of("dataTransfer", files));
    }

    @Test
    void thePlayersFilesAreDroppedOnThePageAndTheWolfIsLeftOut() {
        drop("pathbuilder.json", "herolab.xml");
        assertThat(dialog).containsText("= 10 ancestry + 8 levels x (10 class + 4 Con + 1 feats)");
        assertThat(dialog).containsText("Not counted: +2 vs. poison");
        drop("beyond.json");
        assertThat(dialog.locator("[name=only]:checked")).hasCount(4);
        dialog.locator("[name=only][value=Ash]").uncheck();
        Chromium.checkAccessible(gm, "the preview");
        button(dialog, "Import").click();

        assertThat(Chromium.row(gm, "Brannoc")).isVisible();
        assertThat(Chromium.row(gm, "Ysolde")).isVisible();
        assertThat(Chromium.row(gm, "Maren")).isVisible();
        assertThat(Chromium.row(gm, "Ash")).hasCount(0);
    }

    @Test
    void aPastedHirelingJoinsThoughTheSkeletonBesideHerCannot() {
        button(gm.locator("main"), "Import").click();
        String skeleton = Samples.text("d20.txt").replace("hp 25", "hp 25/30").replace("Ridge Scout", "Bones");
        dialog.locator("[name=pasted]").fill(Samples.text("pf2e.txt").replace("Marsh Guide", "Zoë <b") + skeleton);
        assertThat(dialog).containsText("not one number");
        assertThat(dialog.locator("[name=only][value=Bones]")).isDisabled();
        Chromium.checkAccessible(gm, "the preview");

        Locator hireling = dialog.locator("[name=only]:enabled");
        hireling.uncheck();
        button(dialog, "Import").click();
        assertThat(dialog).containsText("Nobody is ticked");
        hireling.check();
        dialog.getByLabel("Newcomers join").selectOption("party");
        assertThat(dialog.locator(".import-preview")).not().containsText("foes");
        button(dialog, "Import").click();
        assertThat(gm.locator("main")).containsText("Zoë <b");
        assertThat(gm.locator("main")).not().containsText("Bones");
    }

    private int hp(String name) {
        return table.creature(name).vitals().hp(table.creature(name).sheet());
    }

    @ParameterizedTest
    @CsvSource({"0, 9", "1, 30"})
    void ofTwoFilesWithOneCharacterOnlyTheTickedIsTaken(int ticked, int hp) {
        dropTexts(List.of("Name,HP\nAna,9\nBo,8", "Name,HP\nana,30"));
        Locator anas = dialog.locator("[name=only]:not([value=Bo])");
        assertThat(dialog).containsText("is also at");
        anas.nth(ticked).check();
        anas.nth(1 - ticked).uncheck();
        button(dialog, "Import").click();

        assertThat(Chromium.row(gm, "Bo")).isVisible();
        Assertions.assertThat(hp("Ana")).isEqualTo(hp);
    }

    @Test
    void aWrongFileIsLeftOutAndTicksOutlastTheNextDrop() {
        dropTexts(List.of("%PDF-1.7"));
        assertThat(dialog).containsText("This is a PDF");
        drop("herolab.xml");
        dialog.locator("[name=only][value=Ash]").uncheck();
        dropTexts(List.of("{}", "Name,HP\nRök,9\nrök,5"));
        assertThat(dialog).containsText("Left out:");
        Chromium.checkAccessible(gm, "the preview");
        button(dialog, "Import").click();

        assertThat(Chromium.row(gm, "Rök")).isVisible();
        assertThat(Chromium.row(gm, "Maren")).isVisible();
        assertThat(Chromium.row(gm, "Ash")).hasCount(0);
    }

    @Test
    void aPastedMonsterJoinsTheFoes() {
        button(gm.locator("main"), "Import").click();
        dialog.locator("[name=pasted]").fill(Samples.text("5e.txt").replace("Bog Warden", "Tór"));
        assertThat(dialog).containsText("will be added");
        button(dialog, "Import").click();

        assertThat(gm.locator("body")).containsText("Imported Tór (in foes).");
        Assertions.assertThat(table.creature("Tór").sheet().group()).isEqualTo("foes");
    }
}
