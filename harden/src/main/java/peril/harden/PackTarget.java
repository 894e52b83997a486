package peril.harden;

import java.util.List;
import java.util.stream.Stream;
import peril.app.views.HazardCard;
import peril.files.TextFile;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Packs;

/** A homebrew pack, with a card drawn and a day played for each hazard that it adds. */
final class PackTarget implements Target {
    private final ScriptTarget game = new ScriptTarget();

    /** Each row of the built-in packs, renamed, as a pack of its own. */
    @Override
    public List<byte[]> seeds() {
        return Target.bytes(Packs.builtIn().packs().stream()
                .flatMap(pack ->
                        Stream.of(pack.text().split("\n(?=[a-z]+:\n)", -1)).skip(1))
                .flatMap(section -> {
                    List<String> rows = List.of(section.split("\n  (?=[a-z])", -1));
                    return rows.stream().skip(1).map(row -> "pack: mine\n" + rows.get(0) + "\n  my-" + row + "\n");
                }));
    }

    @Override
    public void read(byte[] input) {
        Rulebook rulebook = Packs.add(Packs.builtIn(), "fuzz.yaml", TextFile.decode(input, "fuzz.yaml"));
        for (Hazard hazard : rulebook.hazards().values()) {
            if (!Packs.isBuiltIn(hazard.card().pack())) {
                Fuzz.check(!HazardCard.of(hazard, rulebook).lines().isEmpty(), "a hazard has a card");
                Fuzz.allowingRefusal(() -> game.play(ScriptTarget.exposure(hazard) + "\nadvance 1d", rulebook));
            }
        }
    }
}
