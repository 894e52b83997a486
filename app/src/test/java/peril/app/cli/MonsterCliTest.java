package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.app.Manual;

class MonsterCliTest {
    @TempDir
    Path folder;

    private Path campaign;
    private Path drake;

    @BeforeEach
    void start() throws IOException {
        assertThat(Manual.run("docs/monsters.md", folder)).isPositive();
        campaign = folder.resolve("test.campaign");
        drake = folder.resolve("drake.txt");
        peril("new", campaign, "--system", "pf2e", "--seed", 1).done();
        peril("-c", campaign, "add", "Kyra", "--hp", 38).done();
    }

    private String typed(Object... words) {
        Object[] all = new Object[words.length + 2];
        all[0] = "-c";
        all[1] = campaign;
        System.arraycopy(words, 0, all, 2, words.length);
        return peril(all).done();
    }

    @Test
    void oneUndoTakesBackTheCreatureAndItsHazards() {
        typed("import", drake);
        assertThat(typed("hazards")).contains("fen-drake-venom");
        typed("undo");
        assertThat(typed("hazards") + typed("status")).doesNotContainIgnoringCase("drake");
    }

    @Test
    void aFifthEditionBlockGivesAHazardWhoseHarmShowsInStatus() throws IOException {
        Path shade = Files.writeString(folder.resolve("shade.txt"), """
                Well Shade
                Medium undead, chaotic evil
                Armor Class 12
                Hit Points 9 (2d8)
                STR DEX CON INT WIS CHA
                6 (-2) 14 (+2) 10 (+0) 6 (-2) 10 (+0) 8 (-1)
                Challenge 1/2 (100 XP)
                Actions
                Sap. Melee Weapon Attack: +4 to hit, reach 5 ft., one creature. Hit: 3 necrotic damage, and the
                target's Strength score is reduced by 2. Its hit point maximum is reduced by 4.
                """);
        typed("add", "Lia", "--system", "5e", "--hp", 20);
        assertThat(typed("import", shade)).contains("Well Shade (new, 5e)", "Hazards of Well Shade: well-shade-sap.");
        typed("expose", "Lia", "well-shade-sap");
        assertThat(typed("status")).contains("16 of 16 hp, maximum down 4", "Str 8 of 10");
    }

    @Test
    void eitherMayBeTakenAlone() {
        typed("import", drake, "--take", "hazards");
        assertThat(typed("status")).doesNotContain("Drake");
        assertThat(typed("hazards")).contains("fen-drake-venom");
        typed("undo");
        typed("import", drake, "--take", "creatures");
        assertThat(typed("status")).contains("Fen Drake");
        assertThat(typed("hazards")).doesNotContain("drake");
    }

    @Test
    void aCorrectionPlaysTheImportAgainWithoutItsFile() throws IOException {
        typed("import", drake);
        typed("expose", "Kyra", "fen-drake-bog-breath", "--rolls", "15,3,3");
        Files.delete(drake);
        typed("amend", "2", "add", "Kyra", "--hp", "50");
        assertThat(typed("status")).contains("44 of 50");
    }

    @Test
    void importingAgainChangesOnlyWhatWasEdited() throws IOException {
        typed("import", drake);
        assertThat(typed("import", drake)).contains("nothing was changed");
        Files.writeString(drake, Files.readString(drake).replace("DC 20 Fortitude", "DC 24 Fortitude"));
        typed("import", drake);
        assertThat(typed("hazards", "fen-drake-venom")).contains("DC 24");
    }

    @Test
    void aCharacterWhoIsMovedToTheirOwnGameStaysThereThroughACorrection() throws IOException {
        typed("add", "Val", "--system", "d20", "--hp", 20, "--con", 14);
        typed("damage", "Val", 5);
        typed("import", Files.writeString(folder.resolve("party.csv"), "Name,HP,System\nVal,24,pf1e\n"));
        typed("amend", "4", "damage", "Val", "6");
        assertThat(typed("status", "--json")).containsPattern("\"system\" ?: ?\"pf1e\"");
        assertThat(typed("status")).contains("18 of 24");
    }

    @Test
    void aSavedWebPageWithTwoColumnsGivesTwoCreatures() throws IOException {
        Path page = Files.writeString(folder.resolve("lurk.html"), """
                <h2 id="lurk">Lurk</h2><table>
                <tr><td></td><th>Lurk</th><th>Great Lurk</th></tr>
                <tr><td></td><td>Medium Undead</td><td>Large Undead</td></tr>
                <tr><th>Hit Dice:</th><td>2d12 (13 hp)</td><td>5d12 (32 hp)</td></tr>
                <tr><th>Base Attack/Grapple:</th><td>+1/+2</td><td>+2/+9</td></tr>
                <tr><th>Saves:</th><td>Fort +0, Ref +1, Will +4</td><td>Fort +1, Ref +2, Will +6</td></tr>
                <tr><th>Abilities:</th>
                  <td>Str 12, Dex 12, Con &mdash;, Int 8, Wis 12, Cha 9</td>
                  <td>Str 16, Dex 12, Con &mdash;, Int 8, Wis 14, Cha 9</td></tr></table>
                <h3>Great Lurk</h3><p><b>Reek (Ex):</b> Those near must succeed on a DC 13 Fortitude save or be sickened for 1 minute.</p>
                """);
        assertThat(typed("import", page))
                .contains(
                        "Lurk (new, 3.5): 13 hit points",
                        "Great Lurk (new, 3.5): 32 hit points",
                        "Hazards of Great Lurk: great-lurk-reek.");
    }

    @Test
    void aFigureThatCannotHoldIsRefusedWithoutNamingAnOption() throws IOException {
        Files.writeString(drake, Files.readString(drake).replace("HP 60", "HP 0"));
        assertThat(peril("-c", campaign, "import", drake).refused()).contains("Hit points cannot be \"0\"");
    }

    @Test
    void onlyAPoisonsCardSpeaksOfDosesAndAnOnsetIsOfferedOnce() {
        assertThat(peril("hazards", "--system", "pf1e", "filth-fever").done())
                .contains("--onset", "A healer's success")
                .doesNotContain("dose", "--incubation");
        assertThat(peril("hazards", "--system", "pf1e", "arsenic").done())
                .contains("A further dose adds 2", "Ruling: The save against a further dose");
    }
}
