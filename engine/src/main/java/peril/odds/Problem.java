package peril.odds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import peril.group.Group;
import peril.odds.model.CreatureScript;
import peril.odds.model.PartyScript;
import peril.odds.model.Termination;
import peril.odds.result.ArrivalOdds;
import peril.odds.result.Caveats;
import peril.odds.result.CreatureOdds;
import peril.odds.result.Crowd;
import peril.odds.result.Forecast;
import peril.odds.result.StoreOdds;
import peril.text.Mend;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/**
 * A query made ready for the solver or the sampler.
 *
 * @param report whether a whole forecast is wanted
 * @param outlook the least seconds for which harm that cannot end is followed
 * @param measure the one figure that is wanted, if any
 */
record Problem(Query query, boolean report, @Nullable Outcome measure, PartyScript party, long outlook) {

    private static final String MEALS = "living on stores";

    static Problem of(Query asked, boolean report, @Nullable Outcome measure) {
        Query query = asked.withoutArrival();
        return new Problem(
                query,
                report,
                measure,
                PartyScript.of(query.script(), measure == null ? null : measure.sought()),
                OutlookLength.of(query, report || measure == null ? "" : measure.who()));
    }

    /** Runs a method on the problem, again each time that it finds a hazard to be endless. */
    OddsAnswer answer(Function<Problem, OddsAnswer> method) {
        Problem problem = this;
        while (true) {
            try {
                return method.apply(problem);
            } catch (Termination.Endless found) {
                problem = new Problem(
                        query,
                        report,
                        measure,
                        problem.party.map(
                                script -> script.id().equals(found.who) ? script.withEndless(found.hazard) : script),
                        outlook);
            }
        }
    }

    /** A member's script, as far as the query goes. */
    CreatureScript followed(CreatureScript script) {
        return switch (query.horizon()) {
            case END, ARRIVAL -> script;
            case CLEAR -> script.untilClear(0);
            case OUTLOOK -> script.untilClear(outlook);
        };
    }

    /** The members on whom the answer depends. */
    List<CreatureScript> needed() {
        if (report) {
            return party.members();
        }
        Set<String> ids = new HashSet<>(measuredIds());
        for (int size = 0; size < ids.size(); ) {
            size = ids.size();
            for (CreatureScript member : party.members()) {
                if (ids.contains(member.id())) {
                    member.treatments().forEach(treatment -> ids.add(treatment.healer()));
                }
            }
            if (!Collections.disjoint(ids, party.sharing())) {
                ids.addAll(party.sharing());
            }
        }
        return party.members().stream()
                .filter(script -> ids.contains(script.id()))
                .toList();
    }

    /** Those of whom the measure is taken: the one that it names, or else the living, or the objects if there is nobody. */
    List<CreatureScript> measured() {
        List<CreatureScript> members = party.members();
        if (measure == null) {
            return List.of();
        }
        if (!measure.who().isEmpty()) {
            return List.of(members.stream()
                    .filter(script -> UserText.key(script.name()).equals(UserText.key(measure.who())))
                    .findFirst()
                    .orElseThrow(() -> Spelling.unknown(
                            "person",
                            measure.who(),
                            members.stream().map(CreatureScript::name).toList())));
        }
        boolean objects = members.stream().allMatch(script -> script.sheet().isObject());
        return members.stream().filter(script -> objects || isAtRisk(script)).toList();
    }

    /** The ids of {@link #measured}. */
    Set<String> measuredIds() {
        return measured().stream().map(CreatureScript::id).collect(Collectors.toSet());
    }

    /** Whether this member's death counts as someone's dying. */
    static boolean isAtRisk(CreatureScript script) {
        return !script.sheet().isObject() && !script.start().vitals().isDead();
    }

    /**
     * The crowd of each id that is in one, if a report is wanted. They stay in the crowd that they set out in, so that a
     * quarantine neither rewrites its past nor takes away its dead.
     */
    Map<String, String> crowds() {
        Map<String, String> crowds = new LinkedHashMap<>();
        if (report) {
            addCrowds(crowds, script -> party.homes().getOrDefault(script.id(), ""));
            addCrowds(crowds, script -> script.sheet().group());
        }
        return crowds;
    }

