package peril.games.fifth.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.Table;
import peril.pack.PasteStyles;
import peril.paste.Affliction;

/** Every action here is invented. */
class ActionsTest {
    private static final String HIT_2014 = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: ";
    private static final String HIT_2024 = "Melee Attack Roll: +4, reach 5 ft. Hit: ";

    private static Table pasting(String text) {
        return new Table()
                .file("paste.txt", text)
                .play("rule system 5e\npack paste.txt\nadd Lia --level 3 --hp 30 --str 9\nadd Foe --hp 9 --group foes");
    }

    private static Map<String, Object> keys(String text) {
        List<Affliction> read = PasteStyles.read(text, "", List.of()).afflictions();
        assertThat(read).hasSize(1);
        Map<String, Object> keys = new LinkedHashMap<>(read.get(0).keys());
        keys.keySet().removeAll(List.of("kind", "name", "text", "options", "cases"));
        return keys;
    }

    @Test
    void aTouchDrainsOnAFailureAndOnlyHurtsOnASuccess() {
        pasting("""
                        Bog Wight's Touch. Constitution Saving Throw: DC 13, one creature within 5 feet. Failure: 7 (2d6) \
                        Necrotic damage, and the target's Hit Point maximum decreases by an amount equal to the damage \
                        taken. Success: Half damage only.""")
                .play("expose Lia bog-wights-touch", 13, 3, 4)
                .leaves("Lia", "up 27/30")
                .play("expose Lia bog-wights-touch", 12, 3, 4)
                .leaves("Lia", "up 20/23");
    }

    @Test
    void aStingIsShakenOffAtTheEndOfATurn() {
        pasting(new ActionStyle().example())
                .play("turns Foe,Lia\nexpose Lia reed-wasp-sting\nturn", 11)
                .leaves("Lia", "up 30/30, poisoned; reed-wasp-sting")
                .play("turn", 12)
                .leaves("Lia", "up 30/30");
    }

    @Test
    void anOldCurseTakesItsTollEachDayUntilItIsLifted() {
        pasting("Peat Fist. " + HIT_2014 + """
                        4 (1d4 + 2) bludgeoning damage. If the target is a creature, it must succeed on a DC 14 \
                        Constitution saving throw or be cursed with peat rot. The cursed target can't regain hit points, \
                        and its hit point maximum decreases by 7 (2d6) for every 24 hours that elapse. The curse lasts \
                        until removed by holy magic.""")
                .play("expose Lia peat-fist\nadvance 2d", 1, 13, 1, 1, 6, 6)
                .leaves("Lia", "up 16/16, cursed, no-healing; peat-fist")
                .play("use Lia remove-curse\nadvance 1d")
                .leaves("Lia", "up 30/30");
    }

    @Test
    void aNewCurseNeedsNoSaveAndKillsThoseWhomTheBlowFells() {
        Table table = pasting("Peat Fist. " + HIT_2024 + """
                4 (1d4 + 2) Bludgeoning damage. If the target is a creature, it is cursed. While cursed, the target's Hit \
                Point maximum doesn't return to normal when finishing a Long Rest. A creature dies if reduced to 0 Hit \
                Points by this attack.""");
        table.play("damage Lia \"5 max hp\"\nexpose Lia peat-fist\nadvance 1d", 1)
                .leaves("Lia", "up 25/25, cursed; peat-fist");
        table.play("damage Lia 22\nexpose Lia peat-fist", 1).leaves("Lia", "dead 0/25");
    }

    @Test
    void theOlderDrainOfStrengthGoesWithAShortRest() {
        pasting("Gloom. " + HIT_2014 + """
                        2 necrotic damage, and the target's Strength score is reduced by 1d6. The target dies if this \
                        reduces its Strength to 0. Otherwise, the reduction lasts until the target finishes a short or long rest.""")
                .play("expose Lia gloom", 5)
                .leaves("Lia", "up 28/30, Str 4")
                .play("rest Lia short --dice 0\nadvance 1h")
                .leaves("Lia", "up 28/30");
    }

    @Test
    void whatASheetCannotShowIsAnOption() {
        Table table = pasting("Tusk. " + HIT_2024 + """
                3 Piercing damage, or 1 Piercing damage if the hog is Bloodied. If the target is a Large or smaller \
                creature and the hog moved 20+ feet straight toward it immediately before the hit, the target takes an \
                extra 4 Piercing damage and has the Prone condition.""");
        table.play("expose Lia tusk --exempt").leaves("Lia", "up 27/30");
        table.play("expose Lia tusk --attack standing --other-damage").leaves("Lia", "up 26/30");
        table.play("expose Lia tusk").says("(charging)").leaves("Lia", "up 19/30, prone");
    }

