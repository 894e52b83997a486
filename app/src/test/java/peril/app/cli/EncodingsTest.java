package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.Cli;

/** Every program that reads a file says when it took that for windows-1252, and only then. */
class EncodingsTest {
    @TempDir
    Path folder;

    private Cli run(String command, String encoding) throws IOException {
        Path here = Files.createDirectory(folder.resolve(encoding));
        Charset charset = Charset.forName(encoding);
        Files.writeString(here.resolve("a.peril"), "add Rök --hp 9", charset);
        Files.writeString(
                here.resolve("b.peril"), "pack a.yaml\nadd Al --hp 9\nexpose Al rök", Charset.forName("UTF-8"));
        Files.writeString(here.resolve("a.yaml"), "pack: mine\nhazards: {rök: {kind: strike, damage: 1}}", charset);
        Files.writeString(here.resolve("a.csv"), "Name,HP\nRök,9", charset);
        Files.writeString(here.resolve("b.csv"), "Poison,DC,Damage\nRök,9,1 Con", charset);
        peril("new", here.resolve("a.campaign")).done();
        return peril(Stream.of(command.split(" ", -1))
                .map(word -> word.contains(".") ? here.resolve(word) : word)
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "run a.peril, a.peril",
        "run b.peril, a.yaml",
        "odds a.peril, a.peril",
        "odds b.peril, a.yaml",
        "odds --pack a.yaml --hazard rök, a.yaml",
        "hazards --pack a.yaml rök, a.yaml",
        "pack check a.yaml, a.yaml",
        "pack convert b.csv, b.csv",
        "-c a.campaign import a.csv, a.csv",
        "-c a.campaign pack a.yaml, a.yaml"
    })
    void aWindowsFileIsNamedOnce(String command, String file) throws IOException {
        Cli unicode = run(command, "UTF-8");
        Cli windows = run(command, "windows-1252");

        assertThat(unicode.done() + unicode.err()).doesNotContain("1252");
        assertThat(windows.done() + windows.err())
                .containsOnlyOnce(file + " is not UTF-8")
                .contains("save it as UTF-8");
    }

    @Test
    void soIsOneThatIsRefusedForItsWrongLetters() throws IOException {
        Path party =
                Files.writeString(folder.resolve("party.csv"), "Имя,Хиты\nИван,9", Charset.forName("windows-1251"));
        peril("new", folder.resolve("a.campaign")).done();

        assertThat(peril("-c", folder.resolve("a.campaign"), "import", party).refused())
                .contains("No row of headings", "windows-1252");
    }
}
