package peril.paste;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import peril.Table;
import peril.pack.PasteStyles;

/** Text as it is copied from a site or a note. Every block here is invented. */
class WebPageTest {
    private static final String ROOT = """
            Pale root
            Source Fen Guide pg. 8
            Type poison (ingested); Save Fortitude DC 13

            Frequency 1/minute for 4 minutes

            Effect 1d2 Con damage; Cure 1 save
            """;
    private static final String LURK = """
            Bog Lurk CR 1
            hp 13 (2d8+4)
            Fort +2, Ref +2, Will +5
            Aura stench (30 ft., DC 12, 10 rounds)
            Special Attacks paralysis (1d4+1 rounds, DC 13, gnomes are immune)
            Str 13, Dex 15, Con 10, Int 13, Wis 14, Cha 14
            Base Atk +1; CMB +2; CMD 14

            SPECIAL ABILITIES

            Disease (Su)

            """;
    private static final String FEVER =
            "Reed Fever: Bite—injury; save Fort DC 13; onset 1 day; frequency 1/day; effect 1d3 Dex damage; cure 2 saves.\n";

    private static Paste read(String text) {
        return PasteStyles.read(text, "", List.of());
    }

    private static List<String> names(Paste paste) {
        assertThat(paste.unread()).isEmpty();
        return paste.afflictions().stream().map(Affliction::name).toList();
    }

    @Test
    void aSitesMenuIsNoNameAndItsNoticesAreNoReminder() {
        Paste paste =
                read("Home > Afflictions > Poisons\nAll Poisons\n" + ROOT + "Site Owner: nobody\n\nOther Sites\n");
        assertThat(names(paste)).containsExactly("Pale root");
        assertThat(paste.afflictions().get(0).keys()).containsEntry("cure", "1").containsEntry("reminder", "");
        assertThat(paste.remarks())
                .containsExactly(
                        "Passed over as the page's own text: lines 1 to 2, from \"Home > Afflictions > Poisons All\".",
                        "Passed over as the page's own text: lines 10 to 12, from \"Site Owner: nobody Other Sites\".");
    }

    @Test
    void aNoticeBetweenTwoPagesHidesNeither() {
        assertThat(names(read(ROOT + "\nSection 15: Copyright Notice\nFen Guide\n\n" + ROOT.replace("Pale", "Red"))))
                .containsExactly("Pale root", "Red root");
    }

    @Test
    void aNameThatBeginsLikeAMenuIsKept() {
        Paste paste = read(ROOT.replace("Pale root", "Home Brew"));
        assertThat(names(paste)).containsExactly("Home Brew");
        assertThat(paste.remarks()).isEmpty();
    }

    @Test
    void aStagedAfflictionIsNamedByTheLineAboveItsLevel() {
        assertThat(names(read("""
                        Skip to content
                        Curses Diseases
                        Reed Rot
                        Disease 0
                        Legacy Content
                        Disease
                        Source Fen Guide pg. 9

                        Saving Throw DC 13 Fortitude; Stage 1 sickened 1 (1 day); Stage 2 death
                        """))).containsExactly("Reed Rot");
    }

    @Test
    void aNotesAdviceUnderItsOwnHeadingIsPassedOver() {
        Paste paste = read("""
                # Eel Spit &emsp;*(Item 2)*

                - **Saving Throw:** DC 18 Fortitude
                - **Stage 1:** 1d4 poison damage (1 round)

                ## Tips

                - The target attempts a saving throw when hit.
                """);
        assertThat(names(paste)).containsExactly("Eel Spit");
        assertThat(paste.remarks()).singleElement().asString().contains("lines 6 to 8");
    }

    @Test
    void anAbilityWhoseFiguresAreAParagraphOfTheirOwnIsRead() {
        assertThat(names(read(LURK + FEVER + "\nLurks nest in mud.\n"))).contains("Bog Lurk Reed Fever");
        assertThat(names(read(LURK + "Its bite festers.\n\n" + FEVER))).hasSize(3);
    }

    @Test
    void paralysisAndStenchInBracketsAreFortitudeSaves() {
        new Table()
                .file("lurk.txt", LURK + FEVER)
                .play("add Val --system pf1e --hp 20\npack lurk.txt")
                .play("expose Val bog-lurk-stench", 11)
                .leaves("Val", "up 20/20, sickened")
                .play("expose Val bog-lurk-paralysis", 14, 2)
                .says("DC 13, fails", "Paralyzed for 3 rounds", "Gnomes are immune");
    }

