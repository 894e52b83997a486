package peril.script;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;

class RefusedTest {
    private final Table table = Table.with("""
            add Scout --hp 22
            add Drifter --system special --hp 45
            object Door --hardness 5 --hp 10""");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            expsoe Scout cold                          | Unknown command "expsoe". Did you mean expose?
            expose Scuot darkness                      | Unknown person "Scuot". Did you mean Scout?
            expose Scout,Nobody darkness               | Choose from: Scout, Drifter, Door.
            expose Scout antrax                        | Unknown hazard "antrax". Did you mean anthrax?
            expose Scout bovine                        | Did you mean mad-bovine-disease?
            expose Scout cold --tmep 0F                | Unknown option "--tmep". Did you mean --temp?
            expose Scout darkness --dc 5               | Unknown option "--dc"
            expose Scout anthrax --route sneezed       | Unknown --route "sneezed"
            expose Scout acid --strength potnet        | Did you mean potent?
            give Scout gasmask                         | Did you mean gas-mask?
            add Doc --hp 5 --gear cold-gear,parka      | Unknown gear or trait "parka"
            give Scout gas-mask --count 2              | Leave out --count
            light Scout troch                          | Did you mean torch?
            rule masive-damage off                     | Did you mean massive-damage?
            rule wasting maybe                         | Give on or off.
            rule doses-clear 2                         | ambiguous without a unit
            rest Scout hammock                         | Choose from: none, nightly, bed, long.
            bonus Scout fort:boredom 2                 | Unknown roll "fort:boredom"
            bonus Scout survival:cold 2                | Unknown roll "survival:cold"
            bonus Scout luck 2                         | Unknown roll "luck"
            bonus Scout fort lots                      | A bonus cannot be "lots"
            condition Scout fatiged                    | Did you mean fatigued?
            condition Scout 12                         | Unknown condition "12"
            damage Scout 1 --ability luck              | Unknown ability "luck"
            stabilize Scout --now                      | stabilize takes no options
            add Doc                                    | add needs --hp. Write it like: add Scout
            add Doc --hp                               | --hp needs a value
            add Doc --hp 5 --hp 6                      | --hp is given twice
            add Old Tom --hp 5                         | a name with spaces needs quotes
            add "Old Tom --hp 5                        | A quote is left open
            add Doc --hp 5 --system gurps              | Choose from: d20, special, 5e, pf2e, pf1e, 3.5.
            object Gate --hp 5                         | object needs --hardness
            expose Scout                               | expose needs a hazard
            expose Scout cold                          | cold needs --temp. Add --temp TEMPERATURE.
            expose Scout acid                          | Add --strength mild
            expose Scout electricity                   | needs --voltage
            expose Scout falling                       | needs --height
            expose Scout radiation --source area       | needs --intensity
            expose Scout radiation-sickness            | needs --degree
            treat Scout --skill 9                      | treat needs --skill and --ranks
            treat Scout --ranks 9                      | treat needs --skill and --ranks
            treat Scout --stop --skill 9               | --stop takes no healer
            treat Scout --by Door                      | An object cannot be a healer
            set Scout                                  | set needs something to change
            adjust Scout anthrax                       | adjust needs something to change
            adjust Scout anthrax --stage 2             | from 0 to 1
            adjust Scout large-radscorpion --doses 5   | from 0 to 4
            clock                                      | clock needs --day or --time
            add scout --hp 5                           | already in use
            object SCOUT --hardness 1 --hp 5           | already in use
            add All --hp 5                             | cannot be a name
            add "Smith, J" --hp 5                      | cannot be a name
            add "" --hp 5                              | cannot be a name
            expose Scout anthrax --for 1h              | only surroundings take --for
            expose Scout arsenic --for 1h              | only surroundings take --for
            expose Scout falling --height 5ft --for 1h | only surroundings take --for
            expose Scout electricity --voltage low --daily 01:00-02:00 | only surroundings take --daily
            expose Scout heat --daily 20:00            | needs two different times
            expose Scout heat --daily 20:00-20:00      | needs two different times
            expose Scout heat --daily 20:00-25:00      | is not a time of day
            expose Scout heat --chance 45              | needs a percent sign
            expose Scout heat --chance 101%            | from 0 to 100
            expose Door cold --temp 0F                 | Door is an object
            expose Door acid-fumes --strength potent   | Door is an object
            expose Door darkness                       | Door is an object
            damage Door 5                              | Door is an object
            give Door gas-mask                         | Door is an object
            light Door torch                           | Door is an object
            set Door --con 5                           | Choose from: --hp, --hardness
            set Door --gear gas-mask                   | Choose from: --hp, --hardness
            set Scout --hardness 5                     | has no --hardness
            set Scout --status down                    | Scout cannot be down
            set Drifter --status dying                 | Choose from: up, down, dead.
            set Drifter --con 12                       | has no --con
            antidote Scout anthrax                     | has no antidote. End it with end Scout anthrax.
            add Doc --hp 0                             | Hit points (--hp) cannot be "0"
            add Doc --hp 5 --level 0                   | Level (--level) cannot be "0"
            add Doc --hp 5 --cha 0                     | Cha (--cha) cannot be "0"
            add Doc --hp 5.5                           | Give a whole number
            add Doc --hp 99999999999                   | Give a whole number
            set Scout --con -1                         | Con (--con) cannot be "-1"
            object Gate --hardness -1 --hp 5           | cannot be "-1"
            expose Scout darkness --distance -5ft      | is a negative distance
            expose Scout darkness --distance 5         | needs a unit
            expose Scout cold --temp -460F             | below absolute zero
            expose Scout cold --temp -10               | needs a unit
            advance 0h                                 | must be more than 0
            advance -1h                                | must be more than 0
            advance 101y                               | over 100 years
            advance 10                                 | ambiguous without a unit
            advance 10m                                | minutes, months or metres
            advance to soon                            | is not a time of day
            advance next                               | is for a campaign
            bonus Scout fort 1 --for 0r                | must be more than 0
            expose Scout anthrax --incubation 101y     | over 100 years
            damage Scout 1001d6                        | more than 1,000 dice
            expose Scout small-radscorpion --wound d0  | has a die of 0 sides
            heal Scout 1/0                             | divide by zero
            save Scout survival 10                     | is not a save
            save Scout fort 10 --fail 1d4 Cno          | Did you mean con?
            """)
    void badInputNamesItsLineCauseAndMend(String line, String message) {
        table.refuses("# Fine so far.\n\nadvance 1h\n" + line, "table:4: ", message);
    }

    @Test
    void eachLineIsCheckedInTheWorldThatEarlierLinesLeave() {
        table.refuses("remove Scout\ndamage Scout 1", "table:2: Unknown person");
        Table.with("").refuses("damage Scout 1", "Nobody is called \"Scout\". Add them first");
    }

    @Test
    @Tag("heavy")
    void aScriptMayBeTenMegabytesAndNoMore() {
        String full = ("#".repeat(1023) + "\n").repeat(10 * 1024);

        assertThat(table.script(full).statements()).isEmpty();
        table.refuses(full + "#", "table: ", "over 10 MB");
    }

    @Test
    void whatCouldSteerATerminalOrWasMisreadIsRefused() {
        table.refuses("note \u001b[2J", "\"?[2J\" holds a control character")
                .refuses("add Stra\uFFFDe --hp 5", "Save the file as UTF-8");
    }
}
