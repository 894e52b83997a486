package peril.app.imports;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.app.imports.document.Listing;
import peril.creature.GameSystem;
import peril.hazard.Rulebook;
import peril.pack.PackWriter;
import peril.pack.Packs;
import peril.pack.PasteStyles;
import peril.pack.PastedPack;
import peril.paste.Affliction;
import peril.paste.Monster;
import peril.paste.Paste;
import peril.text.Refusal;

/** The hazards of an import's monsters, as one pack for each game. Nothing that is wrong with them stops the import. */
final class MonsterPacks {
    private final Map<GameSystem, Map<String, Paste>> read = new LinkedHashMap<>();
    private final Map<String, String> texts = new LinkedHashMap<>();
    private final List<Import.Hazards> hazards = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    /** {@code choice} is what picks the creature. */
    void add(String choice, Monster monster, GameSystem game) {
        PasteStyles.read(monster, game)
                .filter(paste ->
                        !paste.afflictions().isEmpty() || !paste.leftOut().isEmpty())
                .ifPresent(paste -> read.computeIfAbsent(game, first -> new LinkedHashMap<>())
                        .put(choice, paste));
    }

    /** Makes the packs, each on top of the last. */
    void join(Rulebook inUse) {
        Rulebook rulebook = inUse;
        for (Map<String, Paste> monsters : read.values()) {
            String name = monsters.keySet().iterator().next() + (monsters.size() > 1 ? " and others" : "");
            Paste all = monsters.values().stream().reduce(Paste::plus).orElseThrow();
            try {
                PastedPack pack = PastedPack.of(rulebook, PackWriter.id(name) + ".txt", all);
                Rulebook next = pack.text().isEmpty() ? rulebook : Packs.add(rulebook, pack.name(), pack.text());
                if (!next.equals(rulebook)) {
                    texts.put(pack.name() + ".yaml", pack.text());
                }
                rulebook = next;
                monsters.forEach((choice, paste) -> hazards.add(describe(choice, paste, pack, next)));
            } catch (Refusal refusal) {
                remarks.add("The hazards of " + Listing.of(monsters.keySet()) + " are left out. "
                        + refusal.first().unplaced());
            }
        }
    }

    private static Import.Hazards describe(String choice, Paste paste, PastedPack pack, Rulebook rulebook) {
        List<String> ids = new ArrayList<>();
        List<String> remarks = new ArrayList<>();
        for (Affliction hazard : paste.afflictions()) {
            String id = PackWriter.id(hazard.name());
            List<Paste.Unread> unread = pack.unread().stream()
                    .filter(block ->
                            block.line() == hazard.line() && block.name().equals(hazard.name()))
                    .toList();
            unread.forEach(block -> remarks.add(hazard.name() + " is left out. " + block.why()));
            if (unread.isEmpty()) {
                ids.add(id);
                rulebook.hazard(id)
                        .in(pack.game())
                        .with(Map.of())
                        .unplayed()
                        .forEach(words -> remarks.add("Only a reminder in " + id + ", " + words));
            }
        }
        remarks.addAll(paste.remarks());
        return new Import.Hazards(choice, ids, remarks);
    }

    /** The text of each pack that is new or changed, by the name of its file. */
    Map<String, String> texts() {
        return texts;
    }

    List<Import.Hazards> hazards() {
        return hazards;
    }

    List<String> remarks() {
        return remarks;
    }
}
