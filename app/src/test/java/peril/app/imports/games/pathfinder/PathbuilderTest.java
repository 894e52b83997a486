package peril.app.imports.games.pathfinder;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.imports.Drafts.fault;
import static peril.app.imports.Drafts.figures;
import static peril.app.imports.Drafts.one;
import static peril.app.imports.Drafts.working;
import static peril.app.imports.Samples.edited;

import java.util.List;
import org.junit.jupiter.api.Test;
import peril.app.imports.Samples;
import peril.app.imports.draft.Defense;
import peril.app.imports.draft.Draft;

class PathbuilderTest {
    @Test
    void aChampionInResilientPlate() {
        Draft draft = one(Samples.text("pathbuilder.json"));
        assertThat(figures(draft, "hp", "level", "con-mod", "fort", "reflex", "will", "medicine"))
                .isEqualTo("hp 130, level 8, con-mod 4, fort 17, reflex 11, will 15, medicine 2");
        assertThat(working(draft, "hp")).isEqualTo("10 ancestry + 8 levels x (10 class + 4 Con + 1 feats)");
        assertThat(working(draft, "fort")).isEqualTo("4 Con + 8 level + 4 expert + 1 resilient rune");
        assertThat(draft.defenses().entries()).containsEntry(Defense.RESIST, List.of("fire:4"));
        assertThat(draft.uncounted()).containsExactly("bulwark (Reflex against damage only)", "+1 status on Will");
    }

    @Test
    void spacesInAKeyDoNotHideIt() {
        assertThat(figures(one(edited("pathbuilder.json", "'bonushp': 0", "'bonush p ': 5")), "hp"))
                .isEqualTo("hp 135");
    }

    @Test
    void aSaveIsNeverTakenAsUntrainedForBeingAbsent() {
        assertThat(fault(edited("pathbuilder.json", "'fortitude': 4, ", "")))
                .contains("Ysolde", "build.proficiencies.fortitude is missing");
    }
}
