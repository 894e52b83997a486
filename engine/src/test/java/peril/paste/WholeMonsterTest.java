package peril.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.pack.PasteStyles;

/** Every block here is invented. */
class WholeMonsterTest {
    private static final String HEAD = """
            Fen Drake Creature 4
            Large Dragon
            Perception +11; darkvision
            Str +4, Dex +2, Con +3, Int -1, Wis +1, Cha +0
            AC 21; Fort +12, Ref +10, Will +9
            HP 60; Immunities paralyzed
            Speed 20 feet, fly 50 feet
            Melee [one-action] stinger +14 (reach 10 feet), Damage 2d6+4 piercing plus drake venom
            """;
    private static final String DRAKE = HEAD + """
            Drake Venom (poison) Saving Throw DC 20 Fortitude; Maximum Duration 6 rounds; Stage 1 1d6 poison damage (1 round); Stage 2 2d6 poison damage (1 round)
            Bog Breath [two-actions] (acid, primal) The drake spits mud that deals 2d6 acid damage in a 30-foot cone (DC 20 basic Reflex save). It can't use Bog Breath again for 1d4 rounds.
            Croak [one-action] (auditory) Each creature within 30 feet must attempt a DC 20 Will save.
            Critical Success The creature is unaffected.
            Success The creature is frightened 1.
            Failure The creature is clumsy 1 and deafened for 1 round.
            Critical Failure The creature is frightened 3 and drops what it holds.
            Trample [three-actions] Medium or smaller, claw, DC 20
            """;
    private static final String FIRST = """
            Reed Wyrm CR 5
            XP 1,600
            N Large dragon
            hp 52 (7d12+7)
            Fort +6, Ref +6, Will +6
            Melee sting +9 (1d6+4 plus poison)
            Special Attacks breath weapon (30-ft. line, DC 14, 2d6 acid), trample (1d8+6, DC 17)
            Str 19, Dex 12, Con 13, Int 7, Wis 12, Cha 9
            Base Atk +7; CMB +12; CMD 23
            SPECIAL ABILITIES
            Poison (Ex) Sting—injury; save Fort DC 14; frequency 1/round for 6 rounds; effect 1d2 Con; cure 1 save.
            Musk (Ex) Those within 10 feet must succeed at a DC 14 Fortitude save or be sickened for 1d4 rounds. The save DC is Constitution-based.

            Reed wyrms nest in the shallows.
            """;
    private static final String REVISED = """
            Wyvern
            Large Dragon
            Hit Dice: 5d12+5 (37 hp)
            Base Attack/Grapple: +5/+12
            Saves: Fort +5, Ref +5, Will +5
            Abilities: Str 17, Dex 12, Con 13, Int 6, Wis 12, Cha 9
            Poison (Ex): Injury, Fortitude DC 13, initial damage 1d4 Dex,
            secondary damage 1d6 Con. The save DC is Constitution-based.
            Disease (Ex): Reed fever—bite, Fortitude DC 12, incubation period 1d3 days, damage 1d3 Str.
            Skills: It has a +2 racial bonus on Hide checks.
            """;

    private static Paste read(String text) {
        return PasteStyles.read(text, "", List.of());
    }

    private static List<String> names(Paste paste) {
        return paste.afflictions().stream().map(Affliction::name).toList();
    }

    private static Table withKyra(String monster) {
        return new Table()
                .file("drake.txt", monster)
                .play("add Kyra --system pf2e --hp 40 --fort 9 --reflex 9 --will 9\npack drake.txt");
    }

    @Test
    void aMonstersVenomAndItsActionsAreNamedForIt() {
        withKyra(DRAKE)
                .says("3 new hazards: fen-drake-venom, fen-drake-bog-breath, fen-drake-croak")
                .says("Fen Drake Trample is left to you. It has a DC, and does not say for which save.")
                .play("expose Kyra fen-drake-venom", 5, 4)
                .leaves("Kyra", "up 36/40; fen-drake-venom");
    }

    @Test
    void itsBreathIsABasicSave() {
        Table table = withKyra(DRAKE);
        table.play("expose Kyra fen-drake-bog-breath", 11, 3, 4).leaves("Kyra", "up 37/40");
        table.play("expose Kyra fen-drake-bog-breath", 1, 3, 4).leaves("Kyra", "up 23/40");
    }

