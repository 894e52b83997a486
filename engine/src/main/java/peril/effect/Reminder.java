package peril.effect;

import java.util.regex.Pattern;
import peril.creature.Body;

/** Words that Peril does not play. The GM is shown them as the effect lands. */
record Reminder(String text) implements Part {
    /** How books say that a stage does nothing yet. Any other words are taken to describe a symptom. */
    private static final Pattern UNFELT = Pattern.compile(
            "(?i)\\b(?:carrier|(?:no|without) (?:[\\p{L}-]+ ){0,3}(?:effects?|symptoms?|signs?)|asymptomatic|symptomless|dormant|latent"
                    + "|incubat\\p{L}*|unaware|unnoticed|hidden|secret(?:ly)?|nothing happens)\\b");

    @Override
    public boolean canBeFelt() {
        return !UNFELT.matcher(text).find();
    }

    @Override
    public void land(Body body, Landing landing) {
        body.mark(narration -> narration.remind(text));
    }

    @Override
    public String toString() {
        return "(reminder: " + text + ")";
    }
}
