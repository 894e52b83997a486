package peril.group;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.RandomScripts;
import peril.Table;
import peril.dice.SeededDice;
import peril.hazard.Creature;
import peril.journey.Journeys;
import peril.odds.model.PartyScript;
import peril.script.Script;
import peril.units.Clock;
import peril.world.Ties;
import peril.world.World;

class GroupAgendaTest {
    private static final String SPLIT = "add Ash --hp 20\nadd Briar --hp 20\nadd Cole --hp 20 --group camp\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            weather party --day 20F --night 0F             |
            weather camp --day 60F --night 60F --varies d6 | camp
            give Ash water --count 3                       | party
            give Ash torch --count 3                       |
            rations Cole half                              | camp
            mingle party 1                                 | party
            aid Briar                                      | party
            when Cole dying then heal Ash 1                | party camp
            turns Ash,Briar                                | party camp
            """)
    void eachCourseSaysWhomItTies(String line, String groups) {
        World world = RandomScripts.rehearse(SPLIT + line);

        assertThat(Ties.in(world).keySet())
                .containsExactlyInAnyOrder(groups == null ? new String[0] : groups.split(" "));
    }

    @Test
    void aDawnWithNothingToDoIsNotDue() {
        Table table = Table.with(SPLIT);
        assertThat(table.world().nextDue()).isEqualTo(Clock.NEVER);

        table.play("give Cole water --count 3");
        assertThat(Clock.say(table.world().nextDue())).isEqualTo("Day 2 06:00");

        table.play("give Cole water --count plenty");
        assertThat(table.world().nextDue()).isEqualTo(Clock.NEVER);
    }

    @Test
    void eachGroupPlaysAllItsCoursesBeforeTheNext() {
        Table.with(SPLIT + "give Ash,Cole water --count 4")
                .play(
                        "weather camp --day 60F --night 60F --varies d6\nweather party --day 60F --night 60F --varies d4",
                        1,
                        1)
                .play("advance to dawn", 2, 5)
                .says("Weather for party: +2", "Party takes 2 water", "Weather for camp: +5", "Camp takes 1 water");
    }

    /** A course that ties too few would let the odds solve someone alone whom others' dice can reach. */
    @Test
    void nobodyElsesDiceReachThoseWhomNoCourseTies() {
        int alone = 0;
        for (int seed = 0; seed < 400; seed++) {
            // Orders tie everyone, and would leave nobody to try.
            String text = Journeys.lines(seed, false).stream()
                    .filter(line -> !line.startsWith("when"))
                    .collect(Collectors.joining("\n"));
            Script script = Script.parse(text);
            PartyScript parts = PartyScript.of(script);
            for (Creature creature : parts.end().creatures()) {
                if (!parts.tied().containsKey(creature.id())) {
                    assertThat(fate(script, creature, 1))
                            .as("%s in%n%s", creature.name(), text)
                            .isEqualTo(fate(script, creature, 2));
                    alone++;
                }
            }
        }
        assertThat(alone).isGreaterThan(200);
    }

    /** How one creature ends with dice of their own, while all other dice follow this seed. */
    private static Creature fate(Script script, Creature who, long othersSeed) {
        SeededDice own = new SeededDice(0);
        SeededDice others = new SeededDice(othersSeed);
        return script.play(question -> (question.whoId().equals(who.id()) ? own : others).answer(question), null)
                .creature(who.name());
    }
}
