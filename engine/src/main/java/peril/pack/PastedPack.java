package peril.pack;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import peril.creature.GameSystem;
import peril.hazard.Rulebook;
import peril.pack.kinds.HazardKind;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;
import peril.paste.Affliction;
import peril.paste.Paste;
import peril.text.Fault;
import peril.text.Place;
import peril.text.Refusal;
import peril.text.UserText;

/**
 * Pasted afflictions as a pack that can join those in use. It replaces no other pack, with one exception: a file
 * that still has every affliction of the pack that it made before is an update of that pack.
 *
 * @param text the pack's YAML; empty if it would have no row
 * @param ids of every affliction that was read, in order, whether new or in use already
 * @param unread the blocks that are not in it
 * @param remarks as in {@link Paste#remarks}
 */
public record PastedPack(
        GameSystem game, String name, String text, List<String> ids, List<Paste.Unread> unread, List<String> remarks) {
    /** Reads a file's blocks, and places a refusal of the whole in that file. */
    public static Paste read(String file, String text) {
        try {
            return PasteStyles.read(text, "", List.of());
        } catch (Refusal refusal) {
            throw refusal.at(UserText.printable(file));
        }
    }

    /** What the GM should hear of a file that has been loaded as a pack; nothing unless it is pasted text. */
    public static List<String> remarksOn(String file, String text) {
        return PasteStyles.recognise(text) && !PasteStyles.isNumberedTable(text)
                ? read(file, text).remarks()
                : List.of();
    }

    /** The file gives the pack its name; with no extension, the first affliction does. */
    public static PastedPack of(Rulebook rulebook, String file, Paste paste) {
        return of(rulebook.packs().stream().map(Pack.class::cast).toList(), file, paste);
    }

    static PastedPack of(List<Pack> inUse, String file, Paste paste) {
        GameSystem game = paste.game();
        List<Paste.Unread> unread = new ArrayList<>(paste.unread());
        Map<String, Affliction> read = byId(paste, unread);
        boolean isFile = file.matches(".*\\.\\w+");
        String wanted = isFile
                ? PackWriter.nameFor(file)
                : PackWriter.id("pasted " + read.keySet().stream().findFirst().orElse(""));
        String name = freeName(inUse, game, wanted, isFile ? read : Map.of());
        Map<String, Affliction> rows = new LinkedHashMap<>();
        List<String> ids = new ArrayList<>();
        read.forEach((id, affliction) -> {
            Optional<Pack> owner = inUse.stream()
                    .filter(pack -> isPasted(pack, game)
                            && !pack.name().equals(name)
                            && rows(pack).containsKey(id))
                    .findFirst();
            List<Fault> faults =
                    owner.map(pack -> clash(pack, game, id, affliction)).orElseGet(() -> faults(game, id, affliction));
            if (!faults.isEmpty()) {
                faults.forEach(fault -> unread.add(new Paste.Unread(affliction.line(), affliction.name(), fault)));
                return;
            }
            ids.add(id);
            if (owner.isEmpty()) {
                rows.put(id, affliction);
            }
        });
        unread.sort(Comparator.comparingInt(Paste.Unread::line));
        return new PastedPack(
                game, name, rows.isEmpty() ? "" : yaml(game, name, paste.title(), rows), ids, unread, paste.remarks());
    }

    /** Each unread block's place, name and cause. */
    public List<Fault> faults(String file) {
        return unread.stream()
                .map(block -> block.fault().at(new Place(UserText.printable(file), block.line())))
                .toList();
    }

    private static Map<String, Affliction> byId(Paste paste, List<Paste.Unread> unread) {
        Map<String, Affliction> read = new LinkedHashMap<>();
        for (Affliction affliction : paste.afflictions()) {
            Affliction earlier = read.putIfAbsent(PackWriter.id(affliction.name()), affliction);
            if (earlier != null && !earlier.keys().equals(affliction.keys())) {
                unread.add(new Paste.Unread(
                        affliction.line(),
                        affliction.name(),
                        Fault.of("An earlier block has this name and differs.", "Rename one.")));
            }
        }
        return read;
    }

    private static String freeName(List<Pack> inUse, GameSystem game, String wanted, Map<String, Affliction> updated) {
        for (int n = 1; ; n++) {
            String name = n == 1 ? wanted : wanted.substring(0, Math.min(wanted.length(), 70)) + "-" + n;
            if (inUse.stream()
                    .filter(pack -> pack.name().equals(name))
                    .allMatch(pack -> isPasted(pack, game)
                            && pack.ids().size() == 1
                            && updated.keySet().containsAll(rows(pack).keySet()))) {
                return name;
            }
        }
    }

    private static boolean isPasted(Pack pack, GameSystem game) {
        return !Packs.isBuiltIn(pack.name()) && game.equals(pack.game());
    }

    private static Map<String, Node> rows(Pack pack) {
        Node hazards = pack.root().fields().get("hazards");
        return hazards == null ? Map.of() : hazards.fields();
    }

    private static List<Fault> clash(Pack owner, GameSystem game, String id, Affliction affliction) {
        return values(owner, id).equals(values(alone(game, id, affliction, new Faults()), id))
                ? List.of()
                : List.of(Fault.of(
                        "The pack " + owner.name() + " has another affliction of this name.",
                        "Rename this one, or remove that pack."));
    }

    private static Map<String, String> values(Pack pack, String id) {
        Map<String, String> values = new TreeMap<>();
        Optional.ofNullable(rows(pack).get(id)).ifPresent(row -> row.flatten("", values));
        return values;
    }

    /** What a pack would refuse in its row, without the place in a text that the GM has never seen. */
    private static List<Fault> faults(GameSystem game, String id, Affliction affliction) {
        try {
            Faults faults = new Faults();
            Pack pack = alone(game, id, affliction, faults);
            if (!Pack.ID.matcher(id).matches()) {
                return List.of(Fault.of("Its name has no letter or digit.", "Give it one."));
            }
            HazardKind kind = HazardKind.parse(String.valueOf(affliction.keys().get("kind")));
            HazardRow row =
                    new HazardRow(id, pack, List.copyOf(rows(pack).values()), kind, Map.of(), Packs::builtIn, faults);
            row.hazard().with(Map.of());
            return List.of();
        } catch (Refusal refusal) {
            return refusal.faults().stream().map(Fault::unplaced).toList();
        }
    }

    private static Pack alone(GameSystem game, String id, Affliction affliction, Faults faults) {
        return new Pack("row", yaml(game, "row", "", Map.of(id, affliction)), faults);
    }

    private static String yaml(GameSystem game, String name, String title, Map<String, Affliction> afflictions) {
        Map<String, Map<String, Object>> rows = new LinkedHashMap<>();
        afflictions.forEach((id, affliction) -> rows.put(id, affliction.keys()));
        return PackWriter.of(name, new TreeMap<>(Map.of("system", game.id(), "source", title)), rows);
    }
}
