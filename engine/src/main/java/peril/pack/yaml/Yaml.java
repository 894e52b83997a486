package peril.pack.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import peril.files.TextFile;
import peril.hazard.Rulebook;
import peril.text.Place;
import peril.text.Refusal;
import peril.text.UserText;

/** YAML to {@link Node}s. It works from the parser's events so that depth and aliases are bounded before they cost anything. */
public final class Yaml {
    private static final int DEEPEST = 20;
    private static final long MOST_VALUES = 1_000_000;
    private static final long MOST_LETTERS = 2L * TextFile.MOST_BYTES;
    private static final int LONGEST_VALUE = 10_000;

    private static final Pattern FENCE = Pattern.compile("(?m)^```\\w* *$");
    private static final String MERGE = "<<";
    private static final Pattern PLAIN_TAG = Pattern.compile("tag:yaml.org,2002:(str|int|float|bool|null|seq|map)");
    private static final Pattern CURLY_QUOTED = Pattern.compile("“([^“”]*)”|‘([^‘]*)’");

    private record Anchored(Node cell, long values, long letters, int height) {}

    private final String file;
    private final Faults faults;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long values;
    private long letters;
    private int deepest;

    private Yaml(String file, String text, Faults faults) {
        this.file = file;
        this.faults = faults;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(TextFile.MOST_BYTES + 1)
                .setBufferSize(text.length() + 2)
                .build();
        this.events = new ParserImpl(settings, new StreamReader(settings, text));
    }

    public static Node read(String file, String text, Faults faults) {
        try {
            // Word processors indent with no-break spaces, and leave a byte-order mark.
            String plain = text.replace('\u00A0', ' ').replace("\uFEFF", "");
            // What is pasted from a forum or a manual may bring its code fence.
            return new Yaml(file, plain.contains("```") ? FENCE.matcher(plain).replaceAll("") : plain, faults)
                    .document();
        } catch (MarkedYamlEngineException e) {
            // An open quote or bracket, or a key with no colon, is noticed only later.
            boolean earlier =
                    String.valueOf(e.getContext()).matches("while (scanning a (quoted|simple)|parsing a flow).*");
            int line = (earlier ? e.getContextMark() : Optional.<Mark>empty())
                            .or(e::getProblemMark)
                            .map(Mark::getLine)
                            .orElse(0)
                    + 1;
            throw new Refusal(
                            "This is not valid YAML: " + UserText.printable(String.valueOf(e.getProblem())) + ".",
                            (earlier
                                    ? "Close each quote and bracket, and put a colon and a space after each key."
                                    : "Line keys up with spaces, not tabs, and put quotes round text that holds a colon or starts with a sign."))
                    .at(new Place(file, line));
        } catch (ReaderException e) {
            int line = (int) text.codePoints()
                            .limit(e.getPosition())
                            .filter(c -> c == '\n')
                            .count()
                    + 1;
            throw new Refusal("This holds a control character.", "Remove it, and save the pack as plain text.")
                    .at(new Place(file, line));
        } catch (YamlEngineException | NumberFormatException e) {
            throw new Refusal("This is not valid YAML.", "Save the pack as plain text.").at(file);
        }
    }

    private Node document() {
        Node root = Node.text(file, 1, "");
        while (events.hasNext()) {
            Event event = events.next();
            if (event instanceof NodeEvent start) {
                Node cell = cell(start, 0);
                if (!root.isBlank() && !cell.isBlank()) {
                    throw new Refusal("A second document starts here.", "Keep one pack to a file.").at(cell.place());
                }
                root = cell.isBlank() ? root : cell;
            }
        }
        return root;
    }

