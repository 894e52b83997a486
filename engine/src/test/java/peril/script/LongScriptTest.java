package peril.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import peril.dice.SeededDice;
import peril.pack.Packs;
import peril.script.verbs.line.LineContext;
import peril.world.World;

/** A script with too many commands to keep in memory. */
class LongScriptTest {
    private static final String NIGHTS =
            "add Scout --hp 99\n\n" + "expose Scout cold --temp 0F --for 2h\nadvance 1d\n".repeat(9);

    @Test
    void playsAsAShortOneDoesAndMoreThanOnce() {
        Script unkept = within(5000, NIGHTS);

        assertThat(unkept.statements()).isNotInstanceOf(List.class).hasSize(19);
        assertThat(log(unkept)).isEqualTo(log(Script.parse(NIGHTS))).isEqualTo(log(unkept));
    }

    @Test
    void isStillCheckedToItsLastLineBeforeAnyIsPlayed() {
        assertThatThrownBy(() -> within(5000, NIGHTS + "heal Scot 1")).hasMessageStartingWith("long.peril:21");
    }

    private static Script within(long room, String text) {
        return Script.parse("long.peril", text, World.fresh(Packs.builtIn()), LineContext.in(Path.of(""), false), room);
    }

    private static List<String> log(Script script) {
        List<String> lines = new ArrayList<>();
        script.play(new SeededDice(3), event -> lines.add(event.toString()));
        return lines;
    }
}
