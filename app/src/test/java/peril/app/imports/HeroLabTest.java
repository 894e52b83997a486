package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.imports.Drafts.fault;
import static peril.app.imports.Drafts.figures;
import static peril.app.imports.Samples.edited;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import peril.app.imports.draft.Defense;
import peril.creature.HouseRules;
import peril.files.Content;
import peril.games.Games;

class HeroLabTest {
    @Test
    void aDruidAndHerWolf() {
        assertThat(Drafts.all(Samples.text("herolab.xml")))
                .satisfiesExactly(
                        maren -> {
                            assertThat(figures(
                                            maren,
                                            "hp",
                                            "current-hp",
                                            "level",
                                            "con",
                                            "fort",
                                            "treat-injury",
                                            "treat-ranks"))
                                    .isEqualTo(
                                            "hp 31, current-hp 25, level 4, con 14, fort 6, treat-injury 10, treat-ranks 4");
                            assertThat(maren.defenses().entries()).containsEntry(Defense.RESIST, List.of("fire:5"));
                            assertThat(maren.uncounted()).containsExactly("+2 vs. poison");
                        },
                        ash -> assertThat(figures(ash, "hp", "level")).isEqualTo("hp 19, level 3"));
    }

    @Test
    void aPortfolioIsReadFromItsStatBlocks() {
        String xml = Samples.text("herolab.xml");
        byte[] portfolio =
                Workbooks.zip(Map.of("statblocks_xml/1_Maren.xml", xml, "statblocks_xml/2_Maren.xml", xml), 0);
        assertThat(Formats.read(
                                "party.por",
                                Content.of(portfolio),
                                new GameReaders(Games.usual(HouseRules.USUAL)),
                                remark -> {})
                        .orElseThrow())
                .extracting(draft -> draft.name().text())
                .containsExactly("Maren", "Ash");
        assertThatThrownBy(() -> Formats.read(
                        "old.por",
                        Content.of(Workbooks.zip(Map.of("herolab/lead1.xml", "<a/>"), 0)),
                        new GameReaders(Games.usual(HouseRules.USUAL)),
                        remark -> {}))
                .hasMessageContaining("holds no stat blocks");
    }

    @Test
    void anotherGameIsRefused() {
        assertThat(fault(edited("herolab.xml", "Fortitude Save", "Constitution Save")))
                .contains("not of the d20 family");
    }

    @Test
    void aDashForConIsNoScoreWhateverNumberIsKeptBehindIt() {
        assertThat(figures(Drafts.all(edited("herolab.xml", "12/14", "-")).get(0), "con", "eats"))
                .isEqualTo("con 10, eats 0");
    }
}
