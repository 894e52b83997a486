package peril.odds.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import peril.creature.Modifiers;
import peril.creature.Sheet;
import peril.creature.Vitals;
import peril.hazard.Agenda;
import peril.hazard.Due;
import peril.hazard.Watch;

/** Numbers what some watches see of a creature, so that one comparison tells whether a step has changed any of it. */
final class Appearances {
    private final List<Watch> watches;
    private final Map<List<@Nullable Object>, Integer> numbers = new HashMap<>();

    private final IdentityHashMap<Sheet, Integer> sheets = new IdentityHashMap<>();

    Appearances(List<Watch> watches) {
        this.watches = watches;
    }

    /** The sheet is interned, and is always watched. */
    int ofAgenda(Sheet sheet, Agenda agenda) {
        List<@Nullable Object> seen =
                seen(watch -> Arrays.asList(watch.inAgenda(sheet, agenda), comesBefore(watch, sheet, agenda)));
        seen.add(sheets.computeIfAbsent(sheet, unknown -> sheets.size()));
        return number(seen);
    }

    int ofBody(Sheet sheet, Vitals vitals, Modifiers modifiers) {
        return watches.isEmpty() ? 0 : number(seen(watch -> watch.inBody(sheet, vitals, modifiers)));
    }

    /** Whether someone else may act just before the next step of this agenda. */
    boolean isInterrupted(Sheet sheet, Agenda agenda) {
        for (Watch watch : watches) {
            if (comesBefore(watch, sheet, agenda)) {
                return true;
            }
        }
        return false;
    }

    private static boolean comesBefore(Watch watch, Sheet sheet, Agenda agenda) {
        Due due = agenda.next();
        return due != null && watch.comesBefore(sheet, due);
    }

    private List<@Nullable Object> seen(Function<Watch, @Nullable Object> look) {
        List<@Nullable Object> seen = new ArrayList<>(watches.size());
        for (Watch watch : watches) {
            seen.add(look.apply(watch));
        }
        return seen;
    }

    private int number(List<@Nullable Object> seen) {
        Integer known = numbers.putIfAbsent(seen, numbers.size());
        return known == null ? numbers.size() - 1 : known;
    }
}
