package peril.route;

import org.jspecify.annotations.Nullable;
import peril.creature.Body;
import peril.creature.Bonus;
import peril.creature.GameSystem;
import peril.creature.rules.Checks;
import peril.creature.rules.Saves;
import peril.creature.stats.Stat;
import peril.dice.Dice;
import peril.dice.Question;
import peril.dice.Secrecy;
import peril.group.GroupStep;
import peril.hazard.CreatureRoll;
import peril.hazard.CreatureStep;
import peril.hazard.Scene;
import peril.text.English;
import peril.units.Durations;

/** The guide's roll, as a day's march begins off road. Only the GM learns how it went. */
final class Navigation {
    private static final Dice HOURS_LOST = Dice.die(6);

    /** The guide's check. Its result is the hours for which they are lost. */
    private record Guiding(int dc, @Nullable Bonus pace) implements CreatureRoll {
        @Override
        public int play(CreatureStep step) {
            Body body = step.body();
            body.about(Question.NAVIGATION, Secrecy.HIDDEN);
            if (Checks.roll(body, Stat.SURVIVAL, dc, pace).passes()) {
                return 0;
            }
            int hours = Math.max(0, body.roll("hours lost", HOURS_LOST).total());
            body.tell(voice ->
                    "Lost: the first " + (hours == 1 ? "hour" : hours + " hours") + " on the move will gain nothing.");
            body.mark(narration -> narration.highlight("lost for " + English.counted(hours, "hour")));
            return hours;
        }
    }

    private Navigation() {}

    static void play(GroupStep step, Travel travel) {
        MarchDay day = travel.today().with(MarchDay.Mark.GUIDED, true);
        Leg leg = travel.route().leg();
        step.set(step.group().with(travel.with(leg.road() ? day : day.lostFor(roll(step, day.march(), leg)))));
    }

    /** The seconds for which they are lost. */
    private static long roll(GroupStep step, March march, Leg leg) {
        Column column = Column.of(step, march);
        int[] places = step.living();
        Scene scene = step.surroundings();
        int guide = column.guide(
                member -> step.look(places[member], each -> Saves.modifier(scene.still(each), Stat.SURVIVAL)));
        if (guide < 0) {
            return 0;
        }
        int place = places[guide];
        GameSystem game = step.sheet(place).game();
        int dc = leg.lostDc().orElse(leg.ground(step.rulebook(), game).lostDc());
        Bonus pace = game.travel().survivalAt(column.pace(leg));
        return step.ask(place, new Guiding(dc, pace)).orElse(0) * Durations.HOUR;
    }
}
