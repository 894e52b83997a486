package peril.pack;

import java.io.ByteArrayInputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import peril.games.Games;
import peril.pack.yaml.Faults;
import peril.pack.yaml.Node;

/** The packs that ship with Peril. Parsing YAML in a cold JVM would take a fifth of every command, so the build does it. */
public final class BuiltInPacks {
    private static final String PARSED = "built-in.packs";

    /** The pack of what belongs to no game. */
    private static final String COMMON = "peril-common";

    /** Each pack's name, and the class beside which it lies. */
    static final Map<String, Class<?>> NAMES = names();

    private BuiltInPacks() {}

    private static Map<String, Class<?>> names() {
        Map<String, Class<?>> packs = new LinkedHashMap<>();
        Games.all().forEach(game -> game.packs().forEach(name -> packs.put(name, game.getClass())));
        packs.put(COMMON, BuiltInPacks.class);
        return packs;
    }

    /** The build's step. It takes the folder of this class. */
    public static void main(String[] arguments) throws IOException {
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(Path.of(arguments[0], PARSED)))) {
            write(parse(), out);
        }
    }

    /** As the build left them, or else from their YAML, as when an IDE has compiled Peril. */
    static List<Pack> load() {
        try (InputStream in = BuiltInPacks.class.getResourceAsStream(PARSED)) {
            return in == null ? parse() : read(new DataInputStream(new ByteArrayInputStream(in.readAllBytes())));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Those with no system come first, since a game's row may stand in for one of theirs. */
    static List<Pack> parse() throws IOException {
        List<Pack> packs = new ArrayList<>();
        for (Map.Entry<String, Class<?>> pack : NAMES.entrySet()) {
            String file = pack.getKey() + ".yaml";
            try (InputStream in = Objects.requireNonNull(pack.getValue().getResourceAsStream(file))) {
                packs.add(new Pack(file, new String(in.readAllBytes(), StandardCharsets.UTF_8), new Faults()));
            }
        }
        packs.sort(Comparator.comparing(pack -> pack.game() != null));
        return List.copyOf(packs);
    }

    static void write(List<Pack> packs, DataOutput out) throws IOException {
        out.writeInt(packs.size());
        for (Pack pack : packs) {
            writeText(pack.root().file(), out);
            writeText(pack.text(), out);
            write(pack.root(), out);
        }
    }

    static List<Pack> read(DataInput in) throws IOException {
        List<Pack> packs = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            String file = readText(in);
            packs.add(new Pack(readText(in), read(file, in), new Faults()));
        }
        return List.copyOf(packs);
    }

    private static void write(Node node, DataOutput out) throws IOException {
        out.writeInt(node.line());
        out.writeByte(node.shape().name().charAt(0));
        if (node.shape() == Node.Shape.TEXT) {
            writeText(node.text(), out);
            return;
        }
        out.writeInt(node.items().size() + node.fields().size());
        for (Node item : node.items()) {
            write(item, out);
        }
        for (Map.Entry<String, Node> field : node.fields().entrySet()) {
            writeText(field.getKey(), out);
            write(field.getValue(), out);
        }
    }

    private static Node read(String file, DataInput in) throws IOException {
        int line = in.readInt();
        byte shape = in.readByte();
        if (shape == 'T') {
            return Node.text(file, line, readText(in));
        }
        if (shape == 'L') {
            List<Node> items = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                items.add(read(file, in));
            }
            return new Node(file, line, Node.Shape.LIST, "", items, Map.of());
        }
        Map<String, Node> fields = new LinkedHashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            fields.put(readText(in), read(file, in));
        }
        return Node.map(file, line, fields);
    }

    // DataInput's own strings are decoded a letter at a time, and hold at most 64 KB.
    private static void writeText(String text, DataOutput out) throws IOException {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static String readText(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }
}
