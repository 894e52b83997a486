package peril.route;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.FirstAid;
import peril.creature.GameSystem;
import peril.creature.Sheet;
import peril.creature.TravelRules;
import peril.creature.stats.Stat;
import peril.group.GroupStep;
import peril.hazard.Creature;
import peril.hazard.Rulebook;
import peril.hazard.Scene;
import peril.terrain.Ground;
import peril.terrain.Pace;
import peril.text.UserText;
import peril.units.Clock;
import peril.units.Hours;
import peril.units.Miles;

/** A group's living members on the march: who carries whom, and how fast that lets them go. */
final class Column {
    private final March march;
    private final Rulebook rulebook;
    private final Sheet[] members;
    private final Marcher[] states;

    /** Whether animals carry the rest. With none that can walk, they all go on foot. */
    private final boolean riding;

    private int walkers;
    private int carried;
    private int able;

    private Column(Sheet[] members, Marcher[] states, March march, Rulebook rulebook) {
        this.march = march;
        this.rulebook = rulebook;
        this.members = members;
        this.states = states;
        boolean hasMount = false;
        for (int i = 0; i < members.length; i++) {
            hasMount |= march.mounted() && states[i].speed() > 0 && isAnimal(members[i]);
        }
        riding = hasMount;
        for (int i = 0; i < members.length; i++) {
            able += states[i].isAble() ? 1 : 0;
            walkers += walks(i) ? 1 : 0;
            carried += isOnFoot(i) && !walks(i) ? 1 : 0;
        }
    }

    /** Its members are in the order of {@link GroupStep#living}. */
    static Column of(GroupStep step, March march) {
        int[] places = step.living();
        Sheet[] members = new Sheet[places.length];
        Marcher[] states = new Marcher[places.length];
        for (int i = 0; i < places.length; i++) {
            members[i] = step.sheet(places[i]);
            states[i] = step.view(places[i], Marcher.VIEW);
        }
        return new Column(members, states, march, step.rulebook());
    }

    static Column of(List<Creature> living, March march, Scene scene, Rulebook rulebook) {
        return new Column(
                living.stream().map(Creature::sheet).toArray(Sheet[]::new),
                living.stream().map(member -> Marcher.of(member, scene)).toArray(Marcher[]::new),
                march,
                rulebook);
    }

    static boolean isAnimal(Sheet sheet) {
        return !sheet.protection(FirstAid.ANIMAL).isEmpty();
    }

    private boolean isOnFoot(int member) {
        return march.vehicle() == 0 && (!riding || isAnimal(members[member]));
    }

    boolean walks(int member) {
        return states[member].speed() > 0 && isOnFoot(member);
    }

    boolean isRiding() {
        return riding;
    }

    boolean forages(int member) {
        return states[member].isAble() && march.foragers().contains(members[member].id());
    }

    /** The one named, or else the most skilled, if they are able; negative if nobody is. */
    int guide(IntUnaryOperator skillOf) {
        for (int i = 0; i < members.length; i++) {
            if (states[i].isAble() && members[i].id().equals(march.guide())) {
                return i;
            }
        }
        int best = -1;
        int bestSkill = Integer.MIN_VALUE;
        for (int i = 0; i < members.length; i++) {
            if (states[i].isAble() && !isAnimal(members[i])) {
                int skill = skillOf.applyAsInt(i);
                best = skill > bestSkill ? i : best;
                bestSkill = Math.max(skill, bestSkill);
            }
        }
        return best;
    }

    /** Why they cannot move at this instant, fights aside; null if they can. */
    @Nullable
    Halt halt(long now) {
        if (members.length == 0) {
            return new Halt(Halt.Reason.NOBODY, "");
        }
        Halt first = null;
        for (int i = 0; i < members.length; i++) {
            if (states[i].standing() == Marcher.Standing.DYING) {
                return new Halt(Halt.Reason.DYING, members[i].name());
            } else if (first == null && (states[i].resting() || states[i].isSheltered(now))) {
                first = new Halt(states[i].resting() ? Halt.Reason.RESTING : Halt.Reason.SHELTERED, members[i].name());
            }
        }
        return isOutnumbered() ? new Halt(Halt.Reason.OUTNUMBERED, "") : first;
    }

    /** Whether too few can walk to carry the rest. A vehicle needs only someone to drive it. */
    boolean isOutnumbered() {
        return carried > walkers || able == 0;
    }

    /** The next instant at which anyone's daily shelter begins or ends. */
    long nextShelterChange(long now) {
        long next = Clock.NEVER;
        for (Marcher state : states) {
            for (Hours hours : state.sheltered()) {
                next = Math.min(next, hours.nextChange(now));
            }
        }
        return next;
    }

    /** The pace that they keep on this leg: the one asked for, or as fast as the ground and the slowest allow. */
    Pace pace(Leg leg) {
        Pace pace = march.pace();
        for (int i = 0; i < members.length; i++) {
            Sheet sheet = members[i];
            TravelRules rules = sheet.game().travel();
            if (rules.hasPaces() && walks(i)) {
                Pace most = rules.fastest(
                        leg.ground(rulebook, sheet.game()), leg.road(), states[i].speed(), sheet.get(Stat.SPEED));
                pace = most.compareTo(pace) < 0 ? most : pace;
            }
        }
        return pace;
    }

    /** The distance that they cover each second on this leg, when they can move. */
    long rate(Leg leg) {
        Pace pace = pace(leg);
        boolean foraging = false;
        for (int i = 0; i < members.length; i++) {
            foraging |= members[i].game().travel().slowsToForage() && forages(i);
        }
        long slowest = Long.MAX_VALUE;
        for (int i = 0; i < members.length; i++) {
            if (march.vehicle() > 0 || walks(i)) {
                GameSystem game = members[i].game();
                Ground ground = leg.ground(rulebook, game);
                long own = march.vehicle() > 0
                        ? Miles.rate(march.vehicle(), leg.road() ? ground.vehicleOnRoad() : ground.vehicle())
                        : game.travel().rate(ground, leg.road(), states[i].speed(), pace);
                slowest = Math.min(slowest, foraging && game.travel().slowsToForage() ? own / 2 : own);
            }
        }
        return slowest == Long.MAX_VALUE ? 0 : carried > 0 ? slowest / 2 : slowest;
    }

    /** "1.5 miles an hour, carrying Wire". */
    String say(Leg leg) {
        boolean paced = march.vehicle() == 0
                && Stream.of(members).anyMatch(each -> each.game().travel().hasPaces());
        List<String> borne = IntStream.range(0, members.length)
                .filter(i -> isOnFoot(i) && !walks(i))
                .mapToObj(i -> members[i].name())
                .toList();
        return Miles.sayRate(rate(leg))
                + (paced ? ", a " + UserText.word(pace(leg)) + " pace" : "")
                + (march.mounted() && !riding ? ", on foot" : "")
                + (borne.isEmpty() ? "" : ", carrying " + (borne.size() > 3 ? borne.size() : String.join(", ", borne)));
    }
}
