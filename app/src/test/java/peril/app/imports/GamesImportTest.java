package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.imports.Importing.EMPTY;
import static peril.app.imports.Importing.play;
import static peril.app.imports.Importing.read;
import static peril.app.imports.Importing.refused;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import peril.creature.Sheet;
import peril.hazard.Creature;
import peril.text.Refusal;
import peril.world.World;

/** From a file to a character who can be played, in each game. */
class GamesImportTest {
    static World imported(String text, World world) {
        return play(world, read(text, world).lines());
    }

    private static String standing(World world, String name) {
        Creature creature = world.creature(name);
        Sheet sheet = creature.sheet();
        StringBuilder standing = new StringBuilder(creature.vitals().hp(sheet) + " of "
                + creature.vitals().maxHp(sheet) + " +" + creature.vitals().temporaryHp());
        sheet.game().tracks().stream()
                .filter(track -> creature.vitals().get(track) > 0)
                .forEach(track -> standing.append(
                        ", " + track.id() + " " + creature.vitals().get(track)));
        return standing.toString();
    }

    private static Import.File file(String sample) {
        return new Import.File(sample, Samples.text(sample).getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void aFighterArrivesHurtAndExhausted() {
        World world = imported(Samples.text("beyond.json"), EMPTY);
        assertThat(standing(world, "Brannoc")).isEqualTo("45 of 54 +4, exhaustion 2");
        assertThat(world.creature("Brannoc").sheet().summary())
                .contains("Con save +6", "resists poison", "darkvision", "heavy armor");
        assertThat(read(Samples.text("beyond.json")).report())
                .contains(
                        "  Con save +6 = 2 Con + 3 proficiency + 1 Cloak of Protection",
                        "  Not counted: species: advantage on saving throws (against poison).");
    }

    @Test
    void drainedLowersTheMaximumOnceAndTheCurrentFigureStands() {
        assertThat(standing(imported(Samples.text("pf2e.json"), EMPTY), "Torvald"))
                .isEqualTo("60 of 122 +0, drained 1");
    }

    @Test
    void levellingUpKeepsWoundsAndHazards() {
        World world = play(
                imported(Samples.text("pathbuilder.json"), EMPTY), List.of("damage Ysolde 30", "expose Ysolde hunger"));
        String ninth = Samples.edited("pathbuilder.json", "'level': 8", "'level': 9");
        assertThat(read(ninth, world).characters().get(0).values())
                .contains(new Preview.Value(
                        "Hit points", "130", "145", "10 ancestry + 9 levels x (10 class + 4 Con + 1 feats)"));
        World later = imported(ninth, world);
        assertThat(standing(later, "Ysolde")).startsWith("115 of 145");
        assertThat(later.creature("Ysolde").agenda().find("hunger")).isNotNull();
    }

    @Test
    void theFilesWoundsDoNotReplaceThoseOfPlay() {
        World world = play(imported(Samples.text("dnd5e.json"), EMPTY), List.of("heal Lia 5"));
        Import again = read(Samples.text("dnd5e.json"), world);
        assertThat(again.lines()).isEmpty();
        assertThat(again.report())
                .contains("  Wounds and conditions stay as they are here. The file has: now at 20 of 37.");
    }

    @Test
    void whatAGameCannotHoldIsNamed() {
        assertThat(read(Samples.edited("pf2e.txt", "Weaknesses fire 3", "Weaknesses cold iron 3"))
                        .report())
                .anyMatch(line -> line.contains("Not counted") && line.contains("weakness to cold iron 3"));
        assertThat(read("Name,System,HP,Current HP,Temp HP,Str,Exhaustion\nAl,pf2e,10,11,SET:20,14,2")
                        .report())
                .contains(
                        "  Not on a Pathfinder 2e sheet: Str.",
                        "  Not counted: exhaustion 2; \"11\" current hit points, which is over the maximum of 10; \"SET:20\" temporary hit points, which is no number.");
    }

    @Test
    void aSpreadsheetFor5e() {
        Import party = read("""
                Character,Class,Max HP,HP,Temp HP,CON,Constitution Save,Exhaustion,Resistances,Senses
                Lia,Fighter 3/Rogue 2,40,31,5,14,+5,1,"fire, cold",Darkvision 60 ft.
                Bo,Wizard,12,12,0,10,,0,,
                """);
        assertThat(party.lines())
                .containsExactly(
                        "add Lia --system 5e --hp 40 --level 5 --con 14 --con-save 5 --hit-die 10 --gear none --trait darkvision --resist fire,cold",
                        "condition Lia \"exhaustion 1\"",
                        "set Lia --current-hp 31",
                        "set Lia --temp-hp 5",
                        "add Bo --system 5e --hp 12 --con 10 --hit-die 6");
        assertThat(party.report())
                .contains(
                        "  Level 5 = 3 Fighter + 2 Rogue",
                        "  Taken as 5e, from the columns. A System column can say otherwise.");
    }

    @Test
    void aSpreadsheetIsOfTheTablesGameUnlessItShowsOtherwise() {
        World pathfinder = play(EMPTY, List.of("rule system pf2e"));
        assertThat(read("Name,HP,Con,Fort\nAl,9,+2,7\nBo,9,14,7\nCy,9,2,7", pathfinder)
                        .lines())
                .allMatch(line -> line.endsWith("--system pf2e --hp 9 --con-mod 2 --fort 7"));
        assertThat(read("Name,HP,Con,Con Mod,Fort\nAl,9,14,2,7").lines())
                .containsExactly("add Al --hp 9 --con 14 --fort 7");
        assertThat(refused("Name,System,HP,Con,Con Mod\nAl,Pathfinder 2e,9,14,3"))
                .contains("Con +3", "Con +2");
    }

    @Test
    void aLevelMayBeWrittenByClass() {
        for (String text : List.of(
                "Level\nAl,9,Fighter 3/Rogue 2",
                "Class & Level\nAl,9,Ftr 3 / Rog 2",
                "Class,Class Level\nAl,9,Bard,5",
                "Class/Level,Level\nAl,9,Bard 5,5")) {
            assertThat(read("Name,HP," + text).lines()).containsExactly("add Al --hp 9 --level 5");
        }
        assertThat(refused("Name,HP,Level\nAl,9,Fighter 3/Rogue")).contains("column C");
    }

    @Test
    void groupsAndAppetitesComeAlongAndNobodyIsMovedBack() {
        String text = "Name,HP,Group,Eats\nMule,19,Pack Train,3\nAl,9,,\nBo,9,pack train,";
        World world = imported(text, EMPTY);
        assertThat(world.creatures())
                .extracting(each -> each.sheet().group())
                .containsExactly("Pack Train", "party", "Pack Train");
        assertThat(read(text).lines()).contains("add Mule --group \"Pack Train\" --hp 19 --eats 3");
        assertThat(imported(PartyCsv.of(world), EMPTY).creatures()).isEqualTo(world.creatures());

        Import again = read(text, play(world, List.of("move Bo party")));
        assertThat(again.lines()).isEmpty();
        assertThat(again.report()).contains("  Stays in party, though the file has \"pack train\".");
    }

    @Test
    void aScoreThatIsRaisedForAWhileIsExportedAsItWas() {
        World world = play(EMPTY, List.of("add Al --hp 9 --con 12", "use Al buffout"));
        assertThat(world.creature("Al").sheet().summary()).contains("Con 16");
        assertThat(imported(PartyCsv.of(world), EMPTY).creature("Al").sheet().summary())
                .contains("9 hit points", "Con 12");
        assertThat(read("Name,HP,Con\nAl,9,12", world).lines()).isEmpty();
    }

    @Test
    void namesMayStandUnderAnotherHeading() {
        Import party = read("Number,Player,Type,HP,AC\n1,Al,Fig,12,15\n1,Bo,Osito,17,11");
        assertThat(party.lines()).containsExactly("add Fig --hp 12", "add Osito --hp 17");
        assertThat(party.report()).contains("The names were taken from \"Type\".");
        assertThat(refused("Type,HP\nRat,2\nRat,3")).contains("none with a column of names");
    }

    @Test
    void theGmChoosesAmongAFilesCharacters() {
        List<Import.File> files = List.of(file("herolab.xml"), file("5e.txt"));
        Import chosen = Import.preview(files, List.of("ash", " Bog Warden"), EMPTY);
        assertThat(play(EMPTY, chosen.lines()).creatures())
                .extracting(Creature::name)
                .containsExactly("Ash", "Bog Warden");
        assertThat(chosen.report()).contains("Not chosen: Maren.");
        assertThatThrownBy(() -> Import.preview(files, List.of("Marin"), EMPTY))
                .hasMessageContaining("Did you mean Maren?");
    }

    @Test
    void anExportsNamesAreMadeFitForCommands() {
        String block = Samples.edited("d20.txt", "Ridge Scout", "Scout, Ridge");
        assertThat(read(block + block).characters())
                .extracting(Preview::name)
                .containsExactly("Scout Ridge", "Scout Ridge 2");
    }

    @Test
    void aPartyOfEveryGameIsExportedAndComesBackTheSame() {
        World world = play(
                EMPTY,
                Import.preview(Samples.ALL.stream().map(GamesImportTest::file).toList(), List.of(), EMPTY)
                        .checked()
                        .lines());
        assertThat(world.creatures()).hasSize(10);
        String csv = PartyCsv.of(world);
        assertThat(imported(csv, EMPTY).creatures().stream().map(Creature::sheet))
                .containsExactlyElementsOf(
                        world.creatures().stream().map(Creature::sheet).toList());
        assertThat(read(csv, world).lines()).isEmpty();
    }

    @Test
    void limitsAreStated() {
        assertThat(refused("{\"a\":".repeat(101) + "1" + "}".repeat(101))).contains("nested over 100 deep");
        assertThat(refused("{\"a\":[" + "0,".repeat(2_000_000) + "0]}")).contains("over 2,000,000");
        assertThat(refused("<a>".repeat(102) + "</a>".repeat(102))).contains("nested over 100 deep");
        assertThat(refused(Samples.edited("d35e.json", "'max': 16", "'max': 16, 'max': 61")))
                .contains("\"max\" is given twice");
    }

    @Test
    void aDamagedFileIsRefusedOrPlayable() {
        Random random = new Random(7);
        List<String> junk =
                List.of("", "0", "-1", "99999999999", "null", "\"\"", "[]", "{}", "x", "\n", "1e9", "\u001b");
        int refusals = 0;
        for (String sample : Samples.ALL) {
            String[] tokens = Samples.text(sample).split("\\b", -1);
            for (int trial = 0; trial < 150; trial++) {
                String[] damaged = tokens.clone();
                damaged[random.nextInt(damaged.length)] = junk.get(random.nextInt(junk.size()));
                Import read;
                try {
                    read = read(String.join("", damaged));
                } catch (Refusal refusal) {
                    assertThat(refusal.getMessage()).startsWith("party").doesNotContain("\u001b");
                    refusals++;
                    continue;
                }
                assertThat(play(EMPTY, read.lines()).creatures()).hasSameSizeAs(read.characters());
                assertThat(read.report()).noneMatch(line -> line.contains("\u001b"));
            }
        }
        assertThat(refusals).isBetween(100, 1_200);
    }

    @Test
    void anAppetiteMayHaveADecimalCommaAndIsRefusedAtItsOwnCell() {
        assertThat(read("Name;HP;Eats\nMule;19;1,5").lines()).containsExactly("add Mule --hp 19 --eats 1.5");
        assertThatThrownBy(() -> read("Name,HP,Eats\nMule,19,lots"))
                .hasMessageContainingAll("column C", "Eats cannot be \"lots\"");
    }
}
