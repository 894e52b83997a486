package peril.script.verbs.party;

import java.util.List;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.games.Games;
import peril.hazard.Option;
import peril.script.verbs.line.CommandLine;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.world.Command;
import peril.world.GameChange;
import peril.world.World;

/** {@code set --system}, which moves characters to another game. */
final class SetSystem {
    static final Option SYSTEM =
            Option.of("system", Option.Type.TEXT, "Another game with a like sheet, to move them to.");

    private SetSystem() {}

    static boolean isAsked(CommandLine line) {
        return line.options().containsKey(SYSTEM.name());
    }

    static Command read(CommandLine line) {
        List<Sheet> named = line.who().sheets();
        GameSystem game = line.read(SYSTEM, Games::named).orElseThrow();
        if (line.options().size() > 1) {
            throw new Refusal(Message.of(SYSTEM, " is given alone."), Mend.advice("Set the rest afterwards."));
        }
        // Whether they can move depends on their wounds and hazards, which a script knows only in play.
        if (!line.context().live()) {
            throw new Refusal(
                    "Only a campaign moves someone to another game.", Mend.advice("Give ", SYSTEM, " to add."));
        }
        World world = line.world();
        List<String> names = named.stream()
                .filter(sheet -> !sheet.game().equals(game))
                .map(Sheet::name)
                .toList();
        if (names.isEmpty()) {
            throw new Refusal("Their game is " + game.title() + " already.");
        }
        for (String name : names) {
            GameChange.obstacle(world.creature(name), game, world.rulebook()).ifPresent(why -> {
                throw new Refusal(why);
            });
        }
        return GameChange.of(names, game, world.rulebook());
    }
}
