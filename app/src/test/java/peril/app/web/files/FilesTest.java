package peril.app.web.files;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.web.Served.get;
import static peril.app.web.Served.ok;

import java.net.http.HttpResponse;
import org.junit.jupiter.api.Test;
import peril.app.web.AtTheServer;
import peril.app.web.Forms;
import peril.files.TextFile;

class FilesTest extends AtTheServer {
    private HttpResponse<String> upload(String verb, String name, String text) {
        return Forms.upload(table.gm("upload"), verb, name, text);
    }

    @Test
    void aPartyGoesInAndComesOut() {
        assertThat(ok(upload("import", "our café party.csv", "Name;HP;Con\nZoë;12;14\n")))
                .contains("Zoë");
        assertThat(ok(get(table.gm("download?what=party")))).contains("Zoë");
        assertThat(ok(get(table.gm("download?what=campaign")))).contains("Zoë");
        assertThat(ok(get(table.gm("download?what=log")))).contains("Zoë");
        assertThat(upload("import", "party.csv", "Name,HP\nTank,lots\n").body())
                .startsWith("party.csv, row 2")
                .contains("lots");
        assertThat(upload("pack", "", "").body()).startsWith("No file is chosen");
        assertThat(upload("pack", "big.yaml", "#".repeat(TextFile.MOST_BYTES + 1))
                        .body())
                .contains("10 MB");
    }

    @Test
    void theSampleImportsAndItsPreviewChangesNothing() {
        String sample = ok(get(table.gm("download?what=sample"))) + "Zoë,1,9,,,,\n";
        long revision = table.campaign.revision();
        assertThat(Forms.text(ok(Forms.upload(table.gm("import-preview"), "import", "sample.csv", sample))))
                .contains("Doc will be overwritten", "19 → 18", "Zoë will be added");
        assertThat(table.campaign.revision()).isEqualTo(revision);
    }

    @Test
    void aClashWithAStoredPackNamesThatPack() {
        String hazards = "\nhazards: {rot: {kind: strike, damage: 1}}";
        ok(upload("pack", "a.yaml", "pack: swamp" + hazards));
        table.stop();
        table.start();
        assertThat(upload("pack", "b.yaml", "pack: bog" + hazards).body())
                .contains("pack swamp")
                .doesNotContain("stored");
    }
}