    private void addCrowds(Map<String, String> crowds, Function<CreatureScript, String> groupOf) {
        party.members().stream()
                .filter(script -> !script.sheet().isObject() && !crowds.containsKey(script.id()))
                .collect(Collectors.groupingBy(groupOf, LinkedHashMap::new, Collectors.toList()))
                .forEach((group, members) -> {
                    if (members.size() > Group.LARGEST_PARTY || crowds.containsValue(group)) {
                        members.forEach(script -> crowds.put(script.id(), group));
                    }
                });
    }

    boolean wantsCurves() {
        return report && query.curves();
    }

    Forecast forecast(
            List<CreatureSums> found,
            Function<List<CreatureOdds>, List<Double>> deaths,
            int trials,
            List<StoreOdds> stores,
            List<ArrivalOdds> arrivals,
            Caveats caveats) {
        List<CreatureOdds> members =
                found.stream().map(findings -> findings.odds(wantsCurves())).toList();
        List<Crowd> crowds = new ArrayList<>();
        Map<String, String> crowdOf = crowds();
        for (String group : new LinkedHashSet<>(crowdOf.values())) {
            List<Integer> places = IntStream.range(0, found.size())
                    .filter(i -> group.equals(crowdOf.get(found.get(i).script.id())))
                    .boxed()
                    .toList();
            crowds.add(Crowd.of(
                    group,
                    places.stream().map(members::get).toList(),
                    places.stream()
                            .map(i -> Objects.requireNonNull(found.get(i).curves))
                            .toList()));
        }
        return new Forecast(
                members,
                deaths.apply(members),
                trials,
                caveats,
                stores,
                arrivals,
                crowds,
                isPlan() ? new PlanCheck(query.script()).blocked() : List.of());
    }

    /** Whether its lines are a choice that is being weighed, and not a story told from the start. */
    private boolean isPlan() {
        return measure != null
                || !query.script().startingPoint().world().creatures().isEmpty();
    }

    /** @throws Refusal if the characters were to be followed until clear, and no hazard of theirs can end */
    Caveats caveats(List<CreatureSums> found, double encountersLeftOut) {
        Map<String, List<String>> leftAside = new LinkedHashMap<>();
        found.stream()
                .filter(findings -> !findings.leftAside().isEmpty())
                .forEach(findings -> leftAside.put(findings.script.name(), findings.leftAside()));
        if (query.horizon() == Query.Horizon.CLEAR && found.stream().noneMatch(findings -> findings.wentOn)) {
            leftAside.forEach((name, hazards) -> {
                throw new Refusal(
                        "For " + name + ", " + String.join(" and ", hazards)
                                + " cannot end, so they cannot be followed until clear.",
                        Mend.syntax(
                                "Give surroundings --for, end the hazard, or ask for the odds after a set time.",
                                "Say how long it lasts, end it, or ask for the odds after a set time."));
            });
        }
        List<String> dead = party.members().stream()
                .filter(script -> script.start().vitals().isDead())
                .map(CreatureScript::name)
                .toList();
        boolean timed = false;
        for (CreatureSums findings : query.horizon() == Query.Horizon.OUTLOOK ? found : List.<CreatureSums>of()) {
            boolean eats = isAtRisk(findings.script) && party.end().mayGoWithout(findings.script.sheet());
            if (eats) {
                leftAside.merge(findings.script.name(), List.of(MEALS), Caveats::union);
            }
            timed |= eats || findings.leftAsideIsActive();
        }
        Map<String, List<String>> unplayed = new TreeMap<>();
        found.forEach(findings -> unplayed.putAll(findings.unplayed));
        unplayed.values().removeIf(List::isEmpty);
        return new Caveats(dead, party.skipped(), leftAside, unplayed, timed ? outlook : 0, encountersLeftOut);
    }
}
