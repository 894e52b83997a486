package peril.app.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static peril.app.Cli.peril;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.script.syntax.Words;

/**
 * Campaigns that earlier releases made. In 1.0.0's, Scout has three torches, Doc lit one for free with command 5, and
 * two more commands followed. In 2.0.0's, Scout has the homebrew rot, and a piped note had a comment.
 */
class NewReleaseTest {
    private static final String TAKEN_UP = "has taken up this release's built-in rules";

    @TempDir
    Path folder;

    private Gm thaw(String name) throws IOException {
        try (InputStream in = getClass().getResourceAsStream(name)) {
            Files.copy(in, folder.resolve(name));
        }
        return restored(folder.resolve(name));
    }

    private Gm restored(Path source) {
        Path file = Path.of(source + ".restored");
        return new Gm(Campaign.restore(source, file), file);
    }

    /** As a release would have stored it that wrote this in place of that. */
    private Gm storedOtherwise(String lines, String today, String then) throws IOException {
        try (Gm gm = Gm.in(folder, 1)) {
            String export = gm.says(lines + "\nexport");
            assertThat(export).contains(today);
            return restored(Files.writeString(folder.resolve("export.json"), export.replace(today, then)));
        }
    }

    private static boolean isCurrent(Gm gm) {
        return gm.world().rulebook().packs().containsAll(Packs.builtIn().packs());
    }

    @Test
    void theFirstNewCommandTakesUpTheRulesAndSaysSoOnce() throws IOException {
        try (Gm gm = thaw("format-1-torch.json")) {
            String before = gm.everything();
            gm.says("undo\nundo\nredo\nredo");
            gm.isRefused("damage Nobody 1");
            assertThat(isCurrent(gm)).isFalse();

            assertThat(gm.says("set Scout --immune cold")).contains(TAKEN_UP, "log --command 8");
            assertThat(gm.says("log --command 8")).contains("pack --built-in", "Values that differ");
            assertThat(gm.says("expose Scout cold --temp -10F\nadvance 9h")).doesNotContain(TAKEN_UP);
            assertThat(gm.hp("Scout")).isEqualTo(22);

            gm.says("undo\nundo\nundo");
            assertThat(gm.everything()).isEqualTo(before);
            assertThat(gm.says("advance 1h")).contains(TAKEN_UP, "It is now Day 1 09:00");
        }
    }

    @Test
    void oddsForetellTheNewRulesAndChangeNothing() throws IOException {
        try (Gm gm = thaw("format-1-torch.json")) {
            String whatIf = "set Scout --immune cold; expose Scout cold --temp -10F; advance 9h";
            String foretold = peril("-c", gm.file(), "odds", whatIf, "--json").done();
            assertThat(isCurrent(gm)).isFalse();
            assertThat(gm.says("pack --built-in")).doesNotContain(TAKEN_UP);
            assertThat(peril("-c", gm.file(), "odds", whatIf, "--json").done()).isEqualTo(foretold);
        }
    }

    @Test
    void waitingRollsAreAnsweredUnderTheOldRules() throws IOException {
        try (Gm gm = thaw("format-1.campaign")) {
            assertThat(gm.isRefused("note too soon")).contains("Time waits");
            assertThat(gm.says("answer Scout 3")).doesNotContain(TAKEN_UP);
            assertThat(isCurrent(gm)).isFalse();
            List<String> hazards = gm.world().creature("Scout").agenda().hazards();

            assertThat(gm.says("note now")).contains(TAKEN_UP);
            assertThat(isCurrent(gm)).isTrue();
            assertThat(gm.world().creature("Scout").agenda().hazards()).isEqualTo(hazards);
        }
    }

