package peril.harden;

import static peril.harden.Trial.bound;
import static peril.harden.Trial.campaign;
import static peril.harden.Trial.pack;
import static peril.harden.Trial.script;
import static peril.harden.Trial.times;

import java.util.stream.Stream;

/** The limits of groups, stores and orders, and journeys that are small to type and large to play. */
final class JourneyLimits {
    private static final String SCOUT = "add Scout --hp 22\n";
    private static final String TOWN = "add Villager --count 1000 --hp 6 --group town\n";
    private static final String SUPPLIED = TOWN + """
            give "Villager 1" food --count 1000000
            give "Villager 1" water --count plenty
            weather town temperate
            shelter town --warms 50F --daily 18:00-06:00
            aid town
            """;

    private JourneyLimits() {}

    static Stream<Trial> all() {
        return Stream.concat(bounds(), loads()).map(trial -> trial.named("journey, " + trial.name()));
    }

    private static Stream<Trial> bounds() {
        return Stream.of(
                        bound("groups", 100, "100 groups", n -> script(() -> times(n, JourneyLimits::loner))),
                        bound("orders", 100, "100 standing", n -> scout("when Scout dying then note a\n".repeat(n))),
                        bound(
                                "days of an order for a town",
                                500,
                                "500,000",
                                n -> script(() -> TOWN + "when town at 07:00 then heal town 1\nadvance " + n + "d")),
                        bound("add --count", 2000, "2000", n -> script(() -> "add Rat --hp 1 --count " + n)),
                        bound("give --count", 1_000_000, "1000000", n -> scout("give Scout water --count " + n)),
                        bound(
                                "legs",
                                1000,
                                "1,000 legs",
                                n -> scout("route party 1mi hills\n".repeat(n) + "route party")),
                        bound("miles in a leg", 100_000, "100,000 miles", n -> scout("route party " + n + "mi hills")),
                        bound("mingle", 2000, "2000", n -> scout("mingle party " + n)),
                        bound("--varies", 1000, "1,000 degrees", n -> scout("weather party desert --varies " + n)))
                .flatMap(pair -> pair);
    }

    private static Stream<Trial> loads() {
        return Stream.of(
                scout("when Scout hp under 22 then heal them 1\nwhen Scout hp over 21 then damage them 1")
                        .refused("without end")
                        .named("orders that set each other off"),
                script(() -> TOWN + "when town hp under 6 then heal all 1\nwhen town hp over 5 then damage all 1")
                        .refused("without end")
                        .named("orders that set each other off in a town"),
                scout("""
                        add Rat --hp 2
                        when party hp under 2 then remove Rat
                        remove Rat
                        when party hp under 2 then add Rat --hp 2
                        when party hp under 2 then remove them
                        when party hp under 3 then add Cat --hp 1
                        add Cat --hp 1""").refused("without end").named("orders that add and remove"),
                scout("when party up then add Rat --hp 1 --count 999\nwhen party at 07:00 then remove them\nadvance 1y")
                        .named("an order that adds 999"),
                scout("when Scout hp under 30 then use them rad-x\nadvance 1y")
                        .refused("without end")
                        .named("a free item used every round"),
                echo("expose echo").refused("without end").named("a hazard that exposes to itself"),
                echo("expose echo and expose echo").refused("without end").named("a hazard that doubles itself"),
                scout("route party 1mi hills\n".repeat(1000) + "march party\nadvance to arrival")
                        .named("a march over 1,000 legs"),
                script(() -> SUPPLIED
                                + "route town 9000mi hills\nmarch town --hours 9 --forage town\nadvance to arrival")
                        .named("a town of 1,000 on the march"),
                script(() -> SUPPLIED + "advance 2y").named("a town of 1,000 for two years"),
                script(() -> SUPPLIED + "advance 100y").named("a town of 1,000 for 100 years"),
                script(() -> TOWN + "expose \"Villager 1\" smallpox --no-save\nmingle town 1000\nadvance 60d")
                        .named("a town in which everyone meets everyone"),
                script(() -> TOWN + "when town at 20:00 then heal them 1\nadvance 30d")
                        .named("a daily order for each of a town, for a month"),
                script(() -> TOWN + "when town at 20:00 then heal all 1\n".repeat(100) + "advance 100y")
                        .refused("500,000")
                        .named("100 daily orders for a town, for 100 years"),
                script(() -> TOWN + "when town dying then heal them 1\n".repeat(100) + "advance 1y")
                        .named("100 idle orders for a town, for a year"),
                script(() -> TOWN + "aid town\ndamage town 7\nadvance 1d").named("a town that bleeds, with aid"),
                script(() -> TOWN + "turns town\n" + "turn\n".repeat(10_000)).named("10,000 turns of a town"),
                campaign(() -> SUPPLIED, "advance 30d --through").named("a month of a town in a campaign"),
                campaign(() -> SUPPLIED + "when town at 07:00 then damage town 1", "advance 100y --through")
                        .refused("100,000 lines")
                        .named("a town's log in a campaign"),
                pack(() -> "items:\n" + times(60_000, i -> "  i" + i + ": {effect: heal 2d6+2}\n"))
                        .named("a pack of 60,000 items"),
                pack(() -> "climates:\n" + times(60_000, i -> "  c" + i + ": {day: 9F, night: 0F, varies: 1d6}\n"))
                        .named("a pack of 60,000 climates"));
    }

    private static String loner(int i) {
        return "add P" + i + " --hp 9" + (i == 0 ? "" : " --group g" + i) + "\n";
    }

    private static Trial scout(String lines) {
        return script(() -> SCOUT + lines);
    }

    private static Trial echo(String effect) {
        return scout("pack echo.yaml\nexpose Scout echo")
                .with("echo.yaml", () -> "pack: mine\nhazards: {echo: {kind: strike, damage: " + effect + "}}");
    }
}
