package peril.script;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.text.Refusal;

/** A number is used as it was typed, or refused. */
class TypedNumbersTest {
    private final Table table = Table.with("""
    add Scout --level 3 --hp 22 --con 13 --endurance 2
    add Lia --system 5e --hp 24
    add Kyra --system pf2e --level 3 --hp 38""");

    @Test
    void aStockIsNeverCapped() {
        table.play("give Scout water --count 999999")
                .refuses("give Scout water --count 2", "at most 1,000,000", "Give at most 1,")
                .play("give Scout water --count 1")
                .says("1000000 in stock");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    set Scout --con-damage 4; set Scout --current-hp 20                       | at most 16 hit points
    set Scout --con-damage 4 --current-hp 20                                  | at most 16 hit points
    condition Kyra drained 2; set Kyra --current-hp 38                        | at most 32 hit points
    rule exhaustion 2014; condition Lia exhaustion 4; set Lia --current-hp 20 | at most 12 hit points
    set Scout --str-damage 11                                                 | at most 10 Str damage
    set Scout --str-drain 6 --str-damage 6                                    | at most 4 Str damage
    set Lia --death-failures 2                                                | only the dying keep
    set Lia --status stable --death-successes 1                               | only the dying keep
    set Scout --status dying --current-hp 5                                   | cannot be dying at 5 hit points
    set Lia --status up --current-hp 0                                        | cannot be up at 0 hit points
    expose Scout ebola --no-save; adjust Scout ebola --streak 1               | ebola in stage 0 has no streak
    adjust Scout large-radscorpion --stage 1; adjust Scout large-radscorpion --streak 4 | 0 to 3
    """)
    void whatPlayWouldChangeIsRefused(String lines, String why) {
        assertThatThrownBy(() -> table.play(lines.replace("; ", "\n")))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(why);
    }

    @Test
    void whatFitsIsTaken() {
        table.play("set Scout --con-damage 4 --current-hp 16\nset Lia --status dying --death-failures 2")
                .leaves("Scout", "up 16/16, Con 9")
                .play("set Lia --death-successes 3", 1)
                .says("Stable");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    Scout anthrax --streak 99                    | 0 to 1
    Scout anthrax --doses 2                      | does not count doses
    all anthrax --doses 0                        | does not count doses
    Scout anthrax --count 2                      | has no count
    Scout cold --count 3                         | has no count
    Scout smoke --streak 3                       | 0 to 2
    Scout cyanide --streak 1                     | has no streak
    Scout radiation --stage 1                    | has no stage
    Scout radiation-sickness --stage 2           | 0 to 1
    Scout large-radscorpion --stage 3 --doses 1  | Dose 3 cannot be at work
    Scout large-radscorpion --stage 1 --streak 4 | 0 to 3
    Scout large-radscorpion --doses 1 --count 2  | --count or --doses
    Lia pale-tincture --streak 7                 | 0 to 6
    Lia crawler-mucus --count 10                 | 0 to 9
    Kyra heat --count 1                          | has no count
    """)
    void adjustTakesOnlyWhatTheHazardKeeps(String words, String why) {
        table.refuses("adjust " + words, why);
    }

    @Test
    void adjustPassesOverThoseWhoseGameKeepsNoSuchCount() {
        table.play("expose all heat --temp 120F\nadjust all heat --count 2")
                .says("Kyra  Skipped. heat has no count", "Scout  Heat is set: count 2", "Lia  Heat is set");
    }
}
