package peril.app.campaign;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import peril.app.imports.Import;

/**
 * The commands that an import produced, as the campaign stores them. A pack's text follows the command that loads
 * it, with each line indented by a tab.
 *
 * @param packs the text of each pack, by the name of its file
 */
record ImportScript(List<String> lines, Map<String, String> packs) {
    private static final String LOAD = "pack ";

    static String write(Import read) {
        List<String> text = new ArrayList<>(read.lines());
        read.packs().forEach((file, pack) -> {
            text.add(LOAD + file);
            pack.lines().forEach(line -> text.add("\t" + line));
        });
        return String.join("\n", text);
    }

    static ImportScript read(String text) {
        List<String> lines = new ArrayList<>();
        Map<String, String> packs = new HashMap<>();
        for (String command : text.split("\n(?!\t)", -1)) {
            String[] parts = command.split("\n\t", 2);
            lines.add(parts[0]);
            if (parts.length > 1) {
                packs.put(parts[0].substring(LOAD.length()), parts[1].replace("\n\t", "\n") + "\n");
            }
        }
        return new ImportScript(lines, packs);
    }
}
