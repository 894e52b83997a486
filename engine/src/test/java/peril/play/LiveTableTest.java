package peril.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.creature.Highlight;
import peril.dice.Answer;
import peril.dice.Chance;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Grading;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.dice.Waiting;
import peril.hazard.Creature;
import peril.hazard.Party;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.line.LineContext;
import peril.units.Clock;
import peril.world.Command;
import peril.world.World;

/** Time that stops when someone must act, and waits for dice rolled by hand. */
class LiveTableTest {
    private final List<Event> events = new ArrayList<>();
    private final Deque<Integer> answers = new ArrayDeque<>();
    private World world = Party.of(Party.SCOUT, Party.DOC).world();
    private Command command;

    private PlayResult take(String line, Integer... totals) {
        return play(Language.read(Words.split(line), world, LineContext.in(Path.of(""), true)), List.of(), totals);
    }

    private PlayResult resume(PlayResult turn, Integer... totals) {
        return play(command.rest(turn.waiting().stream().map(Question::who).toList()), turn.stops(), totals);
    }

    private PlayResult play(Command next, List<StopReason> stops, Integer... totals) {
        command = next;
        answers.addAll(List.of(totals));
        Chance table = question -> {
            if (answers.isEmpty()) {
                throw new Waiting(question);
            }
            return Answer.of(answers.removeFirst());
        };
        PlayResult turn = new Play(world, table, events::add).take(next, stops);
        assertThat(answers).isEmpty();
        world = turn.world();
        return turn;
    }

    private void assertStopped(PlayResult turn, String at, String... why) {
        assertThat(turn.waiting()).isEmpty();
        assertThat(turn.stops()).extracting(StopReason::text).containsExactly(why);
        assertThat(Clock.say(turn.world().now())).isEqualTo(at);
    }

    @Test
    void timeStopsAtTheEndOfTheInstantInWhichSomeoneStartsDying() {
        take("damage Scout 22");
        take("expose all acid --strength mild --contact spray --for 1r");

        PlayResult turn = take("advance 1h", 1, 1);

        assertStopped(turn, "Day 1 08:00:06", "Scout is dying.");
        assertThat(Clock.say(turn.until())).isEqualTo("Day 1 09:00");
        assertThat(world.creature("Doc").agenda().hazards()).isEmpty();
        assertStopped(take("advance 1min", 2, 20), "Day 1 08:01:06");
    }

    @Test
    void timeStopsOnceForEachWhoStartsDrowning() {
        take("expose all drowning");

        assertStopped(take("advance 1h", 2, 2), "Day 1 08:01", "Scout is drowning.", "Doc is drowning.");
        take("end Doc drowning");
        take("expose Scout smoke");
        assertStopped(take("advance 2r", 1, 2, 1, 20), "Day 1 08:01:12");
    }

    @Test
    void aPlayThatIsUsedAgainForgetsItsLastStopAndWait() {
        take("expose Scout drowning");
        Play play = new Play(
                world,
                question -> {
                    if (answers.isEmpty()) {
                        throw new Waiting(question);
                    }
                    return Answer.of(answers.removeFirst());
                },
                events::add);
        Command swim = new Command.Advance(world.now() + 63, false);
        assertThat(play.take(swim, List.of()).waiting()).hasSize(1);
        answers.add(1);
        assertStopped(play.take(swim, List.of()), "Day 1 08:01", "Scout is drowning.");
        assertThat(play.take(swim, List.of()).stops()).isEmpty();
    }

    @Test
    void symptomsThatFellSomeoneGiveBothReasonsUntilEachIsOver() {
        take("set Scout --con 12");
        take("set Scout --current-hp 1");
        take("rest Scout none");
        take("expose Scout anthrax --no-save --incubation 1h");
        take("note Bandits --in 1h");

        PlayResult turn = take("advance 1d");

        assertStopped(
                turn, "Day 1 09:00", "Scout is dying.", "Scout shows first symptoms of anthrax.", "Reminder: Bandits");
        take("stabilize Scout");
        take("rename Scout Ranger");
        assertThat(StopReason.current(turn.stops(), world))
                .extracting(StopReason::text)
                .containsExactly("Ranger shows first symptoms of anthrax.", "Reminder: Bandits");
        take("end Ranger anthrax");
        assertThat(StopReason.current(turn.stops(), world))
                .extracting(StopReason::text)
                .containsExactly("Reminder: Bandits");
    }

    @Test
    void symptomsThatKillStopTimeWithTheDeath() {
        take("set Scout --con 1");
        take("expose Scout anthrax --no-save --incubation 1h");

        assertStopped(take("advance 1d"), "Day 1 09:00", "Scout is dead.");
    }

    @Test
    void timeStopsForFirstSymptoms() {
        take("expose Doc dysentery --no-save");

        assertStopped(take("advance 9d"), "Day 2 08:00", "Doc shows first symptoms of dysentery.");
    }

    @Test
    void timeStopsWhenSomeoneIsLeftHelpless() {
        take("expose Scout knockout-gas", 20);
        take("condition Doc paralyzed");
        take("condition Doc blinded --for 1r");

        assertStopped(take("advance 9d", 2, 1), "Day 1 08:01", "Scout is helpless.");
    }

    @Test
    void timeStopsWhenTheLastLightGoesOutInTheDark() {
        take("light Scout lighter");
        take("expose Scout hunger");
        assertStopped(take("advance 1h"), "Day 1 09:00");

        take("expose Doc darkness");
        take("note Drip --in 1min");
        assertStopped(take("advance 1h"), "Day 1 09:01", "Reminder: Drip");

        take("light Scout lighter");
        take("light Doc torch");
        assertStopped(take("advance 1d"), "Day 1 10:01", "The last light goes out in the dark.");
    }

