package peril.play;

import java.util.ArrayList;
import java.util.List;
import peril.creature.Modifiers;
import peril.creature.RecoveryLimits;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.creature.rules.Saves;
import peril.group.Group;
import peril.group.GroupCourse;
import peril.hazard.Agenda;
import peril.hazard.Course;
import peril.hazard.Creature;
import peril.hazard.Due;
import peril.hazard.Entry;
import peril.hazard.Watch;
import peril.world.Journey;
import peril.world.Order;

/** All that play looks at in a creature between that creature's own steps. */
public final class Watches {
    /**
     * What play watches in every creature. Care and first aid depend on its status, care on its skill too, and an order's potion on whether it
     * can heal. Its contagious diseases are watched so that it remembers which it has recovered from, and so are any
     * courses that its group must act on.
     */
    private static final Watch ALWAYS = new Watch() {
        @Override
        public Object inAgenda(Sheet sheet, Agenda agenda) {
            List<Object> seen = new ArrayList<>();
            if (agenda.isContagious() || agenda.concernsGroup()) {
                new Creature(sheet, Vitals.WHOLE, agenda).contagious().forEach(disease -> seen.add(disease.id()));
                agenda.entries().stream()
                        .map(Entry::course)
                        .filter(Course::concernsGroup)
                        .forEach(seen::add);
            }
            return seen;
        }

        @Override
        public Object inBody(Sheet sheet, Vitals vitals, Modifiers modifiers) {
            return List.of(
                    vitals.status(),
                    modifiers.isHelpless(sheet, vitals),
                    modifiers.stop(RecoveryLimits.Limit.NO_HIT_POINTS),
                    Saves.healersShift(sheet, vitals, modifiers));
        }

        @Override
        public boolean comesBefore(Sheet sheet, Due due) {
            return FirstAider.mayComeBefore(sheet, due);
        }
    };

    private Watches() {}

    public static List<Watch> in(Journey journey) {
        List<Watch> watches = new ArrayList<>(List.of(ALWAYS));
        for (Order order : journey.orders()) {
            watches.add(order.watch());
        }
        for (Group group : journey.groups()) {
            for (GroupCourse course : group.agenda().courses()) {
                watches.add(course.watch());
            }
        }
        return watches;
    }
}
