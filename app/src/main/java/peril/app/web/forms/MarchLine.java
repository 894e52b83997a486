package peril.app.web.forms;

import peril.app.campaign.line.Usages;
import peril.app.web.http.FormData;
import peril.world.World;

/** The command that the dialog of how they march stands for. */
public final class MarchLine {
    /** A hidden field, which names the group. */
    public static final String GROUP = "marchers";

    /** A box for each who may forage. */
    public static final String FORAGER = "--forage";

    private MarchLine() {}

    public static String of(FormData form, World world) {
        return VerbForm.line(
                Usages.named("march"),
                form.with("GROUP", form.get(GROUP)).with(FORAGER, String.join(",", form.all(FORAGER))),
                world);
    }
}
