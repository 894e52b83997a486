package peril.hazard.mechanism;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.Need;
import peril.dice.Grade;
import peril.effect.Delivery;
import peril.effect.Effect;
import peril.effect.Part;
import peril.hazard.CreatureStep;
import peril.hazard.Exposure;
import peril.hazard.Exposures;
import peril.hazard.Mechanism;
import peril.hazard.Save;

/**
 * One blow at once, perhaps with a save.
 *
 * @param protection what turns a successful save from half damage to none
 * @param onSuccess what a success that is not critical brings besides
 * @param critical what a critical failure brings in place of the damage; null if that is the same
 * @param doubled whether it has no save and is a critical hit, which lands {@code critical} with its damage doubled
 */
public record Strike(
        Effect damage,
        boolean hit,
        @Nullable Save save,
        Success success,
        String protection,
        Effect onSuccess,
        @Nullable Effect critical,
        boolean doubled)
        implements Mechanism {
    /** How much damage a successful save leaves. */
    public enum Success {
        HALF,
        NONE
    }

    @Override
    public Stream<Need> needs() {
        return save == null ? damage.needs() : save.needs(damage, onSuccess, critical == null ? damage : critical);
    }

    @Override
    public void expose(CreatureStep step, Exposure exposure, long until) {
        Body body = step.body();
        if (doubled) {
            Objects.requireNonNullElse(critical, damage)
                    .landAlone(body, Delivery.CRITICAL_HIT.with(Delivery.Share.DOUBLE));
            return;
        }
        if (save == null) {
            damage.landAlone(body, hit ? Delivery.HIT : Delivery.GRADUAL);
            return;
        }
        Grade grade = save.roll(body);
        Effect effect = grade == Grade.CRITICAL_FAILURE && critical != null ? critical : damage;
        boolean besides = grade == Grade.SUCCESS && !onSuccess.isNothing();
        if (success == Success.NONE && grade.passes() && !besides) {
            body.tell(voice -> dealsDamage() ? "The save cancels the damage." : "It has no effect.");
        } else if (success == Success.NONE && !grade.passes()) {
            effect.landAlone(body, save.delivery(hit).after(grade));
        } else if (success == Success.HALF && (!grade.passes() || !Exposures.isProtected(body, protection))) {
            save.forHalf(body, effect, grade, hit);
        }
        if (besides && !body.isDead()) {
            onSuccess.landAlone(body, save.delivery(hit));
        }
    }

    private boolean dealsDamage() {
        return damage.parts().stream().anyMatch(Part::isDamage);
    }

    @Override
    public List<String> unplayed() {
        return Stream.of(
                        reminders("success", onSuccess),
                        reminders("failure", damage),
                        reminders(
                                save == null ? "critical hit" : "critical failure",
                                critical == null ? Effect.NOTHING : critical))
                .flatMap(each -> each)
                .toList();
    }

    private static Stream<String> reminders(String label, Effect effect) {
        return effect.reminders().stream().map(text -> label + ": " + text);
    }

    @Override
    public List<Figure> figures(@Nullable GameSystem game) {
        List<Figure> figures = new ArrayList<>(List.of(
                new Figure("When", "at once"),
                new Figure(
                        "Save",
                        save == null
                                ? "none"
                                : save.say(game)
                                        + (success == Success.HALF
                                                ? " for half"
                                                : onSuccess.isNothing() ? " for none" : "")),
                new Figure(save == null || dealsDamage() ? "Damage" : "Failure", damage.toString())));
        if (!onSuccess.isNothing()) {
            figures.add(new Figure("Success", (success == Success.HALF ? "half, and " : "") + onSuccess));
        }
        if (critical != null && save == null) {
            figures.add(new Figure("Critical hit", critical + ", with damage doubled"));
        } else if (critical != null) {
            figures.add(new Figure(
                    "Critical failure", critical + (success == Success.HALF ? ", with damage doubled" : "")));
        }
        return figures;
    }

    @Override
    public List<Figure> gist(@Nullable GameSystem game) {
        // The first three figures are when it lands, its save and its damage. With no save, the others only double the
        // damage.
        List<Figure> all = figures(game);
        List<Figure> harm = damage.isNothing() ? List.of() : all.subList(2, 3);
        return save == null
                ? harm
                : Stream.of(all.subList(1, 2), harm, all.subList(3, all.size()))
                        .flatMap(List::stream)
                        .toList();
    }
}
