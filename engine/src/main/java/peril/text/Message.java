package peril.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Words for a user, in which an option or a pack's key is kept as a name. A terminal calls it {@code --for} and a form
 * "How long", so each says it in its own way, and nobody has to look for it in a finished sentence.
 */
public record Message(List<Part> parts) {
    /** A piece of a message. */
    public sealed interface Part {}

    public record Text(String text) implements Part {}

    /** Something that the user fills in, as it is typed: an option such as {@code --for}, or a pack's key. */
    public record Name(String typed) implements Part {}

    public Message {
        parts = List.copyOf(parts);
    }

    public static Message of(String text) {
        return new Message(List.of(new Text(text)));
    }

    /** Give the name without its dashes. */
    public static Message option(String name) {
        return key("--" + name);
    }

    public static Message key(String key) {
        return new Message(List.of(new Name(key)));
    }

    public Message then(String text) {
        return then(of(text));
    }

    public Message then(Message more) {
        List<Part> all = new ArrayList<>(parts);
        all.addAll(more.parts);
        return new Message(all);
    }

    public List<Name> names() {
        return parts.stream()
                .filter(Name.class::isInstance)
                .map(Name.class::cast)
                .toList();
    }

    /** In full, with each name as {@code naming} has it. */
    public String say(Function<Name, String> naming) {
        return parts.stream()
                .map(part -> part instanceof Name name ? naming.apply(name) : ((Text) part).text())
                .collect(Collectors.joining());
    }

    /** As a terminal prints it. */
    @Override
    public String toString() {
        return say(Name::typed);
    }
}
