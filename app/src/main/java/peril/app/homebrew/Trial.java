package peril.app.homebrew;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.IntStream;
import peril.creature.GameSystem;
import peril.creature.HouseRules;
import peril.creature.stats.Ability;
import peril.games.Games;
import peril.hazard.Hazard;
import peril.hazard.Mechanism;
import peril.hazard.Rulebook;
import peril.odds.Odds;
import peril.odds.Precision;
import peril.odds.Query;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Forecast;
import peril.script.Script;
import peril.script.verbs.line.LineContext;
import peril.text.Message;
import peril.text.Refusal;
import peril.units.Durations;
import peril.world.World;

/**
 * One hazard tried on a weak, an average and a tough character.
 *
 * @param exposure what follows {@code expose NAME}, or for a page the same in words
 * @param course how often that is done, and how long they are followed
 * @param forecast at the end, with odds for each of {@link #characters}
 */
public record Trial(Message exposure, String course, Forecast forecast) {
    private static final List<String> NAMES = List.of("Weak", "Average", "Tough");
    private static final int INTERVALS = 10;
    private static final int MOST_DOSES = 20;
    private static final int MOST_ROUNDS = 100;

    /** The row's own game, or else the usual one. */
    public static GameSystem game(Hazard hazard) {
        return Objects.requireNonNullElse(hazard.game(), Games.usual(HouseRules.USUAL));
    }

    /** This game's three, as they would be added. */
    public static List<String> characters(GameSystem game) {
        GameSystem usual = Games.usual(HouseRules.USUAL);
        return IntStream.range(0, NAMES.size())
                .mapToObj(i -> "add " + NAMES.get(i) + (game.equals(usual) ? "" : " --system " + game.id()) + " "
                        + game.sampleCharacters().get(i))
                .toList();
    }

    /**
     * Tries it with one of its card's examples as options. This may take long; interrupting the thread ends it.
     *
     * @throws TooLarge if even a sample would be
     */
    public static Trial of(
            Rulebook rulebook, Hazard hazard, Map<String, String> options, GameSystem game, Precision precision) {
        Mechanism mechanism = hazard.with(options).mechanism();
        Map<String, String> given = new LinkedHashMap<>(options);
        if (mechanism.isSurroundings()) {
            given.put("for", say(mechanism.tellingStay()));
        }
        Message exposure = given.entrySet().stream()
                .map(option -> Message.of(Message.syntax(" --", ", "), option.getKey() + " " + option.getValue()))
                .reduce(Message.syntax(hazard.id(), hazard.card().name()), Message::then);
        String expose = "\nexpose all " + exposure;
        StringBuilder lines = new StringBuilder(String.join("\n", characters(game))).append(expose);
        List<Integer> doses = mechanism.doseRounds().stream().limit(MOST_DOSES).toList();
        for (int i = 1; i < doses.size(); i++) {
            // Each dose comes as the one before runs out, but in time to be counted with it.
            int rounds = Math.max(1, Math.min(doses.get(i - 1), MOST_ROUNDS));
            lines.append("\nadvance ").append(rounds).append('r').append(expose);
        }
        String often = doses.size() > 1 ? doses.size() + " doses in turn, " : "";

        try {
            return new Trial(exposure, often + "until clear", odds(rulebook, lines.toString(), true, precision));
        } catch (Refusal endless) {
            String time =
                    say(INTERVALS * Math.min(mechanism.longestInterval(1), Durations.YEAR) + mechanism.longestOnset());
            return new Trial(
                    exposure,
                    often + "after " + time + ", as it may never end",
                    odds(rulebook, lines + "\nadvance " + time, false, precision));
        }
    }

    private static Forecast odds(Rulebook rulebook, String lines, boolean untilClear, Precision precision) {
        Script script = Script.parse("trial", lines, World.fresh(rulebook), LineContext.in(Path.of(""), false));
        return Odds.of(new Query(script, untilClear, false), precision, Odds.UNWATCHED);
    }

    private static String say(long seconds) {
        return Durations.say(Math.min(seconds, Durations.LONGEST));
    }

    /** The mean ability points, damaged or drained, that those who live are short of. */
    public static double meanPointsLost(CreatureOdds odds) {
        double lost = 0;
        for (Map.Entry<Ability, SortedMap<Integer, Double>> ability :
                odds.abilities().entrySet()) {
            int full = odds.sheet().get(ability.getKey().stat());
            for (Map.Entry<Integer, Double> score : ability.getValue().entrySet()) {
                lost += (full - score.getKey()) * score.getValue();
            }
        }
        return lost == 0
                ? 0
                : lost
                        / odds.hp().values().stream()
                                .mapToDouble(Double::doubleValue)
                                .sum();
    }
}
