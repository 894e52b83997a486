package peril.odds.party;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import peril.odds.walk.Job;
import peril.script.Script;

/**
 * Creatures who are played together.
 *
 * @param jobs those who are reported; each is followed as far past the script's end as their own part goes
 * @param bystanders the ids of those who have no part in the others' fates
 * @param outlook the seconds past the script's end for which harm that cannot end is followed
 * @param endsByDice whether the dice decide when the script ends
 * @param events hears of each trial, from any thread
 */
public record Party(
        Script script,
        List<Job> jobs,
        Set<String> bystanders,
        long outlook,
        boolean endsByDice,
        Consumer<GroupEvents> events) {}
