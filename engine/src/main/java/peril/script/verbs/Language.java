package peril.script.verbs;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import peril.files.TextFile;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.Command;
import peril.world.World;

/** Reads one line of the command language. */
public final class Language {
    /** Every command, in the order that help lists them. */
    public static final List<Verb> VERBS = Stream.of(
                    PartyVerbs.ALL,
                    List.of(SetVerb.SET),
                    GearVerbs.ALL,
                    List.of(StoreVerbs.USE),
                    ModifierVerbs.ALL,
                    HazardVerbs.ALL,
                    List.of(SaveVerb.SAVE),
                    CareVerbs.ALL,
                    List.of(AidVerb.AID),
                    LightVerbs.ALL,
                    GroupVerbs.ALL,
                    OrderVerbs.ALL,
                    TimeVerbs.ALL,
                    TurnVerbs.ALL,
                    List.of(RuleVerb.RULE, PackVerb.PACK))
            .flatMap(List::stream)
            .toList();

    /** The text of a pack, and what to call it in a refusal. */
    public record PackFile(String file, String text) {}

    /**
     * Where a line is being read.
     *
     * @param packs finds the file that the pack command names
     * @param live whether the world is the real one, as in a campaign, and not a rehearsal
     */
    public record Context(Function<String, PackFile> packs, boolean live) {
        /** For a script: packs are files, relative to the script's own. */
        public static Context beside(Path script) {
            return beside(script, remark -> {});
        }

        /** The same; {@code remarks} hears of a pack whose encoding is in doubt, each time that it is read */
        public static Context beside(Path script, Consumer<String> remarks) {
            return in(Objects.requireNonNullElse(script.getParent(), Path.of("")), false, remarks);
        }

        /** For where no file may be read: a line that names one is refused in these words. */
        public static Context withoutFiles(String why, boolean live) {
            return new Context(
                    name -> {
                        throw new Refusal(why);
                    },
                    live);
        }

        /** Packs are files, relative to this folder. */
        public static Context in(Path folder, boolean live) {
            return in(folder, live, remark -> {});
        }

        /** The same; {@code remarks} hears of a pack whose encoding is in doubt, each time that it is read */
        public static Context in(Path folder, boolean live, Consumer<String> remarks) {
            return new Context(
                    name -> {
                        try {
                            Path file = folder.resolve(name.replace('\\', '/'));
                            return new PackFile(file.toString(), TextFile.read(file, remarks));
                        } catch (InvalidPathException e) {
                            throw new Refusal(
                                    Refusal.quote(name) + " cannot be a file's name here.", "Rename the pack.");
                        }
                    },
                    live);
        }
    }

    private Language() {}

    /** Those whom a WHO names: characters, groups or {@code all}. */
    public static List<Creature> who(String typed, World world) {
        Set<String> names = Set.copyOf(Who.read(typed, world).names());
        return world.creatures().stream()
                .filter(creature -> names.contains(creature.name()))
                .toList();
    }

    public static Optional<Verb> verb(String typed) {
        String key = UserText.key(typed);
        String name = key.equals("stabilise") ? "stabilize" : key;
        return VERBS.stream().filter(verb -> verb.name().equals(name)).findFirst();
    }

    /**
     * The command that these words give in this world.
     *
     * @throws Refusal if they give none
     */
    public static Command read(List<Words.Word> words, World world, Context context) {
        String first = words.isEmpty() ? "" : words.get(0).text();
        Verb verb = verb(first)
                .orElseThrow(() -> Spelling.unknown(
                        "command", first, VERBS.stream().map(Verb::name).toList()));
        try {
            return verb.read(new CommandLine(verb, words.subList(1, words.size()), world, context));
        } catch (Refusal refusal) {
            List<String> names = words.stream()
                    .skip(1)
                    .map(Words.Word::text)
                    .takeWhile(word -> world.find(word).isPresent())
                    .map(Words::quote)
                    .toList();
            throw names.size() < 2 || !verb.usage().matches("WHO(?! NAME).*")
                    ? refusal
                    : new Refusal(refusal.getMessage() + " To name several, write " + String.join(",", names) + ".");
        }
    }
}
