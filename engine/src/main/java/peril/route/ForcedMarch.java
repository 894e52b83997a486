package peril.route;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.TravelRules;
import peril.dice.Secrecy;
import peril.group.GroupStep;
import peril.hazard.Creature;
import peril.hazard.CreatureStep;

/** The end of each whole hour on the move past the eighth. Those who walk roll, in the order added. */
final class ForcedMarch {
    static final String CAUSE = "forced-march";

    /** One member's hour: the work, and its kind. */
    private record Hour(int extra, boolean mount, Condition fatigue) implements Consumer<CreatureStep> {
        boolean isBorne(CreatureStep step) {
            Body body = step.body();
            body.about(CAUSE, Secrecy.NAMED);
            return body.sheet().game().travel().bearsForcedMarch(body, extra, mount, fatigue);
        }

        @Override
        public void accept(CreatureStep step) {
            boolean unused = isBorne(step);
        }
    }

    private ForcedMarch() {}

    static void play(GroupStep step, Travel travel) {
        MarchDay day = travel.today().afterForcedHour();
        step.set(step.group().with(travel.with(day)));
        Column column = Column.of(step, day.march());
        int[] places = step.living();
        List<String> spent = new ArrayList<>(0);
        for (int i = 0; i < places.length; i++) {
            if (column.walks(i)) {
                Creature member = step.get(places[i]);
                TravelRules rules = member.sheet().game().travel();
                Hour hour = new Hour(
                        day.forced(), column.isRiding(), step.rulebook().conditionNamed(rules.fatigue()));
                if (!rules.isSpent(step.surroundings().still(member))) {
                    step.attempt(places[i], hour, hour);
                } else {
                    // The group needs the result, so this roll cannot be remembered by its kind.
                    step.attempt(places[i], null, each -> {
                        if (!hour.isBorne(each)) {
                            each.body().tell(voice -> "Can go no further today.");
                            spent.add(member.id());
                        }
                    });
                }
            }
        }
        if (!spent.isEmpty()) {
            step.set(step.group().with(travel.with(day.with(MarchDay.Mark.SPENT, true))));
        }
    }
}
