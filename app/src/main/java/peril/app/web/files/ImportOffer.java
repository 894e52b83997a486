package peril.app.web.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import peril.app.imports.Import;
import peril.app.imports.Preview;
import peril.app.web.http.FormData;
import peril.text.Refusal;
import peril.world.World;

/**
 * What the Import dialog offers.
 *
 * @param unread why each file that is left out cannot be read
 * @param ticked the choices that start ticked
 * @param take what is wanted of monsters, as {@code --take} has it; empty until the GM has been asked
 */
record ImportOffer(Import read, List<Refusal> unread, Set<String> ticked, String take) {
    /** Takes out of the uploads each file that cannot be read, so that the others can go on. Refuses if that is all. */
    static ImportOffer of(Uploads uploads, FormData form, World world) {
        Import.Choices everyone = new Import.Choices(List.of(), form.get("group"));
        List<Refusal> unread = new ArrayList<>();
        Import read;
        try {
            read = Import.preview(uploads.files(), everyone, world);
        } catch (Refusal some) {
            for (Import.File file : uploads.files()) {
                try {
                    Import unused = Import.preview(List.of(file), everyone, world);
                } catch (Refusal refusal) {
                    unread.add(refusal);
                    uploads.leaveOut(file.name());
                }
            }
            if (uploads.files().isEmpty()) {
                throw new Refusal(
                        unread.stream().flatMap(each -> each.faults().stream()).toList());
            }
            read = Import.preview(uploads.files(), everyone, world);
        }
        return new ImportOffer(read, unread, ticked(read, form), form.get("take"));
    }

    /** The GM's ticks are kept when another file is added. Of two characters with one name, the first starts ticked. */
    private static Set<String> ticked(Import read, FormData form) {
        Set<String> before = Set.copyOf(form.all("only"));
        Set<String> listed = Set.copyOf(List.of(form.get("listed").split(",", -1)));
        return read.characters().stream()
                .filter(each -> !each.isRefused())
                .filter(each -> listed.contains(each.choice()) ? before.contains(each.choice()) : !each.clashes())
                .map(Preview::choice)
                .collect(Collectors.toSet());
    }

    List<Import.Hazards> hazardsOf(Preview character) {
        return read.hazards().stream()
                .filter(its -> its.choice().equals(character.choice()))
                .toList();
    }

    boolean hasHazards() {
        return read.hazards().stream().anyMatch(its -> !its.ids().isEmpty());
    }

    /** How many characters and unread files are shown. */
    int size() {
        return read.characters().size() + unread.size();
    }

    /** Every choice that can be ticked. No name holds a comma. */
    String listed() {
        return read.characters().stream()
                .filter(each -> !each.isRefused())
                .map(Preview::choice)
                .collect(Collectors.joining(","));
    }
}
