package peril.app.views.redaction;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import peril.app.campaign.Snapshot;
import peril.app.campaign.history.PendingRoll;
import peril.app.campaign.history.Stop;
import peril.dice.Check;
import peril.dice.Dice;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.hazard.Creature;
import peril.play.Event;
import peril.play.StopReason;
import peril.world.LightActions;
import peril.world.World;

/** Takes the secrets out of a campaign, leaving what the players of one group may know. */
public final class Redaction {
    /** Stands for every roll that waits in another group, however many there are. */
    public static final PendingRoll ROLL_ELSEWHERE =
            new PendingRoll(new Question("", "", 0, Question.IMPROVISED, "", Secrecy.NAMED, Dice.D100, null), "");

    private Redaction() {}

    /** Its revision is 0, since the campaign's own counts secret commands too. */
    public static Snapshot of(Snapshot whole, String group) {
        return of(whole, group, creature -> false);
    }

    /** The same, with those in other groups whom the GM has {@code named} aloud. */
    public static Snapshot of(Snapshot whole, String group, Predicate<Creature> named) {
        World world = RedactedWorld.of(whole.world(), group, named);
        Set<String> present = world.creatures().stream()
                .filter(creature -> !creature.sheet().group().equals(RedactedWorld.ELSEWHERE))
                .map(Creature::name)
                .collect(Collectors.toSet());
        return new Snapshot(
                0,
                world,
                waiting(whole.waiting(), present),
                "",
                List.of(),
                stop(whole.stop(), whole.world(), group),
                whole.dice().entrySet().stream()
                        .filter(mode -> present.contains(mode.getKey()))
                        .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue)),
                "",
                "",
                whole.phones().withoutSecrets());
    }

    public static World of(World whole, String group) {
        return RedactedWorld.of(whole, group, creature -> false);
    }

    /** The same snapshot, with a revision that counts no secret. */
    public static Snapshot at(Snapshot known, long revision) {
        return new Snapshot(
                revision,
                known.world(),
                known.waiting(),
                "",
                List.of(),
                known.stop(),
                known.dice(),
                "",
                "",
                known.phones());
    }

    /** Whether this world has its secrets gone. Its characters are then not all that there are. */
    public static boolean isRedacted(World world) {
        return RedactedWorld.isRedacted(world);
    }

    /** The ids whose lines of the log a group's players may read. The empty one is that of a line for everyone. */
    public static Set<String> readers(World world, String group) {
        Set<String> ids = world.creatures().stream()
                .filter(creature -> creature.sheet().group().equals(group))
                .map(Creature::id)
                .collect(Collectors.toCollection(HashSet::new));
        ids.add("");
        return ids;
    }

    /** A line that the players are told, in their words alone. */
    public static Event of(Event event) {
        // A light's line names its bearer only if there is another group, so drop the name to hide that there is one.
        boolean everyones = event.cause().equals(LightActions.CAUSE);
        return new Event(
                event.at(),
                everyones ? "" : event.who(),
                everyones ? "" : event.whoId(),
                "",
                Event.Style.PLAY,
                event.seen(),
                event.seen(),
                List.of(),
                List.of(),
                null);
    }

    private static List<PendingRoll> waiting(List<PendingRoll> rolls, Set<String> present) {
        List<PendingRoll> known = new ArrayList<>();
        rolls.stream()
                .filter(roll -> present.contains(roll.who()))
                .forEach(roll -> known.add(new PendingRoll(bare(roll), roll.ticket())));
        if (known.size() < rolls.size()) {
            known.add(ROLL_ELSEWHERE);
        }
        return known;
    }

    /** Keeps who rolls, which dice, and the words on their phone. Drops the DC and the modifier. */
    private static Question bare(PendingRoll roll) {
        Question question = roll.question();
        Check check = question.check();
        return new Question(
                roll.who(),
                "",
                0,
                Question.IMPROVISED,
                roll.isAskedOfPlayer() || question.isHealers() ? question.request(false) : "",
                Secrecy.NAMED,
                question.dice(),
                check == null
                        ? null
                        : new Check(
                                Check.Role.CHANCE,
                                check.dice(),
                                0,
                                0,
                                Check.percent(0).grading()));
    }

    /** Shows whether any time is left, but not how much. If time ran to its end, a secret stop leaves no trace. */
    private static @Nullable Stop stop(@Nullable Stop stop, World world, String group) {
        if (stop == null) {
            return null;
        }
        World own = world.withCreatures(world.creatures().stream()
                .filter(creature -> creature.sheet().group().equals(group))
                .toList());
        List<StopReason> reasons = stop.in(own).causes().stream()
                .flatMap(reason -> told(reason, own, group).stream())
                .distinct()
                .toList();
        return reasons.isEmpty() && stop.left() == 0 ? null : new Stop(reasons, Math.min(1, stop.left()));
    }

    private static Optional<StopReason> told(StopReason reason, World own, String group) {
        return switch (reason.kind()) {
            case DYING, URGENT_CONDITION, DOWN, DEAD, HELPLESS, DARKNESS -> Optional.of(reason);
            case STORES -> Optional.of(reason).filter(out -> out.subject().startsWith(group + ","));
            case SYMPTOMS ->
                own.withId(reason.who())
                        .map(who -> new StopReason(who.id(), reason.kind(), "", who.name() + " shows first symptoms."));
            case PLACE -> Optional.of(reason).filter(place -> place.subject().equals(group));
            case ENCOUNTER, REMINDER -> Optional.empty();
        };
    }
}
