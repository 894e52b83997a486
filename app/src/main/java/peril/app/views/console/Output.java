package peril.app.views.console;

import java.util.function.Consumer;

/** Where lines of text go. */
@FunctionalInterface
public interface Output extends Consumer<String> {
    /** A place without colours takes the line alone. */
    default void accept(String line, Tone tone) {
        accept(line);
    }
}
