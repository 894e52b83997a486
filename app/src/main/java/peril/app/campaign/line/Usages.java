package peril.app.campaign.line;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import peril.hazard.Option;
import peril.script.syntax.Argument;
import peril.script.syntax.Usage;
import peril.script.verbs.Language;
import peril.script.verbs.line.Verb;
import peril.text.Spelling;
import peril.text.UserText;

/** The commands that a campaign takes. */
public final class Usages {
    /** Any line that rolls dice takes this. */
    public static final Option ROLLS =
            Option.of("rolls", Option.Type.TEXT, "Die faces, like 12,3,4, in the order that the rules ask for them.");

    /** The commands that a script does not have. */
    public static final List<Usage> OWN = List.of(
            Usage.of(
                            "status",
                            "Show the party, the lights and what is due next; or one whole sheet.",
                            "status --as Scout")
                    .taking(OwnArguments.SOMEONE)
                    .with(OwnOptions.AS, OwnOptions.JSON),
            Usage.of(
                            "log",
                            "Show what has happened, with commands and rolls numbered.",
                            "log --who Scout --since day 2")
                    .taking(OwnArguments.SOMEONE)
                    .with(
                            OwnOptions.AS,
                            OwnOptions.WHO,
                            OwnOptions.SINCE,
                            OwnOptions.UNTIL,
                            OwnOptions.COMMAND,
                            OwnOptions.LAST,
                            OwnOptions.DIGEST,
                            OwnOptions.MARKDOWN),
            Usage.of("continue", "Play the rest of an advance that stopped.", "continue")
                    .with(OwnOptions.THROUGH, OwnOptions.DROP)
                    .rolling(),
            Usage.of("dice", "Say what a player rolls by hand.", "dice Scout saves")
                    .taking(Argument.WHO, OwnArguments.DICE_MODE),
            Usage.of("answer", "Give a waiting roll: the die's face, or the total of damage dice.", "answer Scout 14")
                    .taking(OwnArguments.ROLLER, OwnArguments.SHOWN)
                    .with(OwnOptions.REST, OwnOptions.ALL, OwnOptions.ASK)
                    .rolling(),
            Usage.of("undo", "Take back the last command or answer.", "undo").with(OwnOptions.WHOLE, OwnOptions.ACT),
            Usage.of("redo", "Bring back what was last undone.", "redo"),
            Usage.of("boost", "Add to an earlier roll, and play what followed again.", "boost 12 1d6")
                    .taking(OwnArguments.ROLL, OwnArguments.BOOST)
                    .rolling(),
            Usage.of("reroll", "Roll an earlier roll afresh, and play what followed again.", "reroll 12")
                    .taking(OwnArguments.ROLL)
                    .rolling(),
            Usage.of("correct", "Say what a roll really showed, and play what followed again.", "correct 12 13")
                    .taking(OwnArguments.ROLL, OwnArguments.SHOWN),
            Usage.of(
                            "amend",
                            "Correct an earlier command, and play what followed again.",
                            "amend 3 expose Scout cold --temp 0F")
                    .taking(OwnArguments.COMMAND, OwnArguments.LINE)
                    .rolling(),
            Usage.of("strike", "Remove an earlier command, and play what followed again.", "strike 3")
                    .taking(OwnArguments.COMMAND),
            Usage.of("recover", "List what was undone and then written over, or go back to it.", "recover 7")
                    .taking(OwnArguments.BRANCH),
            Usage.of(
                            "import",
                            "Add or update characters from spreadsheets, stat blocks, Foundry or a character builder.",
                            "import party.csv")
                    .taking(OwnArguments.FILES)
                    .with(OwnOptions.ONLY, OwnOptions.GROUP, OwnOptions.TAKE, OwnOptions.PREVIEW),
            Usage.of("export", "Write the whole campaign as JSON, or the party as CSV.", "export backup.json")
                    .taking(OwnArguments.TARGET_FILE)
                    .with(OwnOptions.CSV));

    /** Every command, in the order that help lists them. */
    public static final List<Usage> ALL = Stream.concat(Language.VERBS.stream().map(Verb::usage), OWN.stream())
            .toList();

    private Usages() {}

    public static Optional<Usage> find(String typed) {
        String name = Language.verb(typed).map(Verb::name).orElse(UserText.key(typed));
        return ALL.stream().filter(usage -> usage.name().equals(name)).findFirst();
    }

    /** As {@link #find}, but refusing a word that is no command. */
    public static Usage named(String typed) {
        return find(typed)
                .orElseThrow(() -> Spelling.unknown(
                        "command", typed, ALL.stream().map(Usage::name).toList()));
    }
}
