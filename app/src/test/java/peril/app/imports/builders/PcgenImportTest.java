package peril.app.imports.builders;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Importing.read;
import static peril.app.imports.Importing.refused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.imports.Importing;

class PcgenImportTest {
    private static final String SHEET = """
            <?xml version="1.0" encoding="UTF-8"?>
            <character>
              <basics><name> Mara &amp; Co </name><classes><class><name>Tough</name></class><levels_total>6</levels_total></classes></basics>
              <abilities>
                <ability><name><long>Constitution</long><short>CON</short></name><score>18</score><modifier>+4</modifier></ability>
                <ability><name><short>COM</short></name><score>3</score></ability>
              </abilities>
              <hit_points><points>63</points></hit_points>
              <skills>
                <skill><name>Knowledge (Survival)</name><skill_mod>9</skill_mod></skill>
                <skill><name>Survival</name><ranks>1.0</ranks><mod>1</mod><skill_mod> 2 <!-- with ranks --></skill_mod></skill>
                <skill><name>Treat Injury</name><ranks>4.5</ranks><skill_mod>5</skill_mod></skill>
              </skills>
              <saving_throws><saving_throw><name><long>fortitude</long></name><total>+8</total><base>+4</base></saving_throw></saving_throws>
              <companions><familiar><name>Rat</name><hit_points><points>2</points></hit_points></familiar></companions>
            </character>
            """;

    @Test
    void totalsAreTakenAsTheSheetGivesThem() {
        List<String> lines = List.of(
                "add \"Mara & Co\" --hp 63 --level 6 --con 18 --fort 8 --survival 2 --treat-injury 5 --treat-ranks 4");
        assertThat(read(SHEET).lines()).isEqualTo(lines);
        assertThat(read(SHEET.replace(">Survival<", ">Wilderness Lore<").replace("Treat Injury", "Heal"))
                        .lines())
                .isEqualTo(lines);
    }

    @Test
    void aMissingSkillIsDefaultedAndSaidToBe() {
        assertThat(read(SHEET.replace(">Survival<", ">Swim<")).report().get(1)).contains("Defaulted", "Survival +0");
    }

    @Test
    void aCreatureMayLackConButNotHitPoints() {
        assertThat(Importing.read(SHEET.replace(">18<", ">*<")).lines().get(0)).contains("--con 10", "--eats 0");
        assertThat(refused(SHEET.replace(">63<", ">0<"))).contains("party:8: Hit points");
    }

    @Test
    void otherFilesAreToldHowToExport() {
        for (String text : List.of("PCGVERSION:2.0\n", "<html><p>Mara</p></html>")) {
            assertThat(refused(text)).contains("csheet_fantasy_generic_export.xml.ftl", "d20 Modern");
        }
        for (String text : List.of(SHEET.substring(0, 300), SHEET.replace("&amp;", "&"))) {
            assertThat(refused(text)).contains("broken or cut short");
        }
    }

    @Test
    void noEntityIsResolved(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret.txt"), "Swordfish");
        for (String entity : List.of("SYSTEM '" + secret.toUri() + "'", "'Swordfish'")) {
            String text = SHEET.replace("<character>", "<!DOCTYPE character [<!ENTITY x " + entity + ">]><character>")
                    .replace("&amp;", "&x;");
            assertThat(refused(text)).contains("document type").doesNotContain("Swordfish");
        }
    }
}