    @Test
    void eachDegreeOfItsCroakBringsItsOwnResult() {
        withKyra(DRAKE).play("expose Kyra fen-drake-croak", 20).leaves("Kyra", "up 40/40");
        withKyra(DRAKE).play("expose Kyra fen-drake-croak", 11).leaves("Kyra", "up 40/40, frightened 1");
        withKyra(DRAKE)
                .play("expose Kyra fen-drake-croak", 5)
                .leaves("Kyra", "up 40/40, clumsy 1, deafened")
                .play("advance 1r")
                .leaves("Kyra", "up 40/40");
        withKyra(DRAKE)
                .play("expose Kyra fen-drake-croak", 1)
                .says("drops what it holds")
                .leaves("Kyra", "up 40/40, frightened 3");
    }

    @Test
    void aColumnFromABookReadsAsAPageFromASiteDoes() {
        String column = DRAKE.lines()
                .map(line -> line.replaceAll("(.{30,48}) ", "$1\n"))
                .collect(Collectors.joining("\n"));
        assertThat(read(column).afflictions().stream().map(Affliction::keys).toList())
                .isEqualTo(
                        read(DRAKE).afflictions().stream().map(Affliction::keys).toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            It must succeed at a DC 20 Will save or be slowed 1 for 1 round (slowed 2 on a critical failure). | damage slowed 1 for 1 round; critical slowed 2 for 1 round
            It must succeed at a DC 20 Will save or be dazzled for 1 round (or blinded for 1 minute on a critical failure). | damage dazzled for 1 round; critical blinded for 1 minute
            It must attempt a DC 20 Will save. On a failure, it is clumsy 1 and slowed 1 until the end of its next turn. | damage clumsy 1 for next-turn and slowed 1 for next-turn
            It must succeed at a DC 20 Will save or be frightened 2 and fleeing for 1 round. | damage frightened 2 and fleeing for 1 round
            It must succeed at a DC 20 Will save or be clumsy 1 and slowed 1 while it stays near. | damage none; failure-reminder be clumsy 1 and slowed 1 while it stays near
            It must succeed at a DC 20 Will save or be clumsy 1 and slowed 1 until the drake's next turn. | damage none; failure-reminder be clumsy 1 and slowed 1 until the drake's next turn
            It takes 2d6 fire damage (DC 20 basic Will save). A creature that fails its save also takes 1d6 persistent fire damage. | damage 2d6 fire and 1d6 persistent fire
            It takes 2d6 fire damage or 3d6 cold damage (DC 20 basic Will save). | damage none; reminder It takes 2d6 fire damage or 3d6 cold damage (DC 20 basic Will save)
            It takes 2d6 fire or cold damage (DC 20 basic Will save). | damage none; reminder It takes 2d6 fire or cold damage (DC 20 basic Will save)
            It must succeed at a DC 20 Will save or be sickened 1 (plus mute on a critical failure). | damage sickened 1; critical sickened 1
            It must attempt a DC 20 Will save. A creature that fails its saving throw is dazzled for 1 round. | damage dazzled for 1 round
            It takes 2d6 fire damage. It must succeed at a DC 20 Will save or be sickened 1. | damage sickened 1; reminder It takes 2d6 fire damage
            It takes 2d6 fire damage (DC 20 basic Will save) plus drake venom. | damage 2d6 fire; reminder It takes 2d6 fire damage (DC 20 basic Will save) plus drake venom
            """)
    void onlyWhatIsSureIsPlayed(String action, String played) {
        Map<String, Object> keys =
                read(HEAD + "Glare [one-action] " + action).afflictions().get(0).keys();
        assertThat(Stream.of("damage", "critical", "failure-reminder", "reminder")
                        .filter(key -> !keys.getOrDefault(key, "").equals(""))
                        .map(key -> key + " " + keys.get(key))
                        .collect(Collectors.joining("; ")))
                .isEqualTo(played);
    }

    @Test
    void aFoundryActorGivesItsActionsAndNotItsSpells() {
        String actor = """
                {"name": "Fen Drake", "type": "npc", "system": {"saves": {"fortitude": {"value": 12}}}, "items": [
                 {"name": "Bog Breath", "type": "action", "system": {"description": {"value":
                  "<p>It deals @Damage[2d6[acid]] damage (@Check[reflex|dc:20|basic] save).</p>"}}},
                 {"name": "Sleep", "type": "spell", "system": {"description": {"value": "DC 20 Will save"}}}]}""";
        assertThat(read(actor).afflictions())
                .singleElement()
                .satisfies(breath -> assertThat(breath.keys())
                        .containsEntry("name", "Fen Drake Bog Breath")
                        .containsEntry("success", "half")
                        .containsEntry("damage", "2d6 acid"));
    }

    @Test
    void aPathfinderFirstMonstersPoisonIsCalledAfterItsAttack() {
        Table table = new Table()
                .file("wyrm.txt", FIRST)
                .play("add Val --system pf1e --hp 20 --con 14 --fort 2\npack wyrm.txt")
                .says("reed-wyrm-breath-weapon, reed-wyrm-sting, reed-wyrm-musk", "Trample is left to you");
        table.play("expose Val reed-wyrm-breath-weapon", 19, 3, 3).leaves("Val", "up 17/20");
        table.play("expose Val reed-wyrm-musk", 2, 3).leaves("Val", "up 17/20, sickened");
        assertThat(table.log()).doesNotContain("shallows");
    }

    @Test
    void aRevisedMonsterLeavesTheBooksOwnPoisonAlone() {
        Paste paste = read(REVISED);
        assertThat(paste.game().id()).isEqualTo("3.5");
        assertThat(names(paste)).containsExactly("Wyvern's Poison", "Wyvern Reed Fever");
        assertThat(paste.afflictions().get(0).keys())
                .containsEntry("secondary", "1d6 Con")
                .containsEntry("reminder", "");
    }

    @Test
    void anAfflictionAboveAMonsterIsNotLost() {
        String pox = "Pox (disease) Saving Throw DC 15 Fortitude; Stage 1 fatigued (1 day)\n\n";
        assertThat(names(read(pox + DRAKE))).startsWith("Pox", "Fen Drake Venom");
    }

    @Test
    void aMonsterWithNoHazardSaysSo() {
        assertThatThrownBy(() -> read(HEAD)).hasMessageContaining("no affliction, and no action that calls for a save");
    }

    @Test
    void severalGamesAtOnceAreRefusedWithTheLine() {
        String staged = "Pox (disease) Saving Throw DC 15 Fortitude; Stage 1 fatigued (1 day)\n\n";
        String revised = "Dune Poison (Ex): Injury, Fortitude DC 15, initial damage 1d4 Dex, secondary damage 1d6 Con.";
        assertThatThrownBy(() -> read(staged + revised))
                .hasMessageContainingAll("line 3 is in the style of 3.5", "Pathfinder 2e", "one game at a time");
        assertThatThrownBy(() -> read(DRAKE + FIRST)).hasMessageContainingAll("line 17", "Pathfinder 1e");
    }

    @Test
    void aStageThatCanNeverBeLeftIsPointedOut() {
        String pox =
                "Pox (disease) Saving Throw DC 15 Fortitude; Stage 1 fatigued (1 day); Stage 2 drained 1; Stage 3 death";
        assertThat(read(pox).remarks()).singleElement().asString().startsWith("Pox: Stage 2 has no interval");
        assertThat(read(pox.replace("Fortitude;", "Fortitude; Maximum Duration 6 days;"))
                        .remarks())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Legacy This doesn't reflect the latest rules and lore. Learn More",
                "Legacy\nLearn More",
                "Source: Tome of Reeds, page 12",
                "Monster Manual p. 12",
                "Add to Encounter",
                "shown with its lair"
            })
    void aSitesOwnTextUnderANameIsNotTheName(String site) {
        String block = "Monsters\nBog Eel\n" + site
                + "\nSmall beast\nHit Points 9\nSTR DEX CON INT WIS CHA\nBite. The bog eel bites.\n";
        assertThat(Monsters.in(block + block.replace("Eel", "Newt").replace("eel", "newt")))
                .extracting(Monster::name)
                .containsExactly("Bog Eel", "Bog Newt");
    }

    @Test
    void aSaveThatIsTheMonstersOwnIsNoHazard() {
        Paste paste = read(FIRST.replace("Musk (Ex)", """
                Mud Glide (Ex) It swims through mud. A dry earth spell cast on its pool throws it out, dazing
                the creature unless it succeeds on a DC 15 Fortitude save.
                Musk (Ex)"""));
        assertThat(names(paste)).contains("Reed Wyrm Musk").doesNotContain("Reed Wyrm Mud Glide");
        assertThat(paste.remarks()).anyMatch(remark -> remark.matches(".*Mud Glide is left to you.*own.*"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Stunned for 1 round, range 30 feet, Fortitude DC 15 negates.              | stunned for 1 round
            30-foot cone, once every 1d4 rounds, 1d4 Str damage; Will DC 15 negates.  | 1d4 Str
            Death (Fortitude DC 15 negates).                                          | death
            Turn to salt, range 30 feet, Fortitude DC 15 negates.                     | none
            Death, 5 HD or less, Fortitude DC 15 negates.                             | none
            2d6 fire damage and dazed for 1 round, Fortitude DC 15 negates the daze.  | none
            """)
    void aPlainEffectThatASaveNegatesIsPlayed(String printed, String effect) {
        Map<String, Object> keys = read(REVISED.replace("Skills:", "Gaze (Su): " + printed + "\nSkills:"))
                .afflictions()
                .get(2)
                .keys();
        assertThat(keys).containsEntry("damage", effect);
        assertThat(keys.get("reminder").equals("")).isEqualTo(!effect.equals("none"));
    }

    @Test
    void aNameThatIsSetInCapitalsIsWrittenAsInASentence() {
        assertThat(names(read(FIRST.replace("Reed Wyrm CR", "REED WYRM CR").replace("Musk", "MUSK"))))
                .contains("Reed Wyrm Sting", "Reed Wyrm Musk");
        assertThat(names(read("ADDER'S KISS OF WOE II\nType poison, injury; Save Fortitude DC 14\nEffect 1d2 Con")))
                .containsExactly("Adder's Kiss of Woe II");
    }

    @Test
    void whatATemplateAddsToTheScoresDoesNotChangeTheGame() {
        assertThat(read(REVISED + "\nAs a template\nStr +2, Dex +4, Con +4\n")
                        .game()
                        .id())
                .isEqualTo("3.5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Creating a Reedkin",
                "VARIANT WYRMS",
                "Wyrms as Characters",
                "All Monsters in \"Wyrm\"",
                "“Reedkin” is an acquired template that can be added to any dragon."
            })
    void whatIsPrintedBelowForOtherCreaturesIsNotThisOnes(String heading) {
        String curse = "\nCurse (Su): Whoever it bites must succeed on a DC 15 Will save or be shaken for 1 hour.\n";
        Paste paste = read(REVISED + heading + curse);
        assertThat(names(paste)).containsExactly("Wyvern's Poison", "Wyvern Reed Fever");
        assertThat(paste.remarks()).singleElement().asString().startsWith("Passed over as not Wyvern's own");
        assertThat(names(read(REVISED + "Combat" + curse))).contains("Wyvern Curse");
    }

    @Test
    void aFamilysPoisonsAreToldApartByTheirHeadings() {
        String poison =
                "\nCombat\nPoison (Ex): Injury, Fortitude DC 15, initial damage 1 Str, secondary damage 1 Str.\n";
        String head = REVISED.substring(0, REVISED.indexOf("Poison"));
        assertThat(names(read(head + "Drone" + poison + "Queen" + poison.replace("15", "19"))))
                .containsExactly("Wyvern Drone Poison", "Wyvern Queen Poison");
    }

    @Test
    void aLineBreakInAPagesSourceDoesNotEndASentence() {
        String page = REVISED.substring(0, REVISED.indexOf("Poison")).replaceAll("(?m)^.+$", "<p>$0</p>")
                + "<p>Reek (Ex): " + "It is foul. ".repeat(12)
                + "Those near must succeed on a DC 13 Fortitude save or be\n sickened for 2 rounds.</p>";
        assertThat(read(page).afflictions().get(0).keys()).containsEntry("damage", "sickened for 2 rounds");
    }

    @Test
    void aSwarmWithNoManeuversIsStillPathfindersAndItsPoisonIsNotCalledSwarm() {
        String swarm = FIRST.replace("CMB +12; CMD 23", "CMB —; CMD —");
        assertThat(read(swarm.replaceFirst("Poison \\(Ex\\).*\n", "")).game().id())
                .isEqualTo("pf1e");
        assertThat(names(read(swarm.replace("Sting—", "Swarm—")))).contains("Reed Wyrm Poison");
    }

    @Test
    void aCursesSaveMayFollowItsNameAndAColon() {
        Paste paste = read(FIRST.replace(
                "Musk (Ex)", "Last Word (Su) Curse of Reeds: save Will DC 16; effect 1d4 Cha damage.\nMusk (Ex)"));
        assertThat(paste.afflictions())
                .anySatisfy(curse ->
                        assertThat(curse.keys()).containsEntry("dc", 16).containsEntry("effect", "1d4 Cha"));
    }
}
