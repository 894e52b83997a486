package peril.pack;

import java.util.HashMap;
import java.util.Map;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;

/** The ids that the packs have defined so far, and where. */
final class DefinedIds {
    private final Faults faults;
    private final Map<String, Node> claimed = new HashMap<>();

    DefinedIds(Faults faults) {
        this.faults = faults;
    }

    /** False, with a fault noted, if the id is malformed or another {@code what} has it. */
    boolean claim(String what, String id, Node cell) {
        if (!Pack.ID.matcher(id).matches()) {
            faults.add(cell, Refusal.quote(id) + " cannot be an id.", "Use up to 80 letters, digits and hyphens.");
            return false;
        }
        Node earlier = claimed.putIfAbsent(what + " " + id, cell);
        if (earlier != null) {
            faults.add(
                    cell,
                    new Refusal(
                            Message.of(id + " is already defined", Message.syntax(" at " + earlier.place(), ""), "."),
                            Mend.syntax(
                                    what.endsWith("hazard")
                                            ? "Choose another id; or, to change a built-in hazard, leave out kind and give only the keys that differ."
                                            : "Choose another id.",
                                    "Choose another name.")));
        }
        return earlier == null;
    }
}