    @Test
    void homebrewAndOldCommentsStayAsTheyWere() throws IOException {
        try (Gm gm = thaw("format-2-links.campaign")) {
            List<String> homebrew = homebrew(gm);
            gm.says("note now\namend 4 add TOM --hp 31");
            assertThat(isCurrent(gm)).isTrue();
            assertThat(homebrew(gm)).hasSize(1).isEqualTo(homebrew);
            assertThat(gm.world().creature("Scout").agenda().hazards()).containsExactly("rot");
            assertThat(gm.says("log")).contains("Note: Room\n");
        }
    }

    private static List<String> homebrew(Gm gm) {
        return gm.world().rulebook().packs().stream()
                .filter(pack -> !Packs.isBuiltIn(pack.name()))
                .map(Rulebook.Source::text)
                .toList();
    }

    @Test
    void homebrewThatNeedsTheOldRulesStopsNoPlay() throws IOException {
        Path pack = Files.writeString(folder.resolve("valley.yaml"), "pack: valley\nhazards:\n  anthrax: {dc: 11}\n");
        try (Gm gm = storedOtherwise("pack " + Words.quote(pack.toString()), "anthrax", "woolsorters")) {
            assertThat(gm.says("add Doc --hp 9")).contains("keeps an earlier release's built-in rules", "woolsorters");
            assertThat(gm.says("expose Doc woolsorters")).doesNotContain("built-in");
            assertThat(gm.says("pack valley --remove\nnote now")).contains(TAKEN_UP);
        }
    }

    @Test
    void aCorrectionNeverReachesOverACommandThatWouldPlayDifferently() throws IOException {
        try (Gm gm = thaw("format-1-torch.json")) {
            for (String line : List.of("amend 3 note fixed", "strike 3", "amend 4 give Scout torch --count 3")) {
                assertThat(gm.isRefused(line))
                        .contains("light Doc torch", "The earliest command that can be corrected is 5.");
            }
            gm.says("note under the new rules\ncorrect 1 6\namend 7 note fixed");
            assertThat(gm.hp("Doc")).isEqualTo(14);
            assertThat(gm.says("status")).contains("torch x3");
            assertThat(gm.says("strike 5\namend 3 note fixed\nstatus")).contains("torch x3");
            gm.says("undo\n".repeat(12));
            assertThat(gm.world().creatures()).isEmpty();
        }
    }

    @Test
    void aSaveAgainstAnotherDcCountsThoughItEndsAlike() throws IOException {
        try (Gm gm = storedOtherwise("add Doc --hp 9\nsave Doc fort 7 --fail 1 --rolls 19", "\"dc\":7", "\"dc\":8")) {
            assertThat(gm.isRefused("amend 1 add Doc --hp 10")).contains("can be corrected is 2.");
            assertThat(gm.isRefused("boost 1 1")).contains("can be corrected is 2, with amend or strike.");
        }
    }

    @Test
    void theLevelThatTheFirstReleaseGaveAnObjectDoesNotCount() throws IOException {
        try (Gm gm = storedOtherwise(
                "note typo\nobject Door --hardness 4 --hp 9", "\"stats\":{", "\"stats\":{\"level\":1,")) {
            assertThat(gm.says("amend 1 note fixed")).contains("as they were");
        }
    }

    @Test
    void wordingDoesNotCount() throws IOException {
        try (Gm gm = storedOtherwise("add Doc --hp 9\ndamage Doc 2", "7 of 9 left", "7/9")) {
            gm.says("amend 1 add Doc --hp 10");
            assertThat(gm.hp("Doc")).isEqualTo(8);
        }
    }

    @Test
    void aPackThatWasRemovedStaysRemovedThroughACorrection() throws IOException {
        Path pack = Files.writeString(folder.resolve("valley.yaml"), "pack: valley\nhazards:\n  anthrax: {dc: 11}\n");
        try (Gm gm = Gm.in(folder, 1)) {
            gm.says("note typo\npack " + Words.quote(pack.toString()) + "\npack valley --remove\namend 1 note fixed");
            assertThat(homebrew(gm)).isEmpty();
        }
    }
}
