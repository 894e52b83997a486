package peril.app.web.journey;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import peril.app.web.layout.ShownGroup;
import peril.group.Turns;

/** A fight's order. */
record TurnBar(int round, List<Place> places) {
    private static final int MOST_SHOWN = 12;

    /** Only the {@code dead} take no turn. {@code elsewhere} is for someone of another group than the one shown. */
    record Place(String name, boolean current, boolean dead, boolean elsewhere) {}

    /** Of a long order, only those whose turns come next. */
    static TurnBar of(Turns turns, ShownGroup group) {
        List<String> order = new ArrayList<>(turns.order());
        if (order.size() > MOST_SHOWN) {
            Collections.rotate(order, -order.indexOf(turns.whose()));
        }
        return new TurnBar(
                turns.round(),
                order.stream()
                        .limit(MOST_SHOWN)
                        .flatMap(id -> group.world().withId(id).stream())
                        .map(who -> new Place(
                                who.name(),
                                who.id().equals(turns.whose()),
                                who.vitals().isDead(),
                                !group.holds(who)))
                        .toList());
    }
}
