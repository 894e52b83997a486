package peril.creature.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.world.World;

class SpeedsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d20     |               |                                               | 30
            special |               |                                               | 30
            5e      |               |                                               | 30
            pf2e    |               |                                               | 25
            d20     | --speed 20ft  |                                               | 20
            d20     | --speed 7.5m  |                                               | 25
            d20     |               | set Val --speed 40                            | 40
            d20     |               | condition Val paralyzed                       | 0
            5e      |               | condition Val exhaustion 3                    | 15
            5e      | --speed 20    | condition Val exhaustion 5                    | 0
            5e      |               | rule exhaustion 2014;condition Val exhaustion 1 | 30
            5e      |               | rule exhaustion 2014;condition Val exhaustion 2 | 15
            5e      |               | rule exhaustion 2014;condition Val exhaustion 5 | 0
            5e      |               | condition Val grappled                        | 0
            pf2e    |               | condition Val encumbered                      | 15
            pf2e    | --speed 10    | condition Val encumbered                      | 5
            """)
    void speedIsTheSheetsLessWhatSlowsThem(String game, String options, String then, int feet) {
        World world = Table.with("add Val --hp 20 --system " + game + " " + Objects.toString(options, "") + "\n"
                        + Objects.toString(then, "").replace(';', '\n'))
                .world();
        assertThat(Speeds.of(world.scene().still(world.creature("Val")))).isEqualTo(feet);
    }
}
