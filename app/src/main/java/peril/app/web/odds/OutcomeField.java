package peril.app.web.odds;

import java.util.List;
import java.util.stream.Stream;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.odds.Outcome;
import peril.odds.analysis.Axis;
import peril.odds.analysis.Scenario;
import peril.pack.Catalog;
import peril.world.World;

/** The field that picks the one figure which a sweep, a tuning or a comparison reports. */
final class OutcomeField {
    static final String NAME = "outcome";

    static final String BADLY_HURT = "ever hp under 25%";

    private static final int WORRYING_LEVEL = 2;

    private OutcomeField() {}

    /** The "ever" outcomes that a GM is likeliest to ask about. */
    static List<String> atAnyMoment(World world) {
        Stream<String> tracks = Catalog.of(world).games().stream()
                .flatMap(game -> game.levels().stream())
                .filter(track -> track.most() > WORRYING_LEVEL)
                .map(track -> "ever " + track.id() + " over " + WORRYING_LEVEL);
        return Stream.concat(Stream.of(BADLY_HURT, "ever hp under 50%", "ever.dying", "ever.helpless"), tracks)
                .distinct()
                .toList();
    }

    static Input input(FormData form, World world) {
        List<String> choices = Stream.of(
                        Stream.of(""),
                        Outcome.names(OneHazard.catalog(form, world)).stream(),
                        Stream.of(BADLY_HURT, "ever hp under 50%", form.get(NAME)))
                .flatMap(names -> names)
                .distinct()
                .toList();
        return Input.select(NAME, "Outcome", choices)
                .otherwise("the usual")
                .hinting("Dead; or out, for those who go down instead.")
                .keeping(form);
    }

    static Outcome read(FormData form, Scenario scenario, List<Axis> axes) {
        return form.read(NAME, typed -> scenario.outcome(typed, "", axes));
    }
}
