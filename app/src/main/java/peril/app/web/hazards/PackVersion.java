package peril.app.web.hazards;

import java.nio.charset.StandardCharsets;
import java.util.UUID;
import peril.app.web.http.FormData;
import peril.hazard.Rulebook;
import peril.text.Refusal;

/**
 * A digest of a pack's text. A form sends back the digest that it was drawn from, so it cannot overwrite a newer
 * save.
 */
final class PackVersion {
    private PackVersion() {}

    /** Empty if no such pack is in use. */
    static String of(String pack, Rulebook rulebook) {
        return rulebook.packs().stream()
                .filter(each -> each.name().equals(pack))
                .map(each -> UUID.nameUUIDFromBytes(each.text().getBytes(StandardCharsets.UTF_8))
                        .toString())
                .findFirst()
                .orElse("");
    }

    static void check(FormData form, String pack, Rulebook rulebook, Refusal refusal) {
        if (form.has("version") && !form.get("version").equals(of(pack, rulebook))) {
            throw refusal;
        }
    }
}
