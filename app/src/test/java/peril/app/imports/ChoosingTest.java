package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.imports.Importing.EMPTY;
import static peril.app.imports.Importing.play;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.files.Content;

/** Who is taken from the files, and which group they join. */
class ChoosingTest {
    private static Import preview(Import.Choices choices, String... texts) {
        return Import.preview(
                Stream.of(texts)
                        .map(text -> new Import.File("file", Content.of(text)))
                        .toList(),
                choices,
                EMPTY);
    }

    private static Import.Choices only(String... names) {
        return new Import.Choices(List.of(names), "");
    }

    private static List<String> groups(Import read) {
        return play(EMPTY, read.checked().lines()).creatures().stream()
                .map(creature -> creature.sheet().group())
                .toList();
    }

    @Test
    void eitherOfTwoWithOneNameCanBeChosenButNotBoth() {
        String[] files = {"Name,HP\nAna,9", "Name,HP\nAna,30"};

        assertThat(preview(only("Ana (1)"), files).checked().lines()).containsExactly("add Ana --hp 9");
        assertThat(preview(only("ana (2)"), files).checked().lines()).containsExactly("add Ana --hp 30");
        for (Import.Choices both : List.of(only(), only("Ana"))) {
            assertThatThrownBy(() -> preview(both, files).checked())
                    .hasMessageContainingAll("is also at", "\"Ana (1)\"");
        }
    }

    @Test
    void whatThePreviewOffersIsImported() {
        String table = "Name,HP\nAna,9\nBo,8\nana,7\nAna (1),6\nBo,lots";
        Import preview = preview(only(), table);
        String[] offered = preview.characters().stream()
                .filter(character -> character.faults().isEmpty())
                .map(Preview::choice)
                .toArray(String[]::new);

        assertThat(preview(only(offered), table).checked().lines())
                .isEqualTo(preview.lines())
                .containsExactly("add Ana --hp 9", "add Bo --hp 8", "add \"Ana (1)\" --hp 6");
    }

    @Test
    void monstersJoinTheFoesUnlessTheGmSaysWhere() {
        String[] files = {
            Samples.text("5e.txt"),
            Samples.text("pf2e.txt"),
            Samples.text("d20.txt"),
            "Name,HP,Group\nAl,9,\nMule,9,train"
        };

        assertThat(groups(preview(only(), files))).containsExactly("foes", "foes", "foes", "party", "train");
        assertThat(groups(preview(new Import.Choices(List.of(), "guards"), files)))
                .containsExactly("guards", "guards", "guards", "guards", "train");
    }
}
