package peril.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Words for a user, in which an option or a pack's key is kept as a name. A terminal calls it {@code --for} and a form
 * "How long", so each says it in its own way, and nobody has to look for it in a finished sentence.
 */
public record Message(List<Part> parts) {
    /** A piece of a message. Its {@code toString} is what a terminal prints. */
    public sealed interface Part {}

    public record Text(String text) implements Part {
        @Override
        public String toString() {
            return text;
        }
    }

    /**
     * Something that the user fills in: an option such as {@code --for}, or a pack's key.
     *
     * @param value what it should hold; empty if it is only named
     */
    public record Name(String typed, String value) implements Part {
        public boolean isOption() {
            return typed.startsWith("--");
        }

        @Override
        public String toString() {
            return value.isEmpty() ? typed : isOption() ? typed + " " + value : '"' + typed + ": " + value + '"';
        }
    }

    /** Words for someone who types commands, and those that a form has in their place. */
    public record Syntax(String typed, String inForm) implements Part {
        @Override
        public String toString() {
            return typed;
        }
    }

    /** What a message may name, such as an option. */
    public interface Named {
        String typed();
    }

    public Message {
        parts = List.copyOf(parts);
    }

    /** These pieces in a row. A message or something {@link Named} keeps its names, and all else is text. */
    public static Message of(Object... pieces) {
        List<Part> parts = new ArrayList<>();
        for (Object piece : pieces) {
            if (piece instanceof Message message) {
                parts.addAll(message.parts);
            } else {
                parts.add(piece instanceof Named named ? new Name(named.typed(), "") : new Text(piece.toString()));
            }
        }
        return new Message(parts);
    }

    /** Give the name without its dashes. */
    public static Message option(String name) {
        return option(name, "");
    }

    public static Message option(String name, String value) {
        return key("--" + name, value);
    }

    public static Message key(String key) {
        return key(key, "");
    }

    public static Message key(String key, String value) {
        return new Message(List.of(new Name(key, value)));
    }

    public static Message syntax(String typed, String inForm) {
        return new Message(List.of(new Syntax(typed, inForm)));
    }

    public Message then(String text) {
        return of(this, text);
    }

    public Message then(Message more) {
        return of(this, more);
    }

    public List<Name> names() {
        return parts.stream()
                .filter(Name.class::isInstance)
                .map(Name.class::cast)
                .toList();
    }

    /** The same, where what it names goes by other names. */
    public Message renaming(UnaryOperator<String> renamed) {
        return new Message(parts.stream()
                .map(part -> part instanceof Name name ? new Name(renamed.apply(name.typed()), name.value()) : part)
                .toList());
    }

    /** As a form says it, with each name as {@code naming} has it. */
    public String inForm(Function<Name, String> naming) {
        return parts.stream()
                .map(part -> part instanceof Name name
                        ? naming.apply(name)
                        : part instanceof Syntax syntax ? syntax.inForm() : part.toString())
                .collect(Collectors.joining());
    }

    /** As a terminal prints it. */
    @Override
    public String toString() {
        return parts.stream().map(Part::toString).collect(Collectors.joining());
    }
}
