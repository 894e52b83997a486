package peril.item;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.creature.stats.Status;

class DoseTest {
    private static final String MEDICS = """
            add Ez --system pf2e --level 3 --hp 40 --fort 8 --medicine 1
            add Kyra --system pf2e --level 3 --hp 36 --medicine 9
            add Lem --system pf2e --level 3 --hp 30 --medicine 5
            """;
    private static final String FOUR = """
            add Val --system 5e --hp 30 --con-save 2
            add Cleric --system 5e --hp 24
            add Rogue --system 5e --hp 20
            add Mage --system 5e --hp 14
            """;
    private static final String VENOM = """
            system: pf2e
            hazards:
              venom:
                kind: staged
                save: fort:poison
                dc: 20
                longest: 4 rounds
                last-save: no
                stages: [{effect: '1', interval: 1 round}, {effect: '2', interval: 1 round}]
            """;

    private static List<String> rollers(Table table) {
        return table.events().stream()
                .flatMap(event -> event.rolls().stream())
                .map(roll -> roll.question().roller())
                .toList();
    }

    private static double count(Table table, String thing) {
        return table.world().journey().stores().total("party", thing);
    }

    @Test
    void theMostSkilledTreatsWoundsAndRollsTheHealing() {
        Table table = Table.with(MEDICS + "damage Ez 30\ncondition Ez wounded 2")
                .play("use Ez treat-wounds", 6, 3, 4)
                .says("Kyra", "Medicine check for treat wounds: 6 +9 = 15, DC 15, succeeds.")
                .leaves("Ez", "up 17/40");
        assertThat(rollers(table)).containsExactly("Kyra", "Kyra");
    }

    @Test
    void eachDegreeHasItsEffectAndAnyTryStartsTheHour() {
        Table.with(MEDICS + "damage Ez 30")
                .play("use Ez treat-wounds", 2)
                .leaves("Ez", "up 10/40")
                .play("advance 20min\nuse Ez treat-wounds")
                .says("cannot help again for 40 minutes")
                .play("advance 40min\nuse Ez treat-wounds", 1, 5)
                .leaves("Ez", "up 5/40")
                .play("advance 1h\nuse Ez treat-wounds --dc 20 --plus 10", 20, 1, 2, 3, 4)
                .says("DC 20, critical success")
                .leaves("Ez", "up 25/40");
    }

    @ParameterizedTest
    @CsvSource({"--dc 15, 8", "--dc 20, 18", "--dc 30, 38", "--dc 40, 58", "--dc 22, 8", "--dc 20 --plus 0, 8"})
    void aHigherDcOfTheBooksHealsMoreUnlessTheGmSaysHowMuch(String options, int hp) {
        int face = options.contains("40") ? 19 : options.contains("30") ? 10 : 2;
        Table.with("add Ez --system pf2e --hp 90 --medicine 21\ndamage Ez 89")
                .play("use Ez treat-wounds " + options, face, 3, 4)
                .leaves("Ez", "up " + hp + "/90");
    }

    @Test
    void theNextBestStandsInUnlessOneIsNamed() {
        Table.with(MEDICS + "damage Ez,Lem 10\ncondition Kyra paralyzed")
                .play("use Ez treat-wounds --by Kyra")
                .says("not able to use treat wounds")
                .play("use Ez treat-wounds", 8)
                .says("8 +5 = 13")
                .play("use Lem treat-wounds --by Ez", 8)
                .says("8 +1 = 9");
    }

    @Test
    void anOrderWaitsOutTheHour() {
        Table table = Table.with(MEDICS + "when party hp under 50% then use them treat-wounds")
                .play("damage Ez 25", 2)
                .play("advance 59min")
                .saysOnly()
                .play("advance 1min", 10, 8, 8);
        assertThat(table.hp("Ez")).isEqualTo(31);
    }

