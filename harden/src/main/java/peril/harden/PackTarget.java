package peril.harden;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.homebrew.Conversion;
import peril.app.homebrew.PackText;
import peril.app.views.cards.HazardCard;
import peril.files.TextFile;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.Packs;

/** A homebrew pack or a table to convert, with a day or two played for each hazard, item and climate that it adds. */
final class PackTarget implements Target {
    private static final String TABLE = """
            Name,Type,DC,Incubation,Initial,Secondary
            Glow Rot,"Contact, injury",15,1d4 days,1 Con,1d2 Str and 1d4 Con*
            Wasp Dust,Inhaled DC 12,,,1d4 Dex,unconscious 1d3 hours
            """;

    private final ScriptTarget game = new ScriptTarget();

    /** Each row of the built-in packs, renamed, as a pack of its own; the starter; a table. */
    @Override
    public List<byte[]> seeds() {
        Stream<String> rows = Packs.builtIn().packs().stream()
                .flatMap(pack ->
                        Stream.of(pack.text().split("\n(?=[a-z]+:\n)", -1)).skip(1))
                .flatMap(section -> {
                    List<String> parts = List.of(section.split("\n  (?=[a-z])", -1));
                    return parts.stream().skip(1).map(row -> "pack: mine\n" + parts.get(0) + "\n  my-" + row + "\n");
                });
        return Target.bytes(Stream.concat(rows, Stream.of(PackText.starter("mine"), TABLE)));
    }

    @Override
    public void read(byte[] input) {
        String text = TextFile.decode(input, "fuzz");
        String yaml = text.startsWith("Name")
                ? Conversion.of("fuzz", input, "mine", remark -> {}).text()
                : text;
        Packs.Loaded loaded = Packs.load(Packs.builtIn(), "fuzz.yaml", yaml);
        Rulebook rulebook = loaded.rulebook();
        Map.of("items", "use all ", "climates", "weather party ")
                .forEach((section, verb) -> loaded.ids()
                        .getOrDefault(section, List.of())
                        .forEach(id -> Fuzz.allowingRefusal(() -> game.play(verb + id + "\nadvance 2d", rulebook))));
        for (Hazard hazard : rulebook.hazards().values()) {
            if (!Packs.isBuiltIn(hazard.card().pack())) {
                Fuzz.check(!HazardCard.of(hazard, rulebook).lines().isEmpty(), "a hazard has a card");
                Fuzz.allowingRefusal(() -> game.play(ScriptTarget.exposure(hazard) + "\nadvance 1d", rulebook));
            }
        }
    }
}
