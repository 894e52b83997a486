package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import peril.app.imports.Samples;
import peril.script.syntax.Words;

/** Packs and parties, which come from files that may change or vanish afterwards. */
class FilesInUseTest extends AtTheTable {
    private static final String PACK = """
            pack: valley
            hazards:
              rot: {kind: disease, dc: 15, incubation: 1 day, initial: 1 Con, secondary: 1 Str}
            """;

    private String save(String name, String text) throws IOException {
        return Words.quote(Files.writeString(folder.resolve(name), text).toString());
    }

    @Test
    void anEditedPackChangesNothingUntilItIsUpdatedWhichShowsWhatDiffersAndCanBeUndone() throws IOException {
        gm.says("pack " + save("valley.yaml", PACK) + "\nexpose Scout rot --no-save\nadvance 1d");
        String edited = save("valley.yaml", PACK.replace("15", "18"));
        restart();
        assertThat(gm.says("status")).contains("against rot, DC 15");
        assertThat(gm.says("pack " + edited)).contains("15 becomes 18");
        assertThat(gm.says("status")).contains("against rot, DC 18");
        assertThat(gm.says("undo\nstatus")).contains("against rot, DC 15");
    }

    @Test
    void playingAgainNeedsNoneOfTheFiles() throws IOException {
        gm.says("pack " + save("valley.yaml", PACK) + "\nimport " + save("party.csv", "Name,HP\nGuide,12\n")
                + "\nexpose Guide rot --no-save");
        Files.delete(folder.resolve("valley.yaml"));
        Files.delete(folder.resolve("party.csv"));
        restart();
        gm.says("strike 2");
        assertThat(gm.world().creature("Guide").agenda().hazards()).containsExactly("rot");
    }

    @Test
    void aPackWithAFaultIsNotKept() throws IOException {
        assertThat(gm.isRefused("pack " + save("valley.yaml", PACK.replace("15", "hard"))))
                .contains("valley.yaml:3");
    }

    @Test
    void anImportIsOneUndoStepAndKeepsWoundsAndHazards() throws IOException {
        String before = gm.says("damage Scout 5\nexpose Scout darkness\nstatus");
        String files = save("a.csv", "Name;Hit Points\nscout;30\n") + " "
                + save("b.csv", "Name,HP,Con\nGuide,14,12\nMule,20,16\n");
        gm.says("import " + files);
        assertThat(List.of(gm.hp("Scout"), gm.hp("Guide"), gm.hp("Mule"))).containsExactly(25, 14, 20);
        assertThat(gm.world().creature("Scout").agenda().hazards()).containsExactly("darkness");
        assertThat(gm.says("undo\nstatus")).isEqualTo(before);
    }

    @Test
    void anImportCanBeAmendedAndWhatFollowedIsPlayedAgain() throws IOException {
        gm.says("import " + save("party.csv", "Name,HP\nGuide,12\n") + "\ndamage Guide 5");
        String mended = "import " + save("mended.csv", "Name,HP\nGuide,21\nPorter,8\n");
        assertThat(gm.isRefused("amend 3 " + mended + " --preview")).contains("Leave out --preview");
        assertThat(gm.isRefused("amend 3 import " + save("same.csv", "Name,HP\nDoc,9\n")))
                .contains("would have changed nothing");
        gm.says("amend 3 " + mended);
        assertThat(List.of(gm.hp("Guide"), gm.hp("Porter"))).containsExactly(16, 8);
        gm.says("undo");
        assertThat(gm.hp("Guide")).isEqualTo(7);
    }

    @Test
    void aStruckImportComesBackThoughItsFileIsGone() throws IOException {
        String line = "import " + save("party.csv", "Name,HP\nGuide,12\n");
        gm.says(line + "\nstrike 3");
        Files.delete(folder.resolve("party.csv"));
        gm.says("amend 3 " + line);
        assertThat(gm.hp("Guide")).isEqualTo(12);
    }

    @Test
    void anImportIsAllOrNothing() throws IOException {
        assertThat(gm.isRefused("import " + save("a.csv", "Name,HP\nGuide,12\n") + " "
                        + save("b.csv", "Name,HP\nMule,20\nCart,lots\n")))
                .contains("b.csv", "3", "lots");
    }

    @Test
    void theExportedPartyImportsBackUnchanged() throws IOException {
        gm.says("add =Sum --hp 3");
        long revision = gm.campaign().revision();
        String csv = gm.says("export --csv");
        assertThat(csv).contains("'=Sum");
        assertThat(gm.says("import " + save("party.csv", csv))).contains("Every sheet is up to date");
        assertThat(gm.campaign().revision()).isEqualTo(revision);
    }

    @Test
    void aFileIsLookedOverThenChosenFromAndALevelIsUndone() throws IOException {
        String druid = save("maren.xml", Samples.text("herolab.xml"));
        long revision = gm.campaign().revision();
        assertThat(gm.says("import " + druid + " --preview"))
                .contains("Maren (new, d20)", "Ash (new, d20)", "nothing was changed");
        assertThat(gm.campaign().revision()).isEqualTo(revision);

        gm.says("import " + druid + " --only Maren");
        assertThat(gm.world().find("Ash")).isEmpty();
        assertThat(gm.hp("Maren")).isEqualTo(25);
        save("maren.xml", Samples.text("herolab.xml").replace("\"31\"", "\"38\""));
        assertThat(gm.says("import " + druid + " --only Maren")).contains("Hit points from 31 to 38");
        assertThat(gm.hp("Maren")).isEqualTo(32);
        gm.says("undo");
        assertThat(gm.hp("Maren")).isEqualTo(25);
    }

    @Test
    void anUploadIsTheOnlyFileThatALineCanName() throws IOException {
        byte[] upload = "Name,HP\nGuide,12\n".getBytes(StandardCharsets.UTF_8);
        Request other =
                Request.of("import " + save("a.csv", "Name,HP\nMule,20\n")).with(Map.of("party.csv", upload));
        assertThatThrownBy(() -> gm.campaign().execute(other)).hasMessageContaining("Unknown file");
        gm.campaign().execute(Request.of("import party.csv").with(Map.of("party.csv", upload)));
        assertThat(gm.hp("Guide")).isEqualTo(12);
    }
}
