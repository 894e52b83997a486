package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import peril.Table;
import peril.creature.stats.Ability;
import peril.hazard.Rulebook;

class HomebrewPlayTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1d2 Str and 1d4 Con*               | 1d2 Str and 1d4 Con*
            1D2 STR, 1d4 Constitution*.        | 1d2 Str and 1d4 Con*
            1d2 Str + 1d4 Con *                | 1d2 Str and 1d4 Con*
            1d4–2 Con                          | 1d4-2 Con
            2 D6 + 1                           | 2d6+1
            2d6 points of damage               | 2d6
            3d6 fire damage, 1 Dex             | 3d6 fire and 1 Dex
            2d6 points of poison damage        | 2d6 poison
            n/a                                | nothing
            1d6 hp; 1 Wis                      | 1d6 and 1 Wis
            1d4 points of temporary Con damage | 1d4 Con
            1 permanent Con                    | 1 Con drain
            1 Con drain                        | 1 Con drain
            unconscious 1d3 hours              | unconscious 1d3 hours
            Unconsciousness 1d3 hours          | unconscious 1d3 hours
            knocked out for 1d3 hours          | unconscious 1d3 hours
            Paralysis (2d6 minutes)            | paralyzed 2d6 minutes
            paralysed for 1 minute             | paralyzed 1 minute
            Nausea d6 rounds                   | nauseated 1d6 rounds
            strong pain 3 rounds               | strong-pain 3 rounds
            itching                            | itching
            Death                              | death
            —                                  | nothing
            0                                  | nothing
            """)
    void effectsAreTypedAsBooksPrintThem(String printed, String read) {
        assertThat(Homebrew.figures(
                        Homebrew.load("hazards:\n x:\n  kind: poison\n  dc: DC 12\n  initial: " + printed), "x"))
                .contains("Initial: " + read);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "see text",
                "same",
                "1-4 Con",
                "-2 Str",
                "1d6 Cno damage",
                "1d4 Str or Dex",
                "1d6 Con/2d6 Con",
                "1d6 Con**",
                "Con 1d4",
                "1d6 Str and Dex",
                "1d6 luck",
                "2d6*",
                "unconscious 1d3",
                "unconcious 1 hour",
                "falls over for 1 round",
                "1d Con"
            })
    void whatIsNoEffectIsRefused(String printed) {
        assertThat(Homebrew.refused("hazards:\n x:\n  kind: poison\n  dc: 12\n  initial: " + printed))
                .startsWith("brew.yaml:6: ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "effect: paralyzed 3 rounds",
                "damage: paralyzed 3 rounds",
                "damage: 0, condition: Paralysed, rounds: 3 rounds",
                "condition: paralyzed 3 rounds",
                "condition: paralyzed, rounds: 3",
                "effect: paralysis, rounds: 3"
            })
    void aDoseMayParalyseForATimeAndDealNoDamage(String dose) {
        Table table = Homebrew.table("hazards: {spider: {kind: dosed-poison, doses: [{threshold: 30, " + dose + "}]}}")
                .play("add Drifter --system special --hp 45 --endurance 5\nexpose Drifter spider\nadvance 2r");
        assertThat(table.conditions("Drifter")).contains("paralyzed", "helpless");
        table.play("advance 1r");
        assertThat(table.conditions("Drifter")).isEmpty();
        assertThat(table.hp("Drifter")).isEqualTo(45);
    }

    @Test
    void aGhoulShrugsOffSixDosesAndTheSeventhKnocksHimOut() {
        Table table = Homebrew.table("""
                races: {ghoul: {bonuses: {poison-resistance: 10}}}
                hazards:
                  gnat:
                    kind: dosed-poison
                    doses: [&d {threshold: 30, damage: 1, rounds: 1}, *d, *d, *d, *d, *d, {threshold: 31, effect: unconscious 1d3 hours}]
                """)
                .play("add Gob --system special --hp 20 --endurance 5 --trait ghoul"
                        + "\nexpose Gob gnat\nadvance 1r".repeat(6));
        assertThat(table.hp("Gob")).isEqualTo(20);
        assertThat(table.play("expose Gob gnat\nadvance 119min", 2).conditions("Gob"))
                .contains("unconscious");
        assertThat(table.play("advance 1min").conditions("Gob")).isEmpty();
    }

    @Test
    void aRaceCanBeImmuneToABuiltInHazard() {
        Table table = Homebrew.table(
                        "races: {ghoul: {protects: irradiated}}\nhazards: {radiation-sickness: {protection: irradiated}}")
                .play("add Gob --hp 20 --trait ghoul\nadd Scout --hp 20")
                .play("expose all radiation --source area --intensity light --for 1r\nadvance 1r", 2);
        assertThat(table.hazards("Gob")).isEmpty();
        assertThat(table.hazards("Scout")).containsExactly("radiation-sickness");
    }

    @Test
    void aRobotIsImmuneToEveryPoisonButNotToTheSting() {
        Table table = Homebrew.table("races: {robot: {protects: [poison, anthrax]}}")
                .play(
                        "add Tin --hp 20 --endurance 1 --trait robot\nexpose Tin cyanide\nexpose Tin anthrax\nexpose Tin large-radscorpion --wound 2");
        assertThat(table.hazards("Tin")).isEmpty();
        assertThat(table.hp("Tin")).isEqualTo(18);
        assertThat(table.play("expose Tin ebola", 2).hazards("Tin")).containsExactly("ebola");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1/day             | day
        daily             | day
        every 8 hrs.      | 8 hours
        once per round    | round
        1 day and 2 hours | 1 day 2 hours
        """)
    void timesAreTypedAsBooksPrintThem(String printed, String read) {
        assertThat(Homebrew.figures(
                        Homebrew.load("hazards: {ebola: {secondary: 1 Con, interval: " + printed + "}}"), "ebola"))
                .contains("Secondary: 1 Con, on a failed save every " + read);
    }

    @Test
    void dosesMayBeNumberedAndHandicapsSigned() {
        assertThat(Homebrew.figures(
                        Homebrew.load(
                                "hazards: {x: {kind: dosed-poison, doses: {1: {threshold: 15%, damage: 1d6/round, rounds: 2, skills: -5%}, 2: {threshold: 20}}}}"),
                        "x"))
                .containsExactly("Dose 1: threshold 15; 1d6 each round; skills -5; 2 rounds", "Dose 2: threshold 20");
    }

    @Test
    void aPacksLightConditionAndGearAllWork() {
        Table table = Homebrew.table("""
                lights: {Glow Jar: {radius: 3m, burns: 2 hours}}
                conditions: {dazed: {bonuses: [{to: fort, value: -2}]}}
                gear: {wet-rag: {protects: inhaled}}
                """)
                .play(
                        "add Scout --hp 20 --gear wet-rag\nlight Scout glow-jar\nexpose Scout darkness --distance 10ft\nexpose Scout tear-gas");
        assertThat(table.conditions("Scout")).isEmpty();
        assertThat(table.play("advance 2h").conditions("Scout")).containsExactly("blinded");
        table.play("save Scout fort 10 --fail dazed", 2).play("save Scout fort 10 --fail 1", 11);
        assertThat(table.hp("Scout")).isEqualTo(19);
    }

    @Test
    void aBuiltInHazardChangesOnlyInTheKeysGiven() {
        Rulebook rulebook = Homebrew.load(
                "hazards: {Anthrax: {kind: disease, dc: 20}, salmonellae: {incubation: immediate, aliases: [salmonellae, the-runs]}}");
        assertThat(Homebrew.figures(rulebook, "anthrax"))
                .isEqualTo(Homebrew.figures(Packs.builtIn(), "anthrax").stream()
                        .map(line -> line.replace("DC 16", "DC 20"))
                        .toList());
        assertThat(Homebrew.figures(rulebook, "the-runs")).contains("Incubation: none");
    }

    @Test
    void aChangeMayBeToOneCase() {
        Table table = Homebrew.table("hazards: {electricity: {cases: [{when: {voltage: jolt}, damage: 5}]}}")
                .play("add Scout --hp 20");
        assertThat(table.play("expose Scout electricity --voltage jolt", 1).hp("Scout"))
                .isEqualTo(15);
        assertThat(table.play("expose Scout electricity --voltage low", 1, 1, 2).hp("Scout"))
                .isEqualTo(12);
    }

    @Test
    void updatingAPackShowsWhatDiffersAndKeepsTheClock() {
        String rot = "hazards: {rot: {kind: disease, dc: 15, incubation: 2 days, initial: 1 Con, secondary: none}}";
        Table table = Homebrew.table(rot).play("add Scout --hp 20\nexpose Scout rot --no-save\nadvance 1d");
        table.file("brew.yaml", "pack: brew\n" + rot.replace("1 Con", "3 Con")).play("pack brew.yaml");
        assertThat(table.log()).contains("hazards rot initial: 1 Con becomes 3 Con");
        assertThat(table.play("advance 1d").score("Scout", Ability.CON)).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFhazards:\r\n  rot:\r\n    kind: poison\r\n    routes: [contact, injury]\r\n    dc: 15\r\n    initial: 1 Con\r\n",
                "Hazards:\n\u00A0\u00A0Rot:\n    Kind: Poison\n    Routes: Contact/Injury\n    DC: '15'\n    Initial: “1 Con”   \n\n\n",
                "```yaml\nhazards: {rot: {kind: poison, routes: touch; bite, dc: 15, initial: 1 Con}}\n```\n",
                "hazards:\n  base: &b {kind: poison, dc: 10, routes: contact or injury, initial: 1 Con}\n  rot: {<<: *b, dc: 15}",
                "hazards: {\"rot\": {\"kind\": \"poison\", \"routes\": \"contact, injury\", \"dc\": !!int 15, \"initial\": \"1 Con\"}}\n...\n"
            })
    void aPackReadsTheSameHoweverItIsSaved(String lines) {
        assertThat(Homebrew.figures(Homebrew.load(lines), "rot"))
                .containsExactly(
                        "Routes: contact, injury", "Save: Fortitude DC 15", "Initial: 1 Con", "Secondary: nothing");
    }
}
