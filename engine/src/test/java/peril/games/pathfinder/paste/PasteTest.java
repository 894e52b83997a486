package peril.games.pathfinder.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.games.pathfinder.paste.StagedAffliction.Stage;
import peril.pack.PasteStyles;
import peril.paste.Affliction;
import peril.paste.Paste;

/** Every block here is invented. */
class PasteTest {
    private static final String MOTH =
            "Moth Dust (inhaled, poison, virulent) Saving Throw DC 17 Fortitude; Onset 1 minute;"
                    + " Maximum Duration 6 rounds; Stage 1 1d6 poison damage and off-guard (1 round);"
                    + " Stage 2 as stage 1 (2 rounds); Stage 3 2d6 poison damage, clumsy 2, and can't whistle (1d4 rounds)";
    private static final List<Stage> MOTH_STAGES = List.of(
            new Stage("1d6 poison and off-guard", "1 round", ""),
            new Stage("1d6 poison and off-guard", "2 rounds", ""),
            new Stage("2d6 poison and clumsy 2", "1d4 rounds", "can't whistle"));

    private static Paste read(String text) {
        assertThat(PasteStyles.recognise(text)).isTrue();
        return PasteStyles.read(text, "", List.of());
    }

    private static StagedAffliction one(String text) {
        Paste paste = read(text);
        assertThat(paste.unread()).isEmpty();
        assertThat(paste.afflictions()).hasSize(1);
        return (StagedAffliction) paste.afflictions().get(0);
    }

    private static void isMothDust(Affliction any) {
        StagedAffliction read = (StagedAffliction) any;
        assertThat(read.name()).isEqualTo("Moth Dust");
        assertThat(read.traits()).contains("inhaled", "poison", "virulent");
        assertThat(List.of(read.save(), read.dc(), read.onset(), read.longest()))
                .containsExactly("fort", 17, "1 minute", "6 rounds");
        assertThat(read.stages()).isEqualTo(MOTH_STAGES);
    }

    @ParameterizedTest
    @ValueSource(strings = {MOTH, """
                MOTH DUST ITEM 3
                ALCHEMICAL CONSUMABLE INHALED POISON VIRULENT
                Price 12 gp
                Usage held in 1 hand; Bulk L
                Saving Throw Fortitude DC 17 Onset 1 minute Maximum Duration 6 rounds Stage 1 3 (1d6) poi-
                son damage and flat-
                footed (1 round) Stage 2 As Stage 1 (2 rounds) Stage 3 2d6 (7) poison, clumsy 2 and can’t whistle (1d4 rounds).""", """
                ## Moth Dust *Item 3*

                [inhaled](t.md "Trait") [poison](t.md) [virulent](t.md)

                - **Saving Throw:** DC 17 Fortitude
                - **Onset:** 1 minute
                - **Maximum Duration:** 6 rounds

                **Stage 1** `1d6` poison damage and [[conditions#Off-Guard|off-guard]] (1 round)

                **Stage 2** as stage 1 (2 rounds)

                **Stage 3** `2d6` poison damage, _clumsy 2_, and can't whistle (`1d4` rounds)""", """
                Moth Dust Item 3
                Spoils a story Rare Inhaled Poison Virulent Source A Book pg. 3
                Saving Throw DC 17 Fortitude; Onset 1 minute; Maximum Duration 6 rounds; Stage 1 1d6 poison damage and off-guard
                (1 round); Stage 2 as stage 1 (2 rounds); Stage 3 2d6 poison damage, clumsy 2, and can't whistle (1d4 rounds)""", """
                {"name": "Moth Dust", "system": {"level": {"value": 3}, "traits": {"value": ["inhaled", "poison"]}, "description":
                {"value": "<p><strong>Saving Throw</strong> @Check[type:fortitude|dc:17|traits:virulent]</p><p><strong>Onset</strong>\
                 1 minute</p><p><strong>Maximum Duration</strong>&nbsp;6 rounds</p><p><strong>Stage 1</strong> @Damage[1d6[poison]]\
                 damage and @UUID[Compendium.pf2e.conditionitems.Item.Off-Guard] (1 round)</p><p><strong>Stage 2</strong> as stage 1\
                 (2 rounds)</p><p><strong>Stage 3</strong> @Damage[(2d6)[poison]], @UUID[Compendium.x.Item.Clumsy]{Clumsy 2}, and\
                 can&#39;t whistle ([[/gmr 1d4 #rounds]]{1d4 rounds})</p>"}}}"""})
    void oneAfflictionReadsAlikeFromABookMarkdownAWebsiteAndFoundry(String text) {
        isMothDust(one(text));
    }

