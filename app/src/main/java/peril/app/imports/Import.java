package peril.app.imports;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import peril.app.imports.document.Listing;
import peril.files.Content;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.Refusal;
import peril.world.World;

/**
 * The result of reading some files of characters, ready to import. Reading changes nothing.
 *
 * @param lines the commands to run as one step; none if the sheets are up to date
 * @param characters what will happen to each character that was chosen
 * @param remarks what was ignored in the files as a whole, a sentence each
 * @param hazards the hazards of each monster that has any
 * @param packs the text of each pack that holds new hazards, by the name of its file
 */
public record Import(
        List<String> lines,
        List<Preview> characters,
        List<Message> remarks,
        List<Hazards> hazards,
        Map<String, String> packs) {
    /** The group that monsters join. */
    public static final String FOES = "foes";

    /** A file or pasted text, with what to call it in a refusal. */
    public record File(String name, Content content) {
        public File(String name, byte[] bytes) {
            this(name, Content.of(bytes));
        }
    }

    /**
     * What the GM asked for.
     *
     * @param only the names to take, or their {@link Preview#choice}; empty for everyone
     * @param group where newcomers go whose file names no group; if empty, monsters join the foes and others the party
     */
    public record Choices(List<String> only, String group, Take take) {
        public Choices(List<String> only, String group) {
            this(only, group, Take.BOTH);
        }
    }

    /** What is wanted of a monster. */
    public enum Take {
        BOTH,
        CREATURES,
        HAZARDS
    }

    /**
     * What one monster brings besides its sheet.
     *
     * @param choice as in {@link Preview#choice}
     * @param remarks what is only a reminder, or is left out
     */
    public record Hazards(String choice, List<String> ids, List<String> remarks) {
        List<String> report() {
            return Stream.concat(
                            Stream.of("Hazards of " + choice + ": " + (ids.isEmpty() ? "none" : String.join(", ", ids))
                                    + "."),
                            remarks.stream().map(remark -> "  " + remark))
                    .toList();
        }
    }

    public Import {
        lines = List.copyOf(lines);
        characters = List.copyOf(characters);
        remarks = List.copyOf(remarks);
    }

    /** Everyone in one file, or a refusal that names the place of each fault. */
    public static Import read(String name, byte[] bytes, World world) {
        return preview(List.of(new File(name, bytes)), List.of(), world).checked();
    }

    /**
     * Lists a character who cannot be imported with the reason, and refuses only a file that cannot be read at all.
     *
     * @param only the names to take; empty for everyone
     */
    public static Import preview(List<File> files, List<String> only, World world) {
        return preview(files, new Choices(only, ""), world);
    }

    /** The same, with every choice. */
    public static Import preview(List<File> files, Choices choices, World world) {
        Importer importer = new Importer(choices, world);
        files.forEach(importer::read);
        return importer.finish();
    }

    /** Returns this import, or refuses if any character in it was refused. */
    public Import checked() {
        List<Fault> faults = characters.stream()
                .flatMap(character -> character.faults().stream())
                .toList();
        String twins = characters.stream()
                .filter(character -> !character.choice().equals(character.name()))
                .findFirst()
                .map(twin ->
                        " Number those of one name in the files' order, like " + Refusal.quote(twin.choice()) + ".")
                .orElse("");
        boolean others =
                characters.stream().anyMatch(character -> character.faults().isEmpty());
        Listing.refuseAny(
                faults,
                others
                        ? List.of(Fault.of(
                                "The others can be imported by themselves.",
                                Mend.syntax("Add --only and their names." + twins, "Tick only them.")))
                        : List.of());
        return this;
    }

    /** What was read, worked out, defaulted and ignored, a sentence to a line. */
    public List<String> report() {
        return Stream.of(
                        characters.stream().flatMap(character -> character.report().stream()),
                        hazards.stream().flatMap(its -> its.report().stream()),
                        remarks.stream().map(Message::toString))
                .flatMap(part -> part)
                .toList();
    }

    public boolean changesNothing() {
        return lines.isEmpty() && packs.isEmpty();
    }
}
