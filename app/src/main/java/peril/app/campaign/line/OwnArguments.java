package peril.app.campaign.line;

import java.util.List;
import peril.script.syntax.Argument;
import peril.text.Range;

/** The arguments of the commands that only a campaign has. */
public final class OwnArguments {
    private static final Range IN_THE_LOG = new Range(1, 999_999_999);

    public static final Argument SOMEONE = Argument.WHO.optional().offering(Argument::people);
    public static final Argument DICE_MODE = Argument.choice(List.of("auto", "saves", "all"));
    public static final Argument ROLLER =
            Argument.of("WHO", Argument.Type.WHO, "a name and a number").offering(Argument::people);
    /** Its range is that of the dice that were rolled. */
    public static final Argument SHOWN =
            Argument.of("N", Argument.Type.NUMBER, "the number rolled").labelled("Number");

    public static final Argument ROLL = Argument.number("ROLL", IN_THE_LOG, "a roll's number");
    public static final Argument BOOST = Argument.of("DICE", Argument.Type.DICE, "dice or a number")
            .taking(Argument.Extent.REST)
            .labelled("How much");
    public static final Argument COMMAND =
            Argument.number("N", IN_THE_LOG, "a command's number").labelled("Number");
    public static final Argument LINE =
            Argument.of("LINE", Argument.Type.TEXT, "its new line").taking(Argument.Extent.REST);
    public static final Argument BRANCH = Argument.number("N", IN_THE_LOG, "a number from its list")
            .optional()
            .labelled("Number");
    public static final Argument FILES =
            Argument.of("FILE", Argument.Type.TEXT, "a file").taking(Argument.Extent.EACH);
    public static final Argument TARGET_FILE =
            Argument.of("FILE", Argument.Type.TEXT, "a file").optional();

    private OwnArguments() {}
}
