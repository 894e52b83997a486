package peril.route;

import peril.creature.Body;
import peril.creature.Condition;
import peril.creature.TravelRules;
import peril.dice.Secrecy;
import peril.group.GroupStep;
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;

/** The end of each whole hour on the move past the eighth. Those who walk roll, in the order added. */
final class ForcedMarch {
    static final String CAUSE = "forced-march";

    /** One member's hour. Its result is 1 if it ends their group's day. */
    private record Hour(int extra, boolean mount, Condition fatigue) implements CreatureRoll {
        @Override
        public int play(CreatureStep step) {
            Body body = step.body();
            TravelRules rules = body.sheet().game().travel();
            boolean spent = rules.isSpent(body);
            body.about(CAUSE, Secrecy.NAMED);
            if (rules.bearsForcedMarch(body, extra, mount, fatigue) || !spent) {
                return 0;
            }
            body.tell(voice -> "Can go no further today.");
            return 1;
        }
    }

    private ForcedMarch() {}

    static void play(GroupStep step, Travel travel) {
        MarchDay day = travel.today().afterForcedHour();
        step.set(step.group().with(travel.with(day)));
        Column column = Column.of(step, day.march());
        int[] places = step.living();
        boolean spent = false;
        for (int i = 0; i < places.length; i++) {
            if (column.walks(i)) {
                String fatigue = step.sheet(places[i]).game().travel().fatigue();
                Hour hour = new Hour(
                        day.forced(), column.isRiding(), step.rulebook().conditionNamed(fatigue));
                spent |= step.ask(places[i], hour).orElse(0) == 1;
            }
        }
        if (spent) {
            step.set(step.group().with(travel.with(day.with(MarchDay.Mark.SPENT, true))));
        }
    }
}
