package peril.route;

import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.creature.rules.Checks;
import peril.creature.stats.Stat;
import peril.dice.Dice;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.group.GroupStep;
import peril.text.English;
import peril.units.Durations;

/** The guide's roll, as a day's march begins off road. Only the GM learns how it went. */
final class Navigation {
    private static final Dice HOURS_LOST = Dice.die(6);

    private Navigation() {}

    static void play(GroupStep step, Travel travel) {
        MarchDay day = travel.today().with(MarchDay.Mark.GUIDED, true);
        Leg leg = travel.route().leg();
        step.set(step.group().with(travel.with(leg.road() ? day : day.lostFor(roll(step, day.march(), leg)))));
    }

    /** The seconds for which they are lost. */
    private static long roll(GroupStep step, March march, Leg leg) {
        Column column = Column.of(step, march);
        int guide = column.guide(step.surroundings());
        if (guide < 0) {
            return 0;
        }
        int place = step.living()[guide];
        GameSystem game = step.sheet(place).game();
        int dc = leg.lostDc().orElse(leg.ground(step.rulebook(), game).lostDc());
        Bonus pace = game.travel().survivalAt(column.pace(leg));
        long[] lost = {0};
        // The group needs the result, so this roll cannot be remembered by its kind.
        step.attempt(place, null, each -> {
            Body body = each.body();
            body.about(Question.NAVIGATION, Secrecy.HIDDEN);
            if (!Checks.roll(body, Stat.SURVIVAL, dc, pace).passes()) {
                int hours = Math.max(0, body.roll("hours lost", HOURS_LOST).total());
                lost[0] = hours * Durations.HOUR;
                body.tell(voice -> "Lost: the first " + (hours == 1 ? "hour" : hours + " hours")
                        + " on the move will gain nothing.");
                body.mark(narration -> narration.highlight("lost for " + English.counted(hours, "hour")));
            }
        });
        return lost[0];
    }
}
