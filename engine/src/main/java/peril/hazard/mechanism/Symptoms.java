package peril.hazard.mechanism;

import java.util.function.Consumer;
import peril.creature.Body;
import peril.creature.Narration;
import peril.creature.Target;
import peril.dice.Secrecy;
import peril.effect.Effect;
import peril.hazard.NextFiring;
import peril.hazard.Save;
import peril.text.English;

/** The words for an affliction showing itself, and passing. */
final class Symptoms {
    private Symptoms() {}

    /**
     * Called before an effect lands on someone who has felt nothing yet. {@code first} runs as soon as they feel
     * any of it. Call {@link #stayAway} afterwards to learn whether they felt nothing.
     */
    static void await(Effect effect, Body body, Consumer<Body> first) {
        body.awaitFeeling(first);
        if (effect.isSureToBeFelt(body.sheet())) {
            body.feel();
        }
    }

    static boolean stayAway(Body body) {
        boolean unfelt = body.feltNothing();
        if (unfelt) {
            body.aside(voice -> "Feels nothing of " + voice.cause() + " yet.");
        }
        return unfelt;
    }

    static void appear(Body body) {
        body.tell(voice -> "First symptoms of " + voice.cause() + ".");
        mark(body);
    }

    /** Notes that it shows, where the log has no need to say so. */
    static void mark(Body body) {
        body.mark(narration -> {
            narration.highlight("symptoms of " + body.cause());
            narration.showsSymptoms(body.cause());
        });
    }

    /** Says where an effect comes from, if neither a roll nor damage will. */
    static void nameCause(Effect effect, Body body) {
        if (effect.isSureToBeFelt(body.sheet()) && !effect.parts().get(0).isDamage()) {
            body.feel();
            body.tell(voice -> "Suffers from " + voice.cause() + ".");
        }
    }

    /** For a kind of hazard that may be anything. A secret one that does not say what it is runs as a disease does. */
    static boolean areOfIllness(Save save, boolean secret, boolean contagious) {
        String against = save.target().against();
        return contagious || Target.harms(against).contains("disease") || (secret && against.isEmpty());
    }

    static void remindOfContagion(Body body) {
        body.mark(narration -> narration.remind(English.capital(Secrecy.NAMED.name(body.cause(), true))
                + " is contagious: expose anyone in close company."));
    }

    static NextFiring pass(Body body) {
        return end(body, voice -> "Recovers from " + voice.cause() + ".");
    }

    /** Ends a hazard that has reached its limit, whatever the last save showed. */
    static NextFiring runOut(Body body) {
        return end(body, voice -> English.capital(voice.cause()) + " has run its course.");
    }

    private static NextFiring end(Body body, Narration.Sentence words) {
        body.tell(words);
        body.mark(narration -> narration.highlight("recovered from " + body.cause()));
        return NextFiring.OVER;
    }
}
