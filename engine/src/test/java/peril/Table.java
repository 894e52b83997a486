package peril;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.stats.Ability;
import peril.creature.stats.Status;
import peril.creature.stats.Track;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.pack.Packs;
import peril.play.Event;
import peril.script.Script;
import peril.script.verbs.line.LineContext;
import peril.script.verbs.line.PackFile;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/** A game for tests: lines are typed, and every die is given. */
public final class Table {
    private final List<Event> events = new ArrayList<>();
    private final Map<String, String> packs = new HashMap<>();
    private World world = World.fresh(Packs.builtIn());
    private int heard;

    /** A table at which these lines have been played, with no dice. */
    public static Table with(String lines) {
        return new Table().play(lines);
    }

    /** Makes {@code pack FILE} find this text. */
    public Table file(String file, String text) {
        packs.put(file, text);
        return this;
    }

    /** Takes up a pack with these lines under its name, or updates it to them. */
    public Table homebrew(String lines) {
        return file("brew.yaml", "pack: brew\n" + lines).play("pack brew.yaml");
    }

    /** Plays lines with exactly these die faces: asking for one more, or leaving one over, fails the test. */
    public Table play(String lines, Integer... faces) {
        SeededDice dice = new SeededDice(new SeededDice.State(0, 0, 0), List.of(faces));
        heard = events.size();
        world = script(lines).play(dice, events::add);
        assertThat(dice.state())
                .as("no roll beyond those given, in:%n%s", log())
                .isEqualTo(new SeededDice.State(0, 0, 0));
        assertThat(dice.hasGiven())
                .as("every given face rolled, in:%n%s", log())
                .isFalse();
        return this;
    }

    /** The same faces, so many times over. */
    public static Integer[] times(int count, Integer... faces) {
        return Collections.nCopies(count, faces).stream().flatMap(Stream::of).toArray(Integer[]::new);
    }

    /** Checks that the log of the last {@link #play} holds these words, in this order. */
    public Table says(String... words) {
        assertThat(log()).containsSubsequence(words);
        return this;
    }

    /** Checks every line of the last {@link #play}, less its time and name. */
    public Table saysOnly(String... lines) {
        assertThat(events()).extracting(Event::text).containsExactly(lines);
        return this;
    }

    /** Checks all that players may see of the last {@link #play}. */
    public Table shows(String... lines) {
        assertThat(events().stream().map(Event::seen).filter(seen -> !seen.isEmpty()))
                .containsExactly(lines);
        return this;
    }

    /** Checks status, hit points, harmed scores, conditions and hazards: "up 19/22, Con 11 (1 drained), fatigued; cold". */
    public Table leaves(String who, String standing) {
        Creature creature = world.creature(who);
        StringJoiner actual =
                new StringJoiner(", ").add(UserText.word(status(who)) + " " + creature.hp() + "/" + creature.maxHp());
        for (Ability ability : Ability.ALL) {
            int drain = creature.vitals().harm(creature.sheet(), ability, Track.Purpose.DRAIN);
            if (creature.vitals().harm(creature.sheet(), ability, Track.Purpose.DAMAGE) + drain > 0) {
                actual.add(
                        ability.label() + " " + score(who, ability) + (drain == 0 ? "" : " (" + drain + " drained)"));
            }
        }
        Map<String, Integer> values = world.scene().values(creature);
        conditions(who).forEach(id -> actual.add(id + (values.containsKey(id) ? " " + values.get(id) : "")));
        assertThat(actual + (hazards(who).isEmpty() ? "" : "; " + String.join(", ", hazards(who))))
                .as(log())
                .isEqualTo(standing);
        return this;
    }

    /** Checks that these lines are refused before any is played, with these words. */
    public Table refuses(String lines, String... words) {
        assertThatThrownBy(() -> script(lines)).isInstanceOf(Refusal.class).hasMessageContainingAll(words);
        return this;
    }

    public Script script(String lines) {
        return Script.parse("table", lines, world, new LineContext(file -> new PackFile(file, packs.get(file)), false));
    }

    /** The events of the last {@link #play}. */
    public List<Event> events() {
        return List.copyOf(events.subList(heard, events.size()));
    }

    /** The dice that the last {@link #play} asked for. */
    public List<String> rolled() {
        return events().stream()
                .flatMap(event -> event.rolls().stream())
                .map(roll -> roll.question().dice().toString())
                .toList();
    }

    /** The log of the last {@link #play}. */
    public String log() {
        return events().stream().map(event -> event + "\n").collect(Collectors.joining());
    }

    public World world() {
        return world;
    }

    public int hp(String who) {
        return world.creature(who).hp();
    }

    public Status status(String who) {
        return world.creature(who).vitals().status();
    }

    public int score(String who, Ability ability) {
        return world.creature(who).vitals().score(world.creature(who).sheet(), ability);
    }

    public List<String> conditions(String who) {
        return world.scene().conditions(world.creature(who));
    }

    public List<String> hazards(String who) {
        return world.creature(who).agenda().hazards();
    }
}
