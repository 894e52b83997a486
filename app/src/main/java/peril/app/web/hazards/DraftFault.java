package peril.app.web.hazards;

import java.util.List;
import java.util.Optional;
import peril.app.web.http.FormData;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Yaml;
import peril.text.Fault;
import peril.text.Place;
import peril.text.Refusal;

/** Traces a fault in the pack that was built from a form back to its field, since the GM has seen no file. */
record DraftFault(FormData form, String file, String text) {
    /** The keys that lead to any of the hazard's own: {@code hazards}, and its id. */
    private static final int ABOVE = 2;

    /** The first fault, beside its field if it has one. */
    Refusal of(Refusal refusal) {
        for (Fault fault : refusal.faults()) {
            Optional<Place> own = fault.place().filter(place -> place.file().equals(file));
            if (own.isPresent()) {
                List<String> path =
                        Yaml.read(file, text, new Faults()).pathTo(own.get().line());
                return new Refusal(
                        inForm(fault.unplaced(), path.stream().skip(ABOVE).toList()));
            }
        }
        return new Refusal("Another pack uses this hazard as it was, and would no longer work.", "Change that first.");
    }

    /** The fields of a group are named after it, as {@code doses.rounds} is, and each row has one of that name. */
    private Fault inForm(Fault fault, List<String> path) {
        if (path.isEmpty()) {
            return isField(fault.argument()) ? fault : fault.inField("name", 0);
        }
        String key = path.get(0);
        Fault named = fault.renaming(part -> isField(key + "." + part) ? key + "." + part : part);
        for (int depth = 1; depth < path.size(); depth++) {
            String field = key + "." + path.get(depth);
            if (isField(field)) {
                // A fault in a whole row is placed at its first key, but names the key that it is really about.
                return named.inField(
                        isField(named.argument()) ? named.argument() : field,
                        depth == 1 ? 0 : Integer.parseInt(path.get(1)));
            }
        }
        // A fault of a whole group stands at its first field.
        return named.inField(
                form.fields().keySet().stream()
                        .filter(name -> name.startsWith(key + "."))
                        .findFirst()
                        .orElse(key),
                0);
    }

    private boolean isField(String name) {
        return !name.isEmpty() && form.fields().containsKey(name);
    }
}
