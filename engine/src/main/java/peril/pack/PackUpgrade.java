package peril.pack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import peril.hazard.Rulebook;
import peril.pack.kinds.EffectWords;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;
import peril.text.Refusal;

/** Rewrites a pack of format 1 that would now be refused, so that it means what it did. */
public final class PackUpgrade {
    /** The packs of format 1, which come first in any rulebook. No homebrew has ever had their ids. */
    static final List<String> FIRST_BUILT_IN = List.of("core", "wasteland");

    private PackUpgrade() {}

    /**
     * The texts of a rulebook's packs, with those that have been built in since. These come before the homebrew, which may
     * change them.
     */
    public static List<String> withLaterBuiltIns(List<String> texts) {
        int first = FIRST_BUILT_IN.size();
        Stream<String> later = Packs.builtIn().packs().stream()
                .filter(pack -> Packs.yieldsToHomebrew(pack.name()))
                .map(Rulebook.Source::text);
        return Stream.concat(
                        Stream.concat(texts.stream().limit(first), later),
                        texts.stream().skip(first))
                .toList();
    }

    /**
     * One pack, untouched unless it must change. It gives up a name that is now built in, and declares any condition that
     * would now be taken for a slip.
     *
     * @param inUse the texts of the packs that it is used with, its own among them
     */
    public static String of(String text, List<String> inUse) {
        Pack pack = Pack.stored(text, new Faults());
        if (FIRST_BUILT_IN.contains(pack.name())) {
            return text;
        }
        Map<String, Object> root = plainMap(pack.root());
        if (Packs.isBuiltIn(pack.name())) {
            root.put("pack", pack.name() + "-homebrew");
            return of(
                    yaml(root),
                    inUse.stream()
                            .map(each -> each.equals(text) ? yaml(root) : each)
                            .toList());
        }
        List<String> slips = slips(inUse);
        if (slips.isEmpty()) {
            return text;
        }
        Node declared = pack.root().fields().get("conditions");
        Map<String, Object> conditions = declared == null ? new LinkedHashMap<>() : plainMap(declared);
        slips.forEach(id -> conditions.put(id, Map.of()));
        root.put("conditions", conditions);
        return yaml(root);
    }

    private static List<String> slips(List<String> texts) {
        Faults faults = new Faults();
        RulebookBuilder builder = new RulebookBuilder(
                withLaterBuiltIns(texts).stream()
                        .map(text -> Pack.stored(text, faults))
                        .toList(),
                faults);
        builder.check(row -> false);
        return faults.undeclared().stream()
                .filter(id -> isRefused(id, builder.rulebook()))
                .toList();
    }

    private static boolean isRefused(String condition, Rulebook rulebook) {
        try {
            EffectWords.condition(condition, rulebook, List.of());
            return false;
        } catch (Refusal slip) {
            return true;
        }
    }

    private static Map<String, Object> plainMap(Node node) {
        Map<String, Object> map = new LinkedHashMap<>();
        node.fields().forEach((key, value) -> map.put(key, plain(value)));
        return map;
    }

    private static Object plain(Node node) {
        return switch (node.shape()) {
            case TEXT -> node.text();
            case LIST -> node.items().stream().map(PackUpgrade::plain).toList();
            case MAP -> plainMap(node);
        };
    }

    private static String yaml(Map<String, Object> root) {
        return new Dump(DumpSettings.builder()
                        .setDefaultFlowStyle(FlowStyle.BLOCK)
                        .build())
                .dumpToString(root);
    }
}
