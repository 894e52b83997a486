package peril.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import peril.Game;
import peril.RandomParty;
import peril.creature.stats.Status;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.play.Play;
import peril.script.Script;
import peril.world.Command;

class EveryGamePropertiesTest {
    @ParameterizedTest
    @EnumSource
    void aGameSavedAndLoadedAfterEveryLinePlaysAsOneThatNeverWas(RandomParty party) {
        for (long seed = 0; seed < 25; seed++) {
            String script = party.lengthy(seed);
            Game kept = new Game(seed);
            kept.addPack(RandomParty.PACK);
            List<String> expected = new ArrayList<>();
            List<String> log = new ArrayList<>();
            String saved = kept.save();
            kept.listen(line -> expected.add(line.toString()));

            for (String line : script.lines().toList()) {
                kept.play(line);
                Game loaded = Game.load(saved);
                loaded.listen(told -> log.add(told.toString()));
                loaded.play(line);
                saved = loaded.save();
            }

            assertThat(log).as(script).isEqualTo(expected);
            assertThat(saved).as(script).isEqualTo(kept.save());
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"FIFTH", "PATHFINDER"})
    void hitPointsStopAtZeroAndStatusFitsThem(RandomParty party) {
        Set<Status> met = EnumSet.noneOf(Status.class);
        for (long seed = 0; seed < 200; seed++) {
            String text = party.lengthy(seed);
            Script script = RandomParty.parse(text);
            Play play = new Play(script.startingPoint().world(), new SeededDice(seed), null);
            for (Command command : script.commands()) {
                play.run(command);
                for (Creature creature : play.world().creatures()) {
                    Status status = creature.vitals().status();
                    met.add(status);
                    assertThat(creature.hp()).as(text).isBetween(0, creature.maxHp());
                    assertThat(status == Status.DEAD || (status == Status.UP) == (creature.hp() > 0))
                            .as(text)
                            .isTrue();
                }
            }
        }
        assertThat(met).containsExactlyInAnyOrder(Status.UP, Status.DYING, Status.STABLE, Status.DEAD);
    }
}
