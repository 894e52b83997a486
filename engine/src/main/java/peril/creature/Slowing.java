package peril.creature;

import peril.creature.stats.Stat;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * What a condition does to Speed.
 *
 * @param feet taken off first, though never below a step
 * @param halves whether what is left is then halved
 */
public record Slowing(int feet, boolean halves, boolean stops) {
    public static final Slowing NONE = new Slowing(0, false, false);
    private static final int STEP = 5;

    /** Reads {@code 0}, {@code half}, or a loss such as {@code -10}. */
    public static Slowing parse(String typed) {
        String text = UserText.key(typed);
        if (text.equals("0") || text.equals("half")) {
            return new Slowing(0, text.equals("half"), text.equals("0"));
        }
        if (!text.startsWith("-")) {
            throw new Refusal(
                    Refusal.quote(typed) + " is not a change of Speed.", "Write 0, half, or a loss like -10.");
        }
        return new Slowing(Stat.SPEED.parse(text.substring(1)), false, false);
    }

    /** Losses of feet add up, and two halvings are one. */
    public Slowing plus(Slowing other) {
        return new Slowing(feet + other.feet, halves || other.halves, stops || other.stops);
    }

    public int applyTo(int speed) {
        int left = Math.max(Math.min(speed, STEP), speed - feet);
        return stops ? 0 : halves ? left / 2 : left;
    }
}
