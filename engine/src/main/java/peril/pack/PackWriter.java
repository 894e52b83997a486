package peril.pack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import peril.text.UserText;

/** Writes a pack's YAML, and makes its ids. */
public final class PackWriter {
    private static final int LONGEST_ID = 80;
    private static final Pattern WHOLE = Pattern.compile("-?(0|[1-9]\\d{0,8})");

    private PackWriter() {}

    /**
     * The YAML of a pack, with each key on one line. Nothing is checked here: load it to find its faults.
     *
     * @param hazards by id, each a map of keys to text, lists and maps; what is blank is left out
     */
    public static String of(String pack, Map<String, ? extends Map<String, ?>> hazards) {
        return of(pack, Map.of(), hazards);
    }

    /** The same, with more keys above the hazards. */
    static String of(String pack, Map<String, String> head, Map<String, ? extends Map<String, ?>> hazards) {
        return of(pack, head, "hazards", hazards);
    }

    static String of(
            String pack, Map<String, String> head, String section, Map<String, ? extends Map<String, ?>> byId) {
        Map<String, Object> rows = new LinkedHashMap<>();
        byId.forEach((id, keys) -> rows.put(id, tidy(keys).orElse(Map.of())));
        Map<String, Object> root = new LinkedHashMap<>();
        root.put("pack", pack);
        head.forEach((key, value) -> tidy(value).ifPresent(filled -> root.put(key, filled)));
        root.put(section, rows);
        return new Dump(DumpSettings.builder()
                        .setDefaultFlowStyle(FlowStyle.BLOCK)
                        .setSplitLines(false)
                        .setIndicatorIndent(2)
                        .setIndentWithIndicator(true)
                        .build())
                .dumpToString(root);
    }

    private static Optional<Object> tidy(Object value) {
        if (value instanceof Map<?, ?> map) {
            Map<Object, Object> kept = new LinkedHashMap<>();
            map.forEach((key, item) -> tidy(item).ifPresent(filled -> kept.put(key, filled)));
            return kept.isEmpty() ? Optional.empty() : Optional.of(kept);
        }
        if (value instanceof List<?> list) {
            List<Object> kept =
                    list.stream().flatMap(item -> tidy(item).stream()).toList();
            return kept.isEmpty() ? Optional.empty() : Optional.of(kept);
        }
        String text =
                UserText.printable(value.toString().replaceAll("\\R|\\t", " ")).strip();
        return text.isEmpty()
                ? Optional.empty()
                : Optional.of(WHOLE.matcher(text).matches() ? Integer.valueOf(text) : text);
    }

    /** A name as an id: "Miner's Lung (acute)" is {@code miners-lung-acute}. Empty if it has no letter or digit. */
    public static String id(String name) {
        String id = UserText.key(name).replace("'", "").replaceAll("[^\\p{L}\\d]+", "-");
        return id.substring(0, Math.min(id.length(), LONGEST_ID)).replaceAll("^-|-$", "");
    }

    /** The name for a pack that is kept in, or made from, this file. */
    public static String nameFor(String file) {
        String id = id(file.replaceFirst("^.*[/\\\\]", "").replaceFirst("\\.\\w+$", ""));
        return id.isEmpty() || Packs.isBuiltIn(id) ? id("my " + id) : id;
    }
}
