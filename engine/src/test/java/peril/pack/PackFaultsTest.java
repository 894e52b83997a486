package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.text.Refusal;

class PackFaultsTest {
    private static final String POISON = "kind: poison, dc: 12, initial: 1 Con";

    @Test
    void everyFaultIsReportedAtOnceWithItsLineCauseAndMend() {
        assertThat(Homebrew.refusedWhole("""
                pack: core
                hazards:
                  rot:
                    kind: disease
                    dc: 15
                    incubaton: 1 day
                    initial: 1d Con
                    secondary: 1 Con
                    dc: 16
                  mist:
                    kind: surroundings
                    interval: 0 rounds
                    damage: 1
                  ladder:
                    kind: staged
                    dc: 10
                    stages:
                      - {interval: 1 hour, up: 2}
                      - {interval: 1 hour}
                      - {interval: 1 hour, down: 2}
                  sting: {kind: dosed-poisen, doses: {threshold: 5}}
                ligths: {}
                """).lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("brew.yaml:1: ").contains("cannot name a homebrew pack"),
                        line -> assertThat(line)
                                .isEqualTo("brew.yaml:6: Unknown key \"incubaton\". Did you mean incubation?"),
                        line -> assertThat(line).startsWith("brew.yaml:7: ").contains("1d"),
                        line -> assertThat(line)
                                .isEqualTo("brew.yaml:9: \"dc\" is repeated from line 5. Keep one of them."),
                        line -> assertThat(line).startsWith("brew.yaml:12: ").contains("more than 0"),
                        line -> assertThat(line).startsWith("brew.yaml:19: Stage 2 is never reached"),
                        line -> assertThat(line).startsWith("brew.yaml:21: ").endsWith("Did you mean dosed-poison?"),
                        line -> assertThat(line).startsWith("brew.yaml:22: ").endsWith("Did you mean lights?"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            hazards: {anthrax: {POISON}}                                  | leave out kind
            hazards: {salmonellae: {POISON}}                              | already defined at core.yaml
            hazards: {x: {POISON, aliases: ebola}}                        | already defined at core.yaml
            hazards: {x: {POISON, aliases: y}, y: {POISON}}               | already defined at brew.yaml
            hazards: {antrax: {dc: 20}}                                   | Did you mean anthrax?
            hazards: {arsenic: {POISON}}                                  | leave out kind
            hazards: {x: {POISON, description: hot}}                      | Did you mean text?
            hazards: {x: {POISON, 1 Dex}}                                 | a comma ends a value
            hazards: {x: {POISON, delay: 1d4 hours}}                      | must be fixed
            hazards: {ebola: {incubation: 1-3 days}}                      | is a range
            hazards: {anthrax: {doses: []}}                               | Unknown key
            hazards: {acid-fumes: {interval: 1 round}}                    | shorter than the interval
            hazards: {cold: {options: {temp: {choices: [a, b]}}}}         | temp
            gear: {gas-mask: {}}                                          | already defined
            traits: {torch: {}}                                           | already defined
            conditions: {fatigued: {}}                                    | already defined
            lights: {torch: {radius: 5ft, burns: 1h}}                     | already defined
            lights: {jar: {radius: 5, burns: 1h}}                         | unit
            gear: {rag: {protects: inhaeld}}                              | Did you mean inhaled?
            gear: {suit: {protects: smoke}}                               | protection: smoke
            gear: {suit: {bonuses: {to: 'fort:poisn', value: 1}}}         | Did you mean fort:poison?
            hazards: {x: {POISON, save: 'fort:poisn'}}                    | Did you mean poison?
            hazards: {x: {POISON, routes: inhald}}                        | Did you mean inhaled?
            hazards: {x: {POISON, delay: 0s}}                             | more than 0
            hazards: {x: {kind: poison, initial: 1 Con}}                  | dc is missing
            hazards: {x: {kind: poison, dc: 1.9, initial: 1 Con}}         | whole number
            hazards: {x: {kind: strike, damage: 1 Con*}}                  | has no save
            hazards: {x: {kind: strike, damage: 1, protection: suit}}     | without a save
            hazards: {x: {kind: dosed-poison, doses: []}}                 | 1 to 1,000
            hazards: {x: {kind: dosed-poison, doses: {threshold: 5, effect: paralyzed}}} | no rounds
            hazards: {x: {kind: staged, dc: 5, stages: {interval: none}}} | more than 0
            hazards: {x: {kind: staged, dc: 5, longest: 1h, stages: [{interval: 2h}, {interval: 2h}]}} | never reached
            hazards: {x: {kind: fallout, causes: x, columns: 1 round}}    | without end
            hazards: {x: {kind: strike, damage: <h>d6}}                   | Declare it under options
            hazards: [x]                                                  | Remove any dash
            hazards: {x: {POISON, text: !include other.yaml}}             | only data
            hazards: !!javax.script.ScriptEngineManager {}                | only data
            hazards: &h {x: *h}                                           | no finished anchor
            hazards: {x: {<<: base, POISON}}                              | another row
            """)
    void aFaultIsLaidAtTheHomebrewLine(String lines, String says) {
        assertThat(Homebrew.refused(lines.replace("POISON", POISON)))
                .startsWith("brew.yaml:2: ")
                .contains(says);
    }

    @Test
    void aMisnamedKeyIsOneFaultAndHidesNoOther() {
        assertThat(Homebrew.refused("hazards:\n x:\n  type: poison\n  initial damage: 1 Con\n  dc: hard")
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).isEqualTo("brew.yaml:4: Unknown key \"type\". Did you mean kind?"),
                        line -> assertThat(line)
                                .isEqualTo("brew.yaml:5: Unknown key \"initial-damage\". Did you mean initial?"),
                        line -> assertThat(line).startsWith("brew.yaml:6: dc cannot be"));
    }

    @Test
    void aChangeThatBreaksAnotherBuiltInHazardIsRefused() {
        assertThat(Homebrew.refused("hazards: {radiation-sickness: {options: {shielded: {choices: [a, b]}}}}"))
                .contains("needs --shielded");
    }

    @Test
    void twoPacksMayNotDefineOrChangeTheSameThing() {
        Rulebook first = Homebrew.load("hazards: {x: {" + POISON + "}, anthrax: {dc: 20}}");
        assertThatThrownBy(() -> Packs.add(first, "two.yaml", "pack: two\nhazards:\n x: {dc: 9}\n anthrax: {dc: 21}"))
                .hasMessageContainingAll(
                        "two.yaml:3: x is already defined at brew.yaml:2",
                        "two.yaml:4: dc of anthrax is already changed at brew.yaml:2");
        assertThat(Homebrew.figures(
                        Packs.add(first, "two.yaml", "pack: two\nhazards: {anthrax: {initial: 2 Con}}"), "anthrax"))
                .anyMatch(line -> line.contains("DC 20"))
                .contains("Initial: 2 Con");
    }

    @Test
    void brokenYamlIsPlacedWhereItBegan() {
        assertThat(Homebrew.refused("source: \"open\nhazards:\n  x: 1\n"))
                .startsWith("brew.yaml:2: ")
                .contains("Close each quote");
        assertThat(Homebrew.refused("hazards:\n  x: {kind: poison\n  y: 1\n")).startsWith("brew.yaml:3: ");
        assertThat(Homebrew.refused("hazards:\n\tx: 1\n"))
                .startsWith("brew.yaml:3: ")
                .contains("not tabs");
        assertThat(Homebrew.refused("---\npack: other")).contains("second document");
        assertThat(Homebrew.refusedWhole("")).contains("pack is missing");
    }

    @Test
    void whatWouldCostTooMuchIsRefused() {
        StringBuilder bomb = new StringBuilder("a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n");
        for (int i = 1; i < 12; i++) {
            bomb.append("a%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ",").repeat(10)));
        }
        assertThat(Homebrew.refused(bomb.toString())).contains("aliases written out");
        assertThat(Homebrew.refused("hazards: " + "[".repeat(1_000_000))).contains("nested over 20 deep");
        assertThat(Homebrew.refused("hazards:\n" + "- ".repeat(100_000))).contains("nested over 20 deep");
        assertThat(Homebrew.refused("#".repeat(11 << 20))).contains("over 10 MB");
        assertThat(Homebrew.refused(IntStream.range(0, 5000)
                                .mapToObj(i -> "k" + i + ": 1\n")
                                .collect(Collectors.joining()))
                        .lines())
                .hasSize(1001)
                .last()
                .asString()
                .contains("first 1,000");
        String flags = IntStream.range(0, 40).mapToObj(i -> "o" + i + ": yes").collect(Collectors.joining(","));
        assertThat(Homebrew.refused("hazards: {x: {" + POISON + ", options: {" + flags.replace("yes", "{type: flag}")
                        + "}, cases: {when: {" + flags + "}}}}"))
                .contains("too many combinations");
    }

    @Test
    void whatWouldTakeLongToCheckIsRefused() {
        assertThat(Homebrew.refused("hazards: {x: {" + POISON + ", options: {" + many(51, "o%d: {type: flag}") + "}}}"))
                .contains("at most 50 options");
        assertThat(Homebrew.refused(
                        "hazards: {x: {" + POISON + ", options: {o: {choices: [" + many(201, "c%d") + "]}}}}"))
                .contains("at most 200 choices");
        assertThat(Homebrew.refused("hazards: {long: {kind: staged, dc: 5, stages: [" + many(1000, "{interval: 1h}")
                        + "]}, " + many(200, "f%d: {kind: fallout, causes: long, columns: 1h}") + "}"))
                .contains("too many combinations");
    }

    private static String many(int count, String form) {
        return IntStream.range(0, count).mapToObj(form::formatted).collect(Collectors.joining(", "));
    }

    @Test
    void aFigureCannotRestOnAnOptionThatMayBeLeftOut() {
        String pack = """
                pack: brew
                hazards:
                  pit:
                    kind: strike
                    options: {depth: {type: distance, optional: yes}}
                    damage: <depth>d6
                """;
        assertThatThrownBy(() -> Packs.add(Packs.builtIn(), "brew.yaml", pack))
                .hasMessageContaining("brew.yaml:6: <depth> has no value when its option is left out.");
    }

    /** Whatever one slip does to a sound pack, it is refused at a line of that pack, or all its cards can be read. */
    @Test
    void aSlipIsNeverACrash() {
        List<String> slips = List.of(
                "",
                "0",
                "-1",
                "none",
                "[]",
                "{}",
                "[[a]]",
                "{a: b}",
                "yes",
                "<temp>",
                "1d4-9",
                "strike",
                "staged",
                "over 5ft",
                "9999999999",
                "100 years",
                "flag",
                "fort:");
        Pattern value = Pattern.compile("(?<=: )(\\[[^]]*]|[^{}\\[\\],\\n]+)");
        for (Rulebook.Source builtIn : Packs.builtIn().packs()) {
            // The built-in rows under new ids: they use every key but those of a ladder.
            String sound = builtIn.text()
                    .replaceFirst("(?s)  # These add to rows.*?\\n\\n", "")
                    .replaceFirst("pack: \\w+", "pack: brew")
                    .replaceAll("(?m)^  (?=[a-z])", "  my-")
                    .replaceAll("(?m)^    aliases:.*\\n", "");
            Packs.add(Packs.builtIn(), "brew.yaml", sound);
            List<MatchResult> values = value.matcher(sound).results().toList();
            for (int seed = 0; seed < 120; seed++) {
                Random random = new Random(seed * 7919L);
                MatchResult at = values.get(random.nextInt(values.size()));
                String text = sound.substring(0, at.start())
                        + slips.get(random.nextInt(slips.size()))
                        + sound.substring(at.end());
                Rulebook rulebook;
                try {
                    rulebook = Packs.add(Packs.builtIn(), "brew.yaml", text);
                } catch (Refusal refusal) {
                    assertThat(refusal.getMessage().lines()).allMatch(line -> line.matches("brew.yaml:\\d+: .+"));
                    continue;
                }
                for (Hazard hazard : rulebook.hazards().values()) {
                    hazard.card()
                            .examples()
                            .forEach(options ->
                                    assertThat(hazard.with(options).figures()).isNotEmpty());
                }
            }
        }
    }
}
