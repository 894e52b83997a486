package peril.games.thirdedition.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.pack.Packs;
import peril.pack.PasteStyles;
import peril.paste.Paste;
import peril.text.Refusal;

/** Every block here is invented. */
class PasteTest {
    private static final String ADDER = new FrequencyStyle().example();
    private static final String SCORPION = new SecondaryStyle().example();
    private static final String SPIDER =
            "Cave Spider Poison (Ex) Bite\u2014injury; save Fort DC 13; onset 1 minute; frequency 1/minute for 4 minutes; effect 1d3 Str and sickened for 1 minute; cure 2 consecutive saves.";

    private static Map<String, Object> keys(String text) {
        Paste paste = PasteStyles.read(text, "", List.of());
        assertThat(paste.unread()).isEmpty();
        assertThat(Packs.load(Packs.builtIn(), "paste.txt", text).hazards()).hasSize(1);
        return paste.afflictions().get(0).keys();
    }

    @Test
    void aBlockOfLabelledLines() {
        assertThat(keys(ADDER))
                .containsAllEntriesOf(Map.of(
                        "name",
                        "Fen Adder Venom",
                        "routes",
                        List.of("injury"),
                        "save",
                        "fort:poison",
                        "dc",
                        14,
                        "frequency",
                        "1 round for 6 rounds",
                        "effect",
                        "1d2 Con",
                        "cure",
                        "1",
                        "reminder",
                        ""));
    }

    @Test
    void aMonstersLine() {
        assertThat(keys(SPIDER))
                .containsAllEntriesOf(Map.of(
                        "name",
                        "Cave Spider Poison",
                        "routes",
                        List.of("injury"),
                        "onset",
                        "1 minute",
                        "effect",
                        "1d3 Str and sickened for 1 minute",
                        "cure",
                        "2"));
    }

    @Test
    void markdownShortUnitsAndASlash() {
        String text =
                "**Bog Poison (Ex)** Its barbs drip. Sting-injury; *save* Fort DC 15; *frequency* 1/rd. for 6 rds.; *effect* 1 Con drain/1d3 Con; *cure* 2 saves. The save DC is Constitution-based.";
        assertThat(keys(text))
                .containsAllEntriesOf(Map.of(
                        "name",
                        "Bog Poison",
                        "frequency",
                        "1 round for 6 rounds",
                        "effect",
                        "1 Con drain",
                        "secondary",
                        "1d3 Con",
                        "reminder",
                        ""));
    }

    @Test
    void aDiseaseIsNamedAfterItsHeading() {
        assertThat(
                        keys(
                                "Disease (Ex) Fen ague: Bite-injury; save Fort DC 11; onset 1d3 days; frequency 1/day; effect 1d3 Dex damage; cure 2 consecutive saves."))
                .containsAllEntriesOf(Map.of("name", "Fen ague", "save", "fort:disease", "onset", "1d3 days"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4d6 cold damage and 1d6 Constitution drain | 4d6 cold and 1d6 Con drain | ''
            1d2 Wis plus strange dreams               | 1d2 Wis                    | Strange dreams.
            1d2 Con damage per leech                  | none                       | 1d2 Con damage per leech.
            1d2 Con, or 1d4 Con in sunlight           | none                       | 1d2 Con, or 1d4 Con in sunlight.
            1d4 Str and 1d4 Con drain                 | none                       | 1d4 Str and 1d4 Con drain.
            sleep for 2d4 minutes                     | unconscious for 2d4 minutes or until damaged | ''
            1d6 Con damage, target must make a second Fort save or 1 point of the damage is drain instead | 1d6 Con* | ''
            """)
    void whatCannotBePlayedForSureIsAReminder(String printed, String played, String reminder) {
        assertThat(keys(ADDER.replace("1d2 Con damage", printed)))
                .containsEntry("effect", played)
                .containsEntry("failure-reminder", reminder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DC 14                | DC 10 + half its Hit Dice | Its DC is a formula
            1/round for 6 rounds | each full moon            | Its Frequency
            Fen Adder Venom      | Poison                    | no name of its own
            """)
    void whatWouldHaveToBeGuessedIsRefused(String sound, String printed, String cause) {
        assertThatThrownBy(() -> Packs.load(Packs.builtIn(), "paste.txt", ADDER.replace(sound, printed)))
                .hasMessageContaining(cause);
    }

    @Test
    void aBlankLinePartsTwoBlocksButNotOnesOwnLines() {
        Paste paste = PasteStyles.read(ADDER.replace("\n", "\n\n") + "\n\n" + SPIDER, "", List.of());
        assertThat(paste.afflictions())
                .extracting(each -> each.name())
                .containsExactly("Fen Adder Venom", "Cave Spider Poison");
    }

    @Test
    void theOlderGamesPoisonsAndDiseases() {
        assertThat(PasteStyles.read(SCORPION, "", List.of()).game().id()).isEqualTo("3.5");
        assertThat(keys(SCORPION))
                .containsAllEntriesOf(Map.of(
                        "kind",
                        "poison",
                        "dc",
                        15,
                        "routes",
                        List.of("injury"),
                        "initial",
                        "1d4 Dex",
                        "secondary",
                        "1d6 Con"));
        assertThat(keys("Asp Venom (Ex): Injury, Fortitude DC 11, initial and secondary damage 1d6 Con."))
                .containsEntry("initial", "1d6 Con")
                .containsEntry("secondary", "1d6 Con");
        assertThat(
                        keys(
                                "Disease (Ex): Fen ague\u2014bite, Fortitude DC 11, incubation period 1d3 days, damage 1d3 Dex and 1d3 Con."))
                .containsAllEntriesOf(Map.of(
                        "kind",
                        "disease",
                        "name",
                        "Fen ague",
                        "incubation",
                        "1d3 days",
                        "secondary",
                        "1d3 Dex and 1d3 Con"));
    }

    @Test
    void aBlockWithAPieceCutOutIsReadOrRefused() {
        Random random = new Random(5);
        int refused = 0;
        for (int i = 0; i < 300; i++) {
            String whole = List.of(ADDER, SPIDER, SCORPION).get(i % 3);
            int from = random.nextInt(whole.length());
            String cut =
                    whole.substring(0, from) + whole.substring(Math.min(whole.length(), from + 1 + random.nextInt(12)));
            try {
                assertThat(Packs.load(Packs.builtIn(), "paste.txt", cut).hazards())
                        .hasSize(1);
            } catch (Refusal refusal) {
                refused++;
            }
        }
        assertThat(refused).isBetween(30, 270);
    }
}
