package peril.script.verbs.line;

import peril.group.Group;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.Order;
import peril.world.World;

/** What characters, objects and groups may be called. */
public final class Names {
    /** In a standing order, whoever met its test. */
    public static final String THEM = Order.Reader.THEM;

    private static final int LONGEST_NAME = 80;

    private Names() {}

    /** Refuses what can be the name of no character, object or group. */
    public static void check(String name) {
        if (name.isEmpty()
                || name.length() > LONGEST_NAME
                || name.contains(",")
                || name.startsWith("--")
                || UserText.key(name).equals(Who.ALL)) {
            throw new Refusal(
                    Refusal.quote(name) + " cannot be a name.",
                    "Use 1 to 80 letters with no comma, and not the word all.");
        }
    }

    /** The name of a group that is there, or one that a new group may have. */
    public static String group(String typed, World world) {
        String name = typed.strip();
        return world.journey().find(name).map(Group::name).orElseGet(() -> {
            check(name);
            if (world.find(name).isPresent() || UserText.key(name).equals(THEM)) {
                throw new Refusal(
                        Refusal.quote(name) + " means a character, so it cannot name a group.", "Choose another word.");
            }
            return name;
        });
    }
}
