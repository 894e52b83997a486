package peril.app.campaign.line;

import java.util.List;
import peril.hazard.Option;
import peril.text.Range;

/** The options of the commands that only a campaign has. */
public final class OwnOptions {
    public static final Option AS =
            Option.of("as", Option.Type.TEXT, "Show only what this character's player may know.");
    public static final Option JSON = Option.flag("json", "Print JSON.");
    public static final Option WHO = Option.of("who", Option.Type.TEXT, "Only this character's lines.");
    public static final Option SINCE =
            Option.of("since", Option.Type.TEXT, "From a time like day 2 or day 2 20:00, or from a duration ago.");
    public static final Option UNTIL = Option.of("until", Option.Type.TEXT, "Up to a time, written the same way.");
    public static final Option COMMAND = Option.number("command", new Range(1, 999_999_999), "Only this command.");
    public static final Option LAST = Option.number("last", new Range(1, 999_999_999), "Only the last so many lines.");
    public static final Option DIGEST = Option.flag("digest", "One line for each character and day.");
    public static final Option MARKDOWN = Option.flag("markdown", "Print Markdown.");
    public static final Option THROUGH = Option.flag("through", "Do not stop again.");
    public static final Option DROP = Option.flag("drop", "Give up the rest, and play none of it.");
    public static final Option REST = Option.flag("rest", "Have Peril roll all that is left at this instant.");
    public static final Option ALL = Option.flag("all", "Have Peril roll all that is left of the command.");
    public static final Option ASK =
            Option.of("ask", Option.Type.TEXT, "The roll's ticket, from status --json; sent twice, it counts once.");
    public static final Option WHOLE = Option.flag("whole", "Take back a command together with its answers.");
    public static final Option ACT = Option.of(
            "act", Option.Type.TEXT, "The ticket of a player's own act, which undo gives when it comes to one.");
    public static final Option ONLY =
            Option.of("only", Option.Type.TEXT, "The characters to take, with commas between.");
    public static final Option GROUP = Option.of(
            "group",
            Option.Type.TEXT,
            "The group that newcomers join. Otherwise monsters join foes, and others party.");
    public static final Option TAKE = Option.choice(
            "take",
            List.of("both", "creatures", "hazards"),
            "",
            "Of monsters, only the creatures or only their hazards.");
    public static final Option PREVIEW =
            Option.flag("preview", "Say who is in the files and what would change, and change nothing.");
    public static final Option CSV = Option.flag("csv", "Only the party; a FILE ending in .csv says the same.");

    private OwnOptions() {}
}
