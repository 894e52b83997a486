package peril.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Text for a user, in which the names of options and pack keys are kept as separate parts. A terminal can then
 * print {@code --for} where a form prints "How long", without searching a finished sentence for the name.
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

    /** Joins these pieces. A message or a {@link Named} keeps its names, and anything else becomes plain text. */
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

    /** A copy in which each option or key is renamed. */
    public Message renaming(UnaryOperator<String> renamed) {
        return new Message(parts.stream()
                .map(part -> part instanceof Name name ? new Name(renamed.apply(name.typed()), name.value()) : part)
                .toList());
    }

    /** The text for a form, with each name replaced by what {@code naming} returns. */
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
