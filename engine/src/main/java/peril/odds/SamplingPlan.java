package peril.odds;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import peril.odds.model.CreatureScript;
import peril.odds.party.GroupEvents;
import peril.odds.party.Party;
import peril.odds.sample.Sampler;
import peril.odds.walk.Job;

/** Who is sampled alone, and who must be played together. Each script goes as far as the query does. */
record SamplingPlan(Problem problem, List<CreatureScript> alone, List<CreatureScript> together) {
    static SamplingPlan of(Problem problem) {
        List<CreatureScript> needed =
                problem.needed().stream().map(problem::followed).toList();
        Set<String> tied = new HashSet<>(problem.party().tied().keySet());
        for (CreatureScript patient : needed) {
            patient.treatments().forEach(treatment -> tied.addAll(List.of(patient.id(), treatment.healer())));
        }
        return new SamplingPlan(
                problem,
                needed.stream().filter(script -> !tied.contains(script.id())).toList(),
                needed.stream().filter(script -> tied.contains(script.id())).toList());
    }

    Party party(Function<CreatureScript, Job> job, Consumer<GroupEvents> events) {
        return new Party(
                problem.query().script(),
                together.stream().map(job).toList(),
                bystanders(),
                problem.outlook(),
                problem.party().endsByDice(),
                events);
    }

    /** The ids of the members to whom nothing need happen while the others are played together. */
    private Set<String> bystanders() {
        Set<String> ids = problem.party().members().stream()
                .map(CreatureScript::id)
                .collect(Collectors.toCollection(HashSet::new));
        together.forEach(script -> ids.remove(script.id()));
        problem.party().sharing().forEach(ids::remove);
        problem.party()
                .removed()
                .forEach(gone -> gone.treatments().forEach(treatment -> ids.remove(treatment.healer())));
        return ids;
    }

    double workPerTrial(Sampler sampler) {
        Map<Object, Double> byKind = new HashMap<>();
        double work = alone.stream()
                .mapToDouble(
                        script -> byKind.computeIfAbsent(script.likeness(), unknown -> Sampler.workPerTrial(script)))
                .sum();
        return work + (together.isEmpty() ? 0 : sampler.workPerTrial(party(Job::unrecorded, events -> {})));
    }
}
