package peril.app.imports.foundry;

import java.util.function.Function;
import peril.app.imports.draft.Fit;
import peril.app.imports.draft.Reading;
import peril.text.Refusal;

/**
 * One of Foundry's game systems, and how its actors are read.
 *
 * @param id as an export names it
 * @param newest the newest major version that the reader was written for; 0 if its actors are only refused
 * @param reading its fit is judged by the keys of an actor that names no system
 */
public record FoundrySystem(String id, int newest, Reading<Actor> reading) {
    /** A system whose actors cannot be read, for this reason. */
    public static FoundrySystem refused(String id, Function<Actor, Fit> fit, String cause, String mend) {
        return new FoundrySystem(id, 0, new Reading<>("", fit, (actor, draft) -> {
            throw new Refusal(cause, mend);
        }));
    }

    boolean isRead() {
        return newest > 0;
    }
}
