package peril.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import peril.creature.GameSystem;
import peril.games.Games;
import peril.hazard.Rulebook;
import peril.pack.kinds.Format;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;
import peril.pack.yaml.Row;
import peril.pack.yaml.Yaml;
import peril.text.Refusal;
import peril.text.UserText;

/** One pack's text, parsed but not yet joined to the others. */
final class Pack implements Rulebook.Source {
    static final Pattern ID = Pattern.compile("[\\p{L}\\d][\\p{L}\\d'.-]{0,79}");

    private static final Pattern HAUL = Pattern.compile("\\b(?:gain|lose)s? [^,;&]{1,200}");

    private final String text;
    private final Node root;
    private final String name;
    private final String source;
    private final @Nullable GameSystem game;

    Pack(String file, String text, Faults faults) {
        this(text, Yaml.read(UserText.printable(file), text, faults), faults);
    }

    /** One whose text has been parsed already. */
    Pack(String text, Node root, Faults faults) {
        this.text = text;
        this.root = root;
        Row row = row(faults).checked();
        this.name = row.word("pack");
        this.source = row.text("source");
        this.game = row.read("system", id -> Optional.of(Games.named(id)), Optional::<GameSystem>empty)
                .orElse(null);
    }

    /** A pack that a campaign has kept. Its file is long gone, so a fault in it is placed by the pack's name. */
    static Pack stored(String text, Faults faults) {
        Pack pack = new Pack("stored pack", text, faults);
        return new Pack(pack, pack.name, pack.root.inFile("pack " + pack.name));
    }

    private Pack(Pack pack, String name, Node root) {
        this.text = pack.text;
        this.root = root;
        this.name = name;
        this.source = pack.source;
        this.game = pack.game;
    }

    /**
     * This pack, if homebrew may use its name. If not, notes a fault and returns a nameless copy, so that other
     * faults are found.
     */
    Pack homebrew(Faults faults) {
        if (!Packs.isBuiltIn(name) && ID.matcher(name).matches()) {
            return this;
        }
        row(faults)
                .fault(
                        "pack",
                        Refusal.quote(name) + " cannot name a homebrew pack.",
                        "Choose other letters, digits and hyphens.");
        return new Pack(this, "", root);
    }

    /** The ids in each section that it has. */
    Map<String, List<String>> ids() {
        Map<String, List<String>> ids = new LinkedHashMap<>();
        root.fields().forEach((section, cell) -> {
            if (!cell.fields().isEmpty()) {
                ids.put(section, List.copyOf(cell.fields().keySet()));
            }
        });
        return ids;
    }

    /** The game that its hazards and conditions are for; null if they are for any. */
    @Nullable
    GameSystem game() {
        return game;
    }

    /** That game's id, or an empty one. */
    String gameId() {
        return game == null ? "" : game.id();
    }

    Node root() {
        return root;
    }

    Row row(Faults faults) {
        return new Row(root, Format.PACK, faults);
    }

    String source() {
        return source;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public boolean mayHaul(String thing) {
        Map<String, String> values = new HashMap<>();
        root.flatten("", values);
        return values.values().stream()
                .flatMap(value -> HAUL.matcher(UserText.key(value)).results())
                .anyMatch(clause -> Rulebook.id(clause.group()).contains(thing));
    }

    /** What this says that an older text of the pack did not, a line for each value. Its rows may have moved to the packs that are {@code added}. */
    List<String> differences(Pack older, List<Pack> added) {
        Map<String, String> was = new LinkedHashMap<>();
        Map<String, String> now = new LinkedHashMap<>();
        older.root.flatten("", was);
        root.flatten("", now);
        Map<String, String> moved = new LinkedHashMap<>();
        added.stream().filter(pack -> pack.gameId().equals(gameId())).forEach(pack -> pack.root.flatten("", moved));
        moved.keySet().retainAll(was.keySet());
        moved.forEach(now::putIfAbsent);
        List<String> lines = new ArrayList<>();
        now.forEach((path, value) -> {
            String before = was.remove(path);
            if (!value.equals(before)) {
                lines.add(path + ": " + (before == null ? "added, " + value : before + " becomes " + value));
            }
        });
        was.forEach((path, value) -> lines.add(path + ": removed, was " + value));
        return lines;
    }
}
