package peril;

import static peril.Picks.pick;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import peril.hazard.Rulebook;
import peril.pack.Packs;
import peril.script.Script;
import peril.script.verbs.line.LineContext;
import peril.text.Refusal;
import peril.world.World;

/** Seeded scripts for a party of each game, and for one of several. Each is valid, and its last line is an advance. */
public enum RandomParty {
    D20,
    FIFTH("5e", "5e"),
    PATHFINDER("pf2e", "pf2e"),
    MIXED("5e", "pf2e", "d20");

    /** Afflictions with small dice, so that every way they can fall can be played. */
    public static final String PACK = """
            pack: afflictions
            system: pf2e
            hazards:
              venom: &poison
                {kind: staged, save: 'fort:poison', dc: 17, longest: 4 rounds, last-save: no, another-dose: adds, stages: [
                  {effect: 1d2 poison and frightened 1, interval: 1 round},
                  {effect: 3 poison and drained 1 and unconscious, interval: 1d2 rounds},
                  {effect: 2 persistent bleed and sickened 2, interval: 1 round}]}
              tea: {<<: *poison, onset: 1 round, virulent: yes}
              rot:
                {kind: staged, save: 'fort:disease', dc: 16, secret: yes, onset: 1d2 hours, stages: [
                  {effect: fatigued and clumsy 1, interval: 1 day},
                  {effect: 1d4 void and doomed 1, interval: 12 hours},
                  {effect: drained 2, interval: 1 day}]}
              sap: {kind: action, on-hit: 1d2 cold, dc: 14, effect: max hp by the damage and 1d2 Con until short rest}
              curse: {kind: action, effect: cursed and no healing, rests-on: cursed, every: 6 hours, each-time: 1d2+2 max hp,
                holds: max hp, gives-back: max hp}
              stare: {kind: action, dc: 15, effect: restrained, repeat: next turn, second-failure: paralyzed,
                second-repeat: 1/round for 2 rounds, immunity: 1 hour, immune-after: ending}
              sear: {kind: action, dc: 15, effect: no healing, repeat: 1/round for 3 rounds, every: 1 round, each-time: 3 fire,
                in-turn: start}
            """;

    private static final Rulebook RULEBOOK = Packs.add(Packs.builtIn(), "afflictions.yaml", PACK);
    private static final List<String> NAMES = List.of("Ash", "Briar", "Cole");
    private static final List<String> QUICK = List.of(
            "damage WHO 1d2+7",
            "damage WHO \"1d2 fire and 3 cold\"",
            "heal WHO 1d2",
            "stabilize WHO",
            "set WHO --temp-hp 2",
            "set WHO --current-hp 0",
            "set WHO --status up",
            "set WHO --resist fire --weak cold",
            "set WHO --resist fire:1 --weak cold:2",
            "expose WHO drowning --breath 1r --for 3r",
            "expose WHO falling --height 10ft",
            "expose WHO fire --for 2r",
            "expose WHO electricity --voltage jolt",
            "expose WHO crawler-mucus --secret",
            "expose WHO spiders-sting",
            "expose WHO pale-tincture",
            "expose WHO venom",
            "expose WHO venom\nexpose WHO venom",
            "expose WHO tea --no-save\nexpose WHO tea",
            "expose WHO sap",
            "expose WHO stare",
            "expose WHO sear",
            "save WHO will 12 --fail \"stunned until end of source's next turn\"",
            "treat WHO --skill 7",
            "save WHO reflex 14 --fail 1d2+4 fire --pass half",
            "save WHO fort 12 --fail 2 exhaustion",
            "bonus WHO saves advantage --for 2r",
            "bonus WHO fort 2 --type status",
            "rule exhaustion 2014",
            "condition WHO \"exhaustion 3\"",
            "condition WHO \"wounded 1\"",
            "condition WHO \"dying 2\"",
            "condition WHO \"frightened 2\"",
            "condition WHO \"drained 1\"",
            "condition WHO \"1d2 persistent fire\"",
            "condition WHO unconscious --for 2r",
            "clock --day 3 --time 05:59");
    private static final List<String> SLOW = List.of(
            "expose WHO cold --temp -10F --for 5h",
            "expose WHO cold --temp 20F --daily 01:00-06:00 --for 3d",
            "expose WHO heat --temp 106F --for 3h --secret",
            "expose WHO frigid-water --for 20min",
            "expose WHO thirst --for 50h",
            "expose WHO hunger",
            "expose WHO burnt-othur-fumes",
            "expose WHO midnight-tears",
            "expose WHO essence-of-ether",
            "expose WHO sewer-plague --no-save --onset 1h",
            "expose WHO cackle-fever --no-save",
            "expose WHO rot",
            "expose WHO rot --no-save",
            "expose WHO curse",
            "end WHO curse",
            "end WHO cold",
            "condition WHO exhaustion --remove",
            "give WHO cold-gear",
            "rest WHO long",
            "rest WHO short",
            "rest WHO --stop",
            "rest WHO bed",
            "rest WHO none");

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
    private final List<String> games;

    RandomParty(String... games) {
        this.games = List.of(games);
    }

    /** Reads a script under the one rulebook that has {@link #PACK}, so that the worlds it leaves can be compared. */
    public static Script parse(String text) {
        return Script.parse("random", text, World.fresh(RULEBOOK), new LineContext(file -> null, false));
    }

    /** One character, and so few rolls that every way they can fall can be played. */
    public String brief(long seed) {
        return this == D20
                ? RandomScripts.brief(seed)
                : script(seed, List.of(games.get((int) (seed % games.size()))), QUICK, 3, List.of("1r", "1r", "2r"));
    }

    /** The whole party, over days. */
    public String lengthy(long seed) {
        List<String> lines = Stream.of(QUICK, SLOW, SLOW).flatMap(List::stream).toList();
        return this == D20
                ? RandomScripts.lengthy(seed)
                : script(seed, games, lines, 7, List.of("3r", "10min", "5h", "1d", "3d"));
    }

    private String script(long seed, List<String> systems, List<String> lines, int count, List<String> waits) {
        Random random = new Random(seed * 7919 + name().hashCode());
        String script = "";
        for (int i = 0; i < systems.size(); i++) {
            script += "add %s --system %s --level %d --hp %d --con %d --fort %d%n"
                    .formatted(
                            NAMES.get(i),
                            systems.get(i),
                            1 + random.nextInt(3),
                            6 + random.nextInt(12),
                            8 + random.nextInt(8),
                            random.nextInt(9));
        }
        for (int taken = 0; taken < count; ) {
            String who = random.nextInt(4) == 0 ? "all" : NAMES.get(random.nextInt(systems.size()));
            String next = script + pick(random, lines).replace("WHO", who) + "\n";
            if (isValid(next)) {
                taken++;
                boolean waitsNow = taken == count || random.nextInt(3) == 0;
                script = next + (waitsNow ? "advance " + pick(random, waits) + "\n" : "");
            }
        }
        return script;
    }

    /** A line may be of another game than that of whoever was picked. */
    private static boolean isValid(String script) {
        try {
            parse(script);
            return true;
        } catch (Refusal unsuited) {
            return false;
        }
    }
}
