package peril.app.campaign.line;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.hazard.Option;
import peril.script.verbs.Language;
import peril.script.verbs.Verb;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;

/** A command that a campaign takes, as data for help and completion. {@code usage} is what follows its name. */
public record Usage(String name, String usage, String summary, String example, List<Option> options) {
    /** Any line that rolls dice takes this. */
    public static final Option ROLLS =
            Option.of("rolls", Option.Type.TEXT, "Die faces, like 12,3,4, in the order that the rules ask for them.");

    private static final Option AS =
            Option.of("as", Option.Type.TEXT, "Show only what this character's player may know.");

    /** The commands that a script does not have. */
    public static final List<Usage> OWN = List.of(
            of(
                    "status [WHO]",
                    "Show the party, the lights and what is due next; or one whole sheet.",
                    "status --as Scout",
                    AS,
                    flag("json", "Print JSON.")),
            of(
                    "log [WHO]",
                    "Show what has happened, with commands and rolls numbered.",
                    "log --who Scout --since day 2",
                    AS,
                    Option.of("who", Option.Type.TEXT, "Only this character's lines."),
                    Option.of(
                            "since",
                            Option.Type.TEXT,
                            "From a time like day 2 or day 2 20:00, or from a duration ago."),
                    Option.of("until", Option.Type.TEXT, "Up to a time, written the same way."),
                    Option.of("command", Option.Type.NUMBER, "Only this command."),
                    Option.of("last", Option.Type.NUMBER, "Only the last so many lines."),
                    flag("digest", "One line for each character and day."),
                    flag("markdown", "Print Markdown.")),
            of(
                    "continue",
                    "Play the rest of an advance that stopped.",
                    "continue",
                    flag("through", "Do not stop again."),
                    flag("drop", "Give up the rest, and play none of it.")),
            of("dice WHO auto|saves|all", "Say what a player rolls by hand.", "dice Scout saves"),
            of(
                    "answer WHO N",
                    "Give a waiting roll: the die's face, or the total of damage dice.",
                    "answer Scout 14",
                    flag("rest", "Have Peril roll all that is left at this instant."),
                    flag("all", "Have Peril roll all that is left of the command."),
                    Option.of(
                            "ask",
                            Option.Type.TEXT,
                            "The roll's ticket, from status --json; sent twice, it counts once.")),
            of(
                    "undo",
                    "Take back the last command or answer.",
                    "undo",
                    flag("whole", "Take back a command together with its answers.")),
            of("redo", "Bring back what was last undone.", "redo"),
            of("boost ROLL DICE", "Add to an earlier roll, and play what followed again.", "boost 12 1d6"),
            of("reroll ROLL", "Roll an earlier roll afresh, and play what followed again.", "reroll 12"),
            of("correct ROLL N", "Say what a roll really showed, and play what followed again.", "correct 12 13"),
            of(
                    "amend N LINE",
                    "Correct an earlier command, and play what followed again.",
                    "amend 3 expose Scout cold --temp 0F"),
            of("strike N", "Remove an earlier command, and play what followed again.", "strike 3"),
            of("recover [N]", "List what was undone and then written over, or go back to it.", "recover 7"),
            of(
                    "import FILE...",
                    "Add or update characters from spreadsheets, stat blocks, Foundry or a character builder.",
                    "import party.csv",
                    Option.of("only", Option.Type.TEXT, "The characters to take, with commas between."),
                    Option.of(
                            "group",
                            Option.Type.TEXT,
                            "The group that newcomers join. Otherwise monsters join foes, and others party."),
                    flag("preview", "Say who is in the files and what would change, and change nothing.")),
            of(
                    "export [FILE]",
                    "Write the whole campaign as JSON, or the party as CSV.",
                    "export backup.json",
                    flag("csv", "Only the party; a FILE ending in .csv says the same.")));

    /** Every command, in the order that help lists them. */
    public static final List<Usage> ALL = Stream.concat(
                    Language.VERBS.stream()
                            .map(verb -> new Usage(
                                    verb.name(), verb.usage(), verb.summary(), verb.example(), verb.options())),
                    OWN.stream())
            .toList();

    private static Usage of(String nameAndUsage, String summary, String example, Option... options) {
        String[] parts = nameAndUsage.split(" ", 2);
        return new Usage(parts[0], parts.length > 1 ? parts[1] : "", summary, example, List.of(options));
    }

    private static Option flag(String name, String help) {
        return Option.of(name, Option.Type.FLAG, help);
    }

    public static Optional<Usage> find(String typed) {
        String name = Language.verb(typed).map(Verb::name).orElse(UserText.key(typed));
        return ALL.stream().filter(usage -> usage.name.equals(name)).findFirst();
    }

    /** As {@link #find}, but refusing a word that is no command. */
    public static Usage named(String typed) {
        return find(typed)
                .orElseThrow(() -> Spelling.unknown(
                        "command", typed, ALL.stream().map(Usage::name).toList()));
    }

    /** Whether {@code --rolls} is of any use to it. */
    public boolean mayRoll() {
        return List.of(
                        "expose",
                        "save",
                        "damage",
                        "heal",
                        "advance",
                        "continue",
                        "answer",
                        "boost",
                        "reroll",
                        "amend",
                        "use",
                        "weather",
                        "shelter",
                        "move",
                        "turns",
                        "turn",
                        "when")
                .contains(name);
    }

    public Refusal refuse(String cause) {
        return new Refusal(cause + " Write it like: " + example);
    }
}
