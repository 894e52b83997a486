package peril.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.app.Cli;
import peril.app.campaign.Campaign;

class TabKeyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            simu                                       | simulate
            help exp                                   | expose
            run trek.peril --se                        | --seed
            odds --haz                                 | --hazard
            odds --hazard anth                         | anthrax
            odds --hazard cold --te                    | --temp
            sweep --hazard electricity --voltage m     | medium
            pack ch                                    | check
            hazards large                              | large-radscorpion
            -c none.campaign expose Scout ANTH         | anthrax
            -c none.campaign bonus Scout fort:c        | fort:cold
            """)
    void offersTheRestOfAWord(String typed, String offer) {
        assertThat(offers(Map.of(), typed.split(" ", -1))).contains(offer).hasSizeLessThan(3);
    }

    @ParameterizedTest
    @CsvSource({"-c pa", "run tr", "odds tr", "-c x import pa", "nonsense x"})
    void leavesFilesToTheShell(String typed) {
        assertThat(offers(Map.of(), typed.split(" ", -1))).isEmpty();
    }

    @Test
    void namesComeFromTheCampaign(@TempDir Path folder) {
        String file = folder.resolve("the pass.campaign").toString();
        try (Campaign campaign = Campaign.create(Path.of(file))) {
            campaign.execute("add \"Doc Bones\" --hp 9");
        }

        assertThat(offers(Map.of(), "-c", file, "heal", "doc b")).containsExactly("Doc Bones");
        assertThat(offers(Map.of("PERIL_CAMPAIGN", file), "heal", "Scout,D")).containsExactly("Scout,Doc Bones");
        assertThat(offers(Map.of(), "-c", file + "2", "heal", "")).containsExactly("all");
        assertThat(Path.of(file + "2")).doesNotExist();
    }

    private static List<String> offers(Map<String, String> environment, String... words) {
        return Cli.with(
                        environment,
                        false,
                        Stream.concat(Stream.of("--complete"), Stream.of(words)).toArray())
                .done()
                .lines()
                .toList();
    }
}
