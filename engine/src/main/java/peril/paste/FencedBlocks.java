package peril.paste;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sets the {@code statblock} fences of a Markdown note, in the layout that has {@code abilityMods}, as a book prints them. */
final class FencedBlocks {
    private static final Pattern ENTRY = Pattern.compile("( *)(- )?(\\w+): *\"?(.*?)\"? *");
    private static final Pattern FIGURE = Pattern.compile("Perception|Skills|Languages|Items|AC|HP|Speed");
    private static final List<String> ABILITIES = List.of("Str", "Dex", "Con", "Int", "Wis", "Cha");

    private final List<String> printed;
    private int nameLine = -1;
    private int lastEntry = -1;

    private FencedBlocks(int lines) {
        printed = new ArrayList<>(Collections.nCopies(lines, ""));
    }

    /** Any other text is left as it is. What is outside the fences is lore, and is left blank. */
    static String printed(String text) {
        if (!text.contains("```statblock") || !text.contains("\nabilityMods:")) {
            return text;
        }
        List<String> lines = text.lines().toList();
        FencedBlocks note = new FencedBlocks(lines.size());
        boolean inside = false;
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).startsWith("```")) {
                inside = lines.get(i).startsWith("```statblock");
                note.nameLine = -1;
                note.lastEntry = -1;
            } else if (inside) {
                note.read(i, lines.get(i));
            }
        }
        return String.join("\n", note.printed);
    }

    private void read(int at, String line) {
        Matcher entry = ENTRY.matcher(line.stripTrailing());
        if (!entry.matches()) {
            printed.set(at, line.strip());
            return;
        }
        String value = entry.group(4).replace("\\\"", "\"");
        switch (entry.group(3)) {
            case "name" -> {
                printed.set(at, value);
                lastEntry = at;
                nameLine = entry.group(2) == null ? at : nameLine;
            }
            case "level" -> join(nameLine, " ", value);
            case "desc" ->
                join(
                        lastEntry,
                        lastEntry < 0 || FIGURE.matcher(printed.get(lastEntry)).matches() ? " " : ": ",
                        value.replace("\\n", " "));
            case "speed" -> printed.set(at, "Speed " + value);
            case "abilityMods" -> printed.set(at, modifiers(value));
            default -> {}
        }
    }

    private void join(int line, String between, String more) {
        if (line >= 0) {
            printed.set(line, printed.get(line) + between + more);
        }
    }

    private static String modifiers(String list) {
        String[] values = list.replaceAll("[\\[\\]\\s+]", "").split(",", -1);
        return IntStream.range(0, Math.min(values.length, ABILITIES.size()))
                .mapToObj(i -> ABILITIES.get(i) + (values[i].startsWith("-") ? " " : " +") + values[i])
                .collect(Collectors.joining(", "));
    }
}
