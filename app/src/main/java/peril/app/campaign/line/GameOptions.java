package peril.app.campaign.line;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import peril.creature.GameSystem;
import peril.creature.Treatment;
import peril.creature.stats.Stat;
import peril.creature.stats.Track;
import peril.games.Games;
import peril.hazard.Option;
import peril.pack.Catalog;
import peril.script.syntax.Usage;

/** Which commands and options are of use to a table's games. Help, completion and forms offer only these. */
public final class GameOptions {
    private static final Set<String> OF_SHEETS = Set.of("add", "set");

    private GameOptions() {}

    public static List<Option> of(Usage usage, List<GameSystem> games) {
        return usage.options().stream()
                .filter(option -> games.stream().anyMatch(game -> takes(game, usage.name(), option.name())))
                .toList();
    }

    public static boolean isOfUse(Usage usage, Catalog catalog) {
        return !usage.name().equals("treat")
                || catalog.games().stream().anyMatch(game -> game.rolls().treatment() != null);
    }

    private static boolean takes(GameSystem game, String verb, String option) {
        if (OF_SHEETS.contains(verb) && Games.played().stream().anyMatch(other -> declares(other, option))) {
            return declares(game, option);
        }
        Treatment care = game.rolls().treatment();
        return switch (option) {
            case "ability" -> game.hasAbilityHarm();
            case "hit-dice" -> game.rests().hitDice() != null;
            case "dice", "now" -> !verb.equals("rest") || game.rests().hitDice() != null;
            case "critical-fail", "critical-pass" -> game.rolls().hasDegrees();
            case "critical" -> game.harm().mindsCriticalHits();
            case "ranks" -> care != null && care.ranks() != null;
            default -> true;
        };
    }

    private static boolean declares(GameSystem game, String option) {
        return Stream.concat(
                        game.typedStats().stream().map(Stat::id),
                        game.tracks().stream().map(Track::id))
                .anyMatch(option::equals);
    }
}
