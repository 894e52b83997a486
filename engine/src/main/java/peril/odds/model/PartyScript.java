package peril.odds.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import peril.script.Script;
import peril.text.Fault;
import peril.units.Clock;
import peril.world.Trigger;
import peril.world.World;

/**
 * A script split into one part for each character and object. The last segment of each is a wait.
 *
 * @param members those who are there at the end
 * @param removed those who leave before it
 * @param skipped for each name, why {@code all} passed them over
 * @param tied for each id, why their own part is not all that befalls them
 * @param sharing the ids of those of them whose ties may reach another
 * @param homes for each id, the group that they are in when time first passes for them
 * @param stores all that are ever counted, with the seconds from the start at which the commands alone use each up, or
 *     {@link Clock#NEVER}
 * @param destinations for each group that has somewhere to go, the name of that place; it may be empty
 * @param length the seconds from the start to the end, however the calendar is reset
 * @param endsByDice whether it runs until a group arrives, so that its length is only the least that it can be
 * @param end the world as the commands leave it, with no die rolled
 */
public record PartyScript(
        List<CreatureScript> members,
        List<CreatureScript> removed,
        Map<String, List<Fault>> skipped,
        Map<String, String> tied,
        Set<String> sharing,
        Map<String, String> homes,
        Map<Store, Long> stores,
        Map<String, String> destinations,
        long length,
        boolean endsByDice,
        World end) {
    public static PartyScript of(Script script) {
        return of(script, null);
    }

    /** The same, when it is asked whether a test ever holds. */
    public static PartyScript of(Script script, Trigger.@Nullable OfCharacter sought) {
        ScriptSplitter splitter = new ScriptSplitter(script.startingPoint(), sought);
        script.commands().forEach(splitter::read);
        return splitter.finish();
    }

    public PartyScript map(UnaryOperator<CreatureScript> change) {
        return new PartyScript(
                members.stream().map(change).toList(),
                removed,
                skipped,
                tied,
                sharing,
                homes,
                stores,
                destinations,
                length,
                endsByDice,
                end);
    }
}
