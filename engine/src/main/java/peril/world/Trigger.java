package peril.world;

import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.hazard.Agenda;
import peril.hazard.Creature;
import peril.hazard.Scene;
import peril.hazard.Watch;

/** The test of a standing order. */
public sealed interface Trigger {
    /** As it was typed. */
    String text();

    /** Something about one character. */
    record OfCharacter(String text, Predicate<Agenda> ofAgenda, BodyTest ofBody) implements Trigger, Watch {
        public OfCharacter(String text, BodyTest ofBody) {
            this(text, agenda -> true, ofBody);
        }

        public boolean holds(Creature creature, Scene scene) {
            return holds(creature.sheet(), creature.vitals(), creature.agenda(), () -> scene.modifiers(creature));
        }

        public boolean holds(Sheet sheet, Vitals vitals, Agenda agenda, Supplier<Modifiers> modifiers) {
            return ofAgenda.test(agenda) && ofBody.test(sheet, vitals, modifiers);
        }

        @Override
        public Object inAgenda(Sheet sheet, Agenda agenda) {
            return ofAgenda.test(agenda);
        }

        @Override
        public Object inBody(Sheet sheet, Vitals vitals, Modifiers modifiers) {
            return !vitals.isDead() && !sheet.isObject() && ofBody.test(sheet, vitals, () -> modifiers);
        }
        // The test follows from the text.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof OfCharacter that && text.equals(that.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    /** A test of a body. Its modifiers are worked out only if they are needed. */
    @FunctionalInterface
    interface BodyTest {
        boolean test(Sheet sheet, Vitals vitals, Supplier<Modifiers> modifiers);
    }

    /** A group's count of a thing. */
    record OfStore(String text, String thing, DoublePredicate holds) implements Trigger {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof OfStore that && text.equals(that.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    /** A time of day, in seconds after midnight. */
    record AtTime(String text, long time) implements Trigger {}
}