    @Test
    void eachColumnOfATableIsACreatureWithTheAbilitiesUnderItsHeading() {
        Paste paste = read("""
                Lurk
                \tLurk\tLurk Lord, 3rd-Level Adept
                \tMedium Undead\tLarge Undead
                Hit Dice:\t2d12 (13 hp)\t5d12 (32 hp)
                Saves:\tFort +0, Ref +1, Will +4\tFort +1, Ref +2, Will +6
                Abilities:\tStr 12, Dex 12, Con —, Int 8, Wis 12, Cha 9\tStr 16, Dex 12, Con —, Int 8, Wis 14, Cha 9
                Dread (Su): The viewer must succeed on a DC 11 Will save or be paralyzed with fear for 1d4 rounds.
                Lurk Lord
                Dread (Su): The save DC against this lord's dread is 15.
                """);
        assertThat(names(paste)).containsExactly("Lurk Dread");
        assertThat(paste.afflictions().get(0).keys()).containsEntry("damage", "paralyzed for 1d4 rounds");
        assertThat(paste.remarks()).singleElement().asString().contains("Adept Dread is left to you");
    }

    @Test
    void aNotesStatblockFenceIsAWholeMonster() {
        Paste paste = read("""
                # Eel Swarm
                **Recall Knowledge**: DC 18

                ```statblock
                name: "Eel Swarm"
                level: "Creature 3"
                abilityMods: [2, +4, 3, -5, 0, -4]
                armorclass:
                  - name: AC
                    desc: "18; __Fort__: +8; __Ref__: +11; __Will__: +5;"
                health:
                  - name: HP
                    desc: "30"
                attacks:
                  - name: Nips
                    desc: "⬻ Each enemy takes 1d8 piercing damage (DC 20 basic Reflex save)."
                  - name: Eel Swarm Venom
                    desc: "([[Poison]]): **Saving Throw** DC 20 Fortitude; **Stage 1** 1d6 poison damage (1 round)"
                sourcebook: "Fen Guide"
                ```
                """);
        assertThat(names(paste)).containsExactly("Eel Swarm Nips", "Eel Swarm Venom");
        assertThat(paste.afflictions().get(1).keys().toString()).doesNotContain("Fen Guide");
    }

    @Test
    void anAbilityThatMayBeAnyColumnsIsNamedForTheFamily() {
        assertThat(names(read("""
                        \tFen Ant Drone\tFen Ant Queen
                        \tMedium Vermin\tLarge Vermin
                        Hit Dice:\t2d8 (9 hp)\t5d8 (22 hp)
                        Saves:\tFort +3, Ref +1, Will +0\tFort +4, Ref +2, Will +1
                        Abilities:\tStr 12, Dex 12, Con 10, Int 8, Wis 12, Cha 9\tStr 16, Dex 12, Con 10, Int 8, Wis 14, Cha 9
                        Soldier
                        Poison (Ex): Injury, Fortitude DC 12, initial and secondary damage 1d3 Str.
                        """))).containsExactly("Fen Ant Poison");
    }

    @Test
    void aPoisonWhoseFiguresAreInATableIsNamedAndLeftToTheGm() {
        String bySize = "Poison (Ex) It varies by size, as follows. The save DCs are Constitution-based.\n";
        assertThat(read(LURK + FEVER + bySize).remarks())
                .containsExactly("Bog Lurk Poison is left to you. It speaks of a save DC, and does not give one.");
    }

    @Test
    void aShapechangersAbilityIsNotNamedForItsForms() {
        assertThat(names(read("""
                        \tWerenewt, Human Form\tWerenewt, Newt Form
                        \tMedium Humanoid\tSmall Humanoid
                        Hit Dice:\t2d8 (9 hp)\t2d8 (9 hp)
                        Saves:\tFort +3, Ref +1, Will +0\tFort +4, Ref +2, Will +1
                        Abilities:\tStr 12, Dex 12, Con 10, Int 8, Wis 12, Cha 9\tStr 16, Dex 12, Con 10, Int 8, Wis 14, Cha 9
                        Poison (Ex): Injury, Fortitude DC 12, initial and secondary damage 1d3 Str.
                        """))).containsExactly("Werenewt Poison");
    }
}