    private Node cell(NodeEvent start, int depth) {
        int line = start.getStartMark().map(Mark::getLine).orElse(0) + 1;
        if (start instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw new Refusal(
                                "This alias names no finished anchor.",
                                "Define it above, or put quotes round text that starts with *.")
                        .at(new Place(file, line));
            }
            spend(anchored.values(), anchored.letters(), depth + anchored.height(), line);
            return anchored.cell();
        }
        Optional<String> tag =
                start instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) start).getTag();
        if (tag.filter(name -> !PLAIN_TAG.matcher(name).matches()).isPresent()) {
            faults.add(
                    Node.text(file, line, ""),
                    "A pack is only data, so a tag such as " + Refusal.quote(tag.orElseThrow()) + " does nothing.",
                    "Remove it, or put quotes round text that starts with !.");
        }
        long valuesBefore = values;
        long lettersBefore = letters;
        int deepestBefore = deepest;
        deepest = 0;
        spend(1, start instanceof ScalarEvent scalar ? scalar.getValue().length() : 0, depth, line);
        Node cell = start instanceof ScalarEvent scalar
                ? scalar(scalar, line)
                : start.getEventId() == Event.ID.SequenceStart ? list(line, depth) : map(line, depth);
        start.getAnchor()
                .ifPresent(anchor -> anchors.put(
                        anchor.getValue(),
                        new Anchored(cell, values - valuesBefore, letters - lettersBefore, deepest - depth)));
        deepest = Math.max(deepest, deepestBefore);
        return cell;
    }

    private void spend(long moreValues, long moreLetters, int depth, int line) {
        values += moreValues;
        letters += moreLetters;
        deepest = Math.max(deepest, depth);
        if (depth > DEEPEST) {
            throw new Refusal("This is nested over " + DEEPEST + " deep.", "Flatten it.").at(new Place(file, line));
        }
        if (values > MOST_VALUES || letters > MOST_LETTERS) {
            throw new Refusal(
                            "With its aliases written out, the pack is over 1,000,000 values or 20 MB.",
                            "Split it, or use fewer aliases.")
                    .at(new Place(file, line));
        }
    }

    private Node scalar(ScalarEvent scalar, int line) {
        String text = scalar.getValue().strip();
        if (text.length() > LONGEST_VALUE) {
            throw new Refusal("This value is over 10,000 letters long.", "Shorten it.").at(new Place(file, line));
        }
        if (text.length() > 1
                && text.charAt(0) > '~'
                && CURLY_QUOTED.matcher(text).matches()) {
            text = text.substring(1, text.length() - 1);
        }
        boolean nothing = scalar.isPlain() && (text.equals("~") || text.equals("null"));
        return Node.text(
                file,
                line,
                nothing ? "" : UserText.printable(text.replace('\n', ' ').replace('\t', ' ')));
    }

    private Node list(int line, int depth) {
        List<Node> items = new ArrayList<>();
        while (events.next() instanceof NodeEvent item) {
            items.add(cell(item, depth + 1));
        }
        return new Node(file, line, Node.Shape.LIST, "", items, Map.of());
    }

    private Node map(int line, int depth) {
        Map<String, Node> fields = new LinkedHashMap<>();
        while (events.next() instanceof NodeEvent start) {
            Node key = cell(start, depth + 1);
            Node value = cell((NodeEvent) events.next(), depth + 1).onLine(key.line());
            Node earlier = fields.putIfAbsent(Rulebook.id(key.text()), value);
            if (earlier != null) {
                faults.add(
                        key,
                        Refusal.quote(key.text()) + " is repeated from line " + earlier.line() + ".",
                        "Keep one of them.");
            }
        }
        Node merged = fields.remove(MERGE);
        if (merged != null) {
            for (Node base : merged.shape() == Node.Shape.LIST ? merged.items() : List.of(merged)) {
                if (base.shape() != Node.Shape.MAP) {
                    faults.add(merged, "<< takes the keys of another row.", "Write it like \"<<: *base\".");
                }
                base.fields().forEach(fields::putIfAbsent);
            }
        }
        return Node.map(file, line, fields);
    }
}
