package peril.app.campaign;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.app.campaign.history.LogChunk;
import peril.app.campaign.history.Roll;
import peril.app.campaign.history.State;
import peril.app.campaign.history.Stop;
import peril.creature.stats.Stat;
import peril.dice.Check;
import peril.dice.Question;
import peril.hazard.Rulebook;
import peril.save.JsonObject;
import peril.save.WorldFormat;
import peril.text.Refusal;
import peril.world.World;

/**
 * Checks whether a command still plays as it did, which one from an earlier release may not. The command is played
 * in memory and compared with its stored state and rolls, ignoring wording. A release that changes a rule therefore
 * needs no code here.
 */
final class ReplayCheck {
    private ReplayCheck() {}

    /** {@code present} numbers any new roll, so that none is taken for a stored one. */
    static boolean holds(PlayedCommand played, State present) {
        State stored = played.after();
        State start = played.journal().state(played.step().parent()).withDice(present.dice(), present.rolls());
        State again;
        StepRecorder recorder;
        try {
            recorder = new StepRecorder(start, List.of(), recorded(played));
            again = played.playAgain(played.step(), recorder, new ArrayList<>());
        } catch (Refusal noLongerTaken) {
            return false;
        }
        List<Roll> rolled = Stream.concat(
                        recorder.lines().stream().map(LogChunk.Line::rolls).flatMap(List::stream),
                        again.rolled().stream())
                .toList();
        return again.rolls() == start.rolls()
                && sameRolls(played, stored, rolled)
                && sameWorld(stored.world(), again.world())
                && left(stored) == left(again)
                && asked(stored).equals(asked(again));
    }

    private static RecordedRolls recorded(PlayedCommand played) {
        RecordedRolls recorded = new RecordedRolls(played.passesTime() ? played.rolls() : List.of());
        recorded.reserve(played.passesTime() ? List.of() : played.rolls());
        return recorded;
    }

    private static boolean sameRolls(PlayedCommand played, State stored, List<Roll> rolled) {
        Map<Integer, String> wanted = new HashMap<>();
        played.rolls().forEach(roll -> wanted.put(roll.number(), terms(roll.question())));
        for (Roll roll : rolled) {
            if (!terms(roll.question()).equals(wanted.remove(roll.number()))) {
                return false;
            }
        }
        // Kept rolls have not been asked for yet. Dice that were always negative did nothing, and an upgrade wrote them
        // as 0.
        Stream.concat(
                        stored.kept().stream(),
                        played.rolls().stream()
                                .filter(roll -> roll.question().dice().most() < 0))
                .forEach(roll -> wanted.remove(roll.number()));
        return wanted.isEmpty();
    }

    private static String terms(Question question) {
        Check check = question.check();
        return question.whoId() + " " + question.at() + " " + question.dice()
                + (check == null ? "" : " " + check.modifier() + " " + check.dc());
    }

    private static boolean sameWorld(World one, World other) {
        return texts(one).equals(texts(other)) && stored(one, other).equals(stored(other, one));
    }

    /**
     * The world as JSON, without characters who are the same object in both worlds, or stats that their game does
     * not use.
     */
    private static String stored(World world, World other) {
        JsonObject tree = WorldFormat.write(world, other.creatures());
        List<JsonObject> party = tree.list("party", JsonObject.class);
        for (int i = 0; i < party.size(); i++) {
            List<Stat> used = world.creatures().get(i).sheet().game().stats();
            party.get(i)
                    .tree("stats")
                    .keys()
                    .removeIf(id -> used.stream().noneMatch(stat -> stat.id().equals(id)));
        }
        return JsonObject.json(tree);
    }

    private static Set<String> texts(World world) {
        return world.rulebook().packs().stream().map(Rulebook.Source::text).collect(Collectors.toSet());
    }

    private static long left(State state) {
        Stop stop = state.stop();
        return stop == null ? 0 : stop.left();
    }

    private static List<String> asked(State state) {
        return state.asks().stream().map(ask -> terms(ask.question())).sorted().toList();
    }
}