    @Test
    void treatingAPoisonHelpsOneSaveAtItsOwnDc() {
        Table.with(MEDICS)
                .homebrew(VENOM)
                .play("use Ez treat-poison")
                .says("There is no poison to treat")
                .play("expose Ez venom", 5)
                .play("use Ez treat-poison", 11)
                .says("11 +9 = 20, DC 20, succeeds")
                .play("use Ez treat-poison")
                .says("until their next save")
                .play("advance 1r", 5)
                .says("5 +8 +2 treat poison = 15")
                .play("advance 1r", 5)
                .says("5 +8 = 13")
                .play("use Ez treat-poison", 1)
                .play("advance 1r", 8)
                .says("8 +8 -2 treat poison = 14");
    }

    @Test
    void helpThatNoSaveSpentIsNotKeptForTheNextPoison() {
        Table.with(MEDICS)
                .homebrew(VENOM)
                .play("expose Ez venom\nuse Ez treat-poison\nend Ez venom\nadvance 1min", 5, 15)
                .play("expose Ez venom", 15)
                .says("15 +8 = 23");
    }

    @Test
    void aPoisonThatDoesNotShowCannotBeFoundByTreatingIt() {
        Table.with(MEDICS)
                .homebrew(VENOM.replace("dc: 20", "dc: 20\n    onset: 1 hour"))
                .play("expose Ez venom", 5)
                .play("use Ez treat-poison")
                .shows("There is no poison to treat, so nothing happens.");
    }

    @Test
    void oneBlessServesThree() {
        Table table = Table.with(FOUR + "give Cleric bless --count 3").play("use party bless");
        assertThat(count(table, "bless")).isEqualTo(1);
        table.play("advance 1min\nuse party bless")
                .says("There is no bless left")
                .play("save Rogue,Mage con 10", 3, 5, 5)
                .says("+3 bless (1d4) = 8", "5 +0 = 5");
    }

    @Test
    void aSecondBlessRenewsAndHelpsDeathSaves() {
        Table.with(FOUR + "use Val bless\nuse Val bless\ndamage Val 30")
                .play("advance 1r", 2, 8)
                .says("8 +0 +2 bless (1d4) = 10");
    }

    @Test
    void plusAddsToTheHealingWhichTheCasterRolls() {
        Table table = Table.with(FOUR + "damage Val 20")
                .play("use Val cure-wounds --plus 3 --by Cleric", 2, 5)
                .leaves("Val", "up 20/30");
        assertThat(rollers(table)).containsExactly("Cleric");
    }

    @Test
    void aHealersKitHasTenUsesAndNeedsNoCheck() {
        Table table =
                Table.with(FOUR + "give Cleric healers-kit\ndamage Mage 14").play("use Mage healers-kit", 2);
        assertThat(table.status("Mage")).isEqualTo(Status.STABLE);
        assertThat(count(table, "healers-kit")).isEqualTo(9);
    }

    @Test
    void protectionFromPoisonCuresGuardsAndHalves() {
        Table.with(FOUR + "expose Val truth-serum --no-save")
                .play("use Val protection-from-poison")
                .play("expose Val serpent-venom", 2, 3, 4, 4, 4)
                .says("advantage")
                .leaves("Val", "up 24/30");
    }

    @Test
    void whatCannotApplyIsRefused() {
        Table.with(MEDICS + "add Mule --system pf2e --hp 20 --trait animal\nadd Scout --hp 20 --group scouts")
                .refuses("use Ez antidote --plus 2", "heals no hit points")
                .refuses("use Ez antidote --dc 12", "has no check")
                .refuses("use Ez treat-wounds --by Mule", "is an animal")
                .refuses("use Ez treat-wounds --by Scout", "has no Medicine")
                .refuses("use Scout treat-wounds", "has no Medicine")
                .refuses("use Scout treat-wounds --by Kyra", "not in Kyra's group");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {text: Nothing.}                                  | needs an effect or a check
            {check: {skill: survival, pass: heal 1}}          | needs a dc
            {check: {skill: fort, dc: 10}}                    | is a save
            {check: {skill: con, dc: 10, fail: 1 Con*}}       | second save
            {effect: heal 1, again: next save}                | no hazard whose save
            {effect: heal 1, serves: 0}                       | serves
            """)
    void aBadRowIsRefused(String row, String words) {
        Table.with("").file("bad.yaml", "pack: bad\nitems:\n  salve: " + row).refuses("pack bad.yaml", words);
    }
}
