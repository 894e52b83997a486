package peril.app.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static peril.app.imports.Importing.EMPTY;
import static peril.app.imports.Importing.play;
import static peril.app.imports.Importing.read;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import peril.creature.stats.Status;
import peril.world.World;

/** Importing someone who is in the game already. */
class ReimportTest {
    private static World after(String... lines) {
        return play(EMPTY, List.of(lines));
    }

    private static World imported(String text, World world) {
        return play(world, read(text, world).lines());
    }

    private static int hp(World world) {
        return world.creature("Al").vitals().hp(world.creature("Al").sheet());
    }

    private static Status status(World world) {
        return world.creature("Al").vitals().status();
    }

    private static List<String> names(World world) {
        return world.creatures().stream().map(creature -> creature.name()).toList();
    }

    @Test
    void aLowerMaximumFellsNobody() {
        World hurt = after("add Al --hp 22 --con 18", "damage Al 15");

        assertThat(hp(imported("Name,HP\nAl,10", hurt))).isEqualTo(1);
        assertThat(String.join("\n", read("Name,HP\nAl,9/10", hurt).report()))
                .contains("Left with 1 hit point")
                .doesNotContain("stay as they are");
    }

    @Test
    void theReportSaysWhereTheSameWoundsLeaveThem() {
        assertThat(read("Name,HP\nAl,10", after("add Al --hp 30", "damage Al 5"))
                        .report())
                .contains("  Keeps their wounds, and so goes from 25 of 30 to 5 of 10.");
        assertThat(read("Name,HP\nAl,10", after("add Al --hp 30")).report()).noneMatch(line -> line.contains("wounds"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,HP\nAnna,12",
                "Name,HP\nAna Reyes,12",
                "Name,HP\nWren,12\nBo,9",
                "Name,HP,Str,Dex,Con\nWren,12,8,15,14"
            })
    void aNameThatMayHaveChangedInTheFileIsPointedOut(String file) {
        World party = after("add Ana --hp 9 --str 8 --dex 15 --con 14", "add Bo --hp 9");
        assertThat(read(file, party).report()).anyMatch(line -> line.contains("If they are one character, rename Ana"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Name,HP\nWren,9", "Name,HP\nAnna,9\nAna,9\nBo,9", "Name,HP,Group\nAnna,9,foes"})
    void aPlainNewcomerIsNot(String file) {
        assertThat(read(file, after("add Ana --hp 9", "add Bo --hp 9")).report())
                .noneMatch(line -> line.contains("rename"));
    }

    @Test
    void aHigherMaximumWakesNobody() {
        World later = imported("Name,HP\nAl,30", after("add Al --hp 10 --con 18", "damage Al 13"));

        assertThat(hp(later)).isEqualTo(-3);
        assertThat(status(later)).isEqualTo(Status.DYING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20", "special", "5e", "pf2e"})
    void noNewMaximumChangesAnyonesState(String game) {
        Random random = new Random(7);
        for (int trial = 0; trial < 80; trial++) {
            World before = after("add Al --hp 20 --system " + game, "damage Al " + (1 + random.nextInt(32)));
            World hurt = status(before) == Status.DYING && random.nextBoolean()
                    ? play(before, List.of("stabilize Al"))
                    : before;
            int most = 1 + random.nextInt(40);

            World later = imported("Name,HP\nAl," + most, hurt);

            assertThat(status(later)).isEqualTo(status(hurt));
            assertThat(hp(later)).isEqualTo(hp(hurt) <= 0 ? hp(hurt) : Math.max(1, hp(hurt) + most - 20));
        }
    }

    @Test
    void aScoreThatTheirDamageWouldUseUpIsRefused() {
        World weak = after("add Al --hp 30 --con 14 --str 14", "damage Al 7 Con", "damage Al 7 Str");

        assertThatThrownBy(() -> read("Name,HP,Con\nAl,30,6", weak))
                .hasMessageContainingAll("row 2", "leave them dead");
        assertThatThrownBy(() -> read("Name,HP,Str\nAl,30,6", weak)).hasMessageContaining("leave them helpless");
    }

    @Test
    void someoneRenamedInPlayIsUpdatedUnderTheNewName() {
        World renamed = after("add Scout --hp 5", "remove Scout", "add Scout --hp 9 --system 5e", "rename Scout Al");

        World later = imported("Name,HP\nScout,12", renamed);

        assertThat(names(later)).containsExactly("Al");
        assertThat(hp(later)).isEqualTo(12);
        assertThat(read("Name,HP\nScout,12", renamed).report()).contains("  Called \"Scout\" in the file.");
    }

    @Test
    void soIsAnExport() {
        World renamed = play(imported(Samples.text("dnd5e.json"), EMPTY), List.of("rename Lia Al"));

        assertThat(read(Samples.text("dnd5e.json"), renamed).lines()).isEmpty();
    }

    @Test
    void anOldNameIsFreeForSomeoneElse() {
        World renamed = after("add Scout --hp 9", "rename Scout Al");

        assertThat(names(imported("Name,HP\nScout,12\nAl,9", renamed))).containsExactly("Al", "Scout");
        assertThat(hp(imported("Name,HP\nScout,12", play(renamed, List.of("add Scout --hp 4")))))
                .isEqualTo(9);
    }

    @Test
    void aSecondMonsterIsNotTheOneThatWasGivenAName() {
        World named = play(imported(Samples.text("5e.txt"), EMPTY), List.of("rename \"Bog Warden\" Al"));

        assertThat(names(imported(Samples.text("5e.txt"), named))).containsExactly("Al", "Bog Warden");
    }

    @Test
    void currentHitPointsOverALoweredMaximumAreNamedAndLeftOut() {
        Import read = read("Name,System,Level,HP,Drained\nAl,pf2e,5,45/50,2");

        assertThat(read.lines()).noneMatch(line -> line.contains("current-hp"));
        assertThat(read.report()).anyMatch(line -> line.contains("over the lowered maximum of 40"));
    }
}
