package peril.app.web.odds;

import java.util.List;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.http.OddsPreview;
import peril.odds.Precision;
import peril.world.World;

/** A tab of the Odds page. To add one, write a class like {@link SweepQuestion} and list it in {@link OddsPage}. */
interface OddsQuestion {
    /** Its name in the page's address. */
    String id();

    String title();

    /** What it can be asked about, the usual one first. */
    default List<Subject.Scope> subjects() {
        return List.of(Subject.Scope.HAZARD, Subject.Scope.PARTY);
    }

    /** Whether it has a tab at this table. */
    default boolean isOffered(World world) {
        return true;
    }

    /** Whether the party may be given steps to take first. */
    default boolean takesSteps() {
        return true;
    }

    /** Whether it tries several values of something, whose place a plan must mark. */
    default boolean varies() {
        return false;
    }

    /** Its own fields, filled in from the address or the form, or else with their defaults. */
    default List<Input> inputs(FormData form, World world) {
        return List.of();
    }

    /** Works out the answer. This may take long; interrupting the thread ends it. */
    OddsPreview answer(FormData form, Subject subject, World world, Precision precision);
}
