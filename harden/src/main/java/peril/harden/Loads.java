package peril.harden;

import static peril.harden.Bounds.TEN_MB;
import static peril.harden.Trial.pack;
import static peril.harden.Trial.party;
import static peril.harden.Trial.script;
import static peril.harden.Trial.times;

import java.util.stream.Stream;

/** Work that is small to type and large to do, and the largest files of each sort. */
final class Loads {
    private static final String PARTY = """
            add Scout --hp 1000000 --con 1000 --fort 3 --survival 6 --endurance 4
            add Drifter --system special --hp 45 --endurance 5
            """;
    private static final String ACID = " acid --strength concentrated --contact immersion\nadvance 100y";
    private static final String CROWD = times(998, i -> "add P" + i + " --hp 1000000\n");

    private Loads() {}

    static Stream<Trial> all() {
        return Stream.of(longGames(), bigDice(), fullScripts(), fullFiles()).flatMap(some -> some);
    }

    private static Stream<Trial> longGames() {
        Trial mortal = script(() -> "add Scout --hp 22\nexpose Scout" + ACID);
        Trial endless = script(() -> PARTY + "expose Drifter" + ACID).refused("5,000,000");
        return Stream.of(
                mortal.named("100 years of acid, d20: run"),
                mortal.as("odds", "trial.peril").named("100 years of acid, d20: odds"),
                endless.named("100 years of acid, percentile: run"),
                endless.as("odds", "trial.peril").tooLarge().named("100 years of acid, percentile: odds"),
                endless.as("simulate", "trial.peril").named("100 years of acid, percentile: simulate"),
                script(() -> PARTY + "expose all cold --temp 0F --daily 20:00-06:00\nadvance 100y")
                        .as("run", "trial.peril")
                        .named("100 years of cold nights, with the log"),
                script(() -> PARTY + CROWD + "expose all" + ACID)
                        .refused("5,000,000")
                        .named("100 years of acid on 1,000 characters"),
                script(() -> PARTY + CROWD + "expose Drifter" + ACID)
                        .refused("5,000,000")
                        .named("100 years of acid with 999 looking on"),
                script(() -> PARTY + "expose Drifter acid --strength mild --contact immersion")
                        .as("odds", "trial.peril", "--until-clear")
                        .refused("acid")
                        .named("a hazard that cannot end, until clear"));
    }

    private static Stream<Trial> bigDice() {
        Trial hit = script(() -> PARTY + "damage Scout 1000d1000");
        return Stream.of(
                Trial.of("odds", "--dice", "1000d1000").tooLarge().named("1000d1000: odds --dice"),
                Trial.of("odds", "--dice", "1000d1000kh500").tooLarge().named("1000d1000kh500: odds --dice"),
                Trial.of("odds", "--dice", "400d1000").named("400d1000: odds --dice"),
                hit.as("odds", "trial.peril").tooLarge().named("1000d1000: odds"),
                hit.as("simulate", "trial.peril").named("1000d1000: simulate"),
                Trial.of("odds", "--dice", "10d1000" + "+10d1000".repeat(99))
                        .tooLarge()
                        .named("a hundred pools: odds --dice"),
                Trial.of("odds", "--dice", "d1000" + "+d1000".repeat(999))
                        .tooLarge()
                        .named("a thousand single dice: odds --dice"),
                Trial.of("roll", "1/(d1000*2-1001" + "+d1000*2".repeat(400) + "-400000)")
                        .refused("zero")
                        .named("a divisor of 400 dice"));
    }

    /** A script of nearly 10 MB for each sort of line. */
    private static Stream<Trial> fullScripts() {
        Stream<Trial> single = Stream.of(
                        "advance 1s",
                        "damage all 1",
                        "heal all 1d6",
                        "damage Drifter 10d1000",
                        "save Scout fort 9 --fail 1d4 Con and nauseated 1d6 rounds",
                        "expose all cold --temp 0F\nend all cold",
                        "expose Scout anthrax",
                        "expose all large-radscorpion\nadvance 1min",
                        "add Doc --hp 9\nremove Doc",
                        "object Door --hardness 1 --hp 9\nremove Door",
                        "set all --hp 30",
                        "give all gas-mask\ntake all gas-mask",
                        "bonus all fort 1 --for 1r\nadvance 1r",
                        "condition all blinded --for 1r",
                        "light Scout torch\nadvance 2h",
                        "rest all bed\nrations all triple\nstabilize all",
                        "treat Scout --skill 9 --ranks 6",
                        "rule massive-damage off",
                        "note a",
                        "# a")
                .map(lines -> script(() -> filled(PARTY, lines)).named("10 MB of " + lines.replace("\n", "; ")));
        return Stream.concat(
                single,
                Stream.of(
                        script(() -> PARTY + CROWD + "damage p997 1\n".repeat(50_000))
                                .named("50,000 lines for one among 1,000"),
                        script(() -> PARTY + CROWD + "heal all 1\n".repeat(5000))
                                .named("5,000 lines for all of 1,000"),
                        script(() -> PARTY + CROWD + "advance 1s\n".repeat(100_000))
                                .named("100,000 advances for 1,000"),
                        script(() -> "pack p\n".repeat(100_000))
                                .with("p", () -> "pack: mine\nhazards: {rot: {kind: strike, damage: 1}}")
                                .named("100,000 pack lines"),
                        script(() -> filled(PARTY, "damage all 1"))
                                .as("run", "trial.peril")
                                .named("10 MB of damage, with the log"),
                        script(() -> filled("add Scout --hp 9\n", "heal all 1"))
                                .as("odds", "trial.peril")
                                .named("10 MB of healing: odds")));
    }

    private static Stream<Trial> fullFiles() {
        return Stream.of(
                pack(() -> "hazards:\n"
                                + times(
                                        60_000,
                                        i -> "  h" + i
                                                + ": {kind: disease, routes: [contact, injury], dc: 15, incubation: 1d4 days, initial: 1 Con, secondary: 1d2 Str and 1d4 Con*}\n"))
                        .named("a pack of 60,000 diseases"),
                pack(() -> "a0: &a0 [x, x]\n"
                                + times(
                                        60,
                                        i -> "a%d: &a%d [%s]\n".formatted(i + 1, i + 1, ("*a" + i + ",").repeat(9))))
                        .refused("1,000,000 values")
                        .named("an alias bomb"),
                pack(() -> "x: " + "[".repeat(TEN_MB - 99)).refused("20 deep").named("a pack of 10 MB of brackets"),
                pack(() -> "x: " + "a ".repeat(TEN_MB / 2 - 99))
                        .refused("10,000 letters")
                        .named("a pack of one long value"),
                Bounds.paddedWorkbook(3000).refused("20 MB").named("a spreadsheet that unzips to 3 GB"),
                party(() -> ",".repeat(TEN_MB)).refused("").named("a party of 10 MB of commas"),
                party(() -> "a\n".repeat(TEN_MB / 2)).refused("").named("a party of 10 MB of rows"),
                party(() -> "<a>".repeat(TEN_MB / 3)).refused("100 deep").named("a party of 10 MB of open tags"));
    }

    private static String filled(String start, String lines) {
        return start + (lines + "\n").repeat((TEN_MB - start.length()) / (lines.length() + 1));
    }
}
