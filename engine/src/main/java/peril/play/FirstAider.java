package peril.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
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
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;
import peril.hazard.Due;
import peril.hazard.Scene;
import peril.world.Journey;

/** First aid from a member of the group, just before a dying character's own roll. Each helps one patient a round. */
public final class FirstAider {

    /** The helper's check. Its result is the place of its grade in {@link #GRADES}. */
    private record Giving(String patient, int dc) implements CreatureRoll {
        @Override
        public int play(CreatureStep step) {
            Body body = begin(step);
            body.aiding(patient);
            body.tell(voice -> "Gives " + patient + " first aid.");
            Stat skill = body.sheet().game().firstAid().skill();
            return GRADES.indexOf(Saves.roll(body, new Attempt(Target.of(skill), dc), skill));
        }
    }

    /**
     * What first aid does to the patient. As a record it also serves as its own kind, by which the odds remember it.
     */
    private record Receiving(String helper, Grade grade) implements Consumer<CreatureStep> {
        @Override
        public void accept(CreatureStep step) {
            Body patient = begin(step);
            if (grade.passes()) {
                patient.tell(voice -> helper + "'s first aid works.");
                Statuses.stabilize(patient);
            } else if (grade == Grade.CRITICAL_FAILURE) {
                patient.sheet().game().firstAid().botched().accept(patient);
            }
        }
    }

    private static final List<Grade> GRADES = List.of(Grade.values());

    private final PlayState state;

    FirstAider(PlayState state) {
        this.state = state;
    }

    /** Whether this is a roll against dying, and someone is about to help first. */
    boolean isDue(int patient, Due due) {
        Sheet dying = state.roster.sheet(patient);
        return mayComeBefore(dying, due)
                && lately().stream().noneMatch(given -> given.patient().equals(dying.id()))
                && !helpers(dying).isEmpty();
    }

    static boolean mayComeBefore(Sheet patient, Due due) {
        return patient.routine().aid() != null
                && due.entry().course() instanceof Course.Timed timed
                && timed.timer().isDying();
    }

    /** False if it waits for a roll. */
    boolean give(int patient, long at) {
        Sheet dying = state.roster.sheet(patient);
        int place = choose(helpers(dying), dying);
        Sheet helper = state.roster.sheet(place);
        int dc = state.roster.look(patient, each -> dying.game().firstAid().dc().applyAsInt(each.vitals()));
        Scene scene = Scene.after(at, state.setting().rules(), state.setting().lights());
        return state.atomically(() -> state.roll(place, new Giving(dying.name(), dc), scene)
                .ifPresent(grade -> {
                    Receiving receiving = new Receiving(helper.name(), GRADES.get(grade));
                    if (state.act(patient, receiving, receiving, scene)) {
                        List<Journey.AidGiven> given = lately();
                        given.add(new Journey.AidGiven(helper.id(), dying.id(), state.now()));
                        state.set(state.journey().withFirstAid(given));
                    }
                }));
    }

    private static Body begin(CreatureStep step) {
        step.body().about(Timer.DYING, Secrecy.NAMED);
        step.comesBeforeDawn();
        return step.body();
    }

    private List<Journey.AidGiven> lately() {
        List<Journey.AidGiven> given = new ArrayList<>(state.journey().firstAid());
        given.removeIf(each -> !each.isRecent(state.now()));
        return given;
    }

    /** The places of those who are able and free. */
    private List<Integer> helpers(Sheet patient) {
        Set<String> busy = lately().stream().map(Journey.AidGiven::helper).collect(Collectors.toSet());
        Scene scene = state.setting().scene();
        List<Integer> places = new ArrayList<>();
        for (int place : state.index.living(patient.group())) {
            if (!busy.contains(state.roster.sheet(place).id()) && isAble(state.watched(place), scene)) {
                places.add(place);
            }
        }
        return places;
    }

    /** The one named, or else the most skilled. */
    private int choose(List<Integer> helpers, Sheet patient) {
        for (int place : helpers) {
            if (helpers.size() == 1
                    || state.roster.sheet(place).id().equals(patient.routine().aid())) {
                return place;
            }
        }
        Scene scene = state.setting().scene();
        int best = -1;
        int bestSkill = Integer.MIN_VALUE;
        for (int place : helpers) {
            int skill = state.roster.look(
                    place,
                    each -> Saves.modifier(
                            scene.still(each), each.sheet().game().firstAid().skill()));
            best = skill > bestSkill ? place : best;
            bestSkill = Math.max(skill, bestSkill);
        }
        return best;
    }

    /** Whether this one could help another now. */
    public static boolean isAble(Creature helper, Scene scene) {
        return scene.isUpAndAble(helper)
                && helper.sheet().protection(FirstAid.ANIMAL).isEmpty();
    }
}
