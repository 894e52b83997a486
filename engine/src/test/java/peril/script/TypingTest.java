package peril.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.dice.SeededDice;
import peril.play.Event;
import peril.script.syntax.Words;
import peril.script.verbs.Language;
import peril.script.verbs.line.Verb;

class TypingTest {
    private static final String PARTY = "add \"Old Tom\" --hp 50 --endurance 9\nadd O'Neil --hp 50 --endurance 9\n";

    private static String log(String line) {
        StringBuilder log = new StringBuilder();
        Script.parse(PARTY + line + "\nadvance 2h")
                .play(new SeededDice(1), event -> log.append(event).append('\n'));
        return log.toString();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            expose "Old Tom" cold --temp -10F          | EXPOSE "old tom" Cold --TEMP -10f
            expose "Old Tom" cold --temp -10F          | expose “Old Tom” cold --temp −10 °F
            expose "Old Tom" cold --temp -10F          | expose ‘Old Tom’ cold –temp –10F  # so cold
            expose O'Neil cold --temp -10F             | expose\tO’Neil\u00a0cold --temp=-10F
            expose all darkness                        | expose O'Neil , "Old Tom" darkness
            expose all darkness                        | expose "Old Tom",O'Neil,o'neil darkness
            expose all smoke --for 1min                | expose ALL smoke --for 10 rounds
            expose all blood-fly-virus                 | expose all Blood Fly Fever
            expose all large-radscorpion --wound 2d3+2 | expose all large_radscorpion --wound 2 D3 + 2
            damage all 2d3*2 --ability str             | damage all --ability Strength 2 d3 × 2
            advance 1h30min                            | advance 1 hour and 30 minutes
            bonus all fort 2                           | bonus all Fortitude +2
            """)
    void aLineMeansTheSameHoweverItIsTyped(String plain, String typed) {
        assertThat(log(typed)).isEqualTo(log(plain));
    }

    @Test
    void aNameMatchesHoweverItsAccentsAreEncoded() {
        Table.with("add Zoë --hp 5").play("damage ZOE\u0308 1").leaves("Zoë", "up 4/5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Old Tom", "O'Neil", "'tis", "#1", "say \"no\"", "", "a,b"})
    void aQuotedWordIsReadBackWhole(String word) {
        assertThat(Words.split(Words.join(List.of("note", word, "--in=" + word))))
                .extracting(Words.Word::text)
                .containsExactly("note", word, "--in=" + word);
    }

    static List<Verb> verbs() {
        return Language.VERBS;
    }

    @ParameterizedTest
    @MethodSource("verbs")
    void eachCommandsExamplePlays(Verb verb) {
        String party = verb.name().equals("add") ? "" : """
                add Scout --hp 22 --endurance 5
                add Doc --hp 9
                add Wire --hp 9
                give Doc torch --count 3
                route party 12mi plains
                add Scorpion --hp 9 --group town
                when Doc dying then stabilize Doc
                when Wire dying then stabilize Wire
                turns Doc,Wire""";
        List<Event> events = new ArrayList<>();

        Table.with(party + "\nnote Later --in 1h")
                .file("glow-valley.yaml", "pack: glow-valley\ngear:\n  lead-suit: {text: Heavy.}")
                .script(verb.usage().example())
                .play(new SeededDice(1), events::add);

        assertThat(events).isNotEmpty();
    }
}
