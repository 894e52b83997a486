package peril.app.homebrew;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackProgramTest {
    @TempDir
    Path folder;

    private String check(String lines) throws IOException {
        return peril("pack", "check", Files.writeString(folder.resolve("p.yaml"), "pack: brew\n" + lines))
                .done();
    }

    @Test
    void theStarterIsSoundWithItsCommentsTakenInAndIsNeverOverwritten() throws IOException {
        Path file = folder.resolve("Dead Sea.yaml");
        peril("pack", "new", file).done();
        String edited =
                Files.readString(file).replaceAll("(?m)^( *)# (?=anthrax|races|gear|lights|  [a-z ]+[-:])", "$1");
        Files.writeString(file, edited);

        assertThat(peril("pack", "check", file).done())
                .startsWith("Pack dead-sea has no faults (hazards: 4, races: 1, gear: 1, lights: 1).")
                .contains("built-in hazards: anthrax.");
        assertThat(peril("pack", "new", file).refused()).contains("exists already");
        assertThat(file).hasContent(edited);
    }

    @Test
    void aDoseThatOnlyParalysesShowsInTheOdds() throws IOException {
        assertThat(
                        check(
                                "hazards: {spider: {kind: dosed-poison, doses: [{threshold: 25, condition: paralyzed, rounds: 3}]}}"))
                .containsIgnoringWhitespaces("Dead Ever helpless Weak 0% 100% Average 0% 100% Tough 0% 0%");
    }

    @Test
    void eachDoseRunsOutBeforeTheNext() throws IOException {
        assertThat(
                        check(
                                "hazards: {gnat: {kind: dosed-poison, doses: [{threshold: 15, damage: 1, rounds: 2}, {threshold: 25, damage: 1, rounds: 3}]}}"))
                .containsIgnoringWhitespaces("Dead Hit points lost Weak 0% 5.0 Average 0% 3.0 Tough 0% 0.0");
    }

    @Test
    void whatCannotEndIsFollowedForATime() throws IOException {
        assertThat(
                        check(
                                "hazards: {curse: {kind: staged, dc: 15, stages: {effect: itching, interval: 1 day, down: 0}}}"))
                .contains("changing no roll: itching.", "curse, after 10 days, as it may never end");
    }

    @Test
    void aLargePackShowsItsFirstOdds() throws IOException {
        assertThat(check("hazards:\n"
                        + IntStream.range(0, 101)
                                .mapToObj(i -> " h" + i + ": {kind: strike, damage: 1}\n")
                                .collect(Collectors.joining())))
                .contains("h9, until clear", "91 more hazards")
                .doesNotContain("h10,");
    }

    @Test
    void faultsGoToStandardErrorTogether() throws IOException {
        Path file = Files.writeString(
                folder.resolve("p.yaml"), "pack: brew\nhazards:\n x:\n  kind: strike\n  damage: 2d\n  hti: no\n");

        assertThat(peril("pack", "check", file).refused().lines())
                .hasSize(2)
                .allMatch(line -> line.startsWith(file + ":"));
        assertThat(peril("pack", "chekc", file).refused()).contains("Did you mean check?");
    }
}
