package peril.creature;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import peril.text.Spelling;
import peril.text.UserText;
import peril.units.Durations;

/**
 * A choice that a table makes with {@code rule NAME VALUE}.
 *
 * @param choices the values that it takes; empty if it is a measure
 * @param usual its value unless changed
 * @param reader gives a measure in its usual spelling, or refuses it
 */
public record HouseRule(
        String id, String title, String help, List<String> choices, String usual, UnaryOperator<String> reader) {
    static final String ON = "on";

    private static final List<String> SWITCH = List.of(ON, "off");

    /** With no choices, it is a duration. */
    public HouseRule(String id, String title, String help, List<String> choices, String usual) {
        this(id, title, help, choices, usual, typed -> Durations.say(Durations.parse(typed)));
    }

    public HouseRule(String id, String title, String help, String usual, UnaryOperator<String> reader) {
        this(id, title, help, List.of(), usual, reader);
    }

    public static HouseRule onOrOff(String id, boolean usual, String title, String help) {
        return new HouseRule(id, title, help, SWITCH, SWITCH.get(usual ? 0 : 1));
    }

    // Written by hand because linking the generated methods adds over ten milliseconds to a short command.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HouseRule that && id.equals(that.id) && usual.equals(that.usual);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    boolean isSwitch() {
        return choices.equals(SWITCH);
    }

    /** The value in its usual spelling, or a refusal. */
    String check(String typed) {
        if (isSwitch()) {
            return SWITCH.get(UserText.yesOrNo(typed, id) ? 0 : 1);
        }
        if (choices.isEmpty()) {
            return reader.apply(typed);
        }
        if (!choices.contains(UserText.key(typed))) {
            throw Spelling.unknown(id, typed, choices);
        }
        return UserText.key(typed);
    }
}