    @Test
    void throughAndOtherCommandsDoNotStop() {
        take("expose Doc dysentery --no-save");

        assertStopped(take("advance 30h --through"), "Day 2 14:00");
        assertStopped(take("damage Scout 25"), "Day 2 14:00");
    }

    @Test
    void advanceNextGoesToTheNextThingDue() {
        assertThatThrownBy(() -> take("advance next")).hasMessageContaining("Nothing is due");
        take("expose Doc heat");
        take("light Scout lighter");

        assertStopped(take("advance next"), "Day 1 08:04:30");
        assertStopped(take("advance next"), "Day 1 08:05");
        assertStopped(take("advance next", 1, 20), "Day 1 09:00");
    }

    @Test
    void everythingThatCanBeAskedAtOneInstantIsAskedTogether() {
        take("expose all smoke --for 1r");

        PlayResult turn = take("advance 1min");

        assertThat(turn.waiting())
                .map(question -> question.who() + ": " + question.label(true) + ", "
                        + question.check().needs())
                .containsExactly("Scout: Con check against smoke, needs 9", "Doc: Con check against smoke, needs 10");
        assertThat(turn.waiting()).extracting(Question::at).containsOnly(Clock.START + 6);

        turn = resume(turn, 9);
        assertThat(turn.waiting()).extracting(Question::who).containsExactly("Doc");
        assertThat(world.creature("Scout").agenda().hazards())
                .as("nothing runs out before all have rolled")
                .containsExactly("smoke");
        assertStopped(resume(turn, 10), "Day 1 08:01");
    }

    @Test
    void aStepThatWaitsChangesAndTellsNothingAndOnlyThoseWaitingGoAgain() {
        PlayResult turn = take("expose all electricity --voltage low", 2, 7, 2);

        assertThat(turn.waiting()).map(question -> question.label(false)).containsExactly("Damage from electricity");
        assertThat(events).extracting(Event::who).containsExactly("Scout");

        resume(turn, 15, 9);
        assertThat(world.creatures()).extracting(Creature::hp).containsExactly(15, 10);
        assertThat(events.get(1).text()).endsWith("4 electricity damage (half of 9; 2d6 = 9), 10 of 14 left.");
    }

    @Test
    void aStopFoundBeforeAWaitStillStopsAfterIt() {
        take("expose all drowning");

        assertStopped(resume(take("advance 1h", 2), 20), "Day 1 08:01", "Scout is drowning.");
    }

    @Test
    void aWaitAsAStayRunsOutHoldsBackTheLights() {
        take("light Scout lighter");
        take("expose Doc radiation --source area --intensity light --for 5min");

        PlayResult turn = take("advance 1h");

        assertThat(turn.waiting())
                .map(question -> question.label(false))
                .containsExactly("Fortitude against an illness");
        assertThat(turn.waiting()).extracting(Question::secrecy).containsExactly(Secrecy.HIDDEN);
        assertThat(world.lights().lamps()).hasSize(1);
        assertStopped(resume(turn, 20), "Day 1 09:00");
    }

    @ParameterizedTest
    @CsvSource({
        "heal Scout 1d4, Healing",
        "damage Scout 1d4 --ability con, Con damage",
        "save Scout will 9, Will against danger",
        "expose Scout anthrax --no-save, Incubation of anthrax",
        "expose Scout fire --chance 5%, Chance of fire"
    })
    void eachRollSaysWhatItIsFor(String line, String label) {
        assertThat(take(line).waiting()).map(question -> question.label(true)).containsExactly(label);
    }

    @Test
    void anEventCarriesItsCauseRollsHighlightsAndWhereItLeftThem() {
        take("damage Scout 2 --ability con");
        take("set Scout --str-drain 1");
        take("expose Scout cold --temp 0F", 20, 2, 4);

        Event event = events.get(2);
        assertThat(event.cause()).isEqualTo("cold");
        assertThat(event.rolls())
                .map(roll -> roll.question().isHelp() + " " + roll.failed())
                .containsExactly("true false", "false true", "false false");
        assertThat(event.highlights()).containsExactly(new Highlight("fatigued", "fatigued", 0));
        assertThat(event.health()).isEqualTo(new Event.Health(-4, 15, 19, "Str 9, Con 11"));
    }

    @Test
    void aDigestIsToldOfEachTurnInADisease() {
        take("expose Scout anthrax", 2, 1);
        take("advance 4d --through", 2, 1, 2, 20, 20);
        take("damage Scout 99");

        assertThat(events)
                .flatMap(Event::highlights)
                .map(said -> ((Highlight) said).text())
                .containsExactly(
                        "caught anthrax", "symptoms of anthrax", "Con drained", "recovered from anthrax", "dead");
    }

    @Test
    void aBoostIsShownInTheArithmeticAndMovesNoNaturalRoll() {
        Party.scout()
                .script("save Scout fort 9\ndamage Scout 1d6")
                .play(question -> new Answer(question.check() == null ? 3 : 4, List.of(), 2, true), events::add);

        assertThat(events)
                .extracting(Event::text)
                .containsExactly(
                        "Fortitude against danger: 4 +3 +2 boost = 9, DC 9, succeeds.",
                        "5 damage (1d6 = 3, +2 boost), 17 of 22 left.");
        assertThat(new Check(Check.Role.SAVE, Dice.D20, 0, 5, Grading.NATURAL).passes(1, 9))
                .isFalse();
    }
}
