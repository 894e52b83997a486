package peril.route;

import java.util.function.Consumer;
import peril.creature.Body;
import peril.creature.GameSystem;
import peril.creature.TravelRules;
import peril.dice.Secrecy;
import peril.group.GroupStep;
import peril.group.Stores;
import peril.hazard.CreatureStep;
import peril.journey.Haul;
import peril.terrain.Pace;

/** As a day's march ends, each forager who is able rolls Survival by the terrain where they stand. */
public final class Foraging {
    public static final String CAUSE = "foraging";

    /** One forager's day. As a record it also serves as its own kind, by which the odds remember it. */
    private record Search(int dc, Pace pace, boolean moved) implements Consumer<CreatureStep> {
        @Override
        public void accept(CreatureStep step) {
            Body body = step.body();
            body.about(CAUSE, Secrecy.NAMED);
            TravelRules.Find find = body.sheet().game().travel().forage(body, dc, pace, moved);
            body.tell(voice -> "Finds " + find + ".");
            body.mark(narration -> narration.highlight("found " + find));
            new Haul(Stores.FOOD, find.food(), false).report(step);
            new Haul(Stores.WATER, find.water(), false).report(step);
        }
    }

    private Foraging() {}

    static void play(GroupStep step, MarchDay day, Leg leg) {
        Column column = Column.of(step, day.march());
        Pace pace = column.pace(leg);
        int[] places = step.living();
        for (int i = 0; i < places.length; i++) {
            if (column.forages(i)) {
                GameSystem game = step.sheet(places[i]).game();
                int usual =
                        game.travel().forageDc(leg.ground(step.rulebook(), game).forageDc());
                Search search = new Search(leg.forageDc().orElse(usual), pace, day.marched() > 0);
                step.attempt(places[i], search, search);
            }
        }
    }
}