    @Test
    void aGlareFellsTheWeakAndHurtsTheRest() {
        pasting("""
                        Glare. Wisdom Saving Throw: DC 11, one creature. Failure: If the target has 25 Hit Points or fewer, it \
                        drops to 0 Hit Points. Otherwise, the target takes 5 Psychic damage.""")
                .play("expose Lia glare", 1)
                .leaves("Lia", "up 25/30")
                .play("expose Lia glare", 1)
                .leaves("Lia", "dying 0/30, unconscious, helpless");
    }

    @Test
    void aMonsterMayGrappleInPlaceOfItsDamage() {
        pasting(
                        "Paw. " + HIT_2014
                                + "4 slashing damage. Instead of dealing damage, the cat can grapple the target (escape DC 11).")
                .play("expose Lia paw")
                .leaves("Lia", "up 26/30")
                .play("expose Lia paw --grapple")
                .leaves("Lia", "up 26/30, grappled; paw");
    }

    @Test
    void theExemptMakeNoSave() {
        pasting("Nail. " + HIT_2014 + """
                        3 slashing damage. If the target is a creature other than an elf, it must succeed on a DC 10 \
                        Constitution saving throw or be paralyzed for 1 minute. The target can repeat the saving throw at \
                        the end of each of its turns, ending the effect on itself on a success.""").play("expose Lia nail --exempt").leaves("Lia", "up 27/30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            until the start of the imp's next turn        | poisoned 1 round
            until the end of the marsh imp's next turn    | poisoned until end of source's next turn
            until the end of Vesk's next turn             | poisoned until end of source's next turn
            until the end of its next turn                | poisoned until end of next turn
            until the end of the target's next turn       | poisoned until end of next turn
            until the start of its next turn              | poisoned until start of next turn
            until the end of its turn                     | poisoned until end of turn
            for 5 (2d4) minutes                           | poisoned 2d4 minutes
            for 1 hour or until it takes damage           | poisoned 1 hour or until damaged
            """)
    void aDurationNamesWhoseTurn(String printed, String effect) {
        assertThat(keys("Barb. " + HIT_2024 + "1 Piercing damage, and the target has the Poisoned condition " + printed
                        + "."))
                .isEqualTo(Map.of("on-hit", "1 piercing", "effect", effect));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            , taking 9 (2d8) cold damage on a failed save, or half as much damage on a successful one. | effect=2d8 cold, success=half, dc=12
            " or take 3 (1d6) fire damage and be knocked prone. The drake can then fly up to half its speed." | effect=1d6 fire and prone, dc=12
            " or be deafened for 1 hour. If the saving throw fails by 5 or more, the target is also stunned for the same duration." | effect=deafened 1 hour, badly=deafened 1 hour and stunned 1 hour, dc=12, fails-by=5
            ". On a failed save, the creature is restrained. It must repeat the saving throw at the end of its next turn. On a success, the effect ends. On a failure, the creature is petrified for 8 hours." | effect=restrained, dc=12, repeat=next turn, second-failure=petrified 8 hours
            " or be frightened for 1 minute. If a creature's saving throw is successful, the creature is immune to this for the next 24 hours." | effect=frightened 1 minute, dc=12, immunity=24 hours
            " or be charmed. While charmed in this way, the target takes 2 (1d4) psychic damage at the start of each of its turns. It can repeat the saving throw at the end of each of its turns, ending the effect on a success." | effect=charmed, dc=12, rests-on=charmed, repeat=1/round, each-time=1d4 psychic, every=1 round, in-turn=start
            """)
    void theOlderBooksSentences(String rest, String row) {
        assertThat(keys("Gust. Each creature within 10 ft. of the drake must make a DC 12 Wisdom saving throw" + rest))
                .hasToString("{save=wis-save, " + row + "}");
    }

    /** What is played, and words that must be in a reminder. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            5 (2d4) Cold damage, and the target is pushed 10 feet away and has the Prone condition. | 2d4 cold and prone | pushed 10 feet
            5 (2d4) Cold damage, and the target has the Stunned condition unless it wears iron.     | 2d4 cold | Stunned condition unless it wears iron
            The target has the Stunned condition and is hurled into the void until the end of its next turn. | none | hurled into the void
            If the target has 20 Hit Points or fewer, it melts. Otherwise, it takes 9 (2d8) Cold damage. | none | Otherwise, it takes 9
            If the target is Small or smaller, it has the Prone condition.                           | none | Small or smaller
            The target has the Blinded and Deafened conditions for 1d4 rounds.                       | none | for 1d4 rounds
            The target takes 7 (2d6) Acid damage at the start of each of the ooze's turns.           | none | each of the ooze's turns
            The target has the Restrained condition. It can make a DC 12 Strength check. On a failure, it dies. | restrained | On a failure, it dies
            The target has the Charmed condition until it finishes a Long Rest.                      | none | finishes a Long Rest
            7 (2d6) Fire damage for every 5 feet that it moves.                                      | none | for every 5 feet
            """)
    void whatIsNotUnderstoodIsNotPlayedAndIsNotDropped(String failure, String effect, String reminder) {
        Map<String, Object> keys = keys("Hex. Wisdom Saving Throw: DC 12, one creature. Failure: " + failure);
        assertThat(keys).containsEntry("effect", effect).doesNotContainKeys("second-failure", "every");
        assertThat(keys.get("failure-reminder") + " " + keys.get("reminder")).contains(reminder);
    }

    @Test
    void aSaveThatSomeoneElseMakesIsNotTheVictims() {
        assertThat(keys(
                        "Toss. The ogre flings a creature. If it is flung at another creature, that creature must succeed"
                                + " on a DC 13 Dexterity saving throw or be knocked prone."))
                .doesNotContainKey("save")
                .containsEntry("effect", "none");
    }

    @Test
    void aTimeCountedFromTheMonstersTurnIsLeftToTheGmWhenItActsOutOfTurn() {
        Table table = pasting("Word (Costs 2 Actions). The target must succeed on a DC 16 Charisma saving throw or be"
                + " stunned until the end of the king's next turn.");
        table.play("expose Lia word\nadvance 1min", 1).leaves("Lia", "up 30/30, stunned, helpless; word");
        assertThat(table.world().rulebook().hazard("word").with(Map.of()).unplayed())
                .singleElement()
                .asString()
                .contains("outside the monster's turn");
    }

    @Test
    void proseMarkdownAndAPagesLineBreaksChangeNothing() {
        Map<String, Object> plain = keys("Spit. Dexterity Saving Throw: DC 11, one creature. Failure: 4 (1d6 + 1) Acid"
                + " damage, and the target has the Blinded condition for 1 minute. Success: Half damage only.");
        assertThat(plain).containsEntry("effect", "1d6+1 acid and blinded 1 minute");
        assertThat(keys("""
                        It lurks in the reeds, as the locals will tell you.

                        > ***Spit (Recharge 5–6).*** _Dexterity Saving Throw:_ DC 11, one creature. *Failure:* 4 (1d6 + 1) Acid
                        > damage, and the target has the [Blinded](rules.md) condition for 1 minute. _Success:_ Half damage only.
                        """)).isEqualTo(plain);
        assertThat(keys("""
                        It lurks in the reeds. Spit (Recharge 5-6). Dexterity Saving
                        Throw: DC 11, one creature. Failure: 4 (1d6 +
                        1) Acid dam-
                        age, and the target has the
                        Blinded condition for 1 minute.
                        Success: Half damage only.
                        """)).isEqualTo(plain);
    }

    @Test
    void plainDamageAndWordsWithNoNameAreRefused() {
        assertThatThrownBy(() -> keys("Club. " + HIT_2024 + "3 (1d6) Bludgeoning damage."))
                .hasMessageContaining("Plain damage needs no hazard");
        String nameless = "The target must succeed on a DC 9 Strength saving throw or be knocked prone.";
        assertThat(PasteStyles.read(nameless, "", List.of()).unread())
                .singleElement()
                .asString()
                .contains("It has no name");
        assertThat(PasteStyles.read(nameless, "Shove", List.of()).afflictions())
                .extracting(Affliction::name)
                .containsExactly("Shove");
    }

    @Test
    void theFootOfAPageIsNoPartOfTheSentenceThatItInterrupts() {
        String before = "Bog Touch. Constitution Saving Throw: DC 13, one creature. Failure: 7 (2d6) Necrotic dam-\n";
        String after = "age, and the target has the Prone condition.";

        for (String foot : List.of(
                "342 System Reference Document 5.2.1\n",
                "342\nSystem Reference Document 5.2\n",
                "Not for resale. For personal use only.\nSystem Reference Document 5.1 261\n")) {
            assertThat(keys(before + foot + after)).containsEntry("effect", "2d6 necrotic and prone");
        }
    }
}
