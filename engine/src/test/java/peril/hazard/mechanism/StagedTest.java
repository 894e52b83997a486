package peril.hazard.mechanism;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.hazard.Mechanism;
import peril.hazard.Party;

/** A ladder of stages, which only homebrew uses. Scout saves on 9 or more. */
class StagedTest {
    private static Table ladder(String keys) {
        return Party.scout().homebrew("""
                hazards:
                  rot: {kind: staged, routes: inhaled, dc: 12, %s stages: [
                    {effect: 1 Str and itching, interval: 1d4 hours, up: 2},
                    {effect: 2, interval: 2 hours, down: 2},
                    {effect: 3 Str and nauseated, interval: 3 hours}]}
                """.formatted(keys));
    }

    @Test
    void eachSaveMovesTheCharacterByThatStagesOwnSteps() {
        ladder("onset: 1d6 minutes,")
                .play("expose Scout rot", 8, 5)
                .says("Onset in 5 minutes (1d6: 5).")
                .play("advance 299s")
                .leaves("Scout", "up 22/22; rot")
                .play("advance 1s", 2)
                .saysOnly(
                        "First symptoms of rot. Stage 1 of 3. 1 Str damage, Str 9 of 10. Next save in 2 hours (1d4: 2). Itching.")
                .play("advance 2h", 8)
                .leaves("Scout", "up 22/22, Str 6, nauseated; rot")
                .play("advance 3h", 8)
                .says("Stage 3 of 3.")
                .play("advance 3h", 9)
                .leaves("Scout", "up 20/22, Str 3; rot")
                .play("advance 2h", 9)
                .says("Recovers from rot.")
                .leaves("Scout", "up 20/22, Str 3");
    }

    @Test
    void aSaveOrAMaskKeepsItOff() {
        ladder("")
                .play("expose Scout rot", 9)
                .play("give Scout gas-mask\nexpose Scout rot")
                .leaves("Scout", "up 22/22");
    }

    @Test
    void withNoOnsetItTakesHoldAtOnceAndAnotherDoseDoesNothing() {
        ladder("")
                .play("expose Scout rot", 8, 1)
                .says("It takes hold at once.", "Stage 1")
                .play("expose Scout rot")
                .says("Already has it, so there is no roll.");
    }

    @Test
    void anotherDoseCanWorsenItButNotBeforeTheOnsetAndKeepsTheClock() {
        ladder("onset: 1 hour, another-dose: worsens,")
                .play("expose Scout rot\nexpose Scout rot\nadvance 1h", 8, 1)
                .play("expose Scout rot", 8)
                .leaves("Scout", "up 22/22, Str 6, nauseated; rot")
                .play("advance 1h", 9)
                .says("Stage 2 of 3.");
    }

    @Test
    void itsLongestDurationCountsFromTheOnsetAndAnotherDoseCanStartItAgain() {
        String keys = "onset: 10 minutes, longest: 3 hours, another-dose: extends,";
        ladder(keys)
                .play("expose Scout rot\nadvance 189min", 8, 4)
                .leaves("Scout", "up 22/22, Str 9, itching; rot")
                .play("advance 1min")
                .says("Clear of rot.");
        ladder(keys)
                .play("expose Scout rot\nadvance 30min\nexpose Scout rot", 8, 4, 8)
                .says("Its longest duration starts again.")
                .play("advance 179min")
                .leaves("Scout", "up 22/22, Str 9, itching; rot")
                .play("advance 1min")
                .leaves("Scout", "up 22/22, Str 9");
    }

    @Test
    void aSecretOneIsHiddenUntilItsOnsetAndNamelessAfter() {
        ladder("secret: yes, onset: 1 hour, another-dose: worsens,")
                .play("expose Scout rot", 8)
                .shows()
                .play("advance 1h", 4)
                .shows("First symptoms of an illness. 1 Str damage, Str 9 of 10. Itching.")
                .play("expose Scout rot", 8)
                .shows("3 Str damage from an illness, Str 6 of 10. No longer itching. Nauseated.");
        ladder("onset: 1 hour,").play("expose Scout rot --no-save").shows();
        ladder("onset: 1 hour,").play("expose Scout rot --no-save --secret=no").shows("Exposed to rot.");
    }

    @Test
    void theDeadRollNoInterval() {
        Party.scout()
                .homebrew("hazards: {rot: {kind: staged, dc: 12, stages: [{effect: death, interval: 1d4 hours}]}}")
                .play("expose Scout rot", 8)
                .leaves("Scout", "dead 22/22");
    }

    @Test
    void itNeedsWhateverAnyStageHarms() {
        ladder("").play("add Drifter --system pf2e --hp 45").refuses("expose Drifter rot", "has no Str");
    }

    @Test
    void theGmCanSkipTheOnset() {
        Table table = ladder("onset: 1 day,").play("expose Scout rot --no-save");
        assertThat(StandingTest.state(table)).isEqualTo("before onset [stage 0/3]");
        table.refuses("adjust Scout rot --stage 4", "0 to 3").play("adjust Scout rot --stage 2\nadvance 119min");
        assertThat(StandingTest.state(table)).isEqualTo("at work [stage 2/3]");
        table.play("advance 1min", 8).says("Stage 3 of 3.");
    }

    @Test
    void itsCardListsEveryStage() {
        assertThat(figures("longest: 2 days,"))
                .containsExactly(
                        "Routes: inhaled",
                        "Save: Fortitude DC 12",
                        "Maximum duration: 2 days",
                        "Stage 1: 1 Str and itching (1d4 hours); a save moves down 1 or up 2",
                        "Stage 2: 2 (2 hours); a save moves down 2 or up 1",
                        "Stage 3: 3 Str and nauseated (3 hours)",
                        "Another dose: does nothing");
        assertThat(figures("")).noneMatch(figure -> figure.startsWith("Maximum duration"));
    }

    private static List<String> figures(String keys) {
        Mechanism rot =
                ladder(keys).world().rulebook().hazard("rot").with(Map.of()).mechanism();
        return rot.figures(null).stream()
                .map(figure -> figure.label() + ": " + figure.value())
                .toList();
    }
}
