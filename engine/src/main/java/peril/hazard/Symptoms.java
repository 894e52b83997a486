package peril.hazard;

import peril.character.Body;

/** The words for an affliction showing itself, and passing. */
final class Symptoms {
    private Symptoms() {}

    static void appear(Body body) {
        body.tell(voice -> "First symptoms of " + voice.cause() + ".");
        body.mark(tale -> {
            tale.highlight("symptoms of " + body.cause());
            tale.stop("shows first symptoms of " + body.cause());
        });
    }

    static Next pass(Body body) {
        body.tell(voice -> "Recovers from " + voice.cause() + ".");
        body.mark(tale -> tale.highlight("recovered from " + body.cause()));
        return Next.OVER;
    }
}
