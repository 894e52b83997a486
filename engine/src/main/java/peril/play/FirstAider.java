package peril.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.creature.Attempt;
import peril.creature.Body;
import peril.creature.FirstAid;
import peril.creature.Sheet;
import peril.creature.Statuses;
import peril.creature.Target;
import peril.creature.Timer;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.dice.Grade;
import peril.dice.Secrecy;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.units.Durations;
import peril.world.Journey;

/** First aid from a member of the group, just before a dying character's own roll. Each helps one patient a round. */
public final class FirstAider {

    private final PlayState state;

    FirstAider(PlayState state) {
        this.state = state;
    }

    /** Whether this is a roll against dying, and someone is about to help first. */
    boolean isDue(int patient, Due due) {
        Creature dying = state.get(patient);
        return mayComeBefore(dying.sheet(), due)
                && lately().noneMatch(given -> given.patient().equals(dying.id()))
                && helper(dying.sheet()) >= 0;
    }

    static boolean mayComeBefore(Sheet patient, Due due) {
        return patient.routine().aid() != null
                && due.entry().course() instanceof Course.Timed timed
                && timed.timer().isDying();
    }

    /** False if it waits for a roll. */
    boolean give(int patient, long at) {
        Creature dying = state.get(patient);
        int place = helper(dying.sheet());
        Creature helper = state.get(place);
        FirstAid rule = dying.sheet().game().firstAid();
        Scene scene = Scene.after(at, state.setting().rules(), state.setting().lights());
        return state.atomically(() -> {
            List<Grade> grade = new ArrayList<>();
            boolean rolled = step(place, scene, body -> {
                body.tell(voice -> "Gives " + dying.name() + " first aid.");
                Stat skill = helper.sheet().game().firstAid().skill();
                grade.add(
                        Saves.roll(body, new Attempt(Target.of(skill), rule.dc().applyAsInt(dying.vitals())), skill));
            });
            if (rolled && step(patient, scene, body -> receive(body, rule, grade.get(0), helper.name()))) {
                Stream<Journey.AidGiven> given = Stream.of(new Journey.AidGiven(helper.id(), dying.id(), state.now()));
                state.set(state.journey()
                        .withFirstAid(Stream.concat(lately(), given).toList()));
            }
        });
    }

    private static void receive(Body patient, FirstAid rule, Grade grade, String helper) {
        if (grade.passes()) {
            patient.tell(voice -> helper + "'s first aid works.");
            Statuses.stabilize(patient);
        } else if (grade == Grade.CRITICAL_FAILURE) {
            rule.botched().accept(patient);
        }
    }

    private boolean step(int place, Scene scene, Consumer<Body> work) {
        Creature creature = state.get(place);
        Consumer<CreatureStep> act = step -> {
            step.body().about(Timer.DYING, Secrecy.NAMED);
            step.comesBeforeDawn();
            work.accept(step.body());
        };
        return state.step(
                place, scene, narration -> CreatureStep.undergo(creature, act, scene, state.chance, narration));
    }

    private Stream<Journey.AidGiven> lately() {
        return state.journey().firstAid().stream().filter(given -> state.now() - given.at() < Durations.ROUND);
    }

    /** The place of the one named, or else of the most skilled, if they are able and free; negative if nobody is. */
    private int helper(Sheet patient) {
        String named = Objects.requireNonNull(patient.routine().aid());
        Set<String> busy = lately().map(Journey.AidGiven::helper).collect(Collectors.toSet());
        Scene scene = state.setting().scene();
        int best = -1;
        int bestSkill = Integer.MIN_VALUE;
        for (int place : state.living(patient.group())) {
            Creature other = state.get(place);
            if (!busy.contains(other.id()) && isAble(other, scene)) {
                if (named.equals(other.id())) {
                    return place;
                }
                int skill = Saves.modifier(
                        scene.still(other), other.sheet().game().firstAid().skill());
                best = skill > bestSkill ? place : best;
                bestSkill = Math.max(skill, bestSkill);
            }
        }
        return best;
    }

    /** Whether this one could help another now. */
    public static boolean isAble(Creature helper, Scene scene) {
        return scene.isUpAndAble(helper)
                && helper.sheet().protection(FirstAid.ANIMAL).isEmpty();
    }
}