    @Test
    void linesMayBreakBetweenAnyTwoWords() {
        Random random = new Random(13);
        for (int i = 0; i < 300; i++) {
            StringBuilder text = new StringBuilder();
            for (String word : MOTH.split(" ", -1)) {
                text.append(random.nextInt(4) == 0 ? word.replace(";", "") : word)
                        .append(random.nextInt(4) == 0 ? "\r\n" : " ");
            }
            isMothDust(one(text.toString()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            no ill effect                                        |                           |
            carrier with no ill effect                           |                           | carrier with no ill effect
            the victim dies, and rises at dusk                   | death                     | rises at dusk
            paralyzed for 1d4 hours                              | paralyzed for 1d4 hours   |
            1d6 fire damage and drained 1 for 1 day              | 1d6 fire                  | drained 1 for 1 day
            1d4 persistent acid damage plus 1d6 bleed damage     | 1d4 persistent acid and 1d6 persistent bleed |
            (1 day) 2d10 poison damage                           | 2d10 poison               |
            1d8+2 damage                                         | 1d8+2                     |
            9 (1d6) poison damage                                |                           | 9 (1d6) poison damage
            2d6 cold or fire damage                              |                           | 2d6 cold or fire damage
            2d6 cold and fire damage                             |                           | 2d6 cold and fire damage
            1d6 evil damage and sickened                         |                           | 1d6 evil damage and sickened
            clumsy 1, slowed 1, or blinded                       |                           | clumsy 1, slowed 1, or blinded
            dazzled and, if it runs, prone                       | dazzled                   | if it runs, prone
            if it has eaten; 2d6 acid damage                     |                           | if it has eaten; 2d6 acid damage
            blinded and deafened while in sunlight               |                           | blinded and deafened while in sunlight
            must save or be confused and slowed 1                |                           | must save or be confused and slowed 1
            can't stop being fatigued and dazzled                |                           | can't stop being fatigued and dazzled
            hiccups, 1d4 sonic damage, and green hair            | 1d4 sonic                 | hiccups; green hair
            unconscious with no check to wake                    | unconscious               | unconscious with no check to wake
            as stage 1, plus slowed 1                            | fatigued and slowed 1     |
            as stage 1, but blinded instead                      |                           | as stage 1, but blinded instead
            """)
    void aStageIsPlayedOnlyAsFarAsItIsCertain(String words, String played, String reminder) {
        StagedAffliction read =
                one("Pox (disease) Saving Throw DC 15 Will; Stage 1 fatigued (1 day); Stage 2 " + words + " (1 day)");
        assertThat(read.stages().get(1))
                .isEqualTo(new Stage(played == null ? "" : played, "1 day", reminder == null ? "" : reminder));
    }

    @Test
    void wordsOutsideTheStagesAreKept() {
        StagedAffliction read = one("Tin Curse (curse) Level 4. A DC 12 Will save hides it. It ends at stage 1 in rain."
                + " Saving Throw DC 22 Will check (secret); Maximum Duration 1d4 days;"
                + " Stage 1 clumsy 1 (1 month; it creaks); Stage 2 petrified (1 day). Oil undoes it.");
        assertThat(read.dc()).isEqualTo(22);
        assertThat(read.longest()).isEmpty();
        assertThat(read.facts()).isEqualTo("Traits: curse. Level 4.");
        assertThat(read.reminder())
                .isEqualTo("A DC 12 Will save hides it. It ends at stage 1 in rain. (secret)."
                        + " Maximum Duration 1d4 days. Oil undoes it.");
        assertThat(read.stages())
                .containsExactly(
                        new Stage("clumsy 1", "30 days", "a month is played as 30 days; it creaks"),
                        new Stage("petrified", "1 day", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Saving Throw DC 15 Fortitude; nothing more                                  | has no stages
            Saving Throw Fortitude; Stage 1 fatigued (1 day)                            | lacks a DC
            Stage 1 fatigued (1 day)                                                    | no Saving Throw
            Saving Throw DC 15 Will; Onset 1-2 days; Stage 1 fatigued (1 day)           | Its Onset, "1-2 days"
            Saving Throw DC 15 Will; Stage 1 fatigued (1 day); Stage 3 death            | Stage 3 stands where Stage 2
            Saving Throw DC 15 Will; Stage 1 fatigued (2-3 days); Stage 2 death         | The interval "(2-3 days)"
            Saving Throw DC 15 Will; Stage 1 fatigued (1 dya); Stage 2 death            | The interval "(1 dya)"
            Saving Throw DC 15 Will; Stage 1 fatigued (1 day); Stage 2                  | Stage 2 is empty
            """)
    void aBlockThatCannotBeReadIsNamedAndItsNeighboursAreNot(String rest, String cause) {
        Paste paste = read("My poisons\n\n" + MOTH + "\n\nBad Pox (disease) " + rest + "\n\n" + MOTH);
        assertThat(paste.title()).isEqualTo("My poisons");
        assertThat(paste.afflictions()).hasSize(2).allSatisfy(PasteTest::isMothDust);
        assertThat(paste.unread()).singleElement().satisfies(block -> {
            assertThat(block.line()).isEqualTo(5);
            assertThat(block.fault().toString()).startsWith("\"Bad Pox\"").contains(cause);
        });
    }

    @Test
    void blocksOnLinesOfTheirOwnNeedNoBlankLine() {
        assertThat(read(MOTH + "\n" + MOTH).afflictions()).hasSize(2).allSatisfy(PasteTest::isMothDust);
    }

    @Test
    void aNamelessBlockTakesTheNameThatItIsGiven() {
        String nameless = MOTH.substring("Moth Dust ".length());
        assertThat(read(nameless).unread().get(0).why().toString()).contains("no name");
        isMothDust(
                PasteStyles.read(nameless, "Moth Dust", List.of()).afflictions().get(0));
    }

    @Test
    void aPackThatSpeaksOfStagesIsStillAPack() {
        assertThat(PasteStyles.recognise("# Stage 1 is mild\npack: mine\nhazards: {}"))
                .isFalse();
        assertThat(PasteStyles.recognise("Name\tSaving Throw\tDC\nPox\tFort\t12"))
                .isFalse();
    }

    @Test
    void whatIsPastALimitIsRefused() {
        assertThatThrownBy(() -> read((MOTH + "\n\n").repeat(1001))).hasMessageContaining("over 1,000 blocks");
        assertThatThrownBy(() -> read(MOTH + " ".repeat(1_000_000))).hasMessageContaining("over 1,000,000 letters");
        assertThatThrownBy(() -> read("[{\"description\": 1}" + ",{}".repeat(1_000_000) + "]"))
                .hasMessageContaining("over 2,000,000 keys and values");
        assertThat(read(MOTH + " and so on".repeat(800)).unread().get(0).why().toString())
                .contains("over 8,000 letters");
    }
}
